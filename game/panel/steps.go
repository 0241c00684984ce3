package panel

import (
	"fmt"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
)

// stepsPane is the run as a table done by hand. A click on a row goes to its step.
func (p *Side) stepsPane(r draw.Rect) {
	const rowHeight = 52
	u, run := &p.UI, p.App.Run()
	now, rows := min(p.Step.Number, run.Expansions()), run.Expansions()
	if p.Hidden {
		rows = now
	}
	r.CutBottom(4)
	if r.H > 4*rowHeight {
		row := r.CutBottom(u.RowHeight()+8).Inset(cardPadding, 4)
		u.Button(row.CutRight(u.ButtonWidth(p.Actions.Item(frame.CopySteps), ui.Padding)), p.Actions.Item(frame.CopySteps))
	}
	u.List("Steps", r, rowHeight, rows, max(0, now-1), func(i int, place draw.Rect) {
		row, body, note := explain.RowOf(run, i+1), u.Theme.Body(), u.Theme.Note()
		place = place.Inset(5, 1)
		place.W -= 5
		t := u.SensePointer(ui.ID(fmt.Sprint("Step ", row.Step)), place)
		if row.Step == now {
			u.Round(place, 4, draw.Faded(draw.CurrentColour, 0.2))
		} else if t.Hovered {
			u.Round(place, 4, u.Theme.Button)
		}
		if t.Hovered {
			p.pointed = run.Expanded(row.Step).Node
		}
		if t.Clicked {
			u.Do(func() { p.App.Player.Pause(); p.App.Player.Seek(row.Step) })
		}
		u.Tip(t, place, "Pushed: "+row.Pushed()+"\nWhy: "+row.Why)
		inner := place.Inset(6, 1)
		number := inner.CutLeft(u.Width(fmt.Sprint(run.Expansions()), note) + 9)
		u.Label(fmt.Sprint(row.Step), number.CutTop(18), note, draw.Left)
		top := inner.CutTop(18)
		u.Label(row.Node, top.CutLeft(u.Width(row.Node, p.UI.Theme.Title())+10), p.UI.Theme.Title(), draw.Left)
		u.Label(fmt.Sprintf("f %s   g %s   h %s", row.F, row.G, row.H), top, body, draw.Right)
		u.Label("Pushed: "+row.Pushed(), inner.CutTop(15), note.In(u.Theme.Text), draw.Left)
		u.Label(row.Why, inner, note, draw.Left)
	})
}
