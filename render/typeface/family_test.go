package typeface

import (
	"bytes"
	"encoding/binary"
	"slices"
	"strings"
	"sync"
	"testing"

	"codeberg.org/go-fonts/dejavu/dejavusans"
	"github.com/go-text/typesetting/font/opentype"
	"golang.org/x/image/font/gofont/goregular"
)

func leftToRight(run Run) string {
	var text []rune
	for _, letter := range run.Letters {
		text = append(text, letter.Rune)
	}
	return string(text)
}

func TestOnlyTextThatNeedsItIsShaped(t *testing.T) {
	for text, want := range map[string]bool{
		"": false, "5×5 Erdős Ωμέγα Решение ✓": false, "e\u0301 composes": false, "✓\ufe0f": false,
		"שלום": true, "سلام": true, "q\u0303": true,
	} {
		if run := (Family{}).Set(text, false); run.Shaped() != want || run.Err() != nil {
			t.Errorf("%q: shaped is %v, with error %v", text, run.Shaped(), run.Err())
		}
	}
	for r, want := range map[rune]bool{'漢': false, 'パ': false, '퍼': false, 'क': true, 'ป': true, '\u1112': true} {
		if needsShaping(r) != want {
			t.Errorf("needsShaping(%q) is %v", r, !want)
		}
	}
}

func TestLinesRunInTheirOwnDirections(t *testing.T) {
	// Capitals stand for Hebrew letters, as in Unicode's own examples.
	hebrew := strings.NewReplacer("A", "א", "B", "ב", "C", "ג", "D", "ד")
	for text, want := range map[string]string{
		"ABC":                "CBA",
		"AB 42 CD":           "DC 42 BA",
		"AB flip 5 CD!":      "!DC flip 5 BA",
		"one AB CD two":      "one DC BA two",
		"one AB 1,024 two":   "one 1,024 BA two",
		"one AB 25% CD, two": "one DC 25% BA, two",
		"one: AB 3+4 two":    "one: 3+4 BA two",
		"one AB 12:30 two":   "one 12:30 BA two",
		"one AB #5 two":      "one #5 BA two",
		"one ١ AB":           "one BA ١",
		"\u200fone, two!":    "!one, two",
	} {
		if got := leftToRight(Family{}.Set(hebrew.Replace(text), false)); got != hebrew.Replace(want) {
			t.Errorf("%q is set as %+q, want %q", text, got, want)
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	// Unicode has a character for each joined form, so the font itself says which glyphs are right.
	for text, forms := range map[string]string{"ببب": "\ufe90\ufe92\ufe91", "لا": "\ufefb"} {
		same := func(g Glyph, form rune) bool { return g.ID == symbols.load().lookup(form).id }
		if run := (Family{}).Set(text, false); !slices.EqualFunc(run.Glyphs, []rune(forms), same) {
			t.Errorf("%q has the glyphs %v, want those of %+q", text, run.Glyphs, forms)
		}
	}
}

func TestAMarkRisesOverATallLetter(t *testing.T) {
	low, tall := Family{}.Set("x\u0303", false), Family{}.Set("l\u0303", false)
	if tall.Width != (Family{}).Set("l", false).Width || tall.Glyphs[1].Y > low.Glyphs[1].Y-0.1 {
		t.Errorf("the tilde is at %v on x and %v on l", low.Glyphs[1], tall.Glyphs[1])
	}
}

func TestAMissingCharacterIsNamed(t *testing.T) {
	for text, want := range map[string]string{"a漢字": "漢", "שלום 😀": "😀", "किताब": "क", "a\x00": "U+0000"} {
		if err := (Family{}).Set(text, true).Err(); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "--font") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestAUsersFontComesFirst(t *testing.T) {
	family, err := WithFont(goregular.TTF)
	if err != nil {
		t.Fatal(err)
	}
	if glyphs := family.Set("a✓", false).Glyphs; glyphs[0].Face != family.user || glyphs[1].Face != symbols.load() {
		t.Errorf("set in %s and %s", glyphs[0].Face.Name, glyphs[1].Face.Name)
	}
	if _, err := WithFont([]byte("<html>")); err == nil {
		t.Error("a web page passed for a font")
	}
}

func TestACollectionWithUnalignedTablesIsDrawn(t *testing.T) {
	const header = "ttcf\x00\x01\x00\x00\x00\x00\x00\x01\x00\x00\x00\x11?" // one font, at byte 17
	data := append([]byte(header), goregular.TTF...)
	font := data[len(header):]
	for i := range int(binary.BigEndian.Uint16(font[4:])) {
		offset := font[12+16*i+8:]
		binary.BigEndian.PutUint32(offset, binary.BigEndian.Uint32(offset)+uint32(len(header)))
	}
	family, err := WithFont(data)
	if err != nil {
		t.Fatal(err)
	}
	plain, _ := WithFont(goregular.TTF)
	if run := family.Set("Flip", false); run.Glyphs[0].Face != family.user || run.Width != plain.Set("Flip", false).Width {
		t.Errorf("it is set in %s, %v wide", run.Glyphs[0].Face.Name, run.Width)
	}
	if _, err := WithFont(data[:len(data)/2]); err == nil || !strings.Contains(err.Error(), "cut short") {
		t.Errorf("half a font: %v", err)
	}
}

func TestAColourFontSaysWhyItCannotDraw(t *testing.T) {
	// DejaVu has a few emoji. With a colour table and no outlines, it is like a font of pictures.
	loader, err := opentype.NewLoader(bytes.NewReader(dejavusans.TTF))
	if err != nil {
		t.Fatal(err)
	}
	tables := []opentype.Table{{Tag: opentype.MustNewTag("COLR"), Content: make([]byte, 16)}}
	for _, tag := range loader.Tables() {
		content, _ := loader.RawTable(tag)
		if tag.String() == "loca" {
			clear(content)
		}
		tables = append(tables, opentype.Table{Tag: tag, Content: content})
	}
	family, err := WithFont(opentype.WriteTTF(tables))
	if err != nil {
		t.Fatal(err)
	}
	if err := family.Set("Solved 😀", false).Err(); err == nil || !strings.Contains(err.Error(), "only as a picture in colour") {
		t.Errorf("got %v", err)
	}
	if err := family.Set("Solved in 42", false).Err(); err != nil {
		t.Error(err)
	}
}

func TestAFontForOneScriptLeavesOtherLinesAlone(t *testing.T) {
	family, err := WithFont(dejavusans.TTF)
	if err != nil {
		t.Fatal(err)
	}
	family.user.glyphs['a'] = metrics{} // as if it had no Latin
	if face := family.Set("42", true).Glyphs[0].Face; face != sansBold.load() {
		t.Errorf("a number alone is set in %s", face.Name)
	}
	if face := family.Set("שלום 42", true).Glyphs[0].Face; face != family.user {
		t.Errorf("a number in the font's script is set in %s", face.Name)
	}
}

func TestShapingAtOnceGivesOneAnswer(t *testing.T) {
	const text = "لغز 42 שלום"
	want := Family{}.Set(text, false)
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			if got := (Family{}).Set(text, false); !slices.Equal(got.Glyphs, want.Glyphs) {
				t.Error("the glyphs differ")
			}
		})
	}
	all.Wait()
}

func FuzzSet(f *testing.F) {
	for _, seed := range []string{"Flip", "لُغْز (5×5) abc", "a\u202eb\u2066c 1", "\u0301", "\u200f", " \u200f ", "א\u2029b", "\xff", "1\u0604", "א\U00013430"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		run := Family{}.Set(text, false)
		if err := run.Err(); err != nil && !strings.HasPrefix(err.Error(), "no font has") {
			t.Fatal(err)
		} else if err != nil || !run.Shaped() {
			return
		}
		got, want := []rune(leftToRight(run)), slices.DeleteFunc([]rune(run.Text), isUnseen)
		slices.Sort(got)
		slices.Sort(want)
		if !slices.Equal(got, want) {
			t.Errorf("%+q is set with the letters %+q", text, got)
		}
	})
}
