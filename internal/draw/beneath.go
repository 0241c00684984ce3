package draw

import (
	"cmp"
	"slices"
)

// beneath draws lines, and then labels. The lines break off where they would strike a text of the labels out.
func (c *Canvas) beneath(lines, labels func()) {
	first := len(c.Shapes)
	lines()
	end, outer := len(c.Shapes), c.OnText
	c.texts = c.texts[:0]
	if end > first {
		c.OnText = func(text string, box Rect) {
			c.texts = append(c.texts, box.Inset(-c.Scale/2, -1.5*c.Scale))
			if outer != nil {
				outer(text, box)
			}
		}
	}
	labels()
	c.OnText = outer
	if len(c.texts) == 0 {
		return
	}
	slices.SortFunc(c.texts, func(a, b Rect) int { return cmp.Compare(a.Y, b.Y) })
	tallest := slices.MaxFunc(c.texts, func(a, b Rect) int { return cmp.Compare(a.H, b.H) }).H
	var kept []Shape
	for _, shape := range c.Shapes[first:end] {
		if shape.Kind == LineShape {
			kept = appendClearOf(kept, shape, c.texts, tallest)
		} else {
			kept = append(kept, shape)
		}
	}
	c.Shapes = slices.Replace(c.Shapes, first, end, kept...)
}

// stretch is a part of a line, in shares of its length.
type stretch struct{ from, to float64 }

// appendClearOf adds the pieces of a line that touch none of some texts, which are in order of their tops.
func appendClearOf(shapes []Shape, line Shape, texts []Rect, tallest float64) []Shape {
	a, b := Vec{float64(line.A[0]), float64(line.A[1])}, Vec{float64(line.B[0]), float64(line.B[1])}
	aside := b.minus(a).unit().left().times(float64(line.Width) / 2)
	reach := spanning(Vec{}, aside)
	span := spanning(a, b).Inset(-reach.W, -reach.H)
	near, _ := slices.BinarySearchFunc(texts, span.Y-tallest, func(text Rect, y float64) int { return cmp.Compare(text.Y, y) })
	var gaps []stretch
	for ; near < len(texts) && texts[near].Y < span.Bottom(); near++ {
		if !texts[near].overlaps(span) {
			continue
		}
		if gap := texts[near].Inset(-reach.W, -reach.H).stretchOf(a, b); gap.from < gap.to {
			gaps = append(gaps, gap)
		}
	}
	if len(gaps) == 0 {
		return append(shapes, line)
	}
	slices.SortFunc(gaps, func(a, b stretch) int { return cmp.Compare(a.from, b.from) })
	at := func(share float64) [2]float32 {
		place := a.toward(b, share)
		return [2]float32{float32(place.X), float32(place.Y)}
	}
	from, onePixel := 0.0, 1/b.minus(a).length()
	for _, gap := range append(gaps, stretch{1, 1}) {
		if gap.from-from >= onePixel {
			line.A, line.B = at(from), at(gap.from)
			shapes = append(shapes, line)
		}
		from = max(from, gap.to)
	}
	return shapes
}

// stretchOf returns the part of the line from a to b that is inside r. If none is, it does not end after it begins.
func (r Rect) stretchOf(a, b Vec) stretch {
	between := func(low, high, start, step float64) stretch {
		if step == 0 {
			step = 1e-9
		}
		one, other := (low-start)/step, (high-start)/step
		return stretch{min(one, other), max(one, other)}
	}
	x, y := between(r.X, r.Right(), a.X, b.X-a.X), between(r.Y, r.Bottom(), a.Y, b.Y-a.Y)
	return stretch{max(0, x.from, y.from), min(1, x.to, y.to)}
}
