// Package widget is what all widgets share, on a site's page and in a file of their own. It knows no puzzle.
package widget

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"puzzlepress/internal/message"
	"puzzlepress/render/puzzle"
	"puzzlepress/templates"
)

var (
	referenceLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^/// <reference path="([\w.-]+)`) })
	sayCall       = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\bsay\("([\w.-]+)"`) })
)

// source returns a built-in script or stylesheet, or "" for a name that is not one.
func source(name string) string {
	text, _ := fs.ReadFile(templates.FS(), path.Join("scripts", name))
	return string(text)
}

// Files returns the script and the stylesheets of a widget.
func Files(w *puzzle.Widget) []string {
	return []string{"controls.css", w.Name + ".css", w.Name + ".js"}
}

// Needs returns a script or stylesheet after the built-in ones that it needs, and a script of the messages that they say, if they say any.
// A built-in script names both in its own text, so that a page need ask only for the one.
func Needs(name string, lang message.Language) (files []string, words []puzzle.Script) {
	messages := map[string][]message.Part{}
	var visit func(string)
	visit = func(name string) {
		if slices.Contains(files, name) {
			return
		}
		used := usesOf(name)
		for _, script := range used.scripts {
			visit(script)
		}
		for _, id := range used.messages {
			messages[id] = lang.Parts(id)
		}
		files = append(files, name)
	}
	visit(name)
	if len(messages) == 0 {
		return files, nil
	}
	data, _ := json.Marshal(messages) // it is only text
	script := fmt.Appendf(nil, "Object.assign((window.puzzlepressWords ??= {})[%q] ??= {}, %s);\n", lang.Tag(), untagJSON.Replace(string(data)))
	return files, []puzzle.Script{{Name: Named(strings.TrimSuffix(name, ".js")+"-words", script, ".js"), Contents: script}}
}

// uses lists the scripts and the messages that a built-in script names.
type uses struct{ scripts, messages []string }

// usesByScript saves scanning a script again for each page.
var usesByScript sync.Map

func usesOf(script string) uses {
	if known, ok := usesByScript.Load(script); ok {
		return known.(uses)
	}
	text := source(script)
	all := func(pattern *regexp.Regexp) (names []string) {
		for _, match := range pattern.FindAllStringSubmatch(text, -1) {
			names = append(names, match[1])
		}
		return names
	}
	found := uses{all(referenceLine()), all(sayCall())}
	usesByScript.Store(script, found)
	return found
}

// Named returns a file name that differs for other contents, such as those of another language or theme.
func Named(stem string, contents []byte, extension string) string {
	return fmt.Sprintf("%s-%08x%s", stem, crc32.ChecksumIEEE(contents), extension)
}
