package draw

import (
	"math"
	"slices"
)

// curve is a line through two places or more.
type curve []Vec

// bezier follows the cubic curve with these control points.
func bezier(a, b, c, d Vec) curve {
	const pieces = 20
	line := make(curve, pieces+1)
	for i := range line {
		t := float64(i) / pieces
		middle := b.toward(c, t)
		line[i] = a.toward(b, t).toward(middle, t).toward(middle.toward(c.toward(d, t), t), t)
	}
	return line
}

// bent goes from a to b, and passes so many points to the left of the place half way.
func bent(a, b Vec, by float64) curve {
	if by == 0 {
		return curve{a, b}
	}
	aside := b.minus(a).unit().left().times(by * 4 / 3)
	return bezier(a, a.toward(b, 0.25).plus(aside), a.toward(b, 0.75).plus(aside), b)
}

func (l curve) length() (length float64) {
	for i := range l[1:] {
		length += l[i+1].minus(l[i]).length()
	}
	return length
}

// at returns the place at a share of the length, and the direction there.
func (l curve) at(share float64) (place, ahead Vec) {
	rest := l.from(share * l.length())
	return rest[0], rest[1].minus(rest[0]).unit()
}

// from returns what lies after so many points of the length, and at least the very end.
func (l curve) from(distance float64) curve {
	for len(l) > 2 && l[1].minus(l[0]).length() <= distance {
		l, distance = l[1:], distance-l[1].minus(l[0]).length()
	}
	piece := l[1].minus(l[0])
	return append(curve{l[0].plus(piece.unit().times(min(distance, piece.length()*0.999)))}, l[1:]...)
}

func (l curve) reversed() curve {
	other := slices.Clone(l)
	slices.Reverse(other)
	return other
}

// leaving cuts off the beginning, as far as that is inside r.
func (l curve) leaving(r Rect) curve {
	for len(l) > 2 && r.Contains(l[1]) {
		l = l[1:]
	}
	piece, offset := l[1].minus(l[0]), l[0].minus(r.Centre())
	exit := func(size, offset, step float64) float64 {
		return (size/2 - offset*math.Copysign(1, step)) / (math.Abs(step) + 1e-9)
	}
	share := min(max(min(exit(r.W, offset.X, piece.X), exit(r.H, offset.Y, piece.Y)), 0), 0.999)
	return append(curve{l[0].toward(l[1], share)}, l[1:]...)
}

// between cuts off both ends, as far as each is inside its rectangle.
func (l curve) between(first, last Rect) curve {
	return l.reversed().leaving(last).reversed().leaving(first)
}

func (l curve) distanceTo(at Vec) float64 {
	nearest := math.Inf(1)
	for i, a := range l[:len(l)-1] {
		piece := l[i+1].minus(a)
		share := min(max(at.minus(a).dot(piece)/(piece.dot(piece)+1e-9), 0), 1)
		nearest = min(nearest, at.minus(a.toward(l[i+1], share)).length())
	}
	return nearest
}

// stroke adds a curve. The pieces of an opaque one overlap a little, so that no crack shows between them.
func (c *Canvas) stroke(l curve, width float64, colour Colour) {
	for i, b := range l[1:] {
		if colour.A == 0xff && i+2 < len(l) {
			b = b.plus(b.minus(l[i]).unit().times(width / 6))
		}
		c.Line(l[i], b, width, colour)
	}
}

// dashedStroke is stroke in dashes of a length.
func (c *Canvas) dashedStroke(l curve, width, dash float64, colour Colour) {
	if len(l) == 2 {
		c.Dashes(l[0], l[1], width, dash, colour)
		return
	}
	count := min(max(1, math.Round(l.length()/(dash*1.7))), 400)
	for i := 0.0; i < count; i++ {
		a, _ := l.at((i + 0.2) / count)
		b, _ := l.at((i + 0.8) / count)
		c.Line(a, b, width, colour)
	}
}

// head returns the middle and the direction of an arrowhead of a length, whose tip is the end of the curve.
func (l curve) head(length float64) (middle, ahead Vec) {
	tip := l[len(l)-1]
	ahead = tip.minus(l.reversed().from(length)[0]).unit()
	return tip.minus(ahead.times(length / 2)), ahead
}

// arrow is stroke with an arrowhead of a length.
func (c *Canvas) arrow(l curve, width, head float64, colour Colour) {
	middle, ahead := l.head(head)
	c.stroke(l.reversed().from(head*0.8), width, colour)
	c.turnedIcon(HeadIcon, middle, head*4/3, ahead.angle(), colour)
}
