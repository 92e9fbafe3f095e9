package message

import (
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"puzzlepress/internal/yamlfile"
)

// shared has a folder for each owner of messages that is not a puzzle.
//
//go:embed catalogue
var shared embed.FS

// A message is one entry of a catalogue.
type message struct {
	id, text string
	parts    []Part
	// tag is the language whose plurals it follows.
	tag string
}

// A book is one owner's messages in one language.
type book struct {
	order []string
	byID  map[string]message
}

var (
	mu    sync.Mutex
	added = map[string]fs.FS{}
	books = map[[2]string]*book{}
)

// Add gives the catalogue the messages whose ids start with an owner's name and a dot.
// The files are messages/en.yaml and its translations, and each is read when first needed.
func Add(owner string, files fs.FS) {
	mu.Lock()
	defer mu.Unlock()
	added[owner] = files
}

func owners() (all []string) {
	folders, _ := shared.ReadDir("catalogue") // it is embedded
	for _, folder := range folders {
		all = append(all, folder.Name())
	}
	mu.Lock()
	defer mu.Unlock()
	for owner := range added {
		all = append(all, owner)
	}
	slices.Sort(all)
	return all
}

// bookOf returns an empty book where there is no file.
func bookOf(owner, tag string) *book {
	mu.Lock()
	defer mu.Unlock()
	key := [2]string{owner, tag}
	if books[key] != nil {
		return books[key]
	}
	files, name := fs.FS(shared), path.Join("catalogue", owner, tag+".yaml")
	if added[owner] != nil {
		files, name = added[owner], "messages/"+tag+".yaml"
	}
	data, _ := fs.ReadFile(files, name)
	top, err := yamlfile.Parse(owner+" "+name, string(data))
	if err == nil {
		books[key], err = readBook(top, tag, func(yamlfile.Field, message) error { return nil })
	}
	if err != nil {
		panic(err) // the files are compiled in, and a test reads them all
	}
	return books[key]
}

func readBook(top yamlfile.Field, tag string, check func(yamlfile.Field, message) error) (*book, error) {
	fields, err := top.Fields()
	if err != nil {
		return nil, err
	}
	b := &book{byID: map[string]message{}}
	for _, field := range fields {
		m := message{id: field.Key, tag: tag}
		m.text, err = field.Text()
		if err != nil {
			return nil, field.Errorf("%s takes one text; put it in double quotes if it starts with { or [", m.id)
		}
		m.parts, err = parse(m.text)
		if err != nil {
			return nil, field.Errorf("%s: %w", m.id, err)
		}
		if err := check(field, m); err != nil {
			return nil, err
		}
		b.order, b.byID[m.id] = append(b.order, m.id), m
	}
	return b, nil
}

func builtIn(id, tag string) (message, bool) {
	owner, _, _ := strings.Cut(id, ".")
	m, ok := bookOf(owner, tag).byID[id]
	return m, ok
}

// IDs lists every message that starts with a prefix, in the catalogue's order.
func IDs(prefix string) (ids []string) {
	for _, owner := range owners() {
		if !strings.HasPrefix(owner, prefix) && !strings.HasPrefix(prefix, owner) {
			continue
		}
		for _, id := range bookOf(owner, english).order {
			if strings.HasPrefix(id, prefix) {
				ids = append(ids, id)
			}
		}
	}
	return ids
}
