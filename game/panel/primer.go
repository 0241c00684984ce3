package panel

import (
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
)

// primerPane is How it works. Pointing at a note lights the lines of code that it explains.
func (p *Side) primerPane(r draw.Rect) {
	u := &p.UI
	r.CutBottom(6)
	u.Scroll("How it works", r, draw.Vec{X: cardPadding, Y: 6}, func(r *draw.Rect) {
		for _, topic := range explain.PrimerFor(p.App.Run().World) {
			height := u.Height(topic.Title, p.UI.Theme.Title(), r.W) + u.Height(topic.Text, u.Theme.Body(), r.W)
			place := draw.Rect{X: r.X, Y: r.Y, W: r.W - 3, H: height}.Inset(-7, -5)
			if t := u.Sense(ui.ID(topic.Title), place); t.Hovered || t.Focused {
				p.Lit = topic.Lines
				u.Round(place, 5, draw.Faded(u.Theme.Accent, 0.13))
			}
			u.Paragraph(topic.Title, r, p.UI.Theme.Title().In(u.Theme.Accent))
			u.Paragraph(topic.Text, r, u.Theme.Body())
			r.CutTop(12)
		}
	})
}
