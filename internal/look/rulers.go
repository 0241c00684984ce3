package look

import (
	"strconv"

	"astarlab/pathfind"
)

// RulerRoom returns the room that the numbers of the rows and of the columns take beside a map.
func RulerRoom(grid *pathfind.Grid) Vec {
	return Vec{6 + 6.5*float64(len(strconv.Itoa(grid.Height()-1))), 16}
}

// Rulers numbers the rows and the columns in view, as many as fit, and picks out those of one cell.
func Rulers(c *Canvas, v View, picked pathfind.Point) {
	shown, cells := v.Shown(), v.cells()
	style := func(isPicked bool) Style {
		if isPicked {
			return Style{Bold, 11, c.Theme.Accent}
		}
		return Style{Regular, 11, c.Theme.Dim}
	}
	every := rulerStep((c.Width(strconv.Itoa(cells.Max.X), style(false)) + 7) / v.Tile)
	for x := (cells.Min.X + every - 1) / every * every; x < cells.Max.X; x += every {
		if at := v.CentreOf(pathfind.Point{X: x}); at.X >= shown.X && at.X <= shown.Right() {
			c.Text(strconv.Itoa(x), Vec{at.X, shown.Y - 8}, style(x == picked.X), Centre)
		}
	}
	every = rulerStep(15 / v.Tile)
	for y := (cells.Min.Y + every - 1) / every * every; y < cells.Max.Y; y += every {
		if at := v.CentreOf(pathfind.Point{Y: y}); at.Y >= shown.Y && at.Y <= shown.Bottom() {
			c.Text(strconv.Itoa(y), Vec{shown.X - 5, at.Y}, style(y == picked.Y), Right)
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
