package panel

import (
	"cmp"
	"fmt"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/words"
)

// HeapID is the heap's.
const HeapID ui.ID = "The heap"

// ShowsHeap reports whether the heap is drawn, beside its code.
func (p *Side) ShowsHeap() bool { return p.View == lesson.HeapView && !p.Folded && !p.App.IsAsking() }

// DrawHeap draws the open set of the selected board as the heap that holds it.
func (p *Side) DrawHeap(r draw.Rect) {
	u, run := &p.UI, p.App.Run()
	u.Card(r)
	r = r.Inset(cardPadding-4, 4)
	heading := r.CutTop(u.Side(26))
	u.Button(heading.CutRight(u.Side(26)), ui.Item{Label: "Close the heap", Icon: draw.CrossIcon, Do: func() { p.Show(lesson.UsualView) }})
	title := cmp.Or(words.If(len(p.App.Boards.Runs()) > 1, "The heap of "+run.Algorithm.Name), "The heap")
	u.Label(title, heading.CutLeft(u.Width(title, u.Theme.Title())+10), u.Theme.Title(), draw.Left)
	sift := run.HeapAt(p.Step)
	switch {
	case run.Err() != nil:
		return
	case p.Hidden || p.HidesAnswers() && viewOf(p.page) != lesson.HeapView:
		u.Paragraph("It is hidden with the answers: its root is what comes next.", &r, u.Theme.Note())
		return
	case sift == nil:
		u.Paragraph(explain.HeapKey(run, sift), &r, u.Theme.Note())
		return
	}
	u.Label(explain.HeapKey(run, sift), heading, u.Theme.Note(), draw.Left)
	if caveat := explain.HeapCaveat(run); caveat != "" {
		u.Paragraph(caveat, &r, u.Theme.Note().In(u.Theme.Score))
	}
	r.CutBottom(4)
	heap, touch := draw.LayOutHeap(run, sift, r), u.SensePointer(HeapID, r)
	u.Within(r.Inset(-4, -4), func() { heap.Draw(&u.Canvas) })
	for i, slot := range sift.Slots {
		for _, box := range []draw.Rect{heap.InTree[i], heap.InArray[i]} {
			if touch.Hovered && box.Contains(u.In.Pointer) {
				p.pointed = slot.Node
				u.Tip(touch, box, fmt.Sprintf("[%d]  %s: f = %s, g = %s, h = %s.%s", slot.Place, shortName(run, slot.Entry),
					words.Number(slot.F), words.Number(slot.G), words.Number(slot.H), words.If(slot.IsOutdated, " Outdated: a later push has taken its place.")))
			}
		}
	}
}

// heapCode is that of the push or the pop in hand, with the line that just ran lit.
func (p *Side) heapCode(r draw.Rect) {
	lines, ran := explain.HeapCode(p.Step.Sift)
	for i, line := range lines {
		lines[i] = strings.ReplaceAll(line, "\t", "  ")
	}
	p.listing(r, lines, "//", max(0, ran), func(i int, row draw.Rect) {
		if i == ran {
			p.UI.Round(row, 3, draw.Faded(draw.CurrentColour, 0.24))
			p.UI.Fill(draw.Rect{X: row.X, Y: row.Y, W: 3, H: row.H}, draw.CurrentColour)
		}
	})
}
