package pathfind

import (
	"cmp"
	"slices"
)

// A searcher hands depth first, deepening and tree search to the plain loop: they have no use for its records, or its
// speed. The loop's nodes are the searcher's states, and its costs are the searcher's whole numbers.

func (o *Options) needsPlainLoop() bool { return o.Tree || o.Algorithm.describe().depthFirst }

func (s *Searcher) beginPlainLoop() {
	var edges []Edge[int32]
	s.loop.Graph = Graph[int32]{
		Neighbors: func(state int32) []Edge[int32] {
			edges = edges[:0]
			for _, next := range s.neighbors(&s.forward, &visit{cell: s.cellOf(state), state: state}) {
				edges = append(edges, Edge[int32]{next.state, float64(next.g)})
			}
			return edges
		},
		Heuristic: func(state, _ int32) float64 { return float64(s.estimate(&s.forward, s.cellOf(state))) },
	}
	s.loop.IsGoal = func(state int32) bool { return s.isGoal(s.cellOf(state)) }
	s.loop.Compare = func(a, b int32) int { return cmp.Compare(s.grid.index(s.cellOf(a)), s.grid.index(s.cellOf(b))) }
	s.Observe(s.observer)
	var f func(g, h float64, moves int32) float64
	if !s.countsMoves {
		f = func(g, h float64, moves int32) float64 { return float64(s.priority(cost(g), cost(h), moves)) }
	}
	s.loop.begin(s.stateOf(s.start, NoDirection), noParent, s.options, f)
}

func (s *Searcher) reportFromLoop(e GraphEvent[int32]) {
	if s.isEdited() {
		s.err = ErrGridEdited
		return
	}
	s.observer(Event{Kind: e.Kind, Node: s.nodeFromLoop(e.GraphNode), RunnerUp: e.RunnerUp})
}

func (s *Searcher) nodeFromLoop(n GraphNode[int32]) Node {
	if !s.options.Dynamic {
		n.Moves = 0
	}
	return Node{
		Cell: s.cellOf(n.Node), Heading: s.headingOf(n.Node), Parent: s.cellOf(n.Parent), ID: n.ID, ParentID: n.ParentID, Moves: n.Moves,
		G: s.fromLoop(n.G), H: s.fromLoop(n.H), F: s.fromLoop(n.F),
	}
}

func (s *Searcher) fromLoop(score float64) float64 {
	if s.countsMoves {
		return score
	}
	return score / float64(s.unit)
}

// followLoop takes over what the loop's last step has done.
func (s *Searcher) followLoop() {
	result := &s.loop.result
	s.expanded, s.largestOpen = result.Expanded, result.LargestOpen
	switch result.Outcome {
	case Unfinished:
	case Unreachable:
		s.fail(Unreachable)
	default:
		s.phase, s.outcome = ended, result.Outcome
	}
}

func (s *Searcher) pathOfLoop() (path []Point) {
	for _, state := range s.loop.result.Path {
		path = append(path, s.cellOf(state))
	}
	return path
}

func (s *Searcher) limitsOfLoop() []float64 {
	limits := slices.Clone(s.loop.result.Limits)
	for i, limit := range limits {
		limits[i] = s.fromLoop(limit)
	}
	return limits
}
