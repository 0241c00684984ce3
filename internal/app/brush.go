package app

import (
	"image"
	"iter"
	"math"
	"slices"

	"astarlab/pathfind"
)

// Shape is what a drag from one cell to another paints.
type Shape uint8

// The shapes.
const (
	Freehand Shape = iota
	StraightLine
	Rectangle
	FilledRectangle
	Fill
)

// IsSpanned reports whether the shape is painted only once both its ends are known.
func (s Shape) IsSpanned() bool { return s != Freehand && s != Fill }

// HasSize reports whether the size of the brush matters to the shape.
func (s Shape) HasSize() bool { return s != FilledRectangle && s != Fill }

// Brush is a shape, and the side of the square that draws it. The zero value is freehand, a cell wide.
type Brush struct {
	Shape Shape
	Size  int
}

// Tip is what the brush covers when it is held over a cell.
func (b Brush) Tip(cell pathfind.Point) image.Rectangle {
	if !b.Shape.HasSize() || b.Size < 1 {
		b.Size = 1
	}
	return square(pathfind.Point{X: cell.X - (b.Size-1)/2, Y: cell.Y - (b.Size-1)/2}, b.Size)
}

func square(corner pathfind.Point, side int) image.Rectangle {
	return image.Rect(corner.X, corner.Y, corner.X+side, corner.Y+side)
}

func boundsOf(grid *pathfind.Grid) image.Rectangle {
	return image.Rect(0, 0, grid.Width(), grid.Height())
}

// Blocks returns the cells of the shape from one cell to another, each once. Either may be off the grid, but no block is.
// A fill goes by the first alone.
func (b Brush) Blocks(grid *pathfind.Grid, from, to pathfind.Point) iter.Seq[image.Rectangle] {
	outer := b.Tip(from).Union(b.Tip(to))
	blocks := []image.Rectangle{outer}
	switch side := b.Tip(from).Dx(); b.Shape {
	case Fill:
		return flood(grid, from)
	case Freehand, StraightLine:
		blocks = make([]image.Rectangle, outer.Dy())
		for _, cell := range Line(from, to) {
			tip := b.Tip(cell)
			for y := tip.Min.Y; y < tip.Max.Y; y++ {
				blocks[y-outer.Min.Y] = blocks[y-outer.Min.Y].Union(image.Rect(tip.Min.X, y, tip.Max.X, y+1))
			}
		}
	case Rectangle:
		if hole := outer.Inset(side); !hole.Empty() {
			blocks = []image.Rectangle{
				image.Rect(outer.Min.X, outer.Min.Y, outer.Max.X, hole.Min.Y), image.Rect(outer.Min.X, hole.Max.Y, outer.Max.X, outer.Max.Y),
				image.Rect(outer.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y), image.Rect(hole.Max.X, hole.Min.Y, outer.Max.X, hole.Max.Y),
			}
		}
	case FilledRectangle:
	}
	for i := range blocks {
		blocks[i] = blocks[i].Intersect(boundsOf(grid))
	}
	return slices.Values(slices.DeleteFunc(blocks, image.Rectangle.Empty))
}

// Line returns the cells from one to another, each a 4-way move from the last, so that no path slips through.
func Line(from, to pathfind.Point) []pathfind.Point {
	dx, dy := math.Abs(float64(to.X-from.X)), math.Abs(float64(to.Y-from.Y))
	line := []pathfind.Point{from}
	for cell, lead := from, dx-dy; cell != to; line = append(line, cell) {
		if lead > 0 || cell.Y == to.Y {
			cell, lead = cell.Step(cell.Toward(pathfind.Point{X: to.X, Y: cell.Y})), lead-2*dy
		} else {
			cell, lead = cell.Step(cell.Toward(pathfind.Point{X: cell.X, Y: to.Y})), lead+2*dx
		}
	}
	return line
}

// flood yields, as pieces of rows, the cells of one terrain that 4-way moves reach from a cell. Those yielded may be changed meanwhile.
func flood(grid *pathfind.Grid, from pathfind.Point) iter.Seq[image.Rectangle] {
	return func(yield func(image.Rectangle) bool) {
		terrain, width := grid.At(from), grid.Width()
		seen := make([]uint8, width*grid.Height()/8+1)
		isNew := func(x, y int) bool {
			cell, i := pathfind.Point{X: x, Y: y}, y*width+x
			return grid.Contains(cell) && grid.At(cell) == terrain && seen[i>>3]&(1<<(i&7)) == 0
		}
		for seeds := []pathfind.Point{from}; len(seeds) > 0; {
			left, y := seeds[0].X, seeds[0].Y
			seeds = seeds[1:] // first in, first out keeps them few
			if !isNew(left, y) {
				continue
			}
			for isNew(left-1, y) {
				left--
			}
			right := left
			for ; isNew(right, y); right++ {
				i := y*width + right
				seen[i>>3] |= 1 << (i & 7)
			}
			for _, next := range [...]int{y - 1, y + 1} {
				for x, inPiece := left, false; x < right; x++ {
					wasInPiece := inPiece
					if inPiece = isNew(x, next); inPiece && !wasInPiece {
						seeds = append(seeds, pathfind.Point{X: x, Y: next})
					}
				}
			}
			if !yield(image.Rect(left, y, right, y+1)) {
				return
			}
		}
	}
}

func cellsOf(blocks iter.Seq[image.Rectangle]) iter.Seq[pathfind.Point] {
	return func(yield func(pathfind.Point) bool) {
		for block := range blocks {
			for y := block.Min.Y; y < block.Max.Y; y++ {
				for x := block.Min.X; x < block.Max.X; x++ {
					if !yield(pathfind.Point{X: x, Y: y}) {
						return
					}
				}
			}
		}
	}
}
