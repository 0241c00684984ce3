package cli

import (
	"bytes"
	"cmp"
	"fmt"
	"io"

	"astarlab/internal/draw/table"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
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
	w := s.World()
	if err := w.Prepare(c.progress.ofShare("preparing")); err != nil {
		return err
	}
	var result world.Result
	var steps int
	switch {
	case cmd.JSON:
		result, steps, err = printTraceObject(c, s, w)
	case cmd.Format == "jsonl":
		result, steps, err = printExpansions(c, s, w, "", "\n")
	default:
		result, steps, err = cmd.printTable(c, w)
	}
	if err != nil {
		return err
	}
	if !result.Found() {
		c.note(failure(result) + ": " + explain.NoPath(w, result))
	}
	if result.Expanded > steps {
		c.note(explain.Nearest(w, result))
	}
	return statusOf(result)
}

// printTable needs the record, which knows why each node came next.
func (cmd *traceCommand) printTable(c *console, w world.World) (result world.Result, steps int, err error) {
	run, err := timeline.RecordWith(w, c.progress.ofShare("searching"))
	if err != nil {
		return result, 0, err
	}
	write := map[string]func(io.Writer, table.Rows) error{"table": table.Aligned, "csv": table.CSV, "markdown": table.Markdown}[cmd.Format]
	task := cmp.Or(words.If(cmd.Format == "table", "measuring the columns"), "writing the table")
	rows := func(yield func([]string) bool) {
		table.Steps(run, c.progress.ofShare(task))(yield)
		task = "writing the table"
	}
	return run.Result(), run.Expansions(), write(c.out, rows)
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

func scoredEntryOf(s *scene.Scene, n world.Entry) scoredEntry {
	entry := scoredEntry{G: n.G, H: n.H, F: n.F}
	if s.Graph != nil {
		entry.Node = s.Graph.Name(n.Node)
	} else {
		cell := s.Cell(n.Node)
		entry.Cell = []int{cell.X, cell.Y}
	}
	if n.Heading != pathfind.NoDirection {
		entry.Heading = n.Heading.String()
	}
	if n.Backward {
		entry.Side = "backward"
	} else if algorithm.Of(s.Options.Algorithm).TwoSided {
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

// printExpansions writes each as the search makes it: there may be millions.
func printExpansions(c *console, s scene.Scene, w world.World, between, after string) (result world.Result, steps int, err error) {
	c.progress.begin("tracing", "steps", 0)
	out := expansion{Pushed: []scoredEntry{}}
	result, err = timeline.Stream(w, func(e *timeline.Expansion) error {
		steps, out.scoredEntry, out.Pushed = e.Step, scoredEntryOf(&s, e.Taken), out.Pushed[:0]
		if e.Round.Number > 0 {
			out.Round, out.Limit = e.Round.Number, &e.Round.Limit
		}
		for _, n := range e.Pushed {
			out.Pushed = append(out.Pushed, scoredEntryOf(&s, n))
		}
		c.progress.count(steps)
		text, err := compactJSON(&out)
		if err == nil {
			_, err = fmt.Fprintf(c.out, "%s%s%s", words.If(steps > 1, between), text, after)
		}
		return err
	})
	return result, steps, err
}

// printTraceObject adds the steps to what solve prints. That comes first, so the search runs twice, which costs less than a record of it.
func printTraceObject(c *console, s scene.Scene, w world.World) (result world.Result, steps int, err error) {
	verdict, err := c.verdict(w)
	if err != nil {
		return result, 0, err
	}
	text, err := notedJSON(c, solutionOf(s, verdict))
	if err != nil {
		return result, 0, err
	}
	c.printf(`%s,"steps":[`, bytes.TrimSuffix(text, []byte("}")))
	result, steps, err = printExpansions(c, s, w, ",", "")
	c.printf("]}\n")
	return result, steps, err
}
