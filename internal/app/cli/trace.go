package cli

import (
	"astarlab/internal/draw/table"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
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
		c.note("no path: " + explain.NoPath(s.World(), run.Result()))
	}
	return statusOf(run.Result())
}

type scoredCell struct {
	Cell    [2]int  `json:"cell"`
	G       float64 `json:"g"`
	H       float64 `json:"h"`
	F       float64 `json:"f"`
	Heading string  `json:"heading,omitempty"`
	Side    string  `json:"side,omitempty"`
}

type expansion struct {
	scoredCell
	Pushed []scoredCell `json:"pushed"`
}

func expansionOf(s scene.Scene, run *timeline.Run, step int) expansion {
	scored := func(n world.Entry) scoredCell {
		cell := scoredCell{Cell: pair(s.Cell(n.Node)), G: n.G, H: n.H, F: n.F}
		if n.Heading != pathfind.NoDirection {
			cell.Heading = n.Heading.String()
		}
		if n.Backward {
			cell.Side = "backward"
		} else if run.Algorithm.TwoSided {
			cell.Side = "forward"
		}
		return cell
	}
	e := expansion{scored(run.Expanded(step)), []scoredCell{}}
	for _, n := range run.Pushed(step) {
		e.Pushed = append(e.Pushed, scored(n))
	}
	return e
}

func printTraceObject(c *console, s scene.Scene, run *timeline.Run) error {
	run.FinishBoth()
	verdict, _ := run.Verdict()
	steps := make([]expansion, run.Expansions())
	for i := range steps {
		steps[i] = expansionOf(s, run, i+1)
	}
	return printJSON(c, struct {
		solution
		Steps []expansion `json:"steps"`
	}{solutionOf(s, verdict), steps})
}
