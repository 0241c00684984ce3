package cli

import (
	"strings"

	"astarlab/internal/world/fog"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

type walkCommand struct {
	Input  searchInput `embed:""`
	Sight  int         `required:"" placeholder:"R" help:"The agent sees the cells within R columns and rows of it, and takes the rest for floor."`
	Replan fog.Method  `default:"repair" placeholder:"HOW" help:"repair (default) mends its plan with D* Lite; fresh runs A* anew."`
	JSON   bool        `help:"Print one JSON object."`
}

// walked is the JSON form of a walk in the fog.
type walked struct {
	Arrived  bool          `json:"arrived"`
	Reason   string        `json:"reason,omitempty"`
	Path     []scene.Place `json:"path"`
	Cost     float64       `json:"cost"`
	Replans  int           `json:"replans"`
	Expanded int           `json:"expanded"`
}

func (cmd *walkCommand) Run(c *console) error {
	s, err := cmd.Input.withEnds(c)
	if err != nil {
		return err
	}
	if s.Grid == nil {
		return errNeedsGrid("a walk in the fog", cmd.Input.File)
	}
	w, err := fog.New(s, cmd.Sight, cmd.Replan)
	if err != nil {
		return err
	}
	c.noteAllButMovesAndCosts(s, "the agent goes a cell at a time, along a cheapest path on what it knows")
	c.progress.begin("walking", "", 0)
	err = w.Finish()
	if err != nil {
		return err
	}
	out := walked{Arrived: w.HasArrived(), Reason: w.WhyStuck(), Cost: w.Cost, Replans: w.Replans, Expanded: w.Work[cmd.Replan].Total}
	if cmd.JSON {
		for _, cell := range w.Trail {
			out.Path = append(out.Path, scene.PlaceOf(cell))
		}
		err = printJSON(c, out)
	} else {
		printWalk(c, s, w.Trail, out, cmd.Replan)
	}
	if err == nil && !out.Arrived {
		return errNegative
	}
	return err
}

func printWalk(c *console, s scene.Scene, trail []pathfind.Point, out walked, method fog.Method) {
	c.printf("%s\n\n", strings.Join(s.Rows(trail), "\n"))
	if !out.Arrived {
		c.printf("It does not arrive: %s.\n", out.Reason)
	}
	c.printf("Cost:      %s, in %s from %s to %s\n", words.Full(out.Cost), words.Count(len(trail)-1, "move"), s.Name(trail[0]), s.Name(trail[len(trail)-1]))
	c.printf("Replans:   %s\n", words.Thousands(out.Replans))
	c.printf("Expanded:  %s, by %s\n", words.Count(out.Expanded, "cell"), method.Algorithm())
}
