package scene

// A Patch is cells of a grid that are painted alike. They make one path, since
// shapes that only touch let a hairline of what is behind show between them.
// Figures make none: vector.NewPlan turns each Grid into patches.
type Patch struct {
	// Place takes columns and rows to the units of the patch's group.
	Place  Transform
	Blocks []Block
	// Each cell is filled with Fill, or else shows Texture.
	Fill    Color
	Texture *Group
}

// A Block is a rectangle of cells.
type Block struct{ Column, Row, Columns, Rows int32 }

// Bounds implements Item.
func (p Patch) Bounds() (box Box) {
	for _, b := range p.Blocks {
		corner := Pt(float64(b.Column), float64(b.Row))
		box = box.Union(Box{Min: corner, Max: corner.Add(float64(b.Columns), float64(b.Rows))})
	}
	return p.Place.Cover(box)
}
