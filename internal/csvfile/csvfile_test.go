package csvfile

import (
	"fmt"
	"strings"
	"testing"
)

func cells(t Table) string {
	rows := [][]string{t.Header}
	for _, row := range t.Rows {
		rows = append(rows, row.Cells)
	}
	return fmt.Sprintf("%q", rows)
}

func TestAsSpreadsheetsSaveIt(t *testing.T) {
	for _, text := range []string{
		"Board,N\n010,2\n", "Board;N\n010;2", "Board\tN\n010\t2\n", "sep=;\nBoard;N\n010;2\n", "\n\"Board\", \"N\"\n\n010 , 2\n  \n,\n",
		",,,\n,Board,N,\n,010,2,\n", "Board,N\n010,2,,\n", "Board;N;\n010;2\n", "Board,N\n\"=\"\"010\"\"\",2\n",
	} {
		if table, err := Parse("f", text); err != nil || cells(table) != `[["Board" "N"] ["010" "2"]]` {
			t.Errorf("%q gives %s, %v", text, cells(table), err)
		}
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"a,b\nx,1.5\ny,\nz,-2e3":            "[1.5 NaN -2000]",
		"a;Time, in s, mean\nx;1.5\ny;2.25": "[1.5 2.25]",
		"a,b\nx,\"1,234\"\ny,12%":           "[1234 12]",
		"a;b\nx;1\u202f234\ny;−3":           "[1234 -3]",
		"a;b\nx;1.5\ny;2,5":                 `f:3: "2,5" under "b" is not a number with a decimal point`,
		"a,b\nx,NA\ny,#N/A\nz,–":            "[NaN NaN NaN]",
		"a,b\n\nx,Inf":                      `f:3: "Inf" under "b" is not a number`,
		"a,b\nx,1,5":                        "f:2: this row has 3 cells, but line 1 has 2 headings",
		"a,b\nx":                            "f:2: this row has 1 cell",
		"Results\na;b\nx;1":                 `f:1: "Results" looks like a title`,
		"# Made today\n# By Ada\na,b\nx,1":  `f:1: "# Made today" looks like a title`,
		"Results,\n,\na,b\nx,1":             `f:1: "Results" looks like a title`,
		"a,b\nx,\"1\ny,2":                   "f:2: extraneous or missing",
		"\n,\n":                             "f:1: the file has no rows",
	} {
		table, err := Parse("f", text)
		var numbers []float64
		if err == nil {
			numbers, err = table.Numbers(1, Point)
		}
		got := fmt.Sprint(numbers)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestProtectedTextReadsBack(t *testing.T) {
	for text, want := range map[string]string{
		"00111": `="00111"`, "10/01": `="10/01"`, "1234567890123456": `="1234567890123456"`,
		"10100": "10100", "0": "0", "-3": "-3", "=1+1": "'=1+1", "@x": "'@x", "'tis": "'tis",
	} {
		table, err := Parse("f", string(Bytes([][]string{{"a"}, {Protect(text)}})))
		if Protect(text) != want || err != nil || table.Rows[0].Cells[0] != text {
			t.Errorf("%s is written %s, and reads as %s, %v", text, Protect(text), cells(table), err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("sep=;\na;\"b\"\n1;2.5\n")
	f.Add(",a,b\n,\"1,234\",2 %,\n")
	f.Fuzz(func(t *testing.T, text string) {
		table, err := Parse("f", text)
		if err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("the error has no place: %v", err)
		}
		for _, row := range table.Rows {
			if len(row.Cells) != len(table.Header) {
				t.Fatalf("%q gives ragged rows", text)
			}
		}
		for column := range table.Header {
			if numbers, err := table.Numbers(column, Comma); err == nil && len(numbers) != len(table.Rows) {
				t.Errorf("%q gives %d numbers", text, len(numbers))
			}
		}
	})
}
