package markdown

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"text/template"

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
