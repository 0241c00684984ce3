package cli

import (
	"cmp"
	"slices"

	"astarlab/internal/app"
	"astarlab/internal/draw/table"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

type compareCommand struct {
	Input searchInput          `embed:""`
	Algos []pathfind.Algorithm `placeholder:"NAME" help:"The algorithms to compare. The default is those of a saved comparison, or astar,dijkstra,bfs,greedy and that of --algo, and on a graph dfs too. Landmarks get a row without them beside theirs."`
	JSON  bool                 `help:"Print one JSON object."`
}

// comparison is a row of the JSON form: what solve gives, and the name of the search.
type comparison struct {
	Algo  pathfind.Algorithm `json:"algo"`
	Label string             `json:"label"`
	solution
	LargestOpen int `json:"largest_open"`
}

func (cmd *compareCommand) Run(c *console) error {
	s, err := cmd.Input.withEnds(c)
	if err != nil {
		return err
	}
	rows := [][]string{{"search", "cost", "gap", "expanded", "largest open set", "guarantee"}}
	var results []comparison
	var status, gaveUp error
	boards := cmd.boards(s)
	for _, options := range boards {
		board := s.WithBoards(options)
		if err := board.CheckFormula(); err != nil {
			return err
		}
		app.SpareMemory(options)
		verdict, err := c.verdict(board.World())
		if err != nil {
			return err
		}
		status = statusOf(verdict.Result)
		if verdict.Result.Outcome == pathfind.GaveUp {
			gaveUp = status
		}
		rows = append(rows, comparisonRow(explain.Label(options, boards...), verdict))
		results = append(results, comparison{options.Algorithm, explain.Label(options, boards...), solutionOf(board, verdict), verdict.Result.LargestOpen})
	}
	if cmd.JSON {
		err = printNotedJSON(c, map[string][]comparison{"results": results})
	} else {
		err = table.Aligned(c.out, slices.Values(rows))
	}
	return cmp.Or(err, gaveUp, status)
}

func (cmd *compareCommand) boards(s scene.Scene) (boards []pathfind.Options) {
	if len(cmd.Algos) == 0 && len(s.Rivals) > 0 {
		return s.Boards()
	}
	boards = algorithm.Family(s.Options)
	if len(cmd.Algos) == 0 {
		if s.Graph != nil { // on a grid its path is mere noise, but a course sets it beside the others
			depthFirst := s.Options
			depthFirst.Algorithm = pathfind.DFS
			boards = append(boards, depthFirst)
		}
		if !slices.ContainsFunc(boards, func(o pathfind.Options) bool { return o.Algorithm == s.Options.Algorithm }) {
			boards = append(boards, s.Options)
		}
		if own := slices.IndexFunc(boards, func(o pathfind.Options) bool { return o.Algorithm == s.Options.Algorithm }); s.UsesLandmarks() {
			boards = slices.Insert(boards, own, algorithm.WithoutLandmarks(boards[own]))
		}
		return boards
	}
	boards = nil
	options := s.Options
	for _, a := range cmd.Algos {
		if own := (pathfind.Options{Algorithm: a}).Resolved().Moves; s.Graph == nil && options.Moves == pathfind.AutoMoves && own != pathfind.FourWay {
			options.Moves = own // so that all make the same moves
		}
	}
	for _, options.Algorithm = range cmd.Algos {
		boards = append(boards, options)
	}
	return boards
}

func comparisonRow(label string, v timeline.Verdict) []string {
	cost, gap, guarantee := "no path", "", "none"
	if v.Result.Found() {
		cost, gap = words.Full(v.Result.Cost), explain.GapText(v)
	} else if v.Result.Outcome == pathfind.GaveUp {
		cost = "gave up"
	}
	if bound, promised := v.World.Bound(); bound == 1 {
		guarantee = "cheapest"
	} else if promised {
		guarantee = "at most " + words.Full(bound) + " times the cheapest"
	}
	return []string{label, cost, gap, words.Thousands(v.Result.Expanded), words.Thousands(v.Result.LargestOpen), guarantee}
}
