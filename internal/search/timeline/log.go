package timeline

import (
	"math"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

const (
	none      = -1
	stillOpen = math.MaxInt32
)

// push is one entry of the open set, in 24 bytes. Time counts the pushes and expansions so far.
type push struct {
	g        float64
	state    state
	parent   int32 // a push
	previous int32 // the push before it in the same node, of any state. A tree search has none
	leftAt   int32 // the time from which it is expanded or replaced
}

// state packs a node, a heading and a side, with a flag for an entry that left by being expanded.
type state uint32

const (
	headingMask state = 0xf
	backwardBit state = 1 << 4
	expandedBit state = 1 << 5
	nodeShift         = 6
)

func (s state) node() world.Node { return world.Node(s >> nodeShift) }

// variant tells the states of one node apart.
func (s state) variant() state { return s & (headingMask | backwardBit) }

type expansion struct {
	push, firstChild, runnerUp int32
}

// blockSize pushes share a block, which lets a search for the open set pass over those long gone.
const blockSize = 128

type block struct{ open, lastLeftAt int32 }

// log is the record of a search.
type log struct {
	pushes      list[push]
	expansions  list[expansion]
	blocks      list[block]
	moves       list[int32] // of each push, under a dynamic weight
	keepsMoves  bool
	hasVariants bool                   // a node may have several states: one for each heading, or for each side
	meetings    []int                  // the pushes that joined the two frontiers more cheaply than before
	latest      []int32                // each node's last push. Never cleared: see latestIn
	open        map[state]int32        // the push of each open state, where a node has several
	shortcuts   map[world.Node][]int32 // some of each node's pushes, in their order, where reopening makes them many
	rounds      []Round
	visits      map[world.Node]*visits // in a tree search, in place of latest
}

func (l *log) reset(nodes int, o *pathfind.Options) {
	if len(l.latest) != nodes || l.visits != nil { // the record of a tree search may be too large to keep
		*l = log{latest: make([]int32, nodes)}
	}
	l.keepsMoves, l.meetings, l.rounds, l.open, l.shortcuts = o.Dynamic, nil, nil, nil, nil
	l.hasVariants = o.TurnCost > 0 || algorithm.Of(o.Algorithm).TwoSided
	l.pushes.len, l.expansions.len, l.blocks.len, l.moves.len = 0, 0, 0, 0
	if algorithm.IsTree(o) {
		l.visits = map[world.Node]*visits{}
	} else if l.hasVariants {
		l.open = map[state]int32{}
	}
	if o.Reopen {
		l.shortcuts = map[world.Node][]int32{}
	}
}

// latestIn trusts what latest holds only if that push is in the log and is of this node.
func (l *log) latestIn(node world.Node) int32 {
	if id := l.latest[node]; int(id) < l.pushes.len && l.pushes.at(int(id)).state.node() == node {
		return id
	}
	return none
}

// latestAround returns the latest push of a node before so many, or one that is only a few after that.
func (l *log) latestAround(node world.Node, pushes int) int32 {
	id := l.latestIn(node)
	if int(id) < pushes {
		return id
	}
	shortcuts := l.shortcuts[node]
	if i, _ := slices.BinarySearch(shortcuts, int32(pushes)); i < len(shortcuts) {
		return shortcuts[i]
	}
	return id
}

func (l *log) record(e world.Event) {
	switch e.Kind {
	case pathfind.Pushed:
		l.recordPush(&e.Entry)
	case pathfind.Expanded:
		if l.visits != nil {
			v := l.visitsOf(e.Entry.Node)
			v.expansions = append(v.expansions, int32(l.expansions.len))
		}
		l.expansions.add(expansion{int32(e.Entry.ID), int32(l.pushes.len), int32(e.RunnerUp)})
		delete(l.open, l.pushes.at(e.Entry.ID).state)
		l.pushes.at(e.Entry.ID).state |= expandedBit
		l.leave(e.Entry.ID)
	case pathfind.Met:
		l.meetings = append(l.meetings, e.Entry.ID)
	case pathfind.NewRound:
		l.rounds = append(l.rounds, Round{len(l.rounds) + 1, e.Entry.F, e.Entry.ID, l.expansions.len + 1})
	}
}

func (l *log) recordPush(n *world.Entry) {
	node := n.Node
	p := push{n.G, state(node)<<nodeShift | variantOf(n), int32(n.ParentID), l.latestIn(node), stillOpen}
	if l.visits != nil {
		v := l.visitsOf(node)
		v.pushes, p.previous = append(v.pushes, int32(n.ID)), none
	}
	if n.ID%blockSize == 0 {
		l.blocks.add(block{})
	}
	l.blocks.at(n.ID/blockSize).open++
	l.pushes.add(p)
	l.latest[node] = int32(n.ID)
	if l.keepsMoves {
		l.moves.add(int32(n.Moves))
	}
	if replaced, isOpen := l.openPushBefore(&p); isOpen {
		l.leave(int(replaced))
	}
	if l.open != nil {
		l.open[p.state] = int32(n.ID)
	}
	if l.shortcuts != nil && p.previous != none && n.ID%5 == 0 {
		l.shortcuts[node] = append(l.shortcuts[node], int32(n.ID))
	}
}

// openPushBefore returns the one that a push replaces, in constant time: a node that is reopened may have thousands.
func (l *log) openPushBefore(p *push) (id int32, isOpen bool) {
	if l.open != nil {
		id, isOpen = l.open[p.state]
		return id, isOpen
	}
	return p.previous, p.previous != none && l.pushes.at(int(p.previous)).leftAt == stillOpen
}

func variantOf(n *world.Entry) state {
	if n.Backward {
		return state(n.Heading) | backwardBit
	}
	return state(n.Heading)
}

func (l *log) leave(id int) {
	now := int32(l.pushes.len + l.expansions.len)
	l.pushes.at(id).leftAt = now
	b := l.blocks.at(id / blockSize)
	b.open, b.lastLeftAt = b.open-1, now
}

// list grows a chunk at a time, so that a long record is never copied and has no spare half.
type list[T any] struct {
	chunks []*[chunkSize]T
	len    int
}

const chunkSize = 1 << 10

func (l *list[T]) at(i int) *T { return &l.chunks[uint(i)/chunkSize][uint(i)%chunkSize] }

func (l *list[T]) add(item T) {
	if l.len == len(l.chunks)*chunkSize {
		l.chunks = append(l.chunks, new([chunkSize]T))
	}
	*l.at(l.len) = item
	l.len++
}
