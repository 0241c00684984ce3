package scene

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/formula"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Nouns are those of a grid.
func (gridWorld) Nouns() (string, string) { return "grid", "cell" }

// HasWalls holds even while there are none.
func (gridWorld) HasWalls() bool { return true }

// NodeName is the name of its cell.
func (s gridWorld) NodeName(n world.Node) string { return s.Name(s.Cell(n)) }

// NodeNamed reads a cell in the scene's notation.
func (s gridWorld) NodeNamed(name string) (world.Node, error) {
	var pair Pair
	err := pair.UnmarshalText([]byte(name))
	return s.Node(s.CellWritten(pathfind.Point(pair))), err
}

// WorkH puts the numbers of two cells in the heuristic's formula. Toward one of several goals it is the least over them, if they are few.
func (s gridWorld) WorkH(from, to world.Node) string {
	const mostWritten = 3
	sum := s.workH(from, to)
	switch {
	case sum == "" || len(s.OtherGoals) == 0 || !s.IsGoal(s.Cell(to)):
		return sum
	case len(s.OtherGoals) >= mostWritten:
		return ""
	}
	var sums []string
	for _, goal := range s.Goals() {
		sums = append(sums, s.workH(from, goal))
	}
	return "min(" + strings.Join(sums, ", ") + ")"
}

func (s gridWorld) workH(from, to world.Node) string {
	if s.usesFormula() {
		return formula.Worked(s.Options.HeuristicName, s.Cell(from), s.Cell(to))
	}
	a, b := s.Written(s.Cell(from)), s.Written(s.Cell(to))
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return s.withLandmarks(s.writeH(
		map[pathfind.Heuristic]string{pathfind.Manhattan: "|{x}| + |{y}|", pathfind.Euclidean: "√(({x})² + ({y})²)", pathfind.Chebyshev: "max(|{x}|, |{y}|)"},
		fmt.Sprintf("(%d−%d)", max(dx, dy), min(dx, dy)), strconv.Itoa(min(dx, dy)),
		"{x}", fmt.Sprintf("%d−%d", a.X, b.X), "{y}", fmt.Sprintf("%d−%d", a.Y, b.Y)), from, to)
}

// writeH writes the heuristic with its factors: octile from its straight and its diagonal moves, and any other from its sum.
func (s gridWorld) writeH(sums map[pathfind.Heuristic]string, straight, diagonal string, values ...string) string {
	o := algorithm.WithoutLandmarks(s.Options).Resolved()
	factor, _ := s.CostRange()
	sum := strings.NewReplacer(values...).Replace(sums[o.Heuristic])
	switch hasLengths := o.Lengths.Straight > 0; {
	case o.Heuristic == pathfind.Octile && hasLengths:
		sum = fmt.Sprintf("%s·%s + %s·%s", words.Full(o.Lengths.Straight), straight, words.Full(o.Lengths.Diagonal), diagonal)
	case o.Heuristic == pathfind.Octile:
		sum = straight + " + √2·" + diagonal
	case hasLengths:
		factor = math.Round(factor*o.Lengths.Straight*1e6) / 1e6 // each has three decimals
	}
	if factor == 1 || sum == "" {
		return sum
	}
	return fmt.Sprintf("%s·(%s)", words.Full(factor), sum)
}

// WhyCost names the dearest cell under a wide unit, if that is not the one that it is named by.
func (s gridWorld) WhyCost(n world.Node) string {
	cell := s.Cell(n)
	dearest, covered := cell, s.Footprint(cell)
	costOf := func(p pathfind.Point) float64 { return s.Options.Costs.Of(s.Grid.At(p)) }
	for y := covered.Min.Y; y < covered.Max.Y; y++ {
		for x := covered.Min.X; x < covered.Max.X; x++ {
			if other := (pathfind.Point{X: x, Y: y}); costOf(other) > costOf(dearest) {
				dearest = other
			}
		}
	}
	unit := fmt.Sprintf("There the %d×%[1]d unit ", s.Side())
	switch terrain := s.Grid.At(dearest); {
	case dearest == cell:
		return ""
	case !s.Grid.Contains(dearest):
		return unit + "would leave the map."
	case s.stops(terrain):
		return unit + "would cover " + s.Name(dearest) + ", a wall" + words.If(terrain != pathfind.Wall, " to it") + "."
	}
	return unit + "pays for " + s.Name(dearest) + ", the dearest that it covers."
}

// Conventions are the notation, the moves, the heuristic and the order of the neighbours.
func (s gridWorld) Conventions() world.Conventions {
	o := s.Options.Resolved()
	h := s.writeH(map[pathfind.Heuristic]string{
		pathfind.Manhattan: "dx + dy", pathfind.Euclidean: "√(dx² + dy²)", pathfind.Chebyshev: "max(dx, dy)", pathfind.ZeroHeuristic: "0",
	}, "|dx − dy|", "min(dx, dy)")
	h = fmt.Sprintf("With dx columns and dy rows to the goal, h = %s (%s).", h, algorithm.Heuristics.Of(algorithm.WithoutLandmarks(o).Heuristic).Name) + s.landmarksInWords()
	if s.usesFormula() {
		h = s.formulaInWords()
	}
	var order []string
	for _, d := range o.Order {
		order = append(order, words.Direction(d))
	}
	return world.Conventions{
		Names: fmt.Sprintf(map[Coords]string{
			XY:     "A cell is written x,y: column, then row, from %d,%[1]d at the top left.",
			RowCol: "A cell is written row,column, from %d,%[1]d at the top left.",
			XYUp:   "A cell is written x,y: column, then row, from %d,%[1]d at the bottom left.",
		}[s.Coords], s.First) + " Dark cells are walls.",
		Costs: s.costsInWords(&o),
		H:     h + words.If(len(s.OtherGoals) > 0, " Of its values for the goals, take the least."),
		Order: strings.Join(order, ", "),
	}
}

func (s gridWorld) costsInWords(o *pathfind.Options) string {
	straight, diagonal := "1", "√2 ≈ 1.41"
	if o.Lengths.Straight > 0 {
		straight, diagonal = words.Full(o.Lengths.Straight), words.Full(o.Lengths.Diagonal)
	} else if o.Moves == pathfind.EightWayUnit {
		diagonal = "1"
	}
	text := "A move up, down, left or right costs " + straight + ". There are no diagonal moves."
	if o.Moves != pathfind.FourWay {
		text = fmt.Sprintf("A straight move costs %s, and a diagonal %s; %s.", straight, diagonal, algorithm.Corners.Of(o.Corners).About)
	}
	lowest, highest := s.CostRange()
	switch isMarked := lowest != 1 || highest != 1; {
	case s.Side() > 1:
		text += fmt.Sprintf(" The unit is %d cells square, and is named by its top left cell. Where it would cover a wall or leave the map, that cell counts as a wall.", s.Side()) +
			words.If(isMarked, " A move costs n times as much, where ×n is the dearest cell that the unit then covers. A cell with no mark is ×1.")
	case isMarked:
		text += " A move into a cell marked ×n costs n times as much."
	}
	if o.TurnCost > 0 {
		text += " Each change of direction adds " + words.Full(o.TurnCost) + ", so a cell is open or closed for each heading apart."
	}
	return text
}

// Admissibility holds for any grid, but that of a formula for this one.
func (s gridWorld) Admissibility() string {
	if s.usesFormula() {
		verdict, err := s.JudgeH(nil)
		if err != nil {
			return "the formula is negative or no number at some cell"
		}
		return algorithm.Admissibility(s, func() *world.HVerdict { return verdict })
	}
	o := s.Options.Resolved()
	name := algorithm.Heuristics.Of(o.Heuristic).Name
	switch {
	case o.Heuristic == pathfind.ZeroHeuristic:
		return "h = 0 never overestimates"
	case o.Heuristic == pathfind.LandmarkHeuristic && !o.CanOverestimate():
		return "a bound from the true costs to landmarks never overestimates"
	case !o.CanOverestimate():
		return fmt.Sprintf("%s never overestimates with %s moves", name, algorithm.Moves.Of(o.Moves).Name)
	case o.Heuristic == pathfind.Manhattan:
		return "Manhattan can overestimate when diagonal moves are allowed"
	}
	return name + " can overestimate when a diagonal is shorter than √2 straight moves"
}

// Figures are the size, the range of the terrain's costs, the unit's width, and the bends and the length of a path.
func (s gridWorld) Figures(path []world.Node) map[string]string {
	lowest, highest := s.CostRange()
	figures := map[string]string{"size": s.Size(), "lowest-terrain": CostText(lowest), "highest-terrain": CostText(highest), "unit": strconv.Itoa(s.Side())}
	cells, bends := s.Cells(path), 0
	for i := 2; i < len(cells); i++ {
		if a, b, c := cells[i-2], cells[i-1], cells[i]; (b.X-a.X)*(c.Y-b.Y) != (b.Y-a.Y)*(c.X-b.X) {
			bends++
		}
	}
	if len(path) > 0 {
		figures["bends"], figures["length"] = strconv.Itoa(bends), words.Number(s.Length(path))
	}
	return figures
}
