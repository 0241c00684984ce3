package ui

import (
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
	if len(u.layers) > 0 && owner.Right()+14+box.W < u.Bounds.W { // leave the rest of the menu in sight
		box = draw.Rect{X: owner.Right() + 10, Y: owner.Y, W: box.W, H: box.H}.KeptIn(u.Bounds)
	}
	u.Float(box)
	inner := box.Inset(9, 6)
	u.Paragraph(u.tip.text, &inner, style)
}
