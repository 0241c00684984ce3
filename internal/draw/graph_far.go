package draw

import (
	"encoding/binary"
	"image"
	"math"
)

// farGraph is a graph with too much in view for a shape each, as a bitmap with a pixel a point.
type farGraph struct {
	diagram *Diagram // whose edges are in floor
	floor   []uint8
	bitmap  image.RGBA
}

func (f *farGraph) draw(d *graphDrawing) {
	width, height := int(math.Ceil(d.area.W)), int(math.Ceil(d.area.H))
	if f.bitmap.Rect != image.Rect(0, 0, width, height) {
		f.bitmap = *image.NewRGBA(image.Rect(0, 0, width, height))
	}
	p := d.projection()
	p.origin = p.origin.minus(Vec{d.area.X, d.area.Y})
	if f.diagram != d.Diagram {
		f.drawEdges(d.Diagram, &p)
		f.diagram, f.floor = d.Diagram, append(f.floor[:0], f.bitmap.Pix...)
	}
	copy(f.bitmap.Pix, f.floor)
	if len(d.Nodes) > mostTiles {
		f.drawNodes(d, &p)
	}
	d.Bitmap(&f.bitmap, Rect{d.area.X, d.area.Y, float64(width), float64(height)})
}

func (f *farGraph) set(x, y int, pixel uint32) {
	if uint(x) < uint(f.bitmap.Rect.Max.X) && uint(y) < uint(f.bitmap.Rect.Max.Y) {
		binary.LittleEndian.PutUint32(f.bitmap.Pix[y*f.bitmap.Stride+4*x:], pixel)
	}
}

// drawEdges draws as many as a frame has time for, in an order that spreads them over the whole graph.
func (f *farGraph) drawEdges(d *Diagram, p *projection) {
	const mostPixels, passes = 1_200_000, 7
	binary.LittleEndian.PutUint32(f.bitmap.Pix, pixelOf(FloorColour))
	for filled := 4; filled < len(f.bitmap.Pix); filled *= 2 {
		copy(f.bitmap.Pix[filled:], f.bitmap.Pix[:filled])
	}
	arcs, places, pixel := d.graph.Arcs(), d.graph.Places(), pixelOf(Mix(FloorColour, edgeColour, 0.4))
	bounds, budget := Rect{0, 0, d.area.W, d.area.H}, mostPixels
	for pass := range passes {
		for i := pass; i < len(arcs) && budget > 0; i += passes {
			if i > 0 && arcs[i-1].From == arcs[i].To && arcs[i-1].To == arcs[i].From {
				continue
			}
			a, b := p.of(places[arcs[i].From]), p.of(places[arcs[i].To])
			if !bounds.Contains(a) || !bounds.Contains(b) {
				if !bounds.isCrossedBy(a, b) {
					continue
				}
				a, b = clipped(a, b, bounds)
			}
			steps := int(max(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y))) + 1
			step := b.minus(a).times(1 / float64(steps))
			for range steps {
				f.set(int(a.X), int(a.Y), pixel)
				a = a.plus(step)
			}
			budget -= steps + 2
		}
	}
}

// clipped returns the part of a line that is inside a rectangle, which it crosses.
func clipped(a, b Vec, r Rect) (Vec, Vec) {
	enter, exit := 0.0, 1.0
	for _, axis := range [...][4]float64{{a.X, b.X, r.X, r.Right()}, {a.Y, b.Y, r.Y, r.Bottom()}} {
		if from, length := axis[0], axis[1]-axis[0]; length != 0 {
			low, high := (axis[2]-from)/length, (axis[3]-from)/length
			enter, exit = max(enter, min(low, high)), min(exit, max(low, high))
		}
	}
	return a.toward(b, enter), a.toward(b, exit)
}

func (f *farGraph) drawNodes(d *graphDrawing, p *projection) {
	places := d.graph.Places()
	for i, n := range d.Nodes {
		colour, hasOne := d.statusColour(i)
		side := int(d.tile.Y*1.5 + 2)
		if !hasOne {
			colour, side = Mix(FloorColour, edgeColour, 0.75), int(d.tile.Y*0.6+0.5)
		}
		side = min(side, 8)
		at, pixel := p.of(places[n]), pixelOf(colour)
		for y := range side {
			for x := range side {
				f.set(int(at.X)-side/2+x, int(at.Y)-side/2+y, pixel)
			}
		}
	}
}
