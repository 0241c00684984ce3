package game

import (
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/search/explain"
	"astarlab/pathfind"
)

func (w *window) askWhy(cell pathfind.Point) {
	if w.showPane(whyPane); w.app.Scene().Grid.Contains(cell) {
		w.asked = cell
	}
}

// whyPane says why the picked cell has not come out, or never will.
func (w *window) whyPane(r draw.Rect) {
	u, run := &w.ui, w.app.Run()
	title, paragraphs := "Why this tile?", []string{"Click any tile, at any step, to learn what is ahead of it, or why it never comes out."}
	switch {
	case w.hidden:
		paragraphs = []string{"Hidden. Press " + w.actions[hideAction].Keys + " to show it."}
	case run.Err() != nil || !w.app.Scene().Grid.Contains(w.asked):
	default:
		paragraphs = []string{"Searching…"}
		if reach, known := w.app.Reach(w.asked); known && run.Done() {
			title, paragraphs = explain.WhyNode(run, w.app.Scene().Node(w.asked), w.step.Moment, reach)
		}
	}
	r.CutBottom(6)
	u.Scroll("Why", r, draw.Vec{X: cardPadding, Y: 4}, func(r *draw.Rect) {
		u.Paragraph(title, r, u.Theme.Heading())
		w.paragraphs(r, paragraphs...)
	})
}

// paragraphs keeps each equation on one line.
func (w *window) paragraphs(r *draw.Rect, texts ...string) {
	for _, text := range texts {
		r.CutTop(7)
		w.ui.Paragraph(strings.ReplaceAll(text, " = ", "\u00a0=\u00a0"), r, w.ui.Theme.Body())
	}
}
