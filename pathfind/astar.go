package pathfind

// GraphSearch is A* as a textbook gives it: over any graph, a step at a time. Set Graph, call Begin, and
// then Step until it is false. It finds and promises what [FindInGraph] does.
type GraphSearch[N comparable] struct {
	Graph Graph[N]
	// Observer, if set, is told of each push and each expansion. It must not call Begin or Step.
	Observer func(GraphEvent[N])

	goal      N
	frontier  heap          // the open set
	costSoFar map[N]float64 // the lowest g yet of each node that has been reached
	pushes    []push[N]
	result    GraphResult[N]
	err       error
}

// push is one way to reach a node. A node is pushed again for each cheaper way that turns up.
type push[N comparable] struct {
	node     N
	g        float64 // the cost from the start
	cameFrom int     // a place in pushes, or noParent
}

// Begin drops the search in hand, and opens the start.
func (s *GraphSearch[N]) Begin(start, goal N) error {
	*s = GraphSearch[N]{Graph: s.Graph, Observer: s.Observer, goal: goal, costSoFar: map[N]float64{}}
	if s.Graph.Neighbors == nil {
		s.err = errNoNeighbors
	} else {
		s.err = s.open(start, 0, noParent)
	}
	return s.err
}

// Step expands the open node with the lowest f, and reports whether the search goes on.
// The goal counts only when it is expanded: while it is still open, a cheaper way to it may turn up.
func (s *GraphSearch[N]) Step() bool {
	for len(s.frontier) > 0 && s.err == nil && !s.result.Found() {
		best := s.frontier.pop()
		current := s.pushes[best.id]
		if current.g > s.costSoFar[current.node] {
			continue // outdated by a cheaper way
		}
		s.result.Expanded++
		s.report(Expanded, best)
		if current.node == s.goal {
			s.err = s.arrive(best.id)
			return false
		}
		s.err = s.expand(current, best.id)
		return s.err == nil
	}
	return false
}

// expand opens each neighbour that current is the first or a cheaper way to.
func (s *GraphSearch[N]) expand(current push[N], id int) error {
	for _, edge := range s.Graph.Neighbors(current.node) {
		if !isCost(edge.Cost) {
			return badEdge(current.node, edge)
		}
		g := current.g + edge.Cost
		known, reached := s.costSoFar[edge.To]
		if reached && known <= g {
			continue
		}
		err := s.open(edge.To, g, id)
		if err != nil {
			return err
		}
	}
	return nil
}

// open puts a node in the frontier, at f = g + h: the cost so far, and the estimate of what is left.
func (s *GraphSearch[N]) open(node N, g float64, cameFrom int) error {
	h, err := s.Graph.estimate(node, s.goal)
	if err != nil {
		return err
	}
	next := item{f: g + h, h: h, id: len(s.pushes)}
	s.costSoFar[node] = g
	s.pushes = append(s.pushes, push[N]{node, g, cameFrom})
	s.frontier.push(next)
	s.report(Pushed, next)
	return nil
}
