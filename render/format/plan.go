package format

import (
	"cmp"
	"math"
	"slices"

	"puzzlepress/render/scene"
)

// NoTextures is the mostCells of a format that wants every cell as a Use.
const NoTextures = math.MaxInt

// Title returns what a file calls itself: the scene's title, or else its alt text.
func Title(s *scene.Scene) string { return cmp.Or(s.Title, s.Alt) }

// A Plan is a drawing as SVG and PDF store it: each Grid has become Patches and Uses, and what repeats is a symbol.
type Plan struct {
	Root *scene.Group
	// Symbols are the groups to store once, each after those that it uses.
	Symbols []*scene.Group
	index   map[*scene.Group]int
	zoom    map[*scene.Group]float64
}

// NewPlan prepares a drawing. If it has more than mostCells cells in all, their
// symbols are left as the textures of Patches, for a format that can repeat them.
func NewPlan(root *scene.Group, mostCells int) *Plan {
	order, count := root.Uses()
	if slices.ContainsFunc(order, hasGrid) {
		root = withoutGrids(order, mostCells)
		order, count = root.Uses()
	}
	p := &Plan{Root: root}
	p.findSymbols(order, count)
	return p
}

func hasGrid(g *scene.Group) bool {
	return slices.ContainsFunc(g.Items, func(item scene.Item) bool {
		_, isGrid := item.(scene.Grid)
		return isGrid
	})
}

// withoutGrids copies the last group, which uses the others.
func withoutGrids(order []*scene.Group, mostCells int) *scene.Group {
	grids := gridExpander{textured: cells(order) > float64(mostCells), looks: map[*scene.Group]cellLook{}}
	copies := make(map[*scene.Group]*scene.Group, len(order))
	for _, g := range order {
		items := make([]scene.Item, 0, len(g.Items))
		for _, item := range g.Items {
			switch typed := item.(type) {
			case scene.Use:
				items = append(items, scene.Use{Group: copies[typed.Group], Transform: typed.Transform})
			case scene.Grid:
				items = append(items, grids.expand(typed, copies)...)
			default:
				items = append(items, item)
			}
		}
		copies[g] = &scene.Group{Width: g.Width, Height: g.Height, Items: items}
	}
	return copies[order[len(order)-1]]
}

// cells counts the cells that are drawn by the last group, which uses the others.
func cells(order []*scene.Group) float64 {
	count := map[*scene.Group]float64{}
	for _, g := range order {
		for _, item := range g.Items {
			switch item := item.(type) {
			case scene.Use:
				count[g] += count[item.Group]
			case scene.Grid:
				count[g] += float64(len(item.Cells))
			}
		}
	}
	return count[order[len(order)-1]]
}

// findSymbols finds the symbols, and the largest size at which each group is drawn.
func (p *Plan) findSymbols(order []*scene.Group, count map[*scene.Group]int) {
	p.zoom = make(map[*scene.Group]float64, len(order))
	p.zoom[p.Root] = 1
	for _, g := range slices.Backward(order) {
		for _, item := range g.Items {
			switch item := item.(type) {
			case scene.Use:
				p.zoom[item.Group] = max(p.zoom[item.Group], p.zoom[g]*item.Transform.Factor())
			case scene.Patch:
				p.zoom[item.Texture] = max(p.zoom[item.Texture], p.zoom[g])
			}
		}
	}
	p.Symbols = slices.DeleteFunc(order, func(g *scene.Group) bool { return count[g] < 2 || len(g.Items) == 0 })
	p.index = make(map[*scene.Group]int, len(p.Symbols))
	for i, symbol := range p.Symbols {
		p.index[symbol] = i
	}
}

// Symbol returns a group's index in Symbols, if it is one.
func (p *Plan) Symbol(g *scene.Group) (index int, ok bool) {
	index, ok = p.index[g]
	return index, ok
}

// Unwrap returns a use of what is inside any wrappers, such as layout makes,
// that hold nothing else and are not symbols.
func (p *Plan) Unwrap(use scene.Use) scene.Use {
	for len(use.Group.Items) == 1 {
		inner, isUse := use.Group.Items[0].(scene.Use)
		if _, isSymbol := p.index[use.Group]; isSymbol || !isUse {
			break
		}
		use = scene.Use{Group: inner.Group, Transform: inner.Transform.Then(use.Transform)}
	}
	return use
}

// Decimals returns how many decimals keep a group's lengths within 0.01 of a
// unit of the picture, which is a 400th of a millimetre.
func (p *Plan) Decimals(g *scene.Group) int {
	return 2 + int(min(max(scene.Ceil(math.Log10(p.zoom[g]/2)), 0), 4))
}
