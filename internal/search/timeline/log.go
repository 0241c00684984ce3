package timeline

import (
	"math"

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
	previous int32 // the push before it in the same cell, of any state
	leftAt   int32 // the time from which it is expanded or replaced
}

// state packs a cell, a heading and a side, with a flag for an entry that left by being expanded.
type state uint32

const (
	headingMask state = 0xf
	backwardBit state = 1 << 4
	expandedBit state = 1 << 5
	cellShift         = 6
)

func (s state) cell() int { return int(s >> cellShift) }

// variant tells the states of one cell apart.
func (s state) variant() state { return s & (headingMask | backwardBit) }

type expansion struct {
	push, firstChild, runnerUp int32
}

// blockSize pushes share a block, which lets a search for the open set pass over those long gone.
const blockSize = 128

type block struct{ open, lastLeftAt int32 }

// log is the record of a search.
type log struct {
	width      int
	pushes     list[push]
	expansions list[expansion]
	blocks     list[block]
	moves      list[int32] // of each push, under a dynamic weight
	keepsMoves bool
	meetings   []int   // the pushes that joined the two frontiers more cheaply than before
	latest     []int32 // each cell's last push. Never cleared: see latestIn
}

func (l *log) reset(grid *pathfind.Grid, keepsMoves bool) {
	l.width, l.keepsMoves, l.meetings = grid.Width(), keepsMoves, nil
	l.pushes.len, l.expansions.len, l.blocks.len, l.moves.len = 0, 0, 0, 0
	if cells := grid.Width() * grid.Height(); len(l.latest) != cells {
		*l = log{width: l.width, keepsMoves: keepsMoves, latest: make([]int32, cells)}
	}
}

// latestIn trusts what latest holds only if that push is in the log and is of this cell.
func (l *log) latestIn(cell int) int32 {
	if id := l.latest[cell]; int(id) < l.pushes.len && l.pushes.at(int(id)).state.cell() == cell {
		return id
	}
	return none
}

func (l *log) record(e pathfind.Event) {
	switch e.Kind {
	case pathfind.Pushed:
		l.recordPush(&e.Node)
	case pathfind.Expanded:
		l.expansions.add(expansion{int32(e.Node.ID), int32(l.pushes.len), int32(e.RunnerUp)})
		l.pushes.at(e.Node.ID).state |= expandedBit
		l.leave(e.Node.ID)
	case pathfind.Met:
		l.meetings = append(l.meetings, e.Node.ID)
	}
}

func (l *log) recordPush(n *pathfind.Node) {
	cell := n.Cell.Y*l.width + n.Cell.X
	p := push{n.G, state(cell)<<cellShift | variantOf(n), int32(n.ParentID), l.latestIn(cell), stillOpen}
	if n.ID%blockSize == 0 {
		l.blocks.add(block{})
	}
	l.blocks.at(n.ID/blockSize).open++
	l.pushes.add(p)
	l.latest[cell] = int32(n.ID)
	if l.keepsMoves {
		l.moves.add(int32(n.Moves))
	}
	for id := p.previous; id != none; id = l.pushes.at(int(id)).previous {
		if old := l.pushes.at(int(id)); old.state == p.state && old.leftAt == stillOpen {
			l.leave(int(id))
			break
		}
	}
}

func variantOf(n *pathfind.Node) state {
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
