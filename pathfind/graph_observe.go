package pathfind

import "fmt"

// GraphNode is a node of a graph, as it was put in the open set. See [Node] for its fields.
type GraphNode[N comparable] struct {
	Node, Parent N
	ID, ParentID int
	Moves        int // from the start
	G, H, F      float64
}

// GraphEvent is one thing that a [GraphSearch] did. See [Event].
type GraphEvent[N comparable] struct {
	Kind EventKind
	GraphNode[N]
	RunnerUp int
}

func (s *GraphSearch[N]) report(kind EventKind, e *item[N]) {
	if s.Observer == nil {
		return
	}
	event := GraphEvent[N]{kind, s.nodeOf(e), -1}
	if kind == Expanded {
		s.skipOutdated()
		if len(s.frontier.Tree) > 0 {
			event.RunnerUp = s.frontier.Tree[0].id
		}
	}
	s.Observer(event)
}

func (s *GraphSearch[N]) nodeOf(e *item[N]) GraphNode[N] {
	n := GraphNode[N]{Node: e.node, Parent: e.node, ID: e.id, ParentID: -1, Moves: int(e.moves), G: e.g, H: e.h, F: e.f}
	if e.cameFrom != noParent {
		n.Parent, n.ParentID = s.trail[e.cameFrom].node, s.trail[e.cameFrom].id
	}
	return n
}

// Peek returns the node that the search will expand next, if there is one.
func (s *GraphSearch[N]) Peek() (GraphNode[N], bool) {
	return s.nodeAt(s.first(func(N) bool { return true }))
}

// Open returns the entry of a node that would come out first, if the node is open.
func (s *GraphSearch[N]) Open(node N) (GraphNode[N], bool) {
	return s.nodeAt(s.first(func(other N) bool { return other == node }))
}

// Expand takes the entry that [GraphSearch.Open] gives out of turn, as a person working by hand might. The search keeps
// its guarantee if that has the lowest f. Deepening keeps one path, so it takes only a sibling of the node that is next.
func (s *GraphSearch[N]) Expand(node N) error {
	i := s.first(func(other N) bool { return other == node })
	if i < 0 || s.deepens && s.frontier.Tree[i].cameFrom != s.frontier.Tree[0].cameFrom {
		return fmt.Errorf("%v is not open", node)
	}
	s.expand(s.frontier.Pop(i))
	return s.err
}

// first returns the place in the frontier of the first open entry whose node is wanted, or -1.
func (s *GraphSearch[N]) first(isWanted func(N) bool) int {
	best, tree := -1, s.frontier.Tree
	for i := 0; i < len(tree) && best != 0 && s.goesOn(); i++ {
		if isWanted(tree[i].node) && !s.isOutdated(&tree[i]) && (best < 0 || s.frontier.Before(&tree[i], &tree[best])) {
			best = i
		}
	}
	return best
}

func (s *GraphSearch[N]) nodeAt(i int) (n GraphNode[N], isOpen bool) {
	if i < 0 {
		return n, false
	}
	return s.nodeOf(&s.frontier.Tree[i]), true
}

// Score returns n with the H and F that the search last begun gives to its Node and G.
func (s *GraphSearch[N]) Score(n GraphNode[N]) GraphNode[N] {
	e := item[N]{node: n.Node, g: n.G}
	s.score(&e)
	n.H, n.F = e.h, e.f
	return n
}

// Successors returns the nodes that expanding n tries, in order, whether or not they would be pushed. Their IDs are -1.
func (s *GraphSearch[N]) Successors(n GraphNode[N]) (nodes []GraphNode[N]) {
	if s.pushes == 0 {
		return nil
	}
	for _, edge := range s.edges(n.Node) {
		next := s.follow(&item[N]{g: n.G}, edge)
		nodes = append(nodes, s.Score(GraphNode[N]{Node: next.node, Parent: n.Node, ID: -1, ParentID: n.ID, Moves: n.Moves + 1, G: next.g}))
	}
	return nodes
}
