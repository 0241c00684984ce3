package homework

import (
	"fmt"
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/marking"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// merit is how much of a search a map needs.
type merit uint8

const (
	unfit         merit = iota // its run is of the wrong length, or keeps to its path
	offPath                    // under its own tie rule
	alwaysOffPath              // however ties are broken
	muchOffPath                // for a quarter of its steps
)

type candidate struct {
	scene.Scene
	merit merit
	run   string
}

func (a Assignment) judge(s scene.Scene) (c candidate, err error) {
	w := s.World()
	expanded, result, err := expansions(w, a.Steps.Most)
	if err != nil || !result.Found() || result.Expanded < a.Steps.Fewest || countOffPath(expanded, result) == 0 {
		return c, err
	}
	c = candidate{s, offPath, runText(w, expanded)}
	least, err := misled(w, expanded, result)
	for _, ties := range algorithm.TieRules(w) {
		if err != nil || least == 0 {
			return c, err
		}
		o := w.SearchOptions()
		o.Ties = ties
		var other []world.Entry
		other, result, err = expansions(w.WithOptions(o), 2*a.Steps.Most)
		least = min(least, countOffPath(other, result))
	}
	if least >= max(1, len(expanded)/4) {
		c.merit = muchOffPath
	} else if least > 0 {
		c.merit = alwaysOffPath
	}
	return c, err
}

func countOffPath(expanded []world.Entry, result world.Result) (count int) {
	for _, e := range expanded {
		if !slices.Contains(result.Path, e.Node) {
			count++
		}
	}
	return count
}

// misled counts the nodes that a search which must find a cheapest path must also expand, although they are on none.
// For any other search it sets no bound.
func misled(w world.World, expanded []world.Entry, result world.Result) (count int, err error) {
	o := w.SearchOptions()
	if bound, promised := w.Bound(); !promised || bound != 1 || algorithm.Of(o.Algorithm).CountsMoves || o.TurnCost > 0 {
		return len(expanded), nil
	}
	_, goal := w.Ends()
	onward, err := w.CostsTo(goal, nil)
	const slack = 1e-6
	for _, e := range expanded {
		if err == nil && !e.Backward && e.F < result.Cost-slack && e.G+onward[e.Node] > result.Cost+slack {
			count++
		}
	}
	return count, err
}

func runText(w world.World, expanded []world.Entry) (text string) {
	for _, e := range expanded {
		text += fmt.Sprintln(w.NodeName(e.Node), e.F)
	}
	return text
}

// greedyPasses reports whether a student who runs A* by h alone, the commonest mistake, could be marked right.
func greedyPasses(s scene.Scene, most int) bool {
	w, o := s.World(), s.Options
	if o.Algorithm != pathfind.AStar {
		return false
	}
	o.Algorithm = pathfind.Greedy
	for _, o.Ties = range []pathfind.Ties{pathfind.FIFO, pathfind.LIFO} {
		expanded, _, err := expansions(w.WithOptions(o), 2*most)
		order := ""
		for _, e := range expanded {
			order += w.NodeName(e.Node) + "\n"
		}
		mark, unreadable := marking.Task{World: w, Reader: answer.For(s)}.Check(order)
		if err == nil && unreadable == nil && mark.Right {
			return true
		}
	}
	return false
}

// expansions runs a search. Past the most, it has no result.
func expansions(w world.World, most int) (expanded []world.Entry, result world.Result, err error) {
	search, err := w.Begin(nil, func(e world.Event) {
		if e.Kind == pathfind.Expanded {
			expanded = append(expanded, e.Entry)
		}
	})
	if err != nil || !search.Run(most) {
		return nil, result, err
	}
	result, err = search.Result()
	return expanded, result, err
}
