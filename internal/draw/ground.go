package draw

import (
	"encoding/binary"
	"image"
	"math"
	"slices"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/pathfind"
)

// ground is the colour of every cell, as a bitmap with a pixel a cell. Going to another moment updates
// only the cells that the steps between touched, and the bitmap covers only what is in view.
type ground struct {
	run        *timeline.Run
	generation int
	grid       *pathfind.Grid
	path       []pathfind.Point
	moment     timeline.Moment
	kinds      []uint8     // of each cell: its terrain, plus 16 times its status
	colours    [256]uint32 // a pixel for each kind
	bitmap     image.RGBA
	row        []pathfind.Terrain
}

func (g *ground) mixColours(costs pathfind.Costs) {
	for status, colour := range []Colour{FloorColour, OpenColour, ClosedColour, OpenBackwardColour, ClosedBackwardColour} {
		g.colours[status*16] = pixelOf(WallColour)
		for terrain := pathfind.Floor; terrain <= pathfind.MaxTerrain; terrain++ {
			g.colours[status*16+int(terrain)] = pixelOf(groundColour(colour, costs.Of(terrain)))
		}
	}
}

func pixelOf(c Colour) uint32 { return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | 0xff<<24 }

func (g *ground) goTo(state *BoardState, m timeline.Moment) {
	run := state.Run
	if g.run != run || g.generation != run.Generation() {
		g.run, g.generation, g.moment, g.grid, g.path = run, run.Generation(), timeline.Moment{}, state.Scene.Grid, nil
		g.reset(state.Scene.World().Nodes())
		g.mixColours(state.costs())
	}
	run.Changes(g.moment, m, func(cell world.Node, status timeline.Status) {
		g.kinds[cell] = g.kinds[cell]&0xf | uint8(status)<<4
	})
	g.moment = m
}

// reset makes every node unseen.
func (g *ground) reset(nodes int) {
	g.kinds = slices.Grow(g.kinds[:0], nodes)[:nodes]
	if g.grid == nil {
		clear(g.kinds)
		return
	}
	for y := range g.grid.Height() {
		g.row = g.grid.AppendRow(g.row[:0], y)
		kinds := g.kinds[y*g.grid.Width():][:len(g.row)]
		for x, terrain := range g.row {
			kinds[x] = uint8(terrain)
		}
	}
}

func (g *ground) status(n world.Node) timeline.Status { return timeline.Status(g.kinds[n] >> 4) }

// trail is the run's, as cells.
func (g *ground) trail(state *BoardState) []pathfind.Point {
	if len(g.path) == 0 {
		g.path = state.Scene.Cells(state.Run.Trail())
	}
	return g.path
}

// draw adds the cells in view. Where several share a pixel of the screen, it blends four of them.
func (g *ground) draw(c *Canvas, v View) {
	cells, span := v.cells(), int(math.Ceil(1/(v.CellSize*c.Scale)))
	cells.Min = cells.Min.Div(span).Mul(span) // so that panning does not change which cells are blended
	width, height := (cells.Dx()+span-1)/span, (cells.Dy()+span-1)/span
	if size := 4 * width * height; cap(g.bitmap.Pix) < size {
		g.bitmap.Pix = make([]uint8, size)
	}
	g.bitmap = image.RGBA{Pix: g.bitmap.Pix[:4*width*height], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	for row := range height {
		pixels, y := g.bitmap.Pix[row*4*width:(row+1)*4*width], cells.Min.Y+row*span
		if span == 1 {
			g.copyRow(pixels, cells.Min.X, y)
		} else {
			g.blendRows(pixels, cells.Min.X, y, span)
		}
	}
	corner := v.RectOf(pathfind.Point(cells.Min))
	c.Bitmap(&g.bitmap, Rect{corner.X, corner.Y, float64(width*span) * v.CellSize, float64(height*span) * v.CellSize})
}

// kindsFrom returns those of a row, or of the last if it is past that, from column x on.
func (g *ground) kindsFrom(x, y int) []uint8 {
	grid := g.grid
	return g.kinds[min(y, grid.Height()-1)*grid.Width():][x:grid.Width()]
}

func (g *ground) copyRow(pixels []uint8, x, y int) {
	for i, kind := range g.kindsFrom(x, y)[:len(pixels)/4] {
		binary.LittleEndian.PutUint32(pixels[4*i:], g.colours[kind])
	}
}

func (g *ground) blendRows(pixels []uint8, x, y, span int) {
	upper := g.kindsFrom(x, y)
	lower := g.kindsFrom(x, y+1)[:len(upper)]
	mean := func(a, b uint32) uint32 { return a&b + (a^b)&0xfefefefe>>1 }
	for left := 0; left < len(upper) && len(pixels) >= 4; {
		kind, right := upper[left], min(left+1, len(upper)-1)
		pixel := g.colours[kind]
		if same := uint64(kind) * 0x0101010101010101; span == 2 && len(pixels) > 16 && eightAt(upper, left) == same && eightAt(lower, left) == same {
			pair := uint64(pixel)<<32 | uint64(pixel) // most of a map is such runs
			binary.LittleEndian.PutUint64(pixels, pair)
			binary.LittleEndian.PutUint64(pixels[8:], pair)
			left, pixels = left+8, pixels[16:]
			continue
		}
		binary.LittleEndian.PutUint32(pixels, mean(mean(pixel, g.colours[upper[right]]), mean(g.colours[lower[left]], g.colours[lower[right]])))
		left, pixels = left+span, pixels[4:]
	}
}

func eightAt(kinds []uint8, i int) uint64 { return binary.LittleEndian.Uint64(kinds[i:]) }
