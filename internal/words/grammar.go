package words

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/alecthomas/kong"
)

// A Grammar reads words into one type of struct, whose fields have kong's tags.
type Grammar struct {
	Arguments []Argument
	Options   []Option

	mu     sync.Mutex
	parser *kong.Kong
	filled reflect.Value // the struct that the parser writes to
}

// An Argument is a word that is known by its place.
type Argument struct {
	Name, Help        string
	Required, Repeats bool
}

// An Option is a word that starts with "--". A switch takes no value, and has no placeholder.
type Option struct {
	Name, Placeholder, Help string
	Switch, Repeats         bool
}

// grammars holds a func() *Grammar for each type, since to build one costs more than to draw a small figure.
var grammars sync.Map

// GrammarOf returns the grammar of the struct that fields points to.
func GrammarOf(fields any) *Grammar {
	kind := reflect.TypeOf(fields).Elem()
	build, _ := grammars.LoadOrStore(kind, sync.OnceValue(func() *Grammar { return newGrammar(kind) }))
	return build.(func() *Grammar)()
}

func newGrammar(kind reflect.Type) *Grammar {
	filled := reflect.New(kind)
	// The structs are our own, and a test builds each one's grammar.
	g := &Grammar{parser: kong.Must(filled.Interface(), kong.NoDefaultHelp(), Numbers()), filled: filled.Elem()}
	for _, arg := range g.parser.Model.Positional {
		g.Arguments = append(g.Arguments, Argument{Name: arg.Name, Help: arg.Help, Required: arg.Required, Repeats: arg.IsSlice()})
	}
	for _, flag := range g.parser.Model.Flags {
		option := Option{Name: flag.Name, Help: flag.Help, Switch: flag.IsBool(), Repeats: flag.IsSlice()}
		if !option.Switch {
			option.Placeholder = flag.FormatPlaceHolder()
		}
		g.Options = append(g.Options, option)
	}
	return g
}

// Option returns the option of a name, which is given without its hyphens.
func (g *Grammar) Option(name string) (Option, bool) {
	i := slices.IndexFunc(g.Options, func(option Option) bool { return option.Name == name })
	if i < 0 {
		return Option{}, false
	}
	return g.Options[i], true
}

// Fill reads words into the struct that fields points to. Its unexported fields stay as they are.
func Fill(fields any, args []string) error {
	g := GrammarOf(fields)
	g.mu.Lock()
	defer g.mu.Unlock()
	// kong zeroes the tagged fields before each parse, so a shallow copy shares nothing with the next.
	// It would remember that an argument had been given.
	for _, arg := range g.parser.Model.Positional {
		arg.Set = false
	}
	target := reflect.ValueOf(fields).Elem()
	g.filled.Set(target)
	_, err := g.parser.Parse(HyphenArgumentLast(g.parser.Model.Node, args))
	target.Set(g.filled)
	return err
}

// Read fills a struct from words as a recipe spells them, so that one
// string can name both a figure's puzzle and the numbers beside it.
func Read[T any](lines ...string) (T, error) {
	var fields T
	all, err := Split(strings.Join(lines, " "))
	if err != nil {
		return fields, err
	}
	if err := CheckDashes(all); err != nil {
		return fields, err
	}
	err = Fill(&fields, all)
	return fields, err
}
