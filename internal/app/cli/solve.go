package cli

import (
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

type solveCommand struct {
	Input searchInput `embed:""`
	JSON  bool        `help:"Print one JSON object."`
}

func (cmd *solveCommand) Run(c *console) error {
	s, err := cmd.Input.scene(c)
	if err != nil {
		return err
	}
	verdict, err := new(timeline.Judge).Verdict(s.World())
	if err != nil {
		return err
	}
	if !cmd.JSON {
		printSolution(c, s, verdict)
	} else if err := printJSON(c, solutionOf(s, verdict)); err != nil {
		return err
	}
	return statusOf(verdict.Result)
}

func statusOf(result world.Result) error {
	if !result.Found() {
		return errNegative
	}
	return nil
}

// solution is the JSON form of a verdict. What only a found path has is left out without one.
type solution struct {
	Found    bool     `json:"found"`
	Reason   string   `json:"reason,omitempty"`
	Cost     *float64 `json:"cost,omitempty"`
	Path     [][2]int `json:"path"`
	Expanded int      `json:"expanded"`
	*judgement
}

type judgement struct {
	OptimalCost      float64  `json:"optimal_cost"`
	Bound            *float64 `json:"bound"`
	GapPercent       float64  `json:"gap_percent"`
	Guarantee        string   `json:"guarantee"`
	DijkstraExpanded int      `json:"dijkstra_expanded"`
}

func pair(cell pathfind.Point) [2]int { return [2]int{cell.X, cell.Y} }

func solutionOf(grid scene.Scene, v timeline.Verdict) solution {
	s := solution{Found: v.Result.Found(), Path: make([][2]int, len(v.Result.Path)), Expanded: v.Result.Expanded}
	for i, node := range v.Result.Path {
		s.Path[i] = pair(grid.Cell(node))
	}
	if len(s.Path) > 0 {
		s.Cost = &v.Result.Cost
	}
	if !s.Found {
		grid.Notation = scene.Notation{} // as is every cell in JSON
		s.Reason = explain.NoPath(grid.World(), v.Result)
		return s
	}
	s.judgement = &judgement{
		OptimalCost: v.Cheapest.Cost, GapPercent: v.Gap(), Guarantee: explain.Guarantee(v.World), DijkstraExpanded: v.Cheapest.Expanded,
	}
	if bound, promised := v.World.Bound(); promised {
		s.Bound = &bound
	}
	return s
}

func printSolution(c *console, s scene.Scene, v timeline.Verdict) {
	for _, row := range s.Rows(s.Cells(v.Result.Path)) {
		c.printf("%s\n", row)
	}
	c.printf("\n")
	if !v.Result.Found() {
		printNoPath(c, s, v.Result)
		return
	}
	c.printf("Cost:      %s, in %s from %s to %s\n", words.Full(v.Result.Cost), explain.Moves(s.Options, v.Result), s.Name(s.Start), s.Name(s.Goal))
	c.printf("Cheapest:  %s (gap %s)\n", words.Full(v.Cheapest.Cost), explain.GapText(v))
	c.printf("Expanded:  %s (Dijkstra: %s)\n", words.Count(v.Result.Expanded, "cell"), words.Thousands(v.Cheapest.Expanded))
	c.printf("%s\n", explain.Guarantee(s.World()))
}

func printNoPath(c *console, s scene.Scene, result world.Result) {
	c.printf("No path: %s.\n", explain.NoPath(s.World(), result))
	if nearest := explain.Nearest(s.World(), result); nearest != "" {
		c.printf("%s\n", nearest)
	}
}
