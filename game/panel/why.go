package panel

import (
	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/search/explain"
	"astarlab/internal/world"
)

// AskWhy shows the Why pane, about a node unless that is world.Nowhere.
func (p *Side) AskWhy(n world.Node) {
	p.showPane(whyPane)
	if n != world.Nowhere {
		p.Asked = n
	}
}

// whyPane says why the picked node has not come out, or never will.
func (p *Side) whyPane(r draw.Rect) {
	u, run := &p.UI, p.App.Run()
	title, texts := "Why this "+p.Noun()+"?", []string{p.Click() + " any " + p.Noun() + ", at any step, to learn what is ahead of it, or why it never comes out."}
	switch {
	case p.Hidden:
		texts = []string{"Hidden. " + p.Control(frame.Hide) + " shows it."}
	case run.Err() != nil || p.Asked == world.Nowhere:
	default:
		texts = []string{"Searching…"}
		if reach, known := p.App.Reach(p.Asked); known && run.Done() {
			title, texts = explain.WhyNode(run, p.Asked, p.Step.Moment, reach)
		}
	}
	r.CutBottom(6)
	u.Scroll("Why", r, draw.Vec{X: cardPadding, Y: 4}, func(r *draw.Rect) {
		u.Paragraph(title, r, u.Theme.Heading())
		paragraphs(u, r, texts...)
	})
}
