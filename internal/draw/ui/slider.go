package ui

import (
	"math"

	"astarlab/internal/draw"
)

// Slider picks a whole number from 0 to Most.
type Slider struct {
	Value, Most int
	Tip         string
	Disabled    string
	Set         func(int)
}

// Slider draws a slider. With the focus, it takes the left and right arrows.
func (u *UI) Slider(id ID, r draw.Rect, s Slider) {
	t, track := u.Sense(id, r), r.Inset(7, r.H/2-2)
	colour := u.Theme.Accent
	u.TakeDrags(r, SidewaysDrag)
	u.Tip(t, r, u.tipOf(&Item{Tip: s.Tip, Disabled: s.Disabled}, false))
	u.FocusRing(t, r)
	set := func(value int) {
		value = max(0, min(value, s.Most))
		if value != s.Value || u.In.Left.Pressed {
			u.Do(func() { s.Set(value) })
		}
	}
	switch {
	case s.Disabled != "":
		colour = u.Theme.Line
	case t.Held && track.W > 0:
		set(int(math.Round((u.In.Pointer.X - track.X) / track.W * float64(s.Most))))
	case t.Focused && u.Take("Left"):
		set(s.Value - 1)
	case t.Focused && u.Take("Right"):
		set(s.Value + 1)
	}
	u.Round(track, 2, u.Theme.Line)
	track.W *= min(1, float64(s.Value)/float64(max(1, s.Most)))
	u.Round(track, 2, colour)
	u.Disc(draw.Vec{X: track.Right(), Y: r.Centre().Y}, 7, colour)
}
