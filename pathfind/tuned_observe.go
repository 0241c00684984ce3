package pathfind

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// Node is a state of a search, as it was put in the open set.
type Node struct {
	Cell Point
	// Heading is the direction of the move into Cell where there is a turn cost, else NoDirection.
	Heading Direction
	// Backward marks the half of a bidirectional search that begins at the goal.
	Backward bool
	// Parent is the cell that it was reached from. The origin is its own parent.
	Parent Point
	// ID counts the pushes of a search from 0. ParentID is -1 for an origin.
	ID, ParentID int
	// Moves is the number of moves from the start. It is kept only under a dynamic weight.
	Moves int
	// G is the cost so far (for BFS, the moves), H the unweighted estimate, and F the priority.
	G, H, F float64
}

// EventKind says what happened to a node.
type EventKind uint8

// The kinds of event.
const (
	Pushed   EventKind = iota // it was opened, or improved
	Expanded                  // it was taken out of the open set
	Met                       // just pushed, it joins the two halves more cheaply than any before
	NewRound                  // IDS or IDAStar is about to push it, the start, for a round whose limit is its F
)

// Event is one thing that a search did.
type Event struct {
	Kind EventKind
	Node Node
	// RunnerUp is, for Expanded, the ID of the node that was next in line, or -1 if no other was open.
	RunnerUp int
}

// Observe has the searcher report each event from now on. Nil turns that off. The observer may ask
// about the search, but must not steer it or begin another.
func (s *Searcher) Observe(observer func(Event)) {
	s.observer, s.loop.Observer = observer, nil
	if observer != nil && s.usesLoop {
		s.loop.Observer = s.reportFromLoop
	}
}

func (s *Searcher) report(kind EventKind, side *frontier, v *visit) {
	event := Event{Kind: kind, Node: s.recordedNode(side, v), RunnerUp: -1}
	if kind == Expanded {
		if next, found := side.first(); found {
			event.RunnerUp = s.idOf(side, next.state)
		}
	}
	if s.isEdited() {
		s.err = ErrGridEdited
		return
	}
	s.observer(event)
}

func (s *Searcher) idOf(side *frontier, state int32) int {
	return int((side.records[state].mark - s.firstMark) / 2)
}

func (s *Searcher) recordedNode(side *frontier, v *visit) (n Node) {
	n = s.nodeOf(side, v)
	n.ID = s.idOf(side, v.state)
	if v.parent != noParent {
		n.ParentID = s.idOf(side, v.parent)
	}
	return n
}

func (s *Searcher) nodeOf(side *frontier, v *visit) (n Node) {
	h := s.estimate(side, v.cell)
	n = Node{
		Cell: v.cell, Heading: s.headingOf(v.state), Backward: side.backward, Parent: v.cell, ID: -1, ParentID: -1,
		G: s.toFloat(v.g), H: s.toFloat(h), F: s.toFloat(s.priority(v.g, h, v.moves)),
	}
	if v.parent != noParent {
		n.Parent = s.cellOf(v.parent)
	}
	if s.options.Dynamic {
		n.Moves = int(v.moves)
	}
	return n
}

func (s *Searcher) sideOf(n Node) *frontier {
	if n.Backward {
		return &s.backward
	}
	return &s.forward
}

// Score returns n with the H and F that the search last begun gives to its Cell, G and Moves.
// They are rounded for a cell far off the grid, or a G beyond any path's. Moves below 0 count as 0.
func (s *Searcher) Score(n Node) Node {
	if s.phase == notBegun {
		return n
	}
	target, moves := s.sideOf(n).target, movesOf(n)
	if s.fits(n) {
		h := s.estimate(s.sideOf(n), n.Cell)
		n.H, n.F = s.toFloat(h), s.toFloat(s.priority(s.fromFloat(n.G), h, moves))
		return n
	}
	n.H = leastOverGoals(s, target, func(to Point) float64 { return s.roughEstimate(n.Cell, to) })
	n.F = n.H * s.toFloat(s.priority(0, s.unit, moves)) // f is so much for each unit of h, and of g
	if perG := s.toFloat(s.priority(s.unit, 0, moves)); perG != 0 {
		n.F += n.G * perG
	}
	return n
}

// fits reports whether fixed point has room for the scores of a node that the caller made up.
func (s *Searcher) fits(n Node) bool {
	const far = 8 * MaxSide
	return max(n.Cell.X, n.Cell.Y) < far && min(n.Cell.X, n.Cell.Y) > -far && math.Abs(n.G) < s.toFloat(5e18)
}

func movesOf(n Node) int32 { return int32(min(max(n.Moves, 0), 1<<30)) }

// Successors returns the nodes that expanding n tries, in order, whether or not they would be pushed.
// Their IDs are -1.
func (s *Searcher) Successors(n Node) []Node {
	if s.phase == notBegun || !s.grid.Contains(n.Cell) || !s.grid.Contains(n.Parent) {
		return nil
	}
	fits, current := s.fits(n), visit{cell: n.Cell, state: s.stateOf(n.Cell, n.Heading), parent: noParent, moves: movesOf(n)}
	if fits {
		current.g = s.fromFloat(n.G)
	}
	if n.Parent != n.Cell {
		current.parent = s.stateOf(n.Parent, South)
	}
	var nodes []Node
	inHand, jumped := s.scratch, s.jumped // an observer may ask in the middle of an expansion
	s.jumped = nil
	for _, next := range s.successors(s.sideOf(n), &current) {
		node := s.nodeOf(s.sideOf(n), &next)
		if !fits {
			node.G += n.G
			node = s.Score(node)
		}
		nodes = append(nodes, node)
	}
	s.scratch, s.jumped = inHand, jumped
	return nodes
}

// Compare orders two open nodes as they will come out: it is negative if a comes before b.
func (t Ties) Compare(a, b Node) int {
	if a.F != b.F {
		return cmp.Compare(a.F, b.F)
	}
	switch t {
	case LowH:
		return cmp.Or(cmp.Compare(a.H, b.H), b.ID-a.ID)
	case FIFO:
		return a.ID - b.ID
	case ByName:
		return cmp.Or(a.Cell.Y-b.Cell.Y, a.Cell.X-b.Cell.X, a.ID-b.ID)
	case Reading:
		return cmp.Or(a.Cell.Y-b.Cell.Y, a.Cell.X-b.Cell.X, b.ID-a.ID)
	}
	return b.ID - a.ID
}

// Compare is [Ties.Compare] under the tie rule of resolved options. Depth first takes the children of the latest expansion first, as they were pushed.
func (o *Options) Compare(a, b Node) int {
	if o.Algorithm.describe().depthFirst {
		return cmp.Or(b.ParentID-a.ParentID, a.ID-b.ID)
	}
	return o.Ties.Compare(a, b)
}

// Peek returns the node that the search will expand next, if there is one.
func (s *Searcher) Peek() (Node, bool) {
	s.noticeEdits()
	if s.err != nil || s.phase != searching {
		return Node{}, false
	}
	if s.usesLoop {
		next, _ := s.loop.Peek()
		return s.nodeFromLoop(next), true
	}
	side, _ := s.sides()
	best, found := side.first()
	if !found {
		return Node{}, false
	}
	v := s.visitOf(side, best.state)
	return s.recordedNode(side, &v), true
}

// Open returns the node of a cell that the search could expand next, if the cell is open. Of several
// headings it is the one that would come out first.
func (s *Searcher) Open(cell Point) (Node, bool) {
	if _, goesOn := s.Peek(); !goesOn || !s.grid.Contains(cell) {
		return Node{}, false
	}
	open := make([]Node, 0, len(directions)+1)
	for _, heading := range append(directions[:], NoDirection) {
		if n, isOpen := s.openNode(cell, heading); isOpen {
			open = append(open, n)
		}
	}
	if len(open) == 0 {
		return Node{}, false
	}
	return slices.MinFunc(open, s.options.Compare), true
}

// Expand takes the node that [Searcher.Open] gives for a cell out of turn, as a person working by hand
// might. The search keeps its guarantee if that node has the lowest f.
func (s *Searcher) Expand(cell Point) error {
	n, isOpen := s.Open(cell)
	if !isOpen {
		return fmt.Errorf("%v is not open", cell)
	}
	return s.ExpandNode(n)
}

// ExpandNode is [Searcher.Expand] for one of a cell's headings. It goes by the node's Cell and Heading.
func (s *Searcher) ExpandNode(n Node) error {
	notOpen := func() error { return fmt.Errorf("%v is not open", n.Cell) }
	if _, goesOn := s.Peek(); !goesOn || !s.grid.Contains(n.Cell) {
		return notOpen()
	}
	_, isOpen := s.openNode(n.Cell, n.Heading)
	switch state := s.stateOf(n.Cell, n.Heading); {
	case !isOpen:
		return notOpen()
	case s.usesLoop:
		err := s.loop.Expand(state)
		s.followLoop()
		if err != nil {
			return notOpen()
		}
	case s.nextMark > lastMark:
		s.err = errTooManyPushes
		return s.err
	case s.fromBothEnds:
		s.expandSide(state)
	default:
		s.expand(state)
	}
	return s.editError()
}

func (s *Searcher) openNode(cell Point, heading Direction) (Node, bool) {
	state := s.stateOf(cell, heading)
	if s.headingOf(state) != heading || s.cellOf(state) != cell {
		return Node{}, false
	}
	if s.usesLoop {
		n, isOpen := s.loop.Open(state)
		return s.nodeFromLoop(n), isOpen
	}
	side, _ := s.sides()
	if r := &side.records[state]; !s.isSeen(r) || r.mark&closedBit != 0 {
		return Node{}, false
	}
	v := s.visitOf(side, state)
	return s.recordedNode(side, &v), true
}
