package ui

import (
	"math"
	"slices"
	"time"

	"astarlab/internal/draw"
)

type tooltip struct {
	owner draw.Rect
	text  string
	age   time.Duration
	spent bool // its owner has been clicked, so it stays away until the pointer has left
}

// Tip offers a tooltip for a rectangle that is hovered or has the focus.
func (u *UI) Tip(t Touch, r draw.Rect, text string) {
	if !t.Hovered && !t.Focused && !t.Held || text == "" || !t.Hovered && u.tip.text != "" {
		return
	}
	if u.tip.owner != r {
		u.tip = tooltip{}
	}
	u.tip.owner, u.tip.text = r, text
}

func (u *UI) drawTooltip() {
	const delay, widest = 450 * time.Millisecond, 300
	if u.tip.text == "" {
		u.tip = tooltip{}
		return
	}
	u.tip.spent = u.tip.spent || u.In.AnyDown() || u.In.AnyPressed()
	if u.tip.spent {
		return
	}
	u.tip.age += u.In.Elapsed
	if u.tip.age < delay {
		u.restless = true
		return
	}
	style, width := u.Theme.Note().In(u.Theme.Text), 0.0
	for _, line := range u.Wrap(u.tip.text, style, widest) {
		width = max(width, u.Width(line, style)+1)
	}
	owner := u.tip.owner
	box := u.beside(owner, width+18, u.Height(u.tip.text, style, width)+12)
	switch { // leave the rest of a menu in sight
	case !u.HasLayers():
	case owner.Right()+14+box.W < u.Bounds.W:
		box = draw.Rect{X: owner.Right() + 10, Y: owner.Y, W: box.W, H: box.H}.KeptIn(u.Bounds)
	case owner.X-14-box.W > 0:
		box = draw.Rect{X: owner.X - 10 - box.W, Y: owner.Y, W: box.W, H: box.H}.KeptIn(u.Bounds)
	}
	box = u.MovedClear(box, owner)
	u.Float(box)
	inner := box.Inset(9, 6)
	u.Paragraph(u.tip.text, &inner, style)
}

// KeepClear asks that no tip cover r in this frame.
func (u *UI) KeepClear(r draw.Rect) {
	if u.isLive() {
		u.keptClear = append(u.keptClear, r)
	}
}

// MovedClear moves a tip up or down, as little as takes it off all that is kept clear and leaves its owner in sight.
// Where the window has no such place, it stays.
func (u *UI) MovedClear(tip, owner draw.Rect) draw.Rect {
	const space = 4
	covers := func(tip draw.Rect, places []draw.Rect) bool {
		return slices.ContainsFunc(places, func(r draw.Rect) bool { return !r.Intersect(tip).Empty() })
	}
	if !covers(tip, u.keptClear) {
		return tip
	}
	best, least, spared := tip, math.Inf(1), append(slices.Clip(u.keptClear), owner)
	for _, r := range spared {
		for _, y := range [...]float64{r.Y - space - tip.H, r.Bottom() + space} {
			moved := draw.Rect{X: tip.X, Y: y, W: tip.W, H: tip.H}.KeptIn(u.Bounds)
			if by := math.Abs(moved.Y - tip.Y); by < least && !covers(moved, spared) {
				best, least = moved, by
			}
		}
	}
	return best
}
