package worksheet

import (
	"fmt"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// grid is in SVG units, of which a cell has ten.
type grid struct {
	Width, Height int
	Millimetres   float64
	Cells         []cell
	Columns, Rows []tick
	TickSize      float64
	Path          string
}

type cell struct {
	X, Y                int
	Class               string
	Mark, Cost, F, G, H string
}

type tick struct{ At, Number int }

func gridOf(s scene.Scene, run *timeline.Run, isKey bool) *grid {
	const widest, tallest, largestCell = 172, 112, 13 // millimetres
	end := run.At(run.Expansions())
	width, height := s.Grid.Width(), s.Grid.Height()
	side := min(largestCell, widest/float64(width+1), tallest/float64(height+1))
	b := &grid{Width: 10*width + 9, Height: 10*height + 9, Millimetres: side * (float64(width) + 0.9), TickSize: min(7, max(2.6, 30/side))}
	for y := range height {
		b.Rows = append(b.Rows, tick{10*y + 5, s.Numbered(pathfind.Point{Y: y}).Y})
		for x := range width {
			at := pathfind.Point{X: x, Y: y}
			c := cell{X: 10 * x, Y: 10 * y, Mark: words.If(at == s.Start, "S") + words.If(s.IsGoal(at), "G")}
			if terrain := s.Grid.At(at); terrain == pathfind.Wall {
				c.Class = "wall"
			} else if terrain > pathfind.Floor {
				c.Cost = fmt.Sprint("×", terrain)
			}
			if e, reached := run.Best(s.Node(at), end); reached && isKey {
				c.F, c.G, c.H = words.Round(e.F, 1), words.Round(e.G, 1), words.Round(e.H, 1)
				if e.Closed {
					c.Class = "closed"
				}
			}
			b.Cells = append(b.Cells, c)
		}
	}
	for x := range width {
		b.Columns = append(b.Columns, tick{10*x + 5, s.Numbered(pathfind.Point{X: x}).X})
	}
	for i := 0; isKey && i < len(run.Result().Path); i++ {
		at := s.Cell(run.Result().Path[i])
		b.Path += fmt.Sprintf("%d,%d ", 10*at.X+5, 10*at.Y+5)
	}
	return b
}
