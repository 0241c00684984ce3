package draw

import (
	"math"

	"astarlab/internal/world"
	"astarlab/internal/world/scene"
)

// The sizes of a cell, in points. A graph can be magnified further, since some of its nodes may be very close.
const (
	largestCell       = 160
	largestGraphCell  = 2000
	largestFittedCell = 96
)

// Camera says which part of a map is shown. The zero value fits the whole map.
// It measures a graph in cells too: one is as high as the tile of a node.
type Camera struct {
	Follows  bool    // the agent, until the view is panned or fitted
	cellSize float64 // points a cell, or 0 to fit
	centre   Vec     // in cells
	lag      Vec     // of the centre behind what it follows

	fit      fit
	isHeld   bool
	diagrams [scene.MaxBoards]*Diagram // of the last views
}

// crisp rounds the size of a grid's cell down to whole pixels, once it has a few.
func (v View) crisp(cellSize float64) float64 {
	if cellSize*v.scale < 4 || v.Grid == nil {
		return cellSize
	}
	return math.Floor(cellSize*v.scale+1e-6) / v.scale
}

// Fitted reports whether the camera shows the whole map.
func (cam *Camera) Fitted() bool { return cam.cellSize == 0 }

// Hold keeps the camera fitted to the graph that it last showed, so that nothing jumps while that is edited.
func (cam *Camera) Hold() { cam.isHeld = true }

// View returns what the camera shows of a scene in an area.
func (cam *Camera) View(c *Canvas, area Rect, s scene.Scene) View {
	v := View{Area: area, Grid: s.Grid, Graph: s.Graph, scale: c.Scale}
	if s.Graph != nil {
		cam.refit(c, s.Graph, Vec{area.W, area.H})
		v.fitted = cam.fit.side
	} else {
		v.fitted = max(1e-3, min(area.W/float64(s.Grid.Width()), area.H/float64(s.Grid.Height()), largestFittedCell))
	}
	cellSize, centre := cam.cellSize, cam.centre
	if cam.Fitted() {
		cellSize, centre = v.fitted, v.middle()
	}
	snap := func(points float64) float64 { return math.Round(points*c.Scale) / c.Scale }
	v.CellSize = v.crisp(cellSize)
	v.Origin = Vec{snap(area.Centre().X - centre.X*v.CellSize), snap(area.Centre().Y - centre.Y*v.CellSize)}
	if s.Graph != nil {
		v.Diagram = cam.diagramOf(c, v)
		v.CellSize = v.Diagram.tile.Y
	}
	return v
}

// Zoom magnifies a view by a factor, and keeps what is at a place on the screen there.
func (cam *Camera) Zoom(v View, at Vec, factor float64) {
	cam.Pan(v, Vec{})
	largest := float64(largestCell)
	if v.Graph != nil {
		largest = largestGraphCell
	}
	cam.cellSize = min(cam.cellSize*factor, largest)
	if cam.cellSize <= v.fitted && factor < 1 {
		*cam = Camera{}
		return
	}
	cam.moveBy(v, at.minus(v.Area.Centre()).times(1/v.zoom()-1/v.crisp(cam.cellSize)))
}

// Pan drags a view by so many points.
func (cam *Camera) Pan(v View, by Vec) {
	cam.Follows = cam.Follows && by == Vec{}
	if cam.Fitted() {
		cam.cellSize, cam.centre = v.zoom(), v.middle()
	}
	if v.Graph != nil {
		cam.fit = v.Diagram.fit
	}
	cam.moveBy(v, Vec{-by.X / v.zoom(), -by.Y / v.zoom()})
}

// moveBy keeps the centre on the map, so that the map cannot be lost.
func (cam *Camera) moveBy(v View, cells Vec) {
	extent := v.extent()
	cam.centre.X = min(max(cam.centre.X+cells.X, extent.X), extent.Right())
	cam.centre.Y = min(max(cam.centre.Y+cells.Y, extent.Y), extent.Bottom())
}

// Reveal brings a node into view, if it is out of it.
func (cam *Camera) Reveal(v View, n world.Node) {
	if !cam.Fitted() && n != world.Nowhere && !v.Area.Contains(v.NodeCentre(n)) {
		cam.centre = v.NodeCentre(n).minus(v.Origin).times(1 / v.zoom())
	}
}

// ToggleFollow turns following on or off.
func (cam *Camera) ToggleFollow() { cam.Follows, cam.lag = !cam.Follows, Vec{} }

// Follow puts a place on the screen in the middle of the next view, and comes close if all of the map was shown.
// While it is held, as under a brush, it stands still, and then catches up.
func (cam *Camera) Follow(v View, at Vec, isHeld bool, seconds float64) {
	const closeUp, eagerness = 24, 10
	if cam.Fitted() {
		cam.Pan(v, Vec{})
		cam.cellSize = max(cam.cellSize, closeUp)
	}
	target := at.minus(v.Origin).times(1 / v.zoom())
	if isHeld {
		cam.lag = cam.centre.minus(target)
		return
	}
	cam.lag = cam.lag.times(math.Exp(-eagerness * seconds))
	cam.centre = target.plus(cam.lag)
}
