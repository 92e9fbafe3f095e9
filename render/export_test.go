package render

import "puzzlepress/render/scene"

// Pages returns what a picture shows.
func (p *Picture) Pages() []*scene.Scene { return p.pages() }
