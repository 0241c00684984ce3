package panel

import (
	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/search/explain"
	"astarlab/pathfind"
)

// AskWhy shows the Why pane, about a cell if that is on the map.
func (p *Side) AskWhy(cell pathfind.Point) {
	p.showPane(whyPane)
	if p.App.Scene().Grid.Contains(cell) {
		p.Asked = cell
	}
}

// whyPane says why the picked cell has not come out, or never will.
func (p *Side) whyPane(r draw.Rect) {
	u, run := &p.UI, p.App.Run()
	title, texts := "Why this cell?", []string{"Click any cell, at any step, to learn what is ahead of it, or why it never comes out."}
	switch {
	case p.Hidden:
		texts = []string{"Hidden. Press " + p.Actions.Item(frame.Hide).Keys + " to show it."}
	case run.Err() != nil || !p.App.Scene().Grid.Contains(p.Asked):
	default:
		texts = []string{"Searching…"}
		if reach, known := p.App.Reach(p.App.Scene().Node(p.Asked)); known && run.Done() {
			title, texts = explain.WhyNode(run, p.App.Scene().Node(p.Asked), p.Step.Moment, reach)
		}
	}
	r.CutBottom(6)
	u.Scroll("Why", r, draw.Vec{X: cardPadding, Y: 4}, func(r *draw.Rect) {
		u.Paragraph(title, r, u.Theme.Heading())
		paragraphs(u, r, texts...)
	})
}
