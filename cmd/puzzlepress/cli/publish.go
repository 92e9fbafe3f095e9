package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"puzzlepress/internal/console"
	"puzzlepress/render/report"
	"puzzlepress/templates"
)

// publish builds the page of `analyze --report`: a site of one page, whose source is a puzzle's template in a temporary folder.
func publish(a *console.Console, command console.Reporter) error {
	page, err := command.Analysis(a)
	if err != nil {
		return err
	}
	flags := command.Output()
	name := "analysis/" + page.Template + ".md.tmpl"
	template, err := fs.ReadFile(templates.FS(), name)
	if err != nil {
		return err
	}
	settings, err := yaml.Marshal(struct {
		Title string
		Vars  map[string]string
	}{page.Title, page.Vars})
	if err != nil {
		return err
	}
	source, err := os.MkdirTemp("", "puzzlepress-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(source)
	err = errors.Join(os.WriteFile(filepath.Join(source, "index.md.tmpl"), template, 0o600), os.WriteFile(filepath.Join(source, "puzzlepress.yaml"), settings, 0o600))
	for file, text := range page.Files {
		data := ownCopy(a, filepath.Join(flags.Report, file), text)
		err = errors.Join(err, os.WriteFile(filepath.Join(source, file), data, 0o600))
	}
	if err != nil {
		return err
	}
	status := a.StartProgress("Building")
	built, err := report.Build(a.Ctx, report.Options{
		Source: source, Output: flags.Report, Force: flags.Force, SingleFile: strings.EqualFold(filepath.Ext(flags.Report), ".html"),
		Analysis: true, Inputs: a.Inputs(),
	})
	status.Finish()
	inTemplate := strings.NewReplacer(filepath.Join(source, "index.md.tmpl"), "templates/"+name, source+string(filepath.Separator), "")
	if errors.Is(err, context.Canceled) {
		return err
	} else if err != nil {
		return fmt.Errorf("no report was written: %s", inTemplate.Replace(err.Error()))
	}
	for _, warning := range built.Warnings {
		a.Warn(inTemplate.Replace(warning))
	}
	a.Printf("Built %s in %s.\n", contentsOf(built), built.Path)
	return nil
}

// ownCopy returns the text for a file of the report. Where the user's input already has its path, that serves as it is.
func ownCopy(a *console.Console, path, text string) []byte {
	info, err := os.Stat(path)
	if err == nil && slices.ContainsFunc(a.Inputs(), func(input fs.FileInfo) bool { return os.SameFile(input, info) }) {
		if data, err := os.ReadFile(path); err == nil {
			return data
		}
	}
	return []byte(text)
}
