package chart_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/message"
	"puzzlepress/test/golden"
)

const clubs = "Club,Year,Members\nGo,2020,5\nGo,2021,7\nChess,2019,11\nChess,2021,13"

// said returns a chart's alt text, or its error.
func said(t *testing.T, lang, recipe, file string) string {
	t.Helper()
	c := context(0, 0)
	c.Lang, _ = message.Named(lang)
	d, err := draw(t, c, recipe, file)
	if err != nil {
		return "refused: " + err.Error()
	}
	golden.CheckLabels(t, recipe+" of "+file, d.Group)
	return d.Alt
}

func TestAFileMeansWhatItProves(t *testing.T) {
	for _, c := range []struct{ lang, recipe, file, want string }{
		{"en", "bars @a", "A,B,C\nx,\"1,234\",\"0,5\"", "B: 1.234 at x. C: 0.5 at x"},
		{"en", "bars @a --series B", "A,B,C\nx,\"1,234\",\"0,5\"", "B: 1.234 at x"},
		{"en", "bars @a", "A;B\n0,5;12.500\n1,5;987", "12,500 at 0,5"},
		{"en", "bars @a", "A,B\n1.1,\"0,5\"\n1.2,\"1,234\"", "1.234 at 1.2"},
		{"en", "bars @a", "A,B\nx,1.234\ny,3", "1.234 at x"},
		{"en", "bars @a", "A,B\nx,\"1,234\"\ny,3", "1,234 at x"},
		{"de-CH", "bars @a", "A,B\nx,1.234\ny,3", "1.234 bei x"},
		{"de", "bars @a", "A,B\nx,1.234\ny,0.5", "1,234 bei x"},
		{"de", "bars @a --decimal-mark comma", "Stadt,Zahl\nA,12.500\nB,987", "12.500 bei A; 987 bei B"},
		{"de", "bars @a --decimal-mark point", "Stadt,Zahl\nA,12.500\nB,987", "12,5 bei A"},
		{"en", "bars @a", "Club,2023,2024\nGo,10,12", "2023: 10 at Go. 2024: 12 at Go"},
		{"en", "bars @a", "Club,2022,2023,2024\nGo,1900,2000,2100", "2022: 1,900 at Go"},
		{"en", "bars @a", "Size,3,4\n5,10,12\n6,11,13", "3: 10 at 5; 11 at 6"},
		{"en", "bars @a", ",0,1\nx,10,12", "0: 10 at x"},
		{"en", "bars @a --by Jan", "Jan,2000\nFeb,2100", "2000: 2,100 at Feb"},
		{"en", "bars @a", "Year,A,B\n2020,5,6", "by Year. A: 5 at 2020. B: 6 at 2020"},
		{"en", "bars @a", "Mon,Tue,Wed\n4,5,6", "Bar chart: Values. Values: 4 at Mon; 5 at Tue"},
		{"en", "bars @a", "Name,Class,N\nAda,a,1\nBo,a,2\nCy,b,3\nAda,b,4", "1 at Ada; 2 at Bo"},
		{"en", "bars @a", "Day,A,B\n2020-01-05,5,6", "A: 5 at 2020-01-05"},
		{"en", "bars @a", "A,B,C\nx,12%,3\ny,0,4", "B: 12% at x; 0% at y. C: 3 at x"},
		{"en", "lines @a", "A,B\nx,1\ny,NA\nz,3\nw,-\nv,#N/A", "B: 1 at x; 3 at z."},
		{"en", "lines @a", "v\n1\n\"\"\n3", "1 at 1; 3 at 3"},
		{"en", "lines @a", "v\n1\n\n3\n\n", "1 at 1; 3 at 3"},
		{"en", "lines @a", "v\n\n1\n\n3\n\n", "1 at 1; 3 at 2"},
		{"en", "lines @a --series v", "v,w\n1,2\n,\n3,4", "1 at 1; 3 at 3"},
		{"en", "bars @a", "A,B\nx,0.99999\ny,1.00001\nz,1.00004", "0.99999 at x; 1.00001 at y; 1.00004 at z"},
		{"en", "bars @a", "A,B,C\nx,1.000001,1.000002", "1.000001 at x. C: 1.000002 at x"},
		{"en", "bars @a", "A,B\nx,1.001e20\ny,1.002e20", "1.001×10²⁰ at x; 1.002×10²⁰ at y"},
		{"en", "bars @a", "A,B\nx,0.30000000000000004\ny,0.3", "0.3 at x; 0.3 at y"},
		{"en", "lines @a --group-by Club", clubs, "Members by Year. Go: 5 at 2020; 7 at 2021. Chess: 11 at 2019; 13 at 2021."},
		{"en", "bars @a --group-by Year", clubs, "Members by Club. 2020: 5 at Go. 2021: 7 at Go; 13 at Chess."},
		{"en", "bars @a --series Members", clubs, "5 at Go; 7 at Go"},
		{"en", "lines @a --group-by G", "G,M,N\na,Jan,1\na,Mar,2\nb,Jan,3\nb,Feb,4\nb,Mar,5", "b: 3 at Jan; 4 at Feb; 5 at Mar"},
		{"en", "lines @a --group-by G", "G,M,N\nCafé,x,1\nCAFE\u0301,y,2", "Café: 1 at x; 2 at y"},
		{"en", "lines @a --group-by G", "G,N\na,1\na,2\nb,3", "a: 1 at 1; 2 at 2. b: 3 at 1"},
		{"en", "lines @a --group-by G", "G,M,N,O\na,x,1,2", "a (N): 1 at x. a (O): 2 at x"},
		{"en", "lines @a", "Day,Steps,Km\nMo,1,5\nTu,2,6\nMo,3,7\nTu,4,8", "1 at Mo; 2 at Tu; 3 at Mo"},
		{"en", "lines @a", "Day,Kg\n2024-01-01,80\n2024-01-01,81\n2024-01-05,79", "80 at 2024-01-01; 81 at 2024-01-01"},
		{"en", "lines @a", "Month,N\n11,1\n12,2\n1,3", "1 at 11; 2 at 12; 3 at 1"},
		{"en", "lines @a", "D,N\n2024-03-01,1\n2024-01-01,2\n2024-02-01,3", "2 at 2024-01-01; 3 at 2024-02-01; 1 at"},
		{"en", "bars @a", "D,N\n01/02/2024,1\n01/03/2024,2", "1 at 01/02/2024"},
	} {
		if got := said(t, c.lang, c.recipe, c.file); strings.HasPrefix(got, "refused") || !strings.Contains(got, c.want) {
			t.Errorf("%s of %q: %s", c.recipe, c.file, got)
		}
	}
}

func TestWhatReadsTwoWaysIsRefused(t *testing.T) {
	for _, c := range []struct{ lang, recipe, file, want string }{
		{"de", "bars @a", "Stadt,Zahl\nA,12.500\nB,987", `a:2: "12.500" could be 12.5 or 12500; give --decimal-mark point`},
		{"fr", "lines @a", "Brett,Zeit\na,\"1,234\"\nb,3", `"1,234" could be 1234 or 1.234; give --decimal-mark`},
		{"de", "lines @a", "N,Zeit\n1.000,2\n2.000,3", "--decimal-mark"},
		{"en", "bars @a", "Platz;Zahl\n1.;12.500\n2.;987", "--decimal-mark"},
		{"en", "bars @a", "A;B;C\nx;1.5;2,5", `"2,5" has a decimal comma, but "1.5" on line 2`},
		{"en", "bars @a --decimal-mark comma", "A,B\nx,1.5", "is not a number with a decimal comma"},
		{"en", "lines @a", clubs, "give --group-by Club --by Year"},
		{"en", "lines @a", "Club,Year,N\nGo,2020,5\nGo,2021,6\nChess,2020,7\nBridge,2021,9", "give --group-by Club --by Year"},
		{"en", "lines @a", "Club,Year,N\nGo,2020,5\n,2021,6\n,2022,8\nChess,2020,7\n,2021,9", "give --group-by Club --by Year"},
		{"en", "bars @a", clubs, "give --group-by Club --by Year"},
		{"en", "lines @a --by Year --series Members", clubs, "give --group-by Club --by Year"},
		{"en", "lines @a", "Month,Club,N\nJan,Go,1\nJan,Chess,2\nFeb,Go,3\nFeb,Chess,4\nMar,Go,5\nMar,Chess,6", "--group-by Club --by Month"},
		{"en", "lines @a", "Year,N\n2020,1\n2021,2\n2020,3\n2021,4", "--group-by"},
		{"en", "lines @a --group-by Club", clubs + "\nGo,2020,6", `a:6: "Go" has a row for "2020" already, on line 2`},
		{"en", "lines @a --group-by Club", clubs + "\n,2020,6", "a:6: this row has nothing under"},
		{"en", "lines @a --group-by Club", clubs + "\nTotal,,6", `a:6: this row has nothing under "Year"`},
		{"en", "lines @a --group-by Club --by club", clubs, "cannot give the labels"},
		{"en", "bars @a --series B", "A,B,B\nx,1,2", "columns 2 and 3"},
		{"en", "bars @a", "Jan,12,\nFeb,15,3", "could be a heading or a value"},
		{"en", "bars @a", "Jan,2000\nFeb,2100", "give --by Jan"},
		{"en", "bars @a", "Jan,1900,2000\nFeb,2100,2300", "could be a heading or a value"},
		{"en", "bars @a", "Jan,NA,4\nFeb,15,3", "could be a heading or a value"},
		{"en", "bars @a", "Jan,12,good\nFeb,15,bad", "could be a heading or a value"},
		{"en", "bars @a", "Rent,Food,Bus\n2000,400,80", "give --by Rent"},
		{"en", "bars @a", "A,B\nx,12%\ny,0.15\nz,20%", `a:3: "0.15" could be 0.15% or 15%`},
		{"en", "lines @a", "D,N\n01/02/2024,1\n01/03/2024,2", "could be 1 February 2024 or 2 January 2024"},
		{"en", "lines @a", "D,N\n2024-02-27,1\n2024-02-28,2\n2024-02-30,3", `a:4: "2024-02-30" is not a date like the others`},
	} {
		if got := said(t, c.lang, c.recipe, c.file); !strings.HasPrefix(got, "refused") || !strings.Contains(got, c.want) {
			t.Errorf("%s of %q: %s", c.recipe, c.file, got)
		}
	}
}

func TestDatesStandToScale(t *testing.T) {
	// In each, the second step is three times the first.
	for _, dates := range []string{
		"2024-05-01T08:00:00|2024-05-01T09:00:00|2024-05-01T12:00:00",
		"2024-05-01 08:00|2024-05-01T11:00:00+02:00|2024-05-01T12:00:00.000Z",
		"2024-05-01 08:00:00 UTC|2024-05-01 09:00:00 UTC|2024-05-01 12:00:00 UTC", "2024/4/30|2024/5/1|2024/5/4", "20240430|20240501|20240504",
		"30.04.2024|01.05.2024|04.05.2024", "4/30/24 1:00 PM|5/1/24 1:00 PM|5/4/24 1:00 PM", "30 Apr 2024|1 May 2024|4 May 2024",
	} {
		file := "When,N"
		for i, date := range strings.Split(dates, "|") {
			file += fmt.Sprintf("\n%s,%d", date, 111*(i+1))
		}
		d, err := draw(t, context(0, 0), "lines @a", file)
		if err != nil {
			t.Fatal(err)
		}
		var at []float64
		groups, _ := d.Group.Uses()
		for _, g := range groups {
			for _, places := range g.Places {
				for place := range places {
					at = append(at, place.Box.Center().X)
				}
			}
		}
		if len(at) != 3 || math.Abs((at[2]-at[1])/(at[1]-at[0])-3) > 0.01 {
			t.Errorf("%s stand at %v", dates, at)
		}
	}
}

func TestManyTimestampsHaveFewerLabelsEachWhole(t *testing.T) {
	file, stamps := "When,N", []string{}
	for day := 1; day <= 30; day++ {
		stamps = append(stamps, fmt.Sprintf("2024-05-%02dT08:00:00", day))
		file += fmt.Sprintf("\n%s,%d", stamps[day-1], 500+day)
	}
	for _, recipe := range []string{"lines @a", "bars @a"} {
		for _, column := range []float64{0, 311} {
			d, err := draw(t, context(0, column), recipe, file)
			if err != nil {
				t.Fatal(err)
			}
			whole := 0
			for _, label := range golden.Labels(d.Group) {
				if slices.Contains(stamps, label.Text) {
					whole++
				} else if strings.ContainsAny(label.Text, ":-") {
					t.Errorf("%s has the scrap %q", recipe, label.Text)
				}
			}
			if whole == 0 || whole > 6 {
				t.Errorf("%s in a column of %v has %d timestamps", recipe, column, whole)
			}
		}
	}
}

func TestManyNumberedBarsStandUpright(t *testing.T) {
	for _, rows := range []int{31, 60, 64, 65} {
		file := "N,Count"
		for row := range rows {
			file += fmt.Sprintf("\n%d,%d", row+1, 1000+row*row)
		}
		d, err := draw(t, context(0, 0), "bars @a", file)
		if err != nil || d.Group.Height > d.Group.Width {
			t.Errorf("%d rows make a ladder, or fail: %v", rows, err)
		}
	}
}
