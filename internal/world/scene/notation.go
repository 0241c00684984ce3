package scene

import (
	"fmt"
	"strings"

	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// Notation is how a person types and reads a cell. The zero value is x,y from 0,0 at the top left.
type Notation struct {
	Coords Coords
	First  int // the number of the first row and column: 0 or 1
}

// Coords says which number of a cell comes first, and which way the rows count.
type Coords uint8

// The conventions.
const (
	XY Coords = iota
	RowCol
	XYUp // y counts from the bottom
)

// AllCoords lists them, with the names that the window shows.
var AllCoords = algorithm.Choices[Coords]{{Value: XY, Name: "x,y"}, {Value: RowCol, Name: "row,column"}, {Value: XYUp, Name: "x,y with y up"}}

func (c Coords) String() string { return [...]string{XY: "x-y", RowCol: "row-col", XYUp: "x-y-up"}[c] }

// MarshalText gives the name that String does.
func (c Coords) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a name in either letter case.
func (c *Coords) UnmarshalText(text []byte) error {
	for _, known := range AllCoords {
		if strings.EqualFold(known.Value.String(), string(text)) {
			*c = known.Value
			return nil
		}
	}
	return fmt.Errorf("%q is not one of x-y, row-col, x-y-up", text)
}

// Numbered returns the numbers of a cell's column and row, as the rulers show them.
func (s Scene) Numbered(cell pathfind.Point) pathfind.Point {
	if s.Coords == XYUp {
		cell.Y = s.Grid.Height() - 1 - cell.Y
	}
	return pathfind.Point{X: cell.X + s.First, Y: cell.Y + s.First}
}

// CellNumbered is the reverse of Numbered.
func (s Scene) CellNumbered(numbers pathfind.Point) pathfind.Point {
	cell := pathfind.Point{X: numbers.X - s.First, Y: numbers.Y - s.First}
	if s.Coords == XYUp {
		cell.Y = s.Grid.Height() - 1 - cell.Y
	}
	return cell
}

// Written returns the two numbers of a cell in the order in which the person writes them.
func (s Scene) Written(cell pathfind.Point) pathfind.Point { return s.ordered(s.Numbered(cell)) }

// CellWritten is the reverse of Written.
func (s Scene) CellWritten(pair pathfind.Point) pathfind.Point {
	return s.CellNumbered(s.ordered(pair))
}

func (n Notation) ordered(p pathfind.Point) pathfind.Point {
	if n.Coords == RowCol {
		return pathfind.Point{X: p.Y, Y: p.X}
	}
	return p
}

// Name writes a cell as the person reads it.
func (s Scene) Name(cell pathfind.Point) string { return s.Written(cell).String() }
