package look

import (
	"encoding/binary"
	"image"
	"math"

	"astarlab/internal/timeline"
	"astarlab/pathfind"
)

// ground is the colour of every tile, as a bitmap with a pixel a cell. Going to another moment updates
// only the cells that the steps between touched, and the bitmap covers only what is in view.
type ground struct {
	run        *timeline.Run
	generation int
	moment     timeline.Moment
	statuses   []timeline.Status
	bitmap     image.RGBA
	rows       [2][]pathfind.Terrain
}

// groundColours holds a pixel for each status·16 + terrain.
var groundColours = func() (pixels [256]uint32) {
	for status, colour := range []Colour{FloorColour, OpenColour, ClosedColour, OpenBackwardColour, ClosedBackwardColour} {
		pixels[status*16] = pixelOf(WallColour)
		for terrain := 1; terrain <= int(pathfind.MaxTerrain); terrain++ {
			pixels[status*16+terrain] = pixelOf(Mix(colour, earth, float64(terrain-1)*0.045))
		}
	}
	return pixels
}()

func pixelOf(c Colour) uint32 { return uint32(c.R) | uint32(c.G)<<8 | uint32(c.B)<<16 | 0xff<<24 }

func (g *ground) goTo(run *timeline.Run, m timeline.Moment) {
	if g.run != run || g.generation != run.Generation() {
		if cells := run.Scene.Grid.Width() * run.Scene.Grid.Height(); cells != len(g.statuses) {
			g.statuses = make([]timeline.Status, cells)
		}
		clear(g.statuses)
		g.run, g.generation, g.moment = run, run.Generation(), timeline.Moment{}
	}
	for cell := range run.Touched(g.moment, m) {
		g.statuses[cell] = run.StatusOf(cell, m)
	}
	g.moment = m
}

// draw adds the cells in view. Where several share a pixel of the screen, it blends four of them.
func (g *ground) draw(c *Canvas, v View) {
	cells, span := v.cells(), int(math.Ceil(1/(v.Tile*c.Scale)))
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
	corner := v.TileOf(pathfind.Point(cells.Min))
	c.Bitmap(&g.bitmap, Rect{corner.X, corner.Y, float64(width*span) * v.Tile, float64(height*span) * v.Tile})
}

// row returns the terrain and the statuses of a row, or of the last if it is past that, from column x on.
func (g *ground) row(buffer, x, y int) ([]pathfind.Terrain, []timeline.Status) {
	grid := g.run.Scene.Grid
	y = min(y, grid.Height()-1)
	g.rows[buffer] = grid.AppendRow(g.rows[buffer][:0], y)
	return g.rows[buffer][x:], g.statuses[y*grid.Width()+x : (y+1)*grid.Width()]
}

func groundColour(terrain pathfind.Terrain, status timeline.Status) uint32 {
	return groundColours[uint8(status)<<4|uint8(terrain)]
}

func (g *ground) copyRow(pixels []uint8, x, y int) {
	terrain, statuses := g.row(0, x, y)
	for i := range len(pixels) / 4 {
		binary.LittleEndian.PutUint32(pixels[4*i:], groundColour(terrain[i], statuses[i]))
	}
}

func (g *ground) blendRows(pixels []uint8, x, y, span int) {
	upper, upperStatuses := g.row(0, x, y)
	lower, lowerStatuses := g.row(1, x, y+1)
	mean := func(a, b uint32) uint32 { return a&b + (a^b)&0xfefefefe>>1 }
	for i := range len(pixels) / 4 {
		left := i * span
		right := min(left+1, len(upper)-1)
		top := mean(groundColour(upper[left], upperStatuses[left]), groundColour(upper[right], upperStatuses[right]))
		bottom := mean(groundColour(lower[left], lowerStatuses[left]), groundColour(lower[right], lowerStatuses[right]))
		binary.LittleEndian.PutUint32(pixels[4*i:], mean(top, bottom))
	}
}
