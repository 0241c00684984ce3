package ui

import "astarlab/internal/draw"

// fingerSide is the least side of a control for a finger, in points.
const fingerSide = 44

// Side is the width or the height of a control that is so large for a mouse.
func (u *UI) Side(forMouse float64) float64 {
	if u.ForFingers {
		return max(forMouse, fingerSide)
	}
	return forMouse
}

// Either returns the words for a mouse and keys, or those for fingers.
func (u *UI) Either(forMouse, forFingers string) string {
	if u.ForFingers {
		return forFingers
	}
	return forMouse
}

// Click is that word, or what a finger does in its place.
func (u *UI) Click() string { return u.Either("click", "tap") }

// RowHeight is that of a button or a field.
func (u *UI) RowHeight() float64 { return u.Side(28) }

// Drag is which moves of a finger a widget takes for a drag. Any other scrolls what the widget lies in.
type Drag uint8

// The kinds.
const (
	NoDrag Drag = iota
	SidewaysDrag
	AnyDrag
)

type draggable struct {
	place draw.Rect
	drag  Drag
}

// TakeDrags claims those that begin in r.
func (u *UI) TakeDrags(r draw.Rect, drag Drag) {
	if u.isLive() {
		u.draggables = append(u.draggables, draggable{r.Intersect(u.Clip()), drag})
	}
}

// DragAt returns what was claimed at a place in the last frame.
func (u *UI) DragAt(at draw.Vec) (drag Drag) {
	for _, d := range u.draggables {
		if d.place.Contains(at) {
			drag = d.drag
		}
	}
	return drag
}

// Reaches reports whether a gesture at a place is one on r.
func (u *UI) Reaches(at draw.Vec, r draw.Rect) bool {
	return u.isLive() && r.Intersect(u.Clip()).Contains(at)
}
