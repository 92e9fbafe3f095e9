package markdown

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"text/template"
	"text/template/parse"

	"puzzlepress/internal/limit"
	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
)

// A TemplateFile is the text of a template, which starts at a place.
type TemplateFile struct {
	Name  string // what {{template}} calls it
	Start textfile.Place
	Text  string
}

// ParseTemplates returns the templates in files as one set.
func ParseTemplates(files []TemplateFile, funcs template.FuncMap) (*template.Template, error) {
	set := template.New("").Option("missingkey=error").Funcs(funcs)
	for _, file := range files {
		if strings.Count(file.Text, "{{") > limit.TemplateActions {
			return nil, file.Start.Errorf("more actions than the limit of %s in a template", prose.Number(limit.TemplateActions))
		}
		if _, err := set.New(file.Name).Parse(file.Text); err != nil {
			return nil, ExplainTemplateError(err, files, slices.Sorted(maps.Keys(funcs)))
		}
	}
	return set, nil
}

// ExplainTemplateError rewords an error of the template packages to start with the user's file and line.
// It suggests one of the known names for a function or a variable that does not exist.
func ExplainTemplateError(err error, files []TemplateFile, known []string) error {
	goTerms := regexp.MustCompile(`(?s)^(?:\d+:)? ?(?:executing ".*?" at <.*?>: )?(?:error calling )?| in type \S+$`)
	unknown := regexp.MustCompile(`^(?:function|map has no entry for key) "(.*?)"`)
	startedAt := regexp.MustCompile(` started at .*?:(\d+)`)
	text := strings.TrimSpace(strings.TrimPrefix(strings.TrimPrefix(err.Error(), "html/"), "template:"))
	for _, file := range files {
		rest, ok := strings.CutPrefix(text, file.Name+":")
		if !ok {
			continue
		}
		digits, message, _ := strings.Cut(rest, ":")
		line, notNumber := strconv.Atoi(digits)
		if notNumber != nil {
			line, message = 1, rest
		}
		if m := startedAt.FindStringSubmatch(message); m != nil {
			line, _ = strconv.Atoi(m[1])
			message = strings.Replace(message, m[0], "", 1)
		}
		message = goTerms.ReplaceAllString(message, "")
		if m := unknown.FindStringSubmatch(message); m != nil {
			message = strings.Replace(message, "map has no entry for key", "there is no variable", 1) + prose.Suggest(m[1], known)
		}
		file.Start.Line += line - 1
		return file.Start.Errorf("%s", message)
	}
	return files[len(files)-1].Start.Errorf("%w", err)
}

// The template packages have no hook between steps, so a Guard plants text
// that only it reads. Its writer then sees every step, of an empty loop too.
const stepMark = "\x00step "

// A TemplateOutput receives what a template writes.
type TemplateOutput interface {
	// Step says where the next text comes from, and whether it stands there as written.
	Step(at textfile.Place, written bool)
	Write(p []byte) (int, error)
}

// A Guard is the writer of a running template. It stops one that runs away.
type Guard struct {
	ctx      context.Context
	files    []TemplateFile
	out      TemplateOutput
	marked   *template.Template
	steps    []step
	lineEnds map[string][]int

	at          textfile.Place
	depth, done int
}

type step struct {
	place   textfile.Place
	written bool
	depth   int // +1 into a {{template}} call, -1 out of it
}

// NewGuard returns a guard for templates that were parsed from files, under their names.
func NewGuard(ctx context.Context, files []TemplateFile, out TemplateOutput) *Guard {
	g := &Guard{ctx: ctx, files: files, out: out, lineEnds: map[string][]int{}}
	for _, file := range files {
		for i := range len(file.Text) {
			if file.Text[i] == '\n' {
				g.lineEnds[file.Name] = append(g.lineEnds[file.Name], i)
			}
		}
	}
	return g
}

// Run executes one template of a set, which it changes the first time. Known names are suggested for a misspelt variable.
func (g *Guard) Run(set *template.Template, name string, data any, known []string) error {
	if set != g.marked {
		if err := g.markSet(set); err != nil {
			return err
		}
	}
	g.marked, g.depth, g.done = set, 0, 0
	err := set.ExecuteTemplate(g, name, data)
	if _, placed := errors.AsType[template.ExecError](err); placed {
		return ExplainTemplateError(err, g.files, known)
	} else if err != nil {
		return g.at.Errorf("%w", err)
	}
	return nil
}

func (g *Guard) markSet(set *template.Template) error {
	for _, file := range g.files {
		for _, t := range set.Templates() {
			if t.Tree == nil || t.ParseName != file.Name {
				continue
			}
			if err := g.markList(file, t.Root, 0); err != nil {
				return err
			}
		}
	}
	return nil
}

func (g *Guard) markList(file TemplateFile, list *parse.ListNode, depth int) error {
	if list == nil {
		return nil
	}
	if depth > limit.TemplateDepth {
		return g.place(file, list).Errorf("actions nest deeper than the limit of %d levels", limit.TemplateDepth)
	}
	var marked []parse.Node
	if len(list.Nodes) == 0 {
		marked = append(marked, g.mark(step{place: g.place(file, list)}))
	}
	for _, node := range list.Nodes {
		before := step{place: g.place(file, node), written: node.Type() == parse.NodeText}
		if node.Type() == parse.NodeTemplate {
			before.depth = 1
			marked = append(marked, g.mark(before), node, g.mark(step{place: before.place, depth: -1}))
			continue
		}
		marked = append(marked, g.mark(before), node)
		for _, inner := range branches(node) {
			if err := g.markList(file, inner, depth+1); err != nil {
				return err
			}
		}
	}
	list.Nodes = marked
	return nil
}

func branches(node parse.Node) []*parse.ListNode {
	switch node := node.(type) {
	case *parse.IfNode:
		return []*parse.ListNode{node.List, node.ElseList}
	case *parse.RangeNode:
		return []*parse.ListNode{node.List, node.ElseList}
	case *parse.WithNode:
		return []*parse.ListNode{node.List, node.ElseList}
	}
	return nil
}

func (g *Guard) place(file TemplateFile, node parse.Node) textfile.Place {
	file.Start.Line += sort.SearchInts(g.lineEnds[file.Name], int(node.Position()))
	return file.Start
}

func (g *Guard) mark(s step) parse.Node {
	g.steps = append(g.steps, s)
	return &parse.TextNode{NodeType: parse.NodeText, Text: []byte(stepMark + strconv.Itoa(len(g.steps)-1))}
}

func (g *Guard) Write(p []byte) (int, error) {
	digits, marked := bytes.CutPrefix(p, []byte(stepMark))
	if !marked {
		return g.out.Write(p)
	}
	index, err := strconv.Atoi(string(digits))
	if err != nil || index < 0 || index >= len(g.steps) {
		return g.out.Write(p)
	}
	s := g.steps[index]
	g.at = s.place
	g.depth += s.depth
	g.done++
	if g.depth > limit.TemplateDepth {
		return 0, errors.New("templates call each other deeper than the limit of " + prose.Count(limit.TemplateDepth, "level"))
	}
	if g.done > limit.TemplateSteps {
		return 0, errors.New("the template runs longer than the limit of " + prose.Count(limit.TemplateSteps, "step"))
	}
	g.out.Step(s.place, s.written)
	return len(p), g.ctx.Err()
}
