package cli

import (
	"slices"
	"strings"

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
	verdict, err := c.verdict(s.World())
	if err != nil {
		return err
	}
	if !cmd.JSON {
		printSolution(c, s, verdict)
	} else if err := printNotedJSON(c, solutionOf(s, verdict)); err != nil {
		return err
	}
	return statusOf(verdict.Result)
}

// verdict runs a search and Dijkstra's, and tells the terminal how far they are.
func (c *console) verdict(w world.World) (timeline.Verdict, error) {
	if err := w.Prepare(c.progress.ofShare("preparing")); err != nil {
		return timeline.Verdict{}, err
	}
	c.progress.begin("searching", "expanded", 0)
	return (&timeline.Judge{Watch: c.progress.count}).Verdict(w)
}

func statusOf(result world.Result) error {
	if !result.Found() {
		return errNegative
	}
	return nil
}

// solution is the JSON form of a verdict. What only a found path has is left out without one.
type solution struct {
	Found     bool          `json:"found"`
	Reason    string        `json:"reason,omitempty"`
	Cost      *float64      `json:"cost,omitempty"`
	Path      []scene.Place `json:"path"`
	Waypoints []scene.Place `json:"waypoints,omitzero"` // nil without --smooth
	Expanded  int           `json:"expanded"`
	Limits    []float64     `json:"limits,omitempty"`
	*judgement
}

type judgement struct {
	OptimalCost      float64  `json:"optimal_cost"`
	Bound            *float64 `json:"bound"`
	GapPercent       *float64 `json:"gap_percent"`
	Guarantee        string   `json:"guarantee"`
	DijkstraExpanded int      `json:"dijkstra_expanded"`
}

func solutionOf(s scene.Scene, v timeline.Verdict) solution {
	result := v.Result
	out := solution{Found: result.Found(), Path: placesOf(s, result.Path), Expanded: result.Expanded, Limits: result.Limits}
	if s.Options.Smooth {
		out.Waypoints = placesOf(s, result.Waypoints)
	}
	if len(out.Path) > 0 {
		out.Cost = &result.Cost
	}
	if !out.Found {
		s.Notation = scene.Notation{} // as is every cell in JSON
		out.Reason = explain.NoPath(s.World(), result)
		return out
	}
	out.judgement = &judgement{
		OptimalCost: v.Cheapest.Cost, GapPercent: finite(v.Gap()), Guarantee: explain.Guarantee(v.World), DijkstraExpanded: v.Cheapest.Expanded,
	}
	if bound, promised := v.World.Bound(); promised {
		out.Bound = &bound
	}
	return out
}

func placesOf(s scene.Scene, path []world.Node) []scene.Place {
	places := make([]scene.Place, len(path))
	for i, node := range path {
		places[i] = s.Place(node)
	}
	return places
}

func printSolution(c *console, s scene.Scene, v timeline.Verdict) {
	w, result := v.World, v.Result
	printPath(c, s, result.Path)
	if !result.Found() {
		c.printf("%s: %s.\n", words.Capital(failure(result)), explain.NoPath(w, result))
		if nearest := explain.Nearest(w, result); nearest != "" {
			c.printf("%s\n", nearest)
		}
		printWaypoints(c, s, result)
		return
	}
	_, noun := w.Nouns()
	start, end := result.Path[0], result.Path[len(result.Path)-1]
	c.printf("Cost:      %s, in %s from %s to %s\n", words.Full(result.Cost), explain.Moves(s.Options, result), w.NodeName(start), w.NodeName(end))
	c.printf("Cheapest:  %s (gap %s)\n", words.Full(v.Cheapest.Cost), explain.GapText(v))
	c.printf("Expanded:  %s (Dijkstra: %s)\n", words.Count(result.Expanded, noun), words.Thousands(v.Cheapest.Expanded))
	if len(result.Limits) > 0 {
		c.printf("Limits:    %s\n", limitsText(result.Limits))
	}
	printWaypoints(c, s, result)
	c.printf("%s\n", explain.Guarantee(w))
}

func printWaypoints(c *console, s scene.Scene, result world.Result) {
	var names []string
	for _, cell := range result.Waypoints {
		names = append(names, s.Name(s.Cell(cell)))
	}
	if len(names) > 0 {
		c.printf("Waypoints: %s\nSmoothed:  %s\n", strings.Join(names, " → "), explain.Smoothed(s.World(), result))
	}
}

// printPath draws a grid with the path on it, or names the nodes of a path in a graph.
func printPath(c *console, s scene.Scene, path []world.Node) {
	if s.Graph == nil {
		c.printf("%s\n\n", strings.Join(s.Rows(s.Cells(path)), "\n"))
	} else if len(path) > 0 {
		c.printf("%s\n\n", strings.Join(s.Graph.Names(path), " → "))
	}
}

// failure keeps apart a search that knows that there is no path, and one that gave up.
func failure(result world.Result) string {
	if result.Outcome == pathfind.GaveUp {
		return "not found"
	}
	return "no path"
}

// limitsText leaves out the middle of a long list.
func limitsText(limits []float64) string {
	const mostListed = 12
	var texts []string
	for _, limit := range limits {
		texts = append(texts, words.Full(limit))
	}
	if len(texts) > mostListed {
		texts = slices.Replace(texts, mostListed-2, len(texts)-1, "…")
	}
	return strings.Join(texts, ", ") + " (" + words.Count(len(limits), "round") + ")"
}
