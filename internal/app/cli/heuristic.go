package cli

import (
	"fmt"
	"slices"

	"astarlab/internal/draw/table"
	"astarlab/internal/search/explain"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

type heuristicCommand struct {
	Input searchInput `embed:""`
	JSON  bool        `help:"Print one JSON object."`
}

func (cmd *heuristicCommand) Run(c *console) error {
	s, err := cmd.Input.Flags.read(c, cmd.Input.File)
	if err != nil {
		return err
	}
	w := s.World()
	if len(w.Goals()) == 0 {
		return fmt.Errorf("%s marks no goal: give --to", displayName(cmd.Input.File))
	}
	if err := w.Check(); err != nil {
		return err
	}
	verdict, err := w.JudgeH(c.progress.ofShare("judging h"))
	if err != nil {
		return err
	}
	if !slices.ContainsFunc(w.Goals(), func(goal world.Node) bool { return !world.IsBlocked(w, goal) }) {
		c.note("note: the goal " + explain.WhyNoEnd(w, w.Goals()[0]) + ", so no cell has a true cost for h to be above")
	}
	if weight := s.Options.Weight; weight != nil && *weight != 1 {
		c.note("note: --weight is not used: h is judged as it is")
	}
	if cmd.JSON {
		err = printNotedJSON(c, hVerdictOf(s, verdict))
	} else {
		err = printHVerdict(c, s, verdict)
	}
	if err == nil && !verdict.Consistent() {
		return errNegative
	}
	return err
}

// hVerdict is the JSON form of a world.HVerdict.
type hVerdict struct {
	Admissible        bool           `json:"admissible"`
	Consistent        bool           `json:"consistent"`
	Overestimates     []overestimate `json:"overestimates"`
	Inconsistent      []drop         `json:"inconsistent"`
	OverestimateCount int            `json:"overestimate_count"`
	InconsistentCount int            `json:"inconsistent_count"`
	Nodes             []hOfNode      `json:"nodes,omitempty"`
}

type overestimate struct {
	Node     scene.Place `json:"node"`
	H        float64     `json:"h"`
	TrueCost float64     `json:"true_cost"`
}

type drop struct {
	From scene.Place `json:"from"`
	To   scene.Place `json:"to"`
	Cost float64     `json:"cost"`
	Drop float64     `json:"drop"`
}

func hVerdictOf(s scene.Scene, v *world.HVerdict) hVerdict {
	out := hVerdict{v.Admissible(), v.Consistent(), []overestimate{}, []drop{}, v.OverestimateCount, v.DropCount, tableOfH(s)}
	for _, o := range v.Overestimates {
		out.Overestimates = append(out.Overestimates, overestimate{s.Place(o.Node), o.H, o.TrueCost})
	}
	for _, d := range v.Drops {
		out.Inconsistent = append(out.Inconsistent, drop{s.Place(d.From), s.Place(d.To), d.Cost, d.By})
	}
	return out
}

// hOfNode is a row of a graph's table. Nil stands for infinity.
type hOfNode struct {
	Node     string   `json:"node"`
	H        float64  `json:"h"`
	TrueCost *float64 `json:"true_cost"`
	Least    float64  `json:"least"`
	Most     *float64 `json:"most"`
}

// tableOfH is empty for a grid.
func tableOfH(s scene.Scene) (rows []hOfNode) {
	if s.Graph == nil {
		return nil
	}
	for n, r := range (graph.World{Graph: s.Graph, Options: s.Options}).RangesOfH() {
		rows = append(rows, hOfNode{s.Graph.Name(world.Node(n)), r.H, finite(s.Graph.TrueCosts()[n]), r.Least, finite(r.Most)})
	}
	return rows
}

func (h hOfNode) row() []string {
	trueCost, span := "no path", words.Full(h.Least)+" or more"
	if h.TrueCost != nil {
		trueCost = words.Full(*h.TrueCost)
	}
	switch {
	case h.Most == nil:
	case *h.Most == h.Least:
		span = words.Full(h.Least)
	case *h.Most > h.Least:
		span = words.Full(h.Least) + " to " + words.Full(*h.Most)
	default:
		span = "none: at least " + words.Full(h.Least) + ", but at most " + words.Full(*h.Most)
	}
	return []string{h.Node, words.Full(h.H), trueCost, span}
}

func printHVerdict(c *console, s scene.Scene, v *world.HVerdict) (err error) {
	w, mostListed := s.World(), 5
	if s.Graph != nil {
		rows := [][]string{{"node", "h", "true cost", "consistent with its neighbours"}}
		for _, h := range tableOfH(s) {
			rows = append(rows, h.row())
		}
		err, mostListed = table.Aligned(c.out, slices.Values(rows)), world.MostWitnesses
		c.printf("\n")
	}
	list := func(heading string, count int, witness func(i int) string) {
		c.printf("%s\n", heading)
		for i := range min(count, mostListed) {
			c.printf("  %s\n", witness(i))
		}
		if count > mostListed {
			c.printf("  and %s more\n", words.Thousands(count-mostListed))
		}
	}
	list(explain.Admissible(w, v), v.OverestimateCount, func(i int) string { return explain.Overestimate(w, v.Overestimates[i]) })
	list(explain.Consistent(w, v), v.DropCount, func(i int) string { return explain.Drop(w, v.Drops[i]) })
	return err
}
