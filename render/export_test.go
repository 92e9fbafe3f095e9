package render

import "puzzlepress/render/scene"

// Pages returns what a picture shows.
func (p *Picture) Pages() []*scene.Scene {
	switch content := p.content.(type) {
	case still:
		return []*scene.Scene{content.scene}
	case booklet:
		return content.pages
	case tiled:
		return []*scene.Scene{content.poster.scene}
	case animation:
		return []*scene.Scene{content.first.scene}
	}
	return nil
}
