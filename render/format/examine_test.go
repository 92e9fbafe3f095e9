package format_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puzzlepress/internal/testtool"
	"puzzlepress/render"
	"puzzlepress/test/golden"
	"puzzlepress/test/viewer"
)

var images = []render.Format{render.PNG, render.JPEG, render.SVG, render.PDF, render.GIF, render.APNG}

const smallFilm = "glasses pyramid 2 --fps 10 --width 120"

// afterHeader is where a PNG's second chunk starts.
const afterHeader = 33

func wantCondition(t *testing.T, what string, file []byte, want render.Condition) {
	t.Helper()
	if got, err := render.Examine(t.Context(), bytes.NewReader(file), int64(len(file))); got != want || err != nil {
		t.Errorf("%s: got condition %d, with error %v; want %d", what, got, err, want)
	}
}

func TestAnImageIsIntactUntilItIsCut(t *testing.T) {
	for _, format := range append(images, render.HTML) {
		file := golden.Bytes(t, smallFilm, format)
		wantCondition(t, string(format), file, render.Intact)
		for _, lost := range []int{3, 8, 30, len(file) / 8} {
			wantCondition(t, "cut "+string(format), file[:len(file)-lost], render.Edited)
		}
	}
}

func TestAWidgetWithoutItsEndIsEdited(t *testing.T) {
	file := golden.Bytes(t, smallFilm, render.HTML)
	wantCondition(t, "no </html>", bytes.Replace(file, []byte("</html>"), nil, 1), render.Edited)
}

func TestImagesOfEarlierReleases(t *testing.T) {
	for pattern, want := range map[string]render.Condition{"v1.*[fg]": render.Unchecked, "checked.*": render.Intact, "optimised.*": render.Intact} {
		names, _ := filepath.Glob("../testdata/stamps/" + pattern)
		if len(names) == 0 {
			t.Errorf("no file is %s", pattern)
		}
		for _, name := range names {
			file, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			wantCondition(t, name, file, want)
		}
	}
}

// withOurText returns a picture as image/png writes it, with those text chunks of one of our files that hold a word.
func withOurText(t *testing.T, img image.Image, ours []byte, word string) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, img); err != nil {
		t.Fatal(err)
	}
	var text []byte
	for rest := ours[8:]; len(rest) > 0; {
		chunk := rest[:12+int(rest[1])<<16+int(rest[2])<<8+int(rest[3])]
		rest = rest[len(chunk):]
		if string(chunk[4:8]) == "tEXt" && bytes.Contains(chunk, []byte(word)) {
			text = append(text, chunk...)
		}
	}
	return slices.Insert(file.Bytes(), afterHeader, text...)
}

func TestOnePixelOfAPNGIsAnEditAndAnotherColourTypeIsNot(t *testing.T) {
	for _, recipe := range []string{"glasses pyramid 4", "glasses pyramid 4 --numbers --width 333", "flip trick --theme dark", "glasses steps 2"} {
		file := golden.Bytes(t, recipe, render.PNG)
		img := viewer.PNG(t, file)
		wantCondition(t, recipe+" in true colour", withOurText(t, img, file, ""), render.Intact)
		wantCondition(t, recipe+" without its check", withOurText(t, img, file, "recipe"), render.Edited)
		wantCondition(t, recipe+" cropped", withOurText(t, img.SubImage(img.Rect.Inset(1)), file, ""), render.Edited)
		img.Pix[len(img.Pix)/8*4]++
		wantCondition(t, recipe+" painted over", withOurText(t, img, file, ""), render.Edited)
	}
}

func TestEditsOfTextFormats(t *testing.T) {
	svg, pdf := string(golden.Bytes(t, smallFilm, render.SVG)), string(golden.Bytes(t, smallFilm, render.PDF))
	for name, c := range map[string]struct {
		file string
		want render.Condition
	}{
		"Windows line ends": {strings.ReplaceAll(svg, "\n", "\r\n"), render.Intact},
		"indented":          {strings.ReplaceAll(svg, "><path", ">\n  <path"), render.Intact},
		"no last line end":  {strings.TrimSpace(svg), render.Intact},
		"another colour":    {strings.Replace(svg, `fill="#ffffff"`, `fill="#fffffe"`, 1), render.Edited},
		"a shape on top":    {strings.Replace(svg, "</svg>", `<circle r="9"/></svg>`, 1), render.Edited},
		"a note at the end": {svg + "<!-- mine -->", render.Edited},
		"an XML library's":  {strings.NewReplacer("</", "</ns0:", "<!", "<!", "<", "<ns0:").Replace(svg), render.Edited},
		"a PDF's page":      {strings.Replace(pdf, "/MediaBox[0", "/MediaBox[1", 1), render.Edited},
		"a PDF annotated":   {pdf + "99 0 obj\n<</Type/Annot>>\nendobj\nstartxref\n1\n%%EOF\n", render.Edited},
	} {
		if c.file == svg || c.file == pdf {
			t.Errorf("%s changes nothing", name)
		}
		wantCondition(t, name, []byte(c.file), c.want)
	}
}

func TestAGIFsColoursAndTimesAreChecked(t *testing.T) {
	file := golden.Bytes(t, smallFilm, render.GIF)
	film, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	const palette = 13
	first := film.Image[0].Palette[0].(color.RGBA)
	recoloured, slower := slices.Clone(file), slices.Clone(file)
	recoloured[palette] = first.R - 1
	slower[bytes.Index(file, []byte("\x21\xf9\x04"))+4]++
	wantCondition(t, "recoloured", recoloured, render.Edited)
	wantCondition(t, "slower", slower, render.Edited)
	wantCondition(t, "with a comment", slices.Insert(file, len(file)-1, 0x21, 0xfe, 1, '!', 0), render.Intact)
}

// Were only the first frame compared, an edit to any other would be lost.
func TestAnAPNGThatWasRewrittenCountsAsEdited(t *testing.T) {
	film, still := golden.Bytes(t, smallFilm, render.APNG), golden.Bytes(t, smallFilm, render.PNG)
	srgb, animation := film[afterHeader:][:13], film[bytes.Index(film, []byte("acTL"))-4:][:20]
	wantCondition(t, "a film with another chunk", slices.Insert(slices.Clone(film), afterHeader, srgb...), render.Edited)
	wantCondition(t, "a still with another chunk", slices.Insert(slices.Clone(still), afterHeader, srgb...), render.Intact)
	wantCondition(t, "a still that was made a film", slices.Insert(still, afterHeader, animation...), render.Edited)
}

func TestAPNGTooLargeToCompareCountsAsEditedOnceItsBytesChange(t *testing.T) {
	file := golden.Bytes(t, "glasses pyramid 70", render.PNG)
	wantCondition(t, "as written", file, render.Intact)
	wantCondition(t, "with another chunk", withChunk(file, "tEXt", "Note\x00hello"), render.Edited)
}

// withChunk returns a PNG with one more chunk, after its header.
func withChunk(file []byte, kind, data string) []byte {
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), kind+data...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Concat(file[:afterHeader], chunk, file[afterHeader:])
}

func TestWhatTheDecoderWouldMissInAPNGIsAnEdit(t *testing.T) {
	file := golden.Bytes(t, smallFilm, render.PNG)
	wantCondition(t, "with a note", withChunk(file, "tEXt", "Note\x00hello"), render.Intact)
	wantCondition(t, "rotated by Exif", withChunk(file, "eXIf", "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"), render.Edited)
	wantCondition(t, "with more after its end", append(file, "mine"...), render.Edited)
}

func TestWhatOtherProgramsMakeOfAnImage(t *testing.T) {
	for _, c := range []struct {
		format  render.Format
		options string
		command string
		want    render.Condition
	}{
		{render.PNG, "", "optipng -quiet -force -o1 -f0-5 -i1 -out OUT IN", render.Intact},
		{render.PNG, "--transparent", "optipng -quiet -force -f4 -out OUT IN", render.Intact},
		{render.PNG, "--theme print", "optipng -quiet -force -f3 -out OUT IN", render.Intact},
		{render.GIF, "", "gifsicle -O3 -i IN -o OUT", render.Intact},
		{render.GIF, "--transparent", "gifsicle -O2 IN -o OUT", render.Intact},
		{render.GIF, "", "gifsicle --flip-vertical IN -o OUT", render.Edited},
		{render.JPEG, "", "jpegtran -optimize -progressive -outfile OUT IN", render.Edited},
		{render.GIF, "", "gifsicle --no-loopcount IN -o OUT", render.Edited},
		{render.GIF, "--transparent", "gifsicle --disposal=previous IN -o OUT", render.Intact},
	} {
		t.Run(c.command, func(t *testing.T) {
			dir, words := t.TempDir(), strings.Fields(c.command)
			if err := os.WriteFile(filepath.Join(dir, "IN"), golden.Bytes(t, smallFilm+" "+c.options, c.format), 0o600); err != nil {
				t.Fatal(err)
			}
			cmd := exec.CommandContext(t.Context(), testtool.Need(t, words[0]), words[1:]...)
			cmd.Dir = dir
			output, err := cmd.CombinedOutput()
			file, _ := os.ReadFile(filepath.Join(dir, "OUT"))
			if err != nil {
				t.Fatalf("%v\n%s", err, output)
			}
			wantCondition(t, c.options, file, c.want)
		})
	}
}

func TestExamineStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	file := golden.Bytes(t, smallFilm, render.PNG)
	if _, err := render.Examine(ctx, bytes.NewReader(file), int64(len(file))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzExamine(f *testing.F) {
	for _, format := range images {
		f.Add(golden.Bytes(f, "glasses pyramid 2 --theme print --width 16 --fps 1", format))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		_, unstamped := render.ReadStamp(bytes.NewReader(file))
		got, _ := render.Examine(t.Context(), bytes.NewReader(file), int64(len(file)))
		if (got == render.Foreign) != (unstamped != nil) {
			t.Errorf("Examine gave %d, and ReadStamp %v", got, unstamped)
		}
	})
}
