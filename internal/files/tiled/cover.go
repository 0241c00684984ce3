package tiled

import (
	"errors"
	"image"
	"math"
	"slices"

	"astarlab/pathfind"
)

// coverer finds the cells whose centres the tiles and the objects of a level cover.
type coverer struct {
	*Level
	origin        pixels // the offset of the layer whose grid is the map's
	work          int
	hasLargeTiles bool
}

// run is some cells side by side, by their indexes row by row, and the tile or the figure that covers them.
type run struct {
	first, end int
	gid        uint32
	figure     *figure
}

// mostWork stops a small file of huge shapes from taking minutes.
const mostWork = 16 * pathfind.MaxCells

var errTooMuchCover = errors.New("its shapes and large tiles together cover more than the limit of 268,435,456 cells")

// wholeCells keeps a number of cells, which may be anything, within what an int holds.
func wholeCells(n float64) int {
	const farAway = 1 << 30
	if math.IsNaN(n) {
		return farAway
	}
	return int(max(-farAway, min(n, farAway)))
}

// firstCentre returns the first row or column whose centre is not before a place.
func firstCentre(place, cellSize float64) int { return wholeCells(math.Ceil(place/cellSize - 0.5)) }

// tileUnder returns the tile of the map's grid under a point of a layer.
func (c *coverer) tileUnder(p pixels, layer *levelLayer) image.Point {
	p = p.plus(layer.offset).minus(c.origin)
	return image.Pt(wholeCells(math.Floor(p.X/c.cell.X)), wholeCells(math.Floor(p.Y/c.cell.Y)))
}

func (c *coverer) cover(layer *levelLayer, take func(run)) error {
	var last uint32
	var area image.Rectangle
	err := layer.each(func(at image.Point, gid uint32) {
		if gid != last {
			last, area = gid, c.areaOf(gid, layer)
		}
		c.fill(area.Add(at), run{gid: gid &^ flipBits}, take)
	})
	for i := range layer.figures {
		c.coverFigure(&layer.figures[i], layer, take)
	}
	if c.work > mostWork {
		return errTooMuchCover
	}
	return err
}

// areaOf is for a tile at 0,0. One that is larger than a cell reaches up and to the right.
func (c *coverer) areaOf(gid uint32, layer *levelLayer) image.Rectangle {
	size, set := c.sizeOf(gid&^flipBits), c.setOf(gid&^flipBits)
	if gid&diagonalBit != 0 && size != c.cell {
		size.X, size.Y = size.Y, size.X
	}
	size = (pixels{max(size.X, c.cell.X), max(size.Y, c.cell.Y)})
	if set.TileRenderSize == "grid" {
		size = c.cell
	}
	corner := layer.offset.minus(c.origin).plus(set.TileOffset).plus(pixels{Y: c.cell.Y - size.Y})
	return image.Rect(firstCentre(corner.X, c.cell.X), firstCentre(corner.Y, c.cell.Y), firstCentre(corner.X+size.X, c.cell.X), firstCentre(corner.Y+size.Y, c.cell.Y))
}

func (c *coverer) fill(area image.Rectangle, r run, take func(run)) {
	c.hasLargeTiles = c.hasLargeTiles || r.figure == nil && area.Dx()+area.Dy() > 2
	area = area.Intersect(c.bounds).Sub(c.bounds.Min)
	c.work += area.Dx() * area.Dy()
	for y := area.Min.Y; y < area.Max.Y && c.work <= mostWork; y++ {
		r.first, r.end = y*c.bounds.Dx()+area.Min.X, y*c.bounds.Dx()+area.Max.X
		take(r)
	}
}

// coverFigure goes row by row between the crossings of the outline. A tile has at least the cell under its centre.
func (c *coverer) coverFigure(f *figure, layer *levelLayer, take func(run)) {
	if !f.hasArea() {
		return
	}
	r, shift := run{gid: f.gid, figure: f}, layer.offset.minus(c.origin)
	if at := c.tileUnder(f.centre(), layer); f.gid != 0 && (f.corners[2].X-f.corners[0].X < c.cell.X || f.corners[2].Y-f.corners[0].Y < c.cell.Y) {
		c.fill(image.Rect(at.X, at.Y, at.X+1, at.Y+1), r, take)
	}
	outline := make([]pixels, len(f.corners))
	for i, corner := range f.corners {
		outline[i] = f.placed(corner).plus(shift)
	}
	low, high := boundsOf(outline)
	for y := max(c.bounds.Min.Y, firstCentre(low.Y, c.cell.Y)); y < min(c.bounds.Max.Y, firstCentre(high.Y, c.cell.Y)) && c.work <= mostWork; y++ {
		middle := (float64(y) + 0.5) * c.cell.Y
		isOutside := func(x int) bool {
			c.work += 8
			return bool(f.Ellipse || f.Capsule) && !f.isInsideCurve(pixels{(float64(x) + 0.5) * c.cell.X, middle}.minus(shift))
		}
		c.work += 8 * len(outline)
		for xs := crossings(outline, middle); len(xs) > 1; xs = xs[2:] {
			first, end := max(c.bounds.Min.X, firstCentre(xs[0], c.cell.X)), min(c.bounds.Max.X, firstCentre(xs[1], c.cell.X))
			for first < end && isOutside(first) {
				first++
			}
			for first < end && isOutside(end-1) {
				end--
			}
			c.fill(image.Rectangle{Min: image.Pt(first, y), Max: image.Pt(end, y+1)}, r, take)
		}
	}
}

// crossings returns, from the left, where a closed outline crosses a level line.
func crossings(outline []pixels, y float64) (xs []float64) {
	for i, a := range outline {
		if b := outline[(i+1)%len(outline)]; (a.Y <= y) != (b.Y <= y) {
			xs = append(xs, a.X+(y-a.Y)/(b.Y-a.Y)*(b.X-a.X))
		}
	}
	slices.Sort(xs)
	return xs
}
