package explain

import (
	"fmt"
	"strings"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/words"
)

// Row is an expansion as a row of a table done by hand.
type Row struct {
	Step          int
	Node, F, G, H string
	Pushes        []string // each node with its f; or one phrase that says there is none
	Why           string
}

// Pushed is the pushes on one line.
func (r Row) Pushed() string { return strings.Join(r.Pushes, "  ") }

// RowOf returns the row of a step from 1 to the run's Expansions().
func RowOf(run *timeline.Run, step int) Row {
	n := run.Expanded(step)
	row := Row{Step: step, Node: NodeName(run, n), F: words.Number(n.F), G: words.Number(n.G), H: words.Number(n.H), Why: Why(run, run.Choice(step))}
	if _, begins := run.RoundBegunBy(step); begins || step == 1 && run.Algorithm.Deepens {
		row.Why = Round(run, run.At(step))
	}
	if n.Backward {
		row.Node += " (back)"
	}
	for _, child := range run.Pushed(step) {
		row.Pushes = append(row.Pushes, fmt.Sprintf("%s (f %s)", run.Name(child.Node), words.Number(child.F)))
	}
	if run.EndsAt(n) {
		row.Pushes = []string{"none (the goal)"}
	} else if len(row.Pushes) == 0 {
		row.Pushes = []string{"none"}
	}
	return row
}
