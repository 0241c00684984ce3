package cli

import (
	"astarlab/internal/search/explain"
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
	verdict, err := explain.Judge(s)
	if err != nil {
		return err
	}
	if !cmd.JSON {
		printSolution(c, verdict)
	} else if err := printJSON(c, solutionOf(verdict)); err != nil {
		return err
	}
	return statusOf(verdict.Result)
}

func statusOf(result pathfind.Result) error {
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

func solutionOf(v explain.Verdict) solution {
	s := solution{Found: v.Result.Found(), Path: make([][2]int, len(v.Result.Path)), Expanded: v.Result.Expanded}
	for i, cell := range v.Result.Path {
		s.Path[i] = pair(cell)
	}
	if len(s.Path) > 0 {
		s.Cost = &v.Result.Cost
	}
	if !s.Found {
		v.Scene.Notation = scene.Notation{} // as is every cell in JSON
		s.Reason = explain.NoPath(v.Scene, v.Result)
		return s
	}
	s.judgement = &judgement{
		OptimalCost: v.Cheapest.Cost, GapPercent: v.Gap(), Guarantee: explain.Guarantee(v.Scene), DijkstraExpanded: v.Cheapest.Expanded,
	}
	if bound, promised := v.Scene.Options.Bound(v.Scene.Grid); promised {
		s.Bound = &bound
	}
	return s
}

func printSolution(c *console, v explain.Verdict) {
	s := v.Scene
	for _, row := range s.Rows(v.Result.Path) {
		c.printf("%s\n", row)
	}
	c.printf("\n")
	if !v.Result.Found() {
		printNoPath(c, s, v.Result)
		return
	}
	c.printf("Cost:      %s, in %s from %s to %s\n", words.Full(v.Result.Cost), explain.Moves(s.Options, v.Result), s.Name(s.Start), s.Name(s.Goal))
	c.printf("Cheapest:  %s (gap %s)\n", words.Full(v.Cheapest.Cost), v.GapText())
	c.printf("Expanded:  %s (Dijkstra: %s)\n", words.Count(v.Result.Expanded, "cell"), words.Thousands(v.Cheapest.Expanded))
	c.printf("%s\n", explain.Guarantee(s))
}

func printNoPath(c *console, s scene.Scene, result pathfind.Result) {
	c.printf("No path: %s.\n", explain.NoPath(s, result))
	if nearest := explain.Nearest(s, result); nearest != "" {
		c.printf("%s\n", nearest)
	}
}
