package panel

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
)

const codeRow = 18

// codeHeight is what the pane would like. The tree takes all that it can get.
func (p *Side) codeHeight() float64 {
	switch p.View {
	case lesson.TreeView:
		return math.Inf(1)
	case lesson.HeapView:
		return p.heading() + codeRow*float64(explain.MostHeapCodeLines) + 8
	}
	return p.heading() + codeRow*float64(len(p.App.Run().Code)) + 8
}

// codePane holds the code or the search tree, under the round that deepening is in; or else the code of the heap.
func (p *Side) codePane(r draw.Rect) {
	u := &p.UI
	u.Card(r)
	heading := r.CutTop(p.heading()).Inset(cardPadding, 0)
	tab := func(view lesson.View, item ui.Item) ui.Item {
		item.On, item.Do = p.View == view, func() { p.Show(view) }
		return item
	}
	u.Tabs(heading.CutLeft(166), tab(lesson.UsualView, ui.Item{Label: "Code"}), tab(lesson.TreeView, p.Actions.Item(frame.Tree)), tab(lesson.HeapView, p.Actions.Item(frame.Heap)))
	if p.View == lesson.HeapView {
		u.Label("pathfind/heap.go", heading, u.Theme.Note(), draw.Right)
		r.CutBottom(8)
		p.heapCode(r)
		return
	}
	u.Label(explain.Round(p.App.Run(), p.Step.Moment), heading, u.Theme.Title().In(u.Theme.Score), draw.Right)
	if p.View == lesson.UsualView {
		r.CutBottom(8)
		p.code(r)
		return
	}
	if pointed := p.tree.draw(r.Inset(4, 3)); pointed != world.Nowhere {
		p.pointed = pointed
	}
}

// code lights the line that just ran and, when a step is a whole expansion, dimly all that it ran.
func (p *Side) code(r draw.Rect) {
	u, run := &p.UI, p.App.Run()
	code := run.Code
	ran := map[algorithm.Line]bool{}
	if p.Step.Whole {
		for _, line := range timeline.Lines(run, p.Step.Number) {
			ran[line.Line] = true
		}
	}
	var lines []string
	for _, line := range code {
		lines = append(lines, line.Text)
	}
	follow := algorithm.LineNumber(code, p.Step.Line) - 1
	if len(p.Lit) > 0 {
		follow = algorithm.LineNumber(code, p.Lit[0]) - 1
	}
	p.listing(r, lines, "#", follow, func(i int, row draw.Rect) {
		if slices.Contains(p.Lit, code[i].Line) {
			u.Round(row, 3, draw.Faded(u.Theme.Accent, 0.3))
		} else if code[i].Line == p.Step.Line && p.Lit == nil {
			u.Round(row, 3, draw.Faded(draw.CurrentColour, 0.24))
		}
		if code[i].Line == p.Step.Line || ran[code[i].Line] {
			u.Fill(draw.Rect{X: row.X, Y: row.Y, W: 3, H: row.H}, draw.CurrentColour)
		}
	})
}

// listing numbers lines of code, dims what follows the sign of a comment, and keeps one line in view.
func (p *Side) listing(r draw.Rect, lines []string, commentSign string, follow int, light func(i int, row draw.Rect)) {
	u := &p.UI
	style := u.Theme.Figures()
	for _, line := range lines {
		style.Size = min(style.Size, style.Size*(r.W-44)/u.Width(line, style))
	}
	u.List("Code", r, codeRow, len(lines), follow, func(i int, row draw.Rect) {
		row = row.Inset(5, 0)
		light(i, row)
		u.Label(strconv.Itoa(i+1), row.CutLeft(24), draw.Style{Size: 11, Colour: u.Theme.Dim}, draw.Right)
		statement, comment, _ := strings.Cut(lines[i], commentSign)
		at := draw.Vec{X: row.X + 8, Y: row.Centre().Y}
		u.Text(statement, at, style, draw.Left)
		at.X += u.Width(statement, style)
		if comment != "" {
			u.Text(commentSign+comment, at, style.In(u.Theme.Dim), draw.Left)
		}
	})
}
