package worksheet

import (
	"fmt"
	"math"
	"unicode/utf8"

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
	Footprints    []square // of a wide unit, on the start and the goals
}

type square struct{ X, Y, Side int }

type cell struct {
	X, Y                   int
	Class                  string
	Mark, Cost, F, G, H    string
	MarkX, CostX, CostSize float64
}

// setCost writes a cost in the middle, or beside what else the cell holds: as large as fits.
func (c *cell) setCost(cost float64) {
	const letterWidth = 0.56 // of the size
	c.Cost = "×" + scene.CostText(cost)
	letters, room := float64(utf8.RuneCountInString(c.Cost)), 9.0
	c.CostX, c.CostSize = 5, 3.6
	switch {
	case c.Mark == "" && c.F == "":
	case letters == 2:
		c.CostX, c.CostSize = 1.8, 2.1
	default:
		c.MarkX, c.CostX, c.CostSize, room = 8, 3.4, 2.1, 6
	}
	c.CostSize = min(c.CostSize, math.Floor(10*room/(letterWidth*letters))/10)
}

// scoreText is exact where that is short, as on a road of 0.25.
func scoreText(n float64) string {
	if text := words.Full(n); len(text) <= len("10.25") {
		return text
	}
	return words.Round(n, 1)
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
			c := cell{X: 10 * x, Y: 10 * y, MarkX: 5, Mark: words.If(at == s.Start, "S") + words.If(s.IsGoal(at), "G")}
			if e, reached := run.Best(s.Node(at), end); reached && isKey {
				c.F, c.G, c.H = scoreText(e.F), scoreText(e.G), scoreText(e.H)
				if e.Closed {
					c.Class = "closed"
				}
			}
			if cost := s.Options.Costs.Of(s.Grid.At(at)); math.IsInf(cost, 1) {
				c.Class = "wall"
			} else if cost != 1 {
				c.setCost(cost)
			}
			if c.Mark != "" && s.Side() > 1 {
				b.Footprints = append(b.Footprints, square{c.X, c.Y, 10 * s.Side()})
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
