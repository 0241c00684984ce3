package pathfind

// GraphSearch is A* as a textbook gives it: over any graph, a step at a time. Set Graph, call Begin, and
// then Step until it is false. Its relatives are the same loop, with another order of the open set.
type GraphSearch[N comparable] struct {
	Graph Graph[N]
	// Options may set Algorithm, Ties, Weight, Reopen, StopAtPush, Tree, GiveUp and ZeroHeuristic. The rest need a grid.
	// A* finds a cheapest path if h is consistent, or if it never overestimates and Reopen or Tree is on.
	Options Options
	// IsGoal, if set, makes goals of other nodes too. The heuristic is then for the nearest.
	IsGoal func(node N) bool
	// Compare sorts nodes, as strings.Compare does names. The tie rule ByName needs it.
	Compare func(a, b N) int
	// Observer, if set, is told of each event. It may ask about the search, but must not steer it or begin another.
	Observer func(GraphEvent[N])

	graphRun[N]
	frontier Heap[item[N]] // the open set
	reached  map[N]reach   // the best way yet to each node. A tree search keeps none
	trail    []step[N]     // the nodes that have been expanded, from which the path is read
}

// item is an entry of the open set: a way to a node.
type item[N comparable] struct {
	f, g, h  float64
	id       int   // counts the pushes
	cameFrom int32 // a place in the trail, or noParent
	moves    int32 // from the start
	node     N
}

// reach is what is known of a node that has been reached.
type reach struct {
	g        float64
	id       int   // of its latest entry in the open set
	cameFrom int32 // a place in the trail
	isClosed bool
}

// Step expands the open node with the lowest f, and reports whether the search goes on.
func (s *GraphSearch[N]) Step() bool {
	if s.goesOn() {
		s.expand(s.frontier.Pop(0))
	}
	return s.goesOn()
}

// expand closes a node, and opens each neighbour that it is the first or a cheaper way to.
// The goal counts only when it is expanded: while it is still open, a cheaper way to it may turn up.
func (s *GraphSearch[N]) expand(current item[N]) {
	s.close(&current)
	if s.isGoal(current.node) {
		s.arrive(&current)
		return
	}
	for _, edge := range s.edges(current.node) {
		next := s.follow(&current, edge)
		if !s.improves(&next) {
			continue
		}
		s.score(&next)
		if s.err != nil {
			return
		}
		if s.isCutOff(&next) {
			continue
		}
		s.open(&next)
		if s.options.StopAtPush && s.isGoal(next.node) {
			s.arrive(&next)
			return
		}
	}
	s.prepareNextStep()
}

// follow returns the way to a neighbour by an edge from the node that has just been closed.
func (s *GraphSearch[N]) follow(current *item[N], edge Edge[N]) item[N] {
	if s.countsMoves {
		edge.Cost = 1
	}
	return item[N]{node: edge.To, g: current.g + edge.Cost, moves: current.moves + 1, cameFrom: int32(len(s.trail) - 1)}
}

// improves reports whether a way to a node belongs in the open set.
func (s *GraphSearch[N]) improves(next *item[N]) bool {
	known, isReached := s.reached[next.node]
	switch {
	case !isReached:
		return true
	case known.isClosed:
		return s.options.Reopen && next.g < known.g
	}
	return next.g < known.g || s.depthFirst // which goes by the latest way, not the cheapest
}

// score gives an entry f = g + h: the cost so far, and the estimate of what is left.
func (s *GraphSearch[N]) score(e *item[N]) {
	e.h = s.estimate(e.node)
	e.f = e.g + e.h
	if s.ownF != nil {
		e.f = s.ownF(e.g, e.h, e.moves)
	}
}

// open puts an entry in the frontier. An earlier one of its node stays there, outdated, and is skipped later.
func (s *GraphSearch[N]) open(e *item[N]) {
	e.id = s.pushes
	s.pushes++
	s.countOpen(e)
	if !s.isTree {
		s.reached[e.node] = reach{g: e.g, id: e.id, cameFrom: e.cameFrom}
	}
	s.frontier.Push(*e)
	s.report(Pushed, e)
}

// close counts an expansion. Deepening forgets what it has backed out of, so only its current path is closed.
func (s *GraphSearch[N]) close(e *item[N]) {
	if s.deepens {
		s.backUpTo(e.moves)
	}
	if !s.options.Tree {
		s.reached[e.node] = reach{g: e.g, id: e.id, cameFrom: e.cameFrom, isClosed: true}
	}
	s.trail = append(s.trail, step[N]{e.node, e.cameFrom, e.id})
	s.result.Expanded++
	s.openCount--
	s.report(Expanded, e)
}
