package flip

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestPressesAsPeopleTypeThem(t *testing.T) {
	for _, text := range []string{
		"2,2 1,3", "(2,2) (1,3)", "(2, 2), (1, 3).", "2,2;1,3", "2,2, 1,3", "2 2, 1 3", "2, 2  1, 3", "2,2,1,3", "2 2 1 3", "[[2,2],[1,3]]",
		"2 2\r\n1 3\r\n", "R2C2 r1c3", "row 2, column 2 then row 1, column 3", "# mine\n1. (2,2)\n2. (1,3)\n", "(2,2) -> (1,3)", "2,2 → 1,3", "2,2/1,3", "2;2\r\n1;3", `"2","2" "1","3"`, "(2,2) and (1,3)",
	} {
		if got, doubt, err := parsePresses(text, false); fmt.Sprint(got) != "[(2,2) (1,3)]" || doubt != "" || err != nil {
			t.Errorf("%q: got %v, %q, %v", text, got, doubt, err)
		}
	}
}

func TestButtonsOfOneRowGoByNumber(t *testing.T) {
	for text, want := range map[string]string{
		"3 5": "3 5", "1 5": "1 5", "1, 5": "1 5", "3,5": "3 5", "1,2,3": "1 2 3", "1 2 1 3": "1 2 1 3", "light 1, light 5": "1 5", "7": "7",
		"1,3 1,5": "3 5", "(1,3)": "3", "(1, 3) (1, 5)": "3 5", "[[1,3],[1,5]]": "3 5", "1,3": "3 doubt", "1,3,1,5": "3 5 doubt", "[1,3]": "3 doubt",
	} {
		presses, doubt, err := parsePresses(text, true)
		var got []string
		for _, press := range presses {
			got = append(got, strings.TrimSuffix(strings.TrimPrefix(press.String(), "(1,"), ")"))
		}
		if doubt != "" {
			got = append(got, "doubt")
		}
		if strings.Join(got, " ") != want || err != nil {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func TestWhatIsNoListOfPressesIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"": "no press", "2,2 3": "press 2 has the one number 3", "22 13 31": "press 2 has", "1,2,3 1,2,4": "press 1, which starts with 1, is not two numbers",
		"2,2 1 3,3 4": "press 2", "(2,2,1) (3)": "press 2", "2.2": `cannot read ".2"`, "2,-1": `cannot read "-1"`, "#N/A,1\n2,2": "cannot read", "b2": `cannot read "b2"`, "c2r3": "cannot read",
		"1,99999999999999999999": "too large", strings.Repeat("1,1 ", 10_001): "limit of 10,000",
	} {
		if _, _, err := parsePresses(text, false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"2,2 1,3", "1. (2, 2)\n2. r1c3", "[[1,3],[1,5]]", "3 5 7", "1,2,3 4"} {
		f.Add(seed, false)
		f.Add(seed, true)
	}
	f.Fuzz(func(t *testing.T, text string, oneRow bool) {
		presses, _, err := parsePresses(text, oneRow)
		if err != nil {
			return
		}
		if again, _, err := parsePresses(fmt.Sprint(presses), oneRow); len(presses) == 0 || !slices.Equal(again, presses) {
			t.Errorf("%q gives %v, which reads back as %v, %v", text, presses, again, err)
		}
	})
}
