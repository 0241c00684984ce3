package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strconv"
	"strings"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
)

// figures are the numbers of a page's searches, which its text names in braces: {cost}, {2.expanded}, {f 1,2}.
type figures struct {
	runs []*timeline.Run
	step int
}

var placeholder = regexp.MustCompile(`\{(?:(\d)\.)?([A-Za-z-]+)\s*([^{}]*)\}`)

func (f figures) fill(text string) (filled string, err error) {
	filled = placeholder.ReplaceAllStringFunc(text, func(whole string) string {
		parts := placeholder.FindStringSubmatch(whole)
		board, _ := strconv.Atoi(cmp.Or(parts[1], "1"))
		value, failure := "", fmt.Errorf("the page has no search %d", board)
		if board >= 1 && board <= len(f.runs) {
			value, failure = f.figure(f.runs[board-1], strings.ToLower(parts[2]), parts[3])
		}
		if failure != nil && err == nil {
			err = fmt.Errorf("%s: %w", whole, failure)
		}
		return value
	})
	return filled, err
}

func (f figures) figure(run *timeline.Run, name, argument string) (string, error) {
	switch name {
	case "g", "h", "f":
		return f.score(run, name, argument)
	case "cell":
		step, err := strconv.Atoi(argument)
		if err != nil || step < 1 || step > run.Expansions() {
			return "", fmt.Errorf("cells come out at the steps 1 to %d", run.Expansions())
		}
		return run.Name(run.Expanded(step).Node), nil
	}
	result, all := run.Result(), run.World.Figures(run.Result().Path)
	verdict, _ := run.Verdict()
	maps.Copy(all, map[string]string{
		"start": run.Name(run.Start), "goal": run.Name(run.Goal), "step": strconv.Itoa(min(f.step, run.Last())),
		"weight": words.Full(algorithm.Weight(run.World.SearchOptions())), "turn-cost": words.Full(run.Options.TurnCost),
		"expanded": words.Thousands(result.Expanded), "pushes": words.Thousands(run.At(run.Last()).Pushes),
	})
	if len(result.Path) > 0 {
		all["cost"], all["moves"] = words.Number(result.Cost), strconv.Itoa(len(result.Path)-1)
	}
	if len(result.Waypoints) > 0 {
		all["waypoints"], all["smoothed"] = strconv.Itoa(len(result.Waypoints)), run.World.Figures(result.Waypoints)["length"]
	}
	if result.Found() {
		all["cheapest"], all["gap"] = words.Number(verdict.Cheapest.Cost), strings.TrimPrefix(explain.GapText(verdict), "+")
	}
	if pushed, other, met := run.Meeting(run.At(f.step)); met {
		all["meeting"] = words.Number(words.Sum(pushed.G, other.G))
	}
	if value, known := all[name]; known {
		return value, nil
	}
	return "", errors.New("this search has no such figure")
}

// score is that of a node at the page's step. One that has not been reached has only h.
func (f figures) score(run *timeline.Run, name, typedNode string) (string, error) {
	node, err := run.World.NodeNamed(typedNode)
	if err != nil {
		return "", err
	}
	entry, reached := run.Best(node, run.At(f.step))
	if !reached && (name != "h" || node == world.Nowhere) {
		return "", errors.New("the search has not reached that cell at this step")
	} else if !reached {
		entry.Entry = run.Score(world.Entry{Node: node})
	}
	return words.Number(map[string]float64{"g": entry.G, "h": entry.H, "f": entry.F}[name]), nil
}
