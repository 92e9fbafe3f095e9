package mark

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"puzzlepress/internal/message"
	"puzzlepress/render/figure"
	"puzzlepress/render/scene"
)

// walk visits every place under a group.
func walk(g *scene.Group, t scene.Transform, within []scene.Place, visit func(spot)) {
	found := func(p scene.Place, isPanel bool) {
		p.Box = t.Cover(p.Box)
		if p.Outline != nil {
			p.Outline = p.Outline.Transformed(t)
		}
		visit(spot{p, within, isPanel})
	}
	if g.Name != nil {
		found(*g.Name, true)
		within = append(slices.Clip(within), *g.Name)
	}
	for _, places := range g.Places {
		for p := range places {
			found(p, false)
		}
	}
	for _, item := range g.Items {
		if use, ok := item.(scene.Use); ok {
			walk(use.Group, use.Transform.Then(t), within, visit)
		}
	}
}

// plain drops what people vary in typing a name: "Row 2", "row-2", "(2, 3)" and the prime of T′.
func plain(name string) string {
	afterLetter := false
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || r == '(' || r == ')' || r == '-' && afterLetter {
			return -1
		}
		afterLetter = unicode.IsLetter(r)
		if r == '′' || r == '’' {
			return '\''
		}
		return unicode.ToLower(r)
	}, name)
}

func kindOf(p scene.Place) string { return p.Kind[strings.LastIndexByte(p.Kind, '.')+1:] }

// isNamed takes a plain name, whose kind may be cut to three letters.
func isNamed(p scene.Place, name string) bool {
	kind, ok := strings.CutSuffix(name, plain(p.ID))
	return ok && (kind == "" && p.Bare || len(kind) >= min(3, len(kindOf(p))) && strings.HasPrefix(kindOf(p), kind))
}

// find returns every spot of a name. Only one that says where to look, as step3/2,3 does, keeps its within.
func find(g *scene.Group, name string) (spots []spot) {
	whole := plain(name)
	outer, inner, nested := strings.Cut(whole, "/")
	walk(g, scene.Scale(1), nil, func(s spot) {
		if isNamed(s.Place, whole) {
			spots = append(spots, spot{Place: s.Place, isPanel: s.isPanel})
		} else if nested && isNamed(s.Place, inner) {
			if i := slices.IndexFunc(s.within, func(p scene.Place) bool { return isNamed(p, outer) }); i >= 0 {
				spots = append(spots, spot{Place: s.Place, within: s.within[i : i+1], isPanel: s.isPanel})
			}
		}
	})
	return spots
}

// say names a spot for alt text.
func (s spot) say(c *figure.Context) string {
	name := func(p scene.Place) string { return c.Say(p.Kind, message.Text("id", p.ID)) }
	if len(s.within) == 0 {
		return name(s.Place)
	}
	return c.Say("figure.within", message.Text("inner", name(s.Place)), message.Text("outer", name(s.within[0])))
}

func nameOf(p scene.Place) string {
	if p.Bare {
		return p.ID
	} else if p.ID != "" && unicode.IsLetter(rune(p.ID[0])) {
		return kindOf(p) + "-" + p.ID
	}
	return kindOf(p) + p.ID
}

// A placeList is the names of the places of one kind: the first few, and the last.
type placeList struct {
	kind  string
	names []string
	last  string
}

// noSuchPlace lists the places that the views do have.
func noSuchPlace(option, name string, views Views) error {
	const mostListed = 17
	var lists []*placeList
	nested := ""
	for view := range views {
		walk(view, scene.Scale(1), nil, func(s spot) {
			i := slices.IndexFunc(lists, func(r *placeList) bool { return r.kind == s.Kind })
			if i < 0 {
				i, lists = len(lists), append(lists, &placeList{kind: s.Kind})
			}
			r, name := lists[i], nameOf(s.Place)
			if !slices.Contains(r.names, name) {
				r.last = name
				if len(r.names) < mostListed {
					r.names = append(r.names, name)
				}
			}
			if nested == "" && len(s.within) > 0 {
				nested = fmt.Sprintf(". A slash keeps to one of them, as in %s/%s", nameOf(s.within[0]), nameOf(s.Place))
			}
		})
	}
	if len(lists) == 0 {
		return fmt.Errorf("%s %s: what is drawn has no place to point at", option, name)
	}
	var kinds []string
	for _, r := range lists {
		if len(r.names) == mostListed {
			r.names = append(r.names[:3], "…", r.last)
		}
		kinds = append(kinds, strings.Join(r.names, " "))
	}
	return fmt.Errorf("%s: there is no place %q; the places are %s%s", option, name, strings.Join(kinds, "; "), nested)
}
