package cli

import (
	"bytes"

	"astarlab/internal/draw/table"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

type traceCommand struct {
	Input  searchInput `embed:""`
	Format string      `enum:"table,jsonl,csv,markdown" default:"table" help:"table, jsonl, csv or markdown."`
	JSON   bool        `help:"Print one JSON object: the result, and its steps."`
}

func (cmd *traceCommand) Run(c *console) error {
	s, err := cmd.Input.scene(c)
	if err != nil {
		return err
	}
	run, err := timeline.Record(s.World())
	if err != nil {
		return err
	}
	switch {
	case cmd.JSON:
		err = printTraceObject(c, s, run)
	case cmd.Format == "jsonl":
		for step := 1; step <= run.Expansions() && err == nil; step++ {
			err = printJSON(c, expansionOf(s, run, step))
		}
	case cmd.Format == "csv":
		err = table.CSV(c.out, table.Steps(run, nil))
	case cmd.Format == "markdown":
		err = table.Markdown(c.out, table.Steps(run, nil))
	default:
		err = table.Aligned(c.out, table.Steps(run, nil))
	}
	if err != nil {
		return err
	}
	if !run.Result().Found() {
		c.note(failure(run.Result()) + ": " + explain.NoPath(s.World(), run.Result()))
	}
	if run.Result().Expanded > run.Expansions() {
		c.note(explain.Nearest(run.World, run.Result()))
	}
	return statusOf(run.Result())
}

// scoredEntry has a cell or a node, as its world has.
type scoredEntry struct {
	Cell    []int   `json:"cell,omitempty"`
	Node    string  `json:"node,omitempty"`
	G       float64 `json:"g"`
	H       float64 `json:"h"`
	F       float64 `json:"f"`
	Heading string  `json:"heading,omitempty"`
	Side    string  `json:"side,omitempty"`
}

func scoredEntryOf(s scene.Scene, run *timeline.Run, n world.Entry) scoredEntry {
	entry := scoredEntry{G: n.G, H: n.H, F: n.F}
	if s.Graph != nil {
		entry.Node = run.Name(n.Node)
	} else {
		cell := s.Cell(n.Node)
		entry.Cell = []int{cell.X, cell.Y}
	}
	if n.Heading != pathfind.NoDirection {
		entry.Heading = n.Heading.String()
	}
	if n.Backward {
		entry.Side = "backward"
	} else if run.Algorithm.TwoSided {
		entry.Side = "forward"
	}
	return entry
}

type expansion struct {
	scoredEntry
	Round  int           `json:"round,omitempty"`
	Limit  *float64      `json:"limit,omitempty"`
	Pushed []scoredEntry `json:"pushed"`
}

func expansionOf(s scene.Scene, run *timeline.Run, step int) expansion {
	e := expansion{scoredEntry: scoredEntryOf(s, run, run.Expanded(step)), Pushed: []scoredEntry{}}
	if round := run.RoundAt(run.At(step)); run.Algorithm.Deepens {
		e.Round, e.Limit = round.Number, &round.Limit
	}
	for _, n := range run.Pushed(step) {
		e.Pushed = append(e.Pushed, scoredEntryOf(s, run, n))
	}
	return e
}

// printTraceObject adds the steps to what solve prints, one at a time: there may be millions.
func printTraceObject(c *console, s scene.Scene, run *timeline.Run) error {
	run.FinishBoth()
	verdict, _ := run.Verdict()
	text, err := notedJSON(c, solutionOf(s, verdict))
	c.printf(`%s,"steps":[`, bytes.TrimSuffix(text, []byte("}")))
	for step := 1; step <= run.Expansions() && err == nil; step++ {
		text, err = compactJSON(expansionOf(s, run, step))
		c.printf("%s%s", words.If(step > 1, ","), text)
	}
	c.printf("]}\n")
	return err
}
