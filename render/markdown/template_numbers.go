package markdown

import (
	"errors"
	"fmt"
	"math/big"
	"reflect"
	"strings"
	"text/template"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
)

const (
	// MaxPlaces is the most decimal places that a number is written with.
	MaxPlaces = 20
	maxBits   = 4096
)

// numberFuncs work on exact fractions, so that they take any of Go's number
// types, and a percentage rounds the same way on every machine.
func numberFuncs(lang message.Language) template.FuncMap {
	n := numberWriter{lang}
	return template.FuncMap{
		"number":  func(value any) (string, error) { return n.decimal(0, value) },
		"decimal": n.decimal,
		"percent": n.percent,
		"count":   n.count,
		"power":   prose.Power,
		"add":     arithmetic((*big.Rat).Add),
		"sub":     arithmetic((*big.Rat).Sub),
		"mul":     arithmetic((*big.Rat).Mul),
		"div": func(a, b any) (any, error) {
			if divisor, err := Fraction(b); err == nil && divisor.Sign() == 0 {
				return nil, errors.New("division by zero")
			}
			return arithmetic((*big.Rat).Quo)(a, b)
		},
	}
}

// Fraction returns any of Go's numbers exactly.
func Fraction(value any) (*big.Rat, error) {
	x := new(big.Rat)
	if whole, ok := value.(*big.Int); ok && whole != nil {
		return x.SetInt(whole), nil
	}
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		return x.SetInt64(v.Int()), nil
	case v.CanUint():
		return x.SetUint64(v.Uint()), nil
	case v.CanFloat():
		// The shortest decimal is what was typed: 1.005, and not the binary number just below it.
		if _, ok := x.SetString(fmt.Sprint(v.Float())); ok {
			return x, nil
		}
	}
	return nil, fmt.Errorf("%.40q is not a number", fmt.Sprint(value))
}

// arithmetic gives an int where the result is one, for use with range, index and the solvers.
func arithmetic(op func(z, x, y *big.Rat) *big.Rat) func(a, b any) (any, error) {
	return func(a, b any) (any, error) {
		x, errA := Fraction(a)
		y, errB := Fraction(b)
		if err := errors.Join(errA, errB); err != nil {
			return nil, err
		}
		switch z := op(x, x, y); {
		case !z.IsInt():
			nearest, _ := z.Float64()
			return nearest, nil
		case z.Num().IsInt64():
			return int(z.Num().Int64()), nil
		case z.Num().BitLen() > maxBits:
			return nil, errors.New("the result is too large")
		default:
			return z.Num(), nil
		}
	}
}

// A numberWriter writes numbers in a language's format.
type numberWriter struct{ message.Language }

func (n numberWriter) decimal(places int, value any) (string, error) {
	x, err := Fraction(value)
	if err != nil {
		return "", err
	}
	plain, err := Rounded(x, places)
	return n.Digits(plain), err
}

// Rounded writes a number with so many decimal places, as plain digits.
func Rounded(x *big.Rat, places int) (string, error) {
	if places < 0 || places > MaxPlaces {
		return "", fmt.Errorf("it takes from 0 to %d decimal places", MaxPlaces)
	}
	plain := x.FloatString(places)
	if strings.Trim(plain, "-0.") == "" {
		plain = strings.TrimPrefix(plain, "-")
	}
	return plain, nil
}

func (n numberWriter) percent(places int, part, whole any) (string, error) {
	x, errPart := Fraction(part)
	y, errWhole := Fraction(whole)
	if err := errors.Join(errPart, errWhole); err != nil {
		return "", err
	}
	if y.Sign() == 0 {
		return "", errors.New("the whole is zero")
	}
	text, err := Rounded(x.Mul(x.Quo(x, y), big.NewRat(100, 1)), places)
	return n.Percent(n.Digits(text)), err
}

func (n numberWriter) count(value any, noun string) (string, error) {
	x, err := Fraction(value)
	if err != nil || !x.IsInt() {
		return "", fmt.Errorf("%.40q is not a whole number", fmt.Sprint(value))
	}
	like := int64(2) // any number beyond a word takes the plural too
	if x.Num().IsInt64() {
		like = x.Num().Int64()
	}
	_, counted, _ := strings.Cut(prose.Count(like, noun), " ")
	return n.Digits(x.Num().String()) + " " + counted, nil
}
