package draw

import (
	"image"
	"math"

	"astarlab/pathfind"
)

// The sizes of a cell, in points.
const (
	largestCell       = 160
	largestFittedCell = 96
)

// Camera says which part of a map is shown. The zero value fits the whole map.
type Camera struct {
	cellSize float64 // points a cell, or 0 to fit
	centre   Vec     // in cells
}

// View places a map in an area of the screen.
type View struct {
	Area     Rect
	CellSize float64 // points a cell. Where it is a few pixels or more, it is a whole number of them
	Origin   Vec     // of the top left corner of the map
	Grid     *pathfind.Grid
	scale    float64
}

// crisp rounds the size of a cell down to whole pixels, once it has a few.
func crisp(cellSize, scale float64) float64 {
	if cellSize*scale < 4 {
		return cellSize
	}
	return math.Floor(cellSize*scale+1e-6) / scale
}

func fitting(area Rect, grid *pathfind.Grid) float64 {
	return max(1e-3, min(area.W/float64(grid.Width()), area.H/float64(grid.Height()), largestFittedCell))
}

// Fitted reports whether the camera shows the whole map.
func (cam *Camera) Fitted() bool { return cam.cellSize == 0 }

// View returns what the camera shows in an area, at so many pixels a point.
func (cam *Camera) View(area Rect, grid *pathfind.Grid, scale float64) View {
	cellSize, centre := cam.cellSize, cam.centre
	if cam.Fitted() {
		cellSize, centre = fitting(area, grid), Vec{float64(grid.Width()) / 2, float64(grid.Height()) / 2}
	}
	cellSize = crisp(cellSize, scale)
	snap := func(points float64) float64 { return math.Round(points*scale) / scale }
	return View{area, cellSize, Vec{snap(area.Centre().X - centre.X*cellSize), snap(area.Centre().Y - centre.Y*cellSize)}, grid, scale}
}

// Zoom magnifies a view by a factor, and keeps what is at a place on the screen there.
func (cam *Camera) Zoom(v View, at Vec, factor float64) {
	cam.Pan(v, Vec{})
	fit := fitting(v.Area, v.Grid)
	cam.cellSize = min(cam.cellSize*factor, largestCell)
	if cam.cellSize <= fit && factor < 1 {
		*cam = Camera{}
		return
	}
	scale := 1/v.CellSize - 1/crisp(cam.cellSize, v.scale)
	cam.moveBy(v, Vec{(at.X - v.Area.Centre().X) * scale, (at.Y - v.Area.Centre().Y) * scale})
}

// Pan drags a view by so many points.
func (cam *Camera) Pan(v View, by Vec) {
	if cam.Fitted() {
		cam.cellSize, cam.centre = v.CellSize, Vec{float64(v.Grid.Width()) / 2, float64(v.Grid.Height()) / 2}
	}
	cam.moveBy(v, Vec{-by.X / v.CellSize, -by.Y / v.CellSize})
}

// moveBy keeps the centre on the map, so that the map cannot be lost.
func (cam *Camera) moveBy(v View, cells Vec) {
	cam.centre.X = min(max(cam.centre.X+cells.X, 0), float64(v.Grid.Width()))
	cam.centre.Y = min(max(cam.centre.Y+cells.Y, 0), float64(v.Grid.Height()))
}

// Reveal brings a cell into view, if it is out of it.
func (cam *Camera) Reveal(v View, cell pathfind.Point) {
	if !cam.Fitted() && !v.Area.Contains(v.CentreOf(cell)) {
		cam.centre = Vec{float64(cell.X) + 0.5, float64(cell.Y) + 0.5}
	}
}

// CellAt returns the cell under a place on the screen, which may be off the map.
func (v View) CellAt(at Vec) pathfind.Point {
	return pathfind.Point{X: int(math.Floor((at.X - v.Origin.X) / v.CellSize)), Y: int(math.Floor((at.Y - v.Origin.Y) / v.CellSize))}
}

// RectOf returns the place of a cell on the screen.
func (v View) RectOf(cell pathfind.Point) Rect {
	return Rect{v.Origin.X + float64(cell.X)*v.CellSize, v.Origin.Y + float64(cell.Y)*v.CellSize, v.CellSize, v.CellSize}
}

// CentreOf returns the middle of a cell on the screen.
func (v View) CentreOf(cell pathfind.Point) Vec { return v.RectOf(cell).Centre() }

// Shown is the part of the area that the map covers.
func (v View) Shown() Rect {
	return v.Area.Intersect(Rect{v.Origin.X, v.Origin.Y, float64(v.Grid.Width()) * v.CellSize, float64(v.Grid.Height()) * v.CellSize})
}

// cells returns the cells in view.
func (v View) cells() image.Rectangle {
	first, last := v.CellAt(Vec{v.Area.X, v.Area.Y}), v.CellAt(Vec{v.Area.Right(), v.Area.Bottom()})
	return image.Rect(first.X, first.Y, last.X+1, last.Y+1).Intersect(image.Rect(0, 0, v.Grid.Width(), v.Grid.Height()))
}

// WholeView shows all of a map from a corner, at so many points a cell and pixels a point.
func WholeView(corner Vec, cellSize float64, grid *pathfind.Grid, scale float64) View {
	corner = Vec{math.Round(corner.X*scale) / scale, math.Round(corner.Y*scale) / scale}
	return View{Rect{corner.X, corner.Y, cellSize * float64(grid.Width()), cellSize * float64(grid.Height())}, cellSize, corner, grid, scale}
}

// Unmagnified draws a view in points as they would be without a magnification of the interface. A cell then
// has the labels that its size on the screen allows, however large the controls are.
func (c *Canvas) Unmagnified(v View, by float64, draw func(View)) {
	times := func(r Rect) Rect { return Rect{r.X * by, r.Y * by, r.W * by, r.H * by} }
	scale, clip := c.Scale, c.clip
	c.Scale, c.clip = scale/by, times(clip)
	draw(View{times(v.Area), v.CellSize * by, Vec{v.Origin.X * by, v.Origin.Y * by}, v.Grid, c.Scale})
	c.Scale, c.clip = scale, clip
}
