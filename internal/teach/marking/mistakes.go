package marking

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// causes names each known mistake under which the whole answer is right. With none, the doubt names a notation in which most of it is.
// Under a mistake that is unfinished, the answer is right as far as it goes.
func (m marker) causes(a answer.Answer, mark Mark) (names []string, doubt string, someUnfinished bool) {
	m.assumesMistake = true
	furthest := max(mark.Step+1, 3, len(mark.Steps)/2+1)
	for _, mistake := range writingMistakes(m.Scene) {
		if mistake.isDouble && len(names) > 0 {
			break
		}
		if !mistake.isNotation && mark.Step > 1 {
			continue
		}
		mistaken := m
		mistaken.rewrite = mistake.rewrite
		v, _ := mistaken.markAll(a)
		if someUnfinished = someUnfinished || v.IsUnfinished && len(v.Steps) >= len(mark.Steps); v.Right {
			names = append(names, mistake.name)
		} else if mistake.isNotation && mark.Step <= 2 && v.Step > furthest {
			furthest, doubt = v.Step, fmt.Sprintf("Perhaps it is written with %s: read so, it first goes wrong at step %d", mistake.name, v.Step)
		}
	}
	if len(names) > 0 {
		return names, "", someUnfinished
	}
	for _, mistake := range searchMistakes(m.Scene.Options) {
		mistaken := m
		if mistake.edit(&mistaken.Scene.Options); mistaken.Scene.Options.Check(m.Scene.Grid) != nil {
			continue
		}
		v, _ := mistaken.markAll(a)
		if someUnfinished = someUnfinished || v.IsUnfinished && len(v.Steps) >= len(mark.Steps); v.Right {
			names, doubt = append(names, mistake.name), ""
		}
	}
	return names, doubt, someUnfinished
}

// writingMistake is a right run that was written down another way.
type writingMistake struct {
	name                 string
	rewrite              func(l *answer.List, steps []answer.Step, isPath bool) []answer.Step
	isNotation, isDouble bool
}

// writingMistakes come with the single ones first.
func writingMistakes(s scene.Scene) []writingMistake {
	var single, double []writingMistake
	for _, coords := range scene.AllCoords {
		for first := range 2 {
			switch mistake := notationMistake(s, scene.Notation{Coords: coords, First: first}); {
			case mistake.isDouble:
				double = append(double, mistake)
			case mistake.name != "":
				single = append(single, mistake)
			}
		}
	}
	return slices.Concat(single, []writingMistake{
		{name: "the start is left out", rewrite: func(_ *answer.List, steps []answer.Step, _ bool) []answer.Step {
			if len(steps) == 0 || steps[0].Cell() == s.Start || distance(steps[0].Cell(), s.Start) > 2 && algorithm.Of(s.Options.Algorithm).IsBasic {
				return steps
			}
			return slices.Concat([]answer.Step{answer.StepAt(s.Start)}, steps)
		}},
		{name: "the path is written from the goal to the start", rewrite: func(_ *answer.List, steps []answer.Step, isPath bool) []answer.Step {
			if isPath && len(steps) > 0 && steps[0].Cell() == s.Goal {
				steps = slices.Clone(steps)
				slices.Reverse(steps)
			}
			return steps
		}},
	}, double)
}

func notationMistake(s scene.Scene, meant scene.Notation) writingMistake {
	var names []string
	switch flag := " (see --coords " + meant.Coords.String() + ")"; {
	case meant.Coords == s.Coords:
	case meant.Coords == scene.XYUp:
		names = append(names, "x first, and y counted from the bottom"+flag)
	case s.Coords == scene.XYUp:
		names = append(names, "the rows counted from the top"+flag)
	default:
		names = append(names, "rows and columns swapped"+flag)
	}
	if meant.First != s.First {
		names = append(names, fmt.Sprintf("counting from %d, where cells count from %d (see --first %[1]d)", meant.First, s.First))
	}
	other := s
	other.Notation = meant
	rewrite := func(l *answer.List, steps []answer.Step, _ bool) []answer.Step {
		cellOf := func(step answer.Step) pathfind.Point { return other.CellWritten(s.Written(step.Cell())) }
		if l.Form == answer.Headed {
			cellOf = func(step answer.Step) pathfind.Point { return other.CellNumbered(s.Numbered(step.Cell())) }
		}
		if l.Form > answer.Headed || len(steps) == 0 {
			return steps
		}
		if cellOf(steps[0]) != s.Start {
			steps = steps[:1] // the rest cannot matter
		}
		rewritten := make([]answer.Step, len(steps))
		for i, step := range steps {
			rewritten[i] = step.At(cellOf(step))
		}
		return rewritten
	}
	return writingMistake{strings.Join(names, ", and "), rewrite, true, len(names) > 1}
}

// searchMistake is another search than the one that was set.
type searchMistake struct {
	name string
	edit func(*pathfind.Options)
}

func searchMistakes(given pathfind.Options) (mistakes []searchMistake) {
	o := given.Resolved()
	add := func(differs bool, name string, edit func(*pathfind.Options)) {
		if differs {
			mistakes = append(mistakes, searchMistake{name, func(mistaken *pathfind.Options) { mistaken.Moves = o.Moves; edit(mistaken) }})
		}
	}
	add(!o.StopAtPush, "stopping when the goal is pushed, not when it comes out", func(o *pathfind.Options) { o.StopAtPush = true })
	add(o.Algorithm != pathfind.Greedy, "ordering by h alone, as greedy search does", func(o *pathfind.Options) { o.Algorithm = pathfind.Greedy })
	add(o.Algorithm != pathfind.Dijkstra, "ordering by g alone, as Dijkstra does", func(o *pathfind.Options) { o.Algorithm = pathfind.Dijkstra })
	for _, h := range algorithm.Heuristics {
		isOther := h.Value != o.Heuristic && h.Value != pathfind.AutoHeuristic && h.Value != pathfind.ZeroHeuristic
		add(isOther && algorithm.Ignored(o, "heuristic") == "", "another heuristic, "+h.Name, func(o *pathfind.Options) { o.Heuristic = h.Value })
	}
	for _, c := range algorithm.Corners {
		add(c.Value > o.Corners && o.Moves != pathfind.FourWay, "cutting corners (--corners "+c.Value.String()+")", func(o *pathfind.Options) { o.Corners = c.Value })
	}
	for _, m := range algorithm.Moves {
		add(m.Value != o.Moves, "other moves, "+m.Name, func(o *pathfind.Options) { o.Moves = m.Value })
	}
	return mistakes
}
