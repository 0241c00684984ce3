package draw

import "math"

// Place returns the middle of a unit of so many cells square on the screen. At whole numbers its top left cell is x,y.
func (v View) Place(x, y float64, side int) Vec {
	half := float64(side) / 2
	return Vec{v.Origin.X + (x+half)*v.CellSize, v.Origin.Y + (y+half)*v.CellSize}
}

var agentColour = rgb(0xffc21a)

// AgentRadius leaves a unit of so many cells square a little room in them.
func (v View) AgentRadius(side int) float64 { return v.CellSize * (0.42*float64(side) - 0.11) }

// Agent adds the character that walks the path, seen from above, never too small to see. Its feet swing with the cells walked.
func Agent(c *Canvas, at Vec, radius, facing, walked float64) {
	radius = max(7, radius)
	sin, cos := math.Sincos(facing)
	part := func(ahead, aside, size float64, colour Colour) {
		c.Disc(Vec{at.X + radius*(ahead*cos-aside*sin), at.Y + radius*(ahead*sin+aside*cos)}, radius*size, colour)
	}
	swing := 0.5 * math.Sin(walked*2*math.Pi)
	part(swing, 0.82, 0.36, Ink)
	part(-swing, -0.82, 0.36, Ink)
	part(0, 0, 1.08, Ink)
	part(0, 0, 0.94, agentColour)
	for _, side := range [...]float64{-0.38, 0.38} {
		part(0.4, side, 0.33, White)
		part(0.52, side, 0.17, Ink)
	}
}
