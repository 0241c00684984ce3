package panel

import (
	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

// NaturalHeight is what the boards would take at a width, if they had all the height that they want.
func (p *Board) NaturalHeight(width float64) float64 {
	const least = 250
	s := p.App.Scene()
	if s.Grid == nil || len(p.App.Boards.Runs()) > 1 {
		return max(least, width*0.8, 200*float64((len(p.App.Boards.Runs())+1)/2))
	}
	rulers := draw.RulerRoom(s)
	return max(least, (width-rulers.X)/float64(s.Grid.Width())*float64(s.Grid.Height())+rulers.Y+4)
}

// followFingers claims the drags on the boards, and pans and zooms by a pinch.
func (p *Board) followFingers() {
	u, pinch := &p.UI, p.UI.In.Pinch
	for _, v := range p.Views {
		u.TakeDrags(v.Area, ui.AnyDrag)
		if pinch.Factor != 0 && u.Reaches(pinch.At, v.Area) {
			u.Do(func() {
				p.Camera.Pan(v, pinch.By)
				p.Camera.Zoom(v, pinch.At, pinch.Factor)
			})
		}
	}
	if p.Camera.Fitted() {
		p.closeUp = nil
	}
	if p.closeUp != nil && *p.closeUp != p.Step.Moment && !p.Dragging() {
		u.Do(p.revealCurrent)
	}
}

// revealCurrent has the camera keep the node in hand in view, from now until the map is fitted.
func (p *Board) revealCurrent() {
	run, v := p.App.Run(), p.Views[p.App.Boards.Selected()]
	n, step := run.Start, min(p.Step.Number, run.Expansions())
	if step > 0 {
		n = run.Expanded(step).Node
	}
	v.Area = v.Area.Inset(v.CellSize, v.CellSize) // and its neighbours
	if p.closeUp == nil {
		v.Area = draw.Rect{X: v.Area.X, Y: v.Area.Y}
	}
	p.Camera.Reveal(v, n)
	p.closeUp = new(p.Step.Moment)
}

// fitButton lies on top of the boards while the map is not fitted. On a small page, a fitted map whose cells have
// no room for their scores has one for a close-up. It returns the place that it covers.
func (p *Board) fitButton() (place draw.Rect) {
	const closeUpCell = 38
	u, v, button := &p.UI, p.Views[0], p.Actions.Item(frame.Fit)
	if p.Camera.Fitted() {
		if !p.Stacked || v.Grid == nil || len(p.Views) > 1 || v.CellSize >= draw.SmallestCellWithScores || p.IsPlainGame() {
			return place
		}
		button = ui.Item{Label: "g h f", Tip: "Come close enough to read the scores, and follow the search.", Do: func() {
			p.Camera.Zoom(v, v.Area.Centre(), closeUpCell/v.CellSize)
			p.revealCurrent()
		}}
	} else if p.Stacked {
		button.Label = "Fit"
	}
	area := v.Area.Inset(8, 8)
	if p.Stacked { // over the ruler, where it hides least
		area = v.Area.Inset(2, -12)
	}
	place = draw.Rect{X: area.Right() - u.ButtonWidth(button, 10), Y: area.Y, W: u.ButtonWidth(button, 10), H: u.RowHeight()}
	u.Overlay(func() { u.Float(place.Inset(-2, -2)); u.Button(place, button) })
	return place
}
