package draw

import (
	"image"
	"math"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// View places a map in an area of the screen. It has a Grid, or else a Graph and its Diagram.
type View struct {
	Area     Rect
	CellSize float64 // points a cell, or the height of a node. A cell of a few pixels or more has a whole number of them
	Origin   Vec     // of the top left corner of a grid, or the middle of a graph
	Grid     *pathfind.Grid
	Graph    *graph.Graph
	Diagram  *Diagram

	fitted float64 // the zoom at which all of the map is shown
	scale  float64
}

// zoom is the points a cell. On a graph it goes on growing when the tiles have stopped.
func (v View) zoom() float64 {
	if v.Graph != nil {
		return v.Diagram.zoom
	}
	return v.CellSize
}

// extent is what the map covers, in cells from the origin.
func (v View) extent() Rect {
	if v.Graph != nil {
		return v.Diagram.extent
	}
	return Rect{0, 0, float64(v.Grid.Width()), float64(v.Grid.Height())}
}

// middle is where a fitted camera looks.
func (v View) middle() Vec {
	if v.Graph != nil {
		return Vec{}
	}
	return v.extent().Centre()
}

// ShowsScores reports whether a node is large enough for its g and h.
func (v View) ShowsScores() bool {
	if v.Graph != nil {
		return v.Diagram.hasRoomForScores()
	}
	return v.CellSize >= SmallestCellWithScores
}

// At returns the node under a place on the screen, or world.Nowhere, and of a graph the part that is there.
func (v View) At(at Vec) (world.Node, Part) {
	part := v.PartAt(at)
	switch {
	case part.IsOfNode():
		return part.Node, part
	case v.Grid != nil && v.Shown().Contains(at):
		return scene.Of(v.Grid).Node(v.CellAt(at)), part
	}
	return world.Nowhere, part
}

// NodeAt is At without the part.
func (v View) NodeAt(at Vec) world.Node {
	n, _ := v.At(at)
	return n
}

// NodeRect returns the place of a node on the screen. That of world.Nowhere is empty.
func (v View) NodeRect(n world.Node) Rect {
	switch {
	case n == world.Nowhere:
		return Rect{}
	case v.Graph != nil:
		return v.Diagram.tileOf(n)
	}
	return v.RectOf(scene.Of(v.Grid).Cell(n))
}

// NodeCentre returns the middle of a node on the screen.
func (v View) NodeCentre(n world.Node) Vec { return v.NodeRect(n).Centre() }

// Along returns the place that lies a share of the way from one node's centre to another's, on their edge as it
// is drawn, and the way that the edge runs there, in radians.
func (v View) Along(from, to world.Node, share float64) (at Vec, facing float64) {
	way := curve{v.NodeCentre(from), v.NodeCentre(to)}
	if v.Graph != nil && from != to && from != world.Nowhere && to != world.Nowhere {
		way = append(append(curve{way[0]}, v.Diagram.way(from, to)...), way[1])
	}
	at, ahead := way.at(share)
	return at, ahead.angle()
}

// CellAt returns the cell under a place on the screen, which may be off the map.
func (v View) CellAt(at Vec) pathfind.Point {
	return pathfind.Point{X: int(math.Floor((at.X - v.Origin.X) / v.CellSize)), Y: int(math.Floor((at.Y - v.Origin.Y) / v.CellSize))}
}

// RectOf returns the place of a cell on the screen.
func (v View) RectOf(cell pathfind.Point) Rect {
	return Rect{v.Origin.X + float64(cell.X)*v.CellSize, v.Origin.Y + float64(cell.Y)*v.CellSize, v.CellSize, v.CellSize}
}

// BlockOf returns the place of a rectangle of cells on the screen.
func (v View) BlockOf(cells image.Rectangle) Rect {
	corner := v.RectOf(pathfind.Point(cells.Min))
	return Rect{corner.X, corner.Y, float64(cells.Dx()) * v.CellSize, float64(cells.Dy()) * v.CellSize}
}

// CentreOf returns the middle of a cell on the screen.
func (v View) CentreOf(cell pathfind.Point) Vec { return v.RectOf(cell).Centre() }

// Shown is the part of the area that the map covers.
func (v View) Shown() Rect {
	if v.Graph != nil {
		return v.Area
	}
	return v.Area.Intersect(Rect{v.Origin.X, v.Origin.Y, float64(v.Grid.Width()) * v.CellSize, float64(v.Grid.Height()) * v.CellSize})
}

// cells returns the cells in view.
func (v View) cells() image.Rectangle {
	first, last := v.CellAt(Vec{v.Area.X, v.Area.Y}), v.CellAt(Vec{v.Area.Right(), v.Area.Bottom()})
	return image.Rect(first.X, first.Y, last.X+1, last.Y+1).Intersect(image.Rect(0, 0, v.Grid.Width(), v.Grid.Height()))
}

// Unmagnified draws a grid in points as they would be without a magnification of the interface. A cell then
// has the labels that its size on the screen allows, however large the controls are.
func (c *Canvas) Unmagnified(v View, by float64, draw func(View)) {
	if v.Graph != nil {
		by = 1
	}
	times := func(r Rect) Rect { return Rect{r.X * by, r.Y * by, r.W * by, r.H * by} }
	scale, clip := c.Scale, c.clip
	c.Scale, c.clip = scale/by, times(clip)
	v.Area, v.CellSize, v.Origin, v.scale = times(v.Area), v.CellSize*by, v.Origin.times(by), c.Scale
	draw(v)
	c.Scale, c.clip = scale, clip
}

// WholeView shows all of a grid from a corner, at so many points a cell and pixels a point.
func WholeView(corner Vec, cellSize float64, grid *pathfind.Grid, scale float64) View {
	corner = Vec{math.Round(corner.X*scale) / scale, math.Round(corner.Y*scale) / scale}
	area := Rect{corner.X, corner.Y, cellSize * float64(grid.Width()), cellSize * float64(grid.Height())}
	return View{Area: area, CellSize: cellSize, Origin: corner, Grid: grid, scale: scale}
}
