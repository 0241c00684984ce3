package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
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
		return run.Scene.Name(run.Expanded(step).Cell), nil
	}
	s, result := run.Scene, run.Result()
	verdict, _ := explain.VerdictOf(run)
	lowest, highest := s.Grid.CostRange()
	all := map[string]string{
		"start": s.Name(s.Start), "goal": s.Name(s.Goal), "size": s.Size(), "step": strconv.Itoa(min(f.step, run.Last())),
		"weight": words.Full(scene.Weight(s.Options)), "turn-cost": words.Full(s.Options.TurnCost),
		"lowest-terrain": fmt.Sprint(lowest), "highest-terrain": fmt.Sprint(highest),
		"expanded": words.Thousands(result.Expanded), "pushes": words.Thousands(run.At(run.Last()).Pushes),
	}
	if len(result.Path) > 0 {
		all["cost"], all["moves"], all["bends"] = words.Number(result.Cost), strconv.Itoa(len(result.Path)-1), strconv.Itoa(bends(result.Path))
	}
	if result.Found() {
		all["cheapest"], all["gap"] = words.Number(verdict.Cheapest.Cost), strings.TrimPrefix(verdict.GapText(), "+")
	}
	if pushed, other, met := run.Meeting(run.At(f.step)); met {
		all["meeting"] = words.Number(pushed.G + other.G)
	}
	if value, known := all[name]; known {
		return value, nil
	}
	return "", errors.New("this search has no such figure")
}

// score is that of a cell at the page's step. A cell that has not been reached has only h.
func (f figures) score(run *timeline.Run, name, typedCell string) (string, error) {
	var pair scene.Pair
	if err := pair.UnmarshalText([]byte(typedCell)); err != nil {
		return "", err
	}
	cell := run.Scene.CellWritten(pathfind.Point(pair))
	entry, reached := run.Best(cell, run.At(f.step))
	if !reached && (name != "h" || !run.Scene.Grid.Contains(cell)) {
		return "", errors.New("the search has not reached that cell at this step")
	} else if !reached {
		entry.Node = run.Score(pathfind.Node{Cell: cell})
	}
	return words.Number(map[string]float64{"g": entry.G, "h": entry.H, "f": entry.F}[name]), nil
}

func bends(path []pathfind.Point) (count int) {
	for i := 2; i < len(path); i++ {
		if a, b, c := path[i-2], path[i-1], path[i]; (b.X-a.X)*(c.Y-b.Y) != (b.Y-a.Y)*(c.X-b.X) {
			count++
		}
	}
	return count
}
