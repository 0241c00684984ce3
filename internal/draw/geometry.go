// Package draw turns runs and text into shapes. The window and the pictures only paint those shapes,
// so they look the same.
package draw

import "math"

// Vec is a place or a size in points, which are pixels at 100%.
type Vec struct{ X, Y float64 }

func (v Vec) plus(w Vec) Vec      { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) minus(w Vec) Vec     { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) times(n float64) Vec { return Vec{v.X * n, v.Y * n} }
func (v Vec) dot(w Vec) float64   { return v.X*w.X + v.Y*w.Y }
func (v Vec) length() float64     { return math.Sqrt(v.dot(v)) }
func (v Vec) angle() float64      { return math.Atan2(v.Y, v.X) }

// left is v turned a quarter to its left, on a screen whose y grows downwards.
func (v Vec) left() Vec { return Vec{v.Y, -v.X} }

// unit is v with a length of 1. With no length it points right.
func (v Vec) unit() Vec {
	if v == (Vec{}) {
		return Vec{1, 0}
	}
	return v.times(1 / v.length())
}

// toward returns the place that lies a share of the way to w.
func (v Vec) toward(w Vec, share float64) Vec { return v.plus(w.minus(v).times(share)) }

// Rect is a rectangle in points.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of a size that is centred on a place.
func Around(centre Vec, w, h float64) Rect { return Rect{centre.X - w/2, centre.Y - h/2, w, h} }

// spanning returns the rectangle with two opposite corners.
func spanning(a, b Vec) Rect {
	return Rect{min(a.X, b.X), min(a.Y, b.Y), math.Abs(a.X - b.X), math.Abs(a.Y - b.Y)}
}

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

func (r Rect) overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}

// isCrossedBy reports whether the line from a to b enters r.
func (r Rect) isCrossedBy(a, b Vec) bool {
	across := b.minus(a).left()
	return r.overlaps(spanning(a, b)) && math.Abs(r.Centre().minus(a).dot(across)) <= r.reach(across)
}

// reach is how far r extends from its centre in a direction, times the length of that.
func (r Rect) reach(direction Vec) float64 {
	return (r.W*math.Abs(direction.X) + r.H*math.Abs(direction.Y)) / 2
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
