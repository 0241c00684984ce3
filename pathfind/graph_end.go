package pathfind

import (
	"fmt"
	"math"
	"slices"
	"sort"
)

// step is an expansion, as the trail keeps it.
type step[N comparable] struct {
	node     N
	cameFrom int32 // a place in the trail, or noParent
	id       int   // of the entry
}

// A tree search holds some 50 bytes for each open entry. Past tidyAbove it drops those that it would give up
// before it came to, which at the default of GiveUp keeps it below mostEntries. Past that it gives up.
const (
	tidyAbove   = 1 << 21
	mostEntries = 1 << 22
)

func (s *GraphSearch[N]) goesOn() bool {
	return s.pushes > 0 && s.err == nil && s.result.Outcome == Unfinished
}

// prepareNextStep leaves the entry to expand next at the root of the frontier, or else ends the search.
func (s *GraphSearch[N]) prepareNextStep() {
	s.skipOutdated()
	if s.isTree {
		s.makeRoom()
	}
	switch isEmpty := len(s.frontier.Tree) == 0; {
	case s.err != nil:
	case isEmpty && (!s.deepens || math.IsInf(s.nextLimit, 1)):
		s.result.Outcome = Unreachable
	case s.isTree && (s.result.Expanded >= s.options.GiveUp || len(s.frontier.Tree)+len(s.trail) > mostEntries):
		s.result.Outcome, s.frontier.Tree = GaveUp, nil
	case isEmpty:
		s.openStart()
	}
}

func (s *GraphSearch[N]) isOutdated(e *item[N]) bool {
	return !s.isTree && s.reached[e.node].id != e.id
}

func (s *GraphSearch[N]) skipOutdated() {
	for len(s.frontier.Tree) > 0 && s.isOutdated(&s.frontier.Tree[0]) {
		s.frontier.Pop(0)
	}
}

// makeRoom grows a large frontier in one go, since growing it bit by bit leaves four times its size as garbage.
func (s *GraphSearch[N]) makeRoom() {
	const large = tidyAbove / 16
	switch tree := s.frontier.Tree; {
	case len(tree) > tidyAbove:
		s.keepFirst(s.options.GiveUp - s.result.Expanded + 1)
	case len(tree) > large && cap(tree) < tidyAbove:
		s.frontier.Tree = append(make([]item[N], 0, tidyAbove+large), tree...)
	}
}

// keepFirst drops all but so many entries, if that is worth the sorting. A sorted slice is a heap.
func (s *GraphSearch[N]) keepFirst(count int) {
	if tree := s.frontier.Tree; len(tree) > 2*count {
		sort.Slice(tree, func(i, j int) bool { return s.frontier.Before(&tree[i], &tree[j]) })
		s.frontier.Tree = tree[:count]
	}
}

// countOpen is for an entry that is about to be pushed.
func (s *GraphSearch[N]) countOpen(e *item[N]) {
	if known, isReached := s.reached[e.node]; !isReached || known.isClosed {
		s.openCount++
		s.result.LargestOpen = max(s.result.LargestOpen, s.openCount)
	}
}

// arrive follows the parents of an entry back to the start.
func (s *GraphSearch[N]) arrive(goal *item[N]) {
	path, isAsPushed := []N{goal.node}, !s.countsMoves
	for at := goal.cameFrom; at != noParent; {
		parent := s.trail[at]
		path, at = append(path, parent.node), parent.cameFrom
		if latest := s.reached[parent.node]; s.followsLatest && latest.id != parent.id {
			at, isAsPushed = latest.cameFrom, false
		}
	}
	slices.Reverse(path)
	s.result.Outcome, s.result.Path, s.result.Cost = Found, path, goal.g
	if !isAsPushed {
		s.result.Cost = s.walkingCost(path)
	}
	if !isCost(s.result.Cost) {
		s.err = fmt.Errorf("the cost of the path to %v overflows a float64", goal.node)
	}
}

// walkingCost takes the cheapest edge from each node to the next.
func (s *GraphSearch[N]) walkingCost(path []N) (total float64) {
	for i := 1; i < len(path); i++ {
		cheapest := math.Inf(1)
		for _, edge := range s.Graph.Neighbors(path[i-1]) {
			if edge.To == path[i] {
				cheapest = min(cheapest, edge.Cost)
			}
		}
		total += cheapest
	}
	return total
}

// Result returns what the search has found so far, or the error that stopped it.
func (s *GraphSearch[N]) Result() (GraphSummary[N], error) {
	switch {
	case s.err != nil:
		return GraphSummary[N]{}, s.err
	case s.pushes == 0:
		return GraphSummary[N]{}, errNotBegun
	}
	return s.result, nil
}
