package draw

import (
	"strconv"

	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// RulerRoom returns the room that the numbers of the rows and of the columns take beside a grid.
func RulerRoom(s scene.Scene) Vec {
	if s.Grid == nil {
		return Vec{}
	}
	return Vec{6 + 6.5*float64(len(strconv.Itoa(s.First+s.Grid.Height()-1))), 16}
}

// Rulers numbers the rows and the columns in view, as many as fit, and picks out those of one cell.
func Rulers(c *Canvas, v View, s scene.Scene, pickedNode world.Node) {
	if s.Grid == nil {
		return
	}
	shown, cells, picked := v.Shown(), v.cells(), s.Cell(pickedNode)
	style := func(isPicked bool) Style {
		if isPicked {
			return Style{Bold, 11, c.Theme.Accent}
		}
		return Style{Regular, 11, c.Theme.Dim}
	}
	every := rulerStep((c.Width(strconv.Itoa(cells.Max.X), style(false)) + 7) / v.CellSize)
	for x := cells.Min.X; x < cells.Max.X; x++ {
		cell := pathfind.Point{X: x}
		if at, n := v.CentreOf(cell), s.Numbered(cell).X; n%every == 0 && at.X >= shown.X && at.X <= shown.Right() {
			c.Text(strconv.Itoa(n), Vec{at.X, shown.Y - 8}, style(x == picked.X), Centre)
		}
	}
	every = rulerStep(15 / v.CellSize)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		cell := pathfind.Point{Y: y}
		if at, n := v.CentreOf(cell), s.Numbered(cell).Y; n%every == 0 && at.Y >= shown.Y && at.Y <= shown.Bottom() {
			c.Text(strconv.Itoa(n), Vec{shown.X - 5, at.Y}, style(y == picked.Y), Right)
		}
	}
}

// rulerStep is the first of 1, 2, 5, 10, 20 and so on that is at least so many cells.
func rulerStep(cells float64) int {
	for power := 1; ; power *= 10 {
		for _, step := range [...]int{power, 2 * power, 5 * power} {
			if float64(step) >= cells {
				return step
			}
		}
	}
}
