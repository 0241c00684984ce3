package draw

import "math"

// Place returns where a position in cells is on the screen. Whole numbers are the centres of cells.
func (v View) Place(x, y float64) Vec {
	return Vec{v.Origin.X + (x+0.5)*v.CellSize, v.Origin.Y + (y+0.5)*v.CellSize}
}

// Agent adds the character that walks the path, seen from above. Its feet swing with the cells walked.
func Agent(c *Canvas, v View, at Vec, facing, walked float64) {
	radius := max(7, v.CellSize*0.31)
	sin, cos := math.Sincos(facing)
	part := func(ahead, aside, size float64, colour Colour) {
		c.Disc(Vec{at.X + radius*(ahead*cos-aside*sin), at.Y + radius*(ahead*sin+aside*cos)}, radius*size, colour)
	}
	swing := 0.5 * math.Sin(walked*2*math.Pi)
	part(swing, 0.82, 0.36, Ink)
	part(-swing, -0.82, 0.36, Ink)
	part(0, 0, 1.08, Ink)
	part(0, 0, 0.94, rgb(0xffc21a))
	for _, side := range [...]float64{-0.38, 0.38} {
		part(0.4, side, 0.33, White)
		part(0.52, side, 0.17, Ink)
	}
}
