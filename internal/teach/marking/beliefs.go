package marking

import (
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
)

// beliefs are the open set as a person has it after their mistakes, where that is not the search's own.
type beliefs struct {
	ownG       map[world.Node]float64 // what their own numbers give a node
	overlooked map[world.Node]bool    // it has cost them a step, and is not held against the later ones
}

// hasOneEntryANode reports whether the grader's open set is the whole of it, and is small enough to go through at each step.
func (g *grader) hasOneEntryANode() bool {
	const mostSteps = 2000
	return !g.isTree && g.open == nil && !g.algorithm().TwoSided && len(g.steps) <= mostSteps
}

func (g *grader) compare(a, b world.Entry) int {
	o := g.World.SearchOptions().Resolved()
	return world.Compare(&o, a, b)
}

// firstInView is the best entry that has not been overlooked.
func (g *grader) firstInView(best world.Entry) world.Entry {
	if !g.overlooked[best.Node] {
		return best
	}
	for _, e := range g.waiting {
		if !g.overlooked[e.Node] && (g.overlooked[best.Node] || g.compare(e, best) < 0) {
			best = e
		}
	}
	return best
}

// isOverlooked reports whether it takes fewer mistakes to say that the entries ahead of a step's were not seen, than that each step is wrong until they come.
func (g *grader) isOverlooked(i int, chosen, best world.Entry) bool {
	if !g.hasOneEntryANode() || g.overlooked[best.Node] {
		return false
	}
	ahead, comesAt := 0, len(g.steps)
	for _, e := range g.waiting {
		if !g.overlooked[e.Node] && g.compare(e, chosen) < 0 && (g.isQueue || g.isStack || e.F < chosen.F) {
			ahead++
			if g.isToCome(e.Node, i) {
				comesAt = min(comesAt, g.lastStep[e.Node])
			}
		}
	}
	return ahead < comesAt-i
}

// stated returns a score of step i, or else what stands in for it.
func (g *grader) stated(i int, name answer.Name, otherwise float64) float64 {
	scores := g.list.Scores(g.steps[i])
	if j := slices.IndexFunc(scores, func(s answer.Score) bool { return s.Name == name && !s.IsPushed }); j >= 0 && !scores[j].Is(otherwise) {
		return scores[j].Value
	}
	return otherwise
}

// believed is an entry with the g that follows from the person's own numbers.
func (g *grader) believed(e world.Entry) world.Entry {
	if own, isKnown := g.ownG[e.Node]; isKnown {
		return g.withG(e, own)
	}
	return e
}

func (g *grader) withG(e world.Entry, own float64) world.Entry {
	if g.algorithm().Key != algorithm.H {
		e.F += own - e.G
	}
	e.G = own
	return e
}

// statedF is the f of an entry by what step i says of it.
func (g *grader) statedF(i int, e world.Entry) float64 {
	e = g.believed(e)
	e = g.withG(e, g.stated(i, answer.G, e.G))
	return g.stated(i, answer.F, e.F+g.stated(i, answer.H, e.H)-e.H)
}

// seemsLowest reports whether step i has the lowest f by the person's own numbers, so that one wrong number does not make the order wrong too.
func (g *grader) seemsLowest(i int, chosen world.Entry) bool {
	const slack = 1e-6
	if !g.hasOneEntryANode() || g.isQueue {
		return false
	}
	own := g.statedF(i, chosen)
	for _, e := range g.waiting {
		f := g.believed(e).F
		if g.isToCome(e.Node, i) {
			f = max(f, g.statedF(g.lastStep[e.Node], e))
		}
		if f < own-slack && e.Node != chosen.Node && !g.overlooked[e.Node] {
			return false
		}
	}
	return true
}

// expandAs expands an entry, and gives its neighbours the g that follows from the person's own for it.
func (g *grader) expandAs(e world.Entry, own float64) {
	for _, edge := range g.search.Edges(e) {
		offered := own + edge.To.G - e.G
		if known, isKnown := g.ownG[edge.To.Node]; edge.Obstacle == world.NoObstacle && (!isKnown || offered < known || g.isTree || g.isStack) {
			g.ownG[edge.To.Node] = offered
		}
	}
	g.expand(e)
}
