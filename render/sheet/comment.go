package sheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
)

// instructionIn reads a comment such as <!-- across 4 -->. Its name is "" if it is a remark,
// and meant is then the instruction that it is one letter away from, if any.
func instructionIn(words string) (name, value, meant string) {
	if slices.Contains([]string{"pagebreak", "page break", "page-break", "newpage", "new page"}, words) {
		return "page", "", ""
	}
	name, value, _ = strings.Cut(words, " ")
	if name == "answers" && strings.Trim(value, "0123456789") == "" {
		return name, value, "" // a near miss is a remark, such as <!-- answer: 4 -->
	}
	var known []string
	if value == "" {
		known = []string{"page", "column", "span", "space"}
	}
	if strings.Trim(value, "0123456789:. -") == "" {
		known = append(known, "columns", "across", "lines")
	}
	if slices.Contains(known, name) {
		return name, value, ""
	}
	for _, k := range known {
		if len(name) <= len(k)+1 && levenshtein.ComputeDistance(name, k) == 1 {
			return "", "", k
		}
	}
	return "", "", ""
}

// comment takes a figure comment, an instruction, or a remark of the author's.
func (p *inline) comment(written string, line int) {
	inner := strings.ToLower(strings.Trim(strings.TrimSuffix(strings.TrimPrefix(written, "<!--"), "-->"), "- \t\n"))
	words := strings.Join(strings.Fields(strings.Replace(inner, ": ", " ", 1)), " ")
	first, _, _ := strings.Cut(words, " ")
	isFigure := len(p.declared) > 0 && p.declared[0].Line == line && strings.HasPrefix(first, "puzzlepress")
	name, value, meant := instructionIn(words)
	switch {
	case !strings.HasSuffix(written, "-->"):
		p.fail(line, "this comment is never closed, and would hide the rest of the sheet; end it with -->")
	case meant != "":
		p.fail(line, "unknown instruction %q; did you mean %q?", first, meant)
	case !isFigure && name == "":
		if prose.Suggest(first, []string{"puzzlepress"}) != "" {
			p.fail(line, "this is not read as a figure; write <!-- puzzlepress: RECIPE -->")
		}
	case !p.holdsBlocks:
		p.fail(line, "a sheet cannot set this comment in a heading, a table or a caption; give it a line of its own")
	case isFigure:
		p.flush()
		p.figure(line, line+strings.Count(written, "\n"))
	default:
		p.flush()
		p.instruction(name, value, line)
	}
}

// figure adds the next declared figure. With no blank line between, it joins the row of the one before.
func (r *reader) figure(line, end int) {
	f := &Figure{At: r.at(line), Recipe: r.declared[0].Recipe}
	r.declared = r.declared[1:]
	r.numberExercise(f)
	isBlank := func(text string) bool { return strings.Trim(text, " \t>") == "" }
	last := len(r.Blocks) - 1
	followsRow := last >= 0 && r.Blocks[last].Kind == Row && r.AnswersLine < r.figureEnd &&
		!slices.ContainsFunc(r.lines[min(r.figureEnd, line-1):line-1], isBlank)
	if !followsRow || r.next.Marker != "" || r.next.Count > 0 || r.next.Spans && !r.Blocks[last].Spans {
		r.add(Row, line).Count = r.next.Count
		r.next.Count = 0
		last++
	}
	r.Blocks[last].Figures = append(r.Blocks[last].Figures, f)
	r.waiting, r.figureEnd = f, end
}

// count reads the number that an instruction takes.
func (r *reader) count(name, value string, most, line int) int {
	n, err := strconv.Atoi(value)
	if err != nil || n < 1 || n > most {
		r.fail(line, "%s takes a number from 1 to %d, as in <!-- %[1]s 3 -->", name, most)
	}
	return min(max(n, 1), most)
}

func (r *reader) instruction(name, value string, line int) {
	switch name {
	case "span":
		r.next.Spans = true
	case "across":
		r.next.Count = r.count(name, value, limit.SheetColumns, line)
	case "lines":
		r.add(Lines, line).Count = r.count(name, value, limit.SheetLines, line)
	case "answers":
		r.startAnswers(value, line)
	case "columns":
		all, err := shares(value)
		if err != nil {
			r.fail(line, "%w", err)
		}
		r.add(Columns, line).Shares = all
	default:
		r.add(map[string]Kind{"page": NewPage, "column": NewColumn, "space": Space}[name], line)
	}
}
