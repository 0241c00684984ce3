// Package draw turns runs and text into shapes. The window and the pictures only paint those shapes,
// so they look the same.
package draw

// Vec is a place or a size in points, which are pixels at 100%.
type Vec struct{ X, Y float64 }

// Rect is a rectangle in points.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a size that is centred on a place.
func Around(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// Right is the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom is the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Centre is the middle of r.
func (r Rect) Centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

// Contains reports whether v is inside r.
func (r Rect) Contains(v Vec) bool {
	return v.X >= r.X && v.X < r.Right() && v.Y >= r.Y && v.Y < r.Bottom()
}

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Inset shrinks r on every side.
func (r Rect) Inset(x, y float64) Rect {
	return Rect{r.X + x, r.Y + y, max(0, r.W-2*x), max(0, r.H-2*y)}
}

// Intersect returns what r and other share.
func (r Rect) Intersect(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, max(0, min(r.Right(), other.Right())-x), max(0, min(r.Bottom(), other.Bottom())-y)}
}

// KeptIn moves r as little as will put it inside bounds, or at least its top left corner.
func (r Rect) KeptIn(bounds Rect) Rect {
	r.X, r.Y = max(bounds.X, min(r.X, bounds.Right()-r.W)), max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// CutTop takes a strip off the top of r, and returns it.
func (r *Rect) CutTop(h float64) Rect {
	strip := Rect{r.X, r.Y, r.W, min(h, r.H)}
	r.Y, r.H = r.Y+strip.H, r.H-strip.H
	return strip
}

// CutBottom takes a strip off the bottom of r, and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off the left of r, and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	strip := Rect{r.X, r.Y, min(w, r.W), r.H}
	r.X, r.W = r.X+strip.W, r.W-strip.W
	return strip
}

// CutRight takes a strip off the right of r, and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}
