package timeline

import (
	"slices"
	"sort"

	"astarlab/pathfind"
)

// Moment is a point in a run, which may lie inside a step: so many expansions and pushes have
// happened, and so many points of the path have been followed back.
type Moment struct{ Expansions, Pushes, Traced int }

func (m Moment) time() int32 { return int32(m.Expansions + m.Pushes) }

// At returns the moment at the end of a step. Past the last step it is the last.
func (r *Run) At(step int) Moment {
	step = max(0, min(step, r.Last()))
	n := r.Expansions()
	switch {
	case step < n:
		return Moment{Expansions: step, Pushes: int(r.expansions.at(step).firstChild)}
	case step > n && !r.result.Found():
		return Moment{n, r.pushes.len, len(r.trail)}
	}
	return Moment{n, r.pushes.len, step - n}
}

// Node returns a push by its ID.
func (r *Run) Node(id int) pathfind.Node {
	n := r.scored(id)
	if n.Parent = n.Cell; n.ParentID != none {
		n.Parent = r.cellOf(r.pushes.at(n.ParentID))
	}
	return n
}

// scored is Node without the cell of the parent, which lies far off in memory.
func (r *Run) scored(id int) pathfind.Node {
	p := r.pushes.at(id)
	n := pathfind.Node{
		Cell: r.cellOf(p), Heading: pathfind.Direction(p.state & headingMask), Backward: p.state&backwardBit != 0,
		ID: id, ParentID: int(p.parent), G: p.g,
	}
	if r.keepsMoves {
		n.Moves = int(*r.moves.at(id))
	}
	return r.Score(n)
}

func (r *Run) cellOf(p *push) pathfind.Point {
	return pathfind.Point{X: p.state.cell() % r.width, Y: p.state.cell() / r.width}
}

// Expanded returns the node that a step from 1 to Expansions() took out.
func (r *Run) Expanded(step int) pathfind.Node { return r.Node(int(r.expansions.at(step - 1).push)) }

// RunnerUp returns the node that was next in line when a step took its own out.
func (r *Run) RunnerUp(step int) (pathfind.Node, bool) {
	if id := r.expansions.at(step - 1).runnerUp; id != none {
		return r.Node(int(id)), true
	}
	return pathfind.Node{}, false
}

// Pushed returns the nodes that a step opened or improved.
func (r *Run) Pushed(step int) (nodes []pathfind.Node) {
	for id := r.At(step - 1).Pushes; id < r.At(step).Pushes; id++ {
		nodes = append(nodes, r.Node(id))
	}
	return nodes
}

// Entry is a state as it stands at some moment.
type Entry struct {
	pathfind.Node
	Closed bool
}

// live calls yield with the latest push of each state of a cell, as of a moment.
func (r *Run) live(cell int, m Moment, yield func(id int, p *push)) {
	var taken uint32
	for id := int(r.latestIn(cell)); id != none; {
		p := r.pushes.at(id)
		if bit := uint32(1) << p.state.variant(); id < m.Pushes && taken&bit == 0 {
			taken |= bit
			yield(id, p)
		}
		id = int(p.previous)
	}
}

// Entries returns the states of a cell that have been reached, best first. There are several only with
// a turn cost, or with two frontiers.
func (r *Run) Entries(cell pathfind.Point, m Moment) (entries []Entry) {
	if !r.Scene.Grid.Contains(cell) {
		return nil
	}
	r.live(cell.Y*r.width+cell.X, m, func(id int, p *push) {
		entries = append(entries, Entry{r.Node(id), p.leftAt <= m.time()})
	})
	slices.SortFunc(entries, func(a, b Entry) int {
		if a.G < b.G || a.G == b.G && a.ID < b.ID {
			return -1
		}
		return 1
	})
	return entries
}

// Best returns the state of a cell with the lowest g.
func (r *Run) Best(cell pathfind.Point, m Moment) (best Entry, reached bool) {
	if r.Scene.Grid.Contains(cell) {
		r.live(cell.Y*r.width+cell.X, m, func(id int, p *push) {
			if !reached || p.g <= best.G {
				best, reached = Entry{r.Node(id), p.leftAt <= m.time()}, true
			}
		})
	}
	return best, reached
}

// FirstOut returns the first step that takes any state of a cell out, if one does.
func (r *Run) FirstOut(cell pathfind.Point) (first int, ever bool) {
	for id := r.latestIn(cell.Y*r.width + cell.X); id != none; id = r.pushes.at(int(id)).previous {
		if step, isOut := r.ClosedAt(int(id)); isOut && (!ever || step < first) {
			first, ever = step, true
		}
	}
	return first, ever
}

// Latest returns the state that has the cell, heading and side of n.
func (r *Run) Latest(n pathfind.Node, m Moment) (entry Entry, reached bool) {
	r.live(n.Cell.Y*r.width+n.Cell.X, m, func(id int, p *push) {
		if p.state.variant() == variantOf(&n) {
			entry, reached = Entry{r.Node(id), p.leftAt <= m.time()}, true
		}
	})
	return entry, reached
}

// StepOf returns the step that made a push.
func (r *Run) StepOf(id int) int {
	return sort.Search(r.Expansions(), func(i int) bool { return int(r.expansions.at(i).firstChild) > id })
}

// ClosedAt returns the step that expands a push, if one ever does.
func (r *Run) ClosedAt(id int) (step int, ever bool) {
	p := r.pushes.at(id)
	step = sort.Search(r.Expansions(), func(i int) bool { return r.expansions.at(i).firstChild+int32(i) >= p.leftAt })
	return step, p.state&expandedBit != 0
}

// OpenedAt returns the step that first opened the state of a push.
func (r *Run) OpenedAt(id int) int {
	variant := r.pushes.at(id).state.variant()
	for earlier := id; earlier != none; earlier = int(r.pushes.at(earlier).previous) {
		if r.pushes.at(earlier).state.variant() == variant {
			id = earlier
		}
	}
	return r.StepOf(id)
}

// PathTo follows the parent arrows, as they stand at a moment, and returns the cells from the origin to n.
func (r *Run) PathTo(n pathfind.Node, m Moment) []pathfind.Point {
	path := []pathfind.Point{n.Cell}
	for id := n.ParentID; id != none; {
		parent := r.pushes.at(id)
		if r.Options.Reopen { // the parent may since have found a better parent of its own
			variant := parent.state.variant()
			r.live(parent.state.cell(), m, func(_ int, p *push) {
				if p.state.variant() == variant {
					parent = p
				}
			})
		}
		path, id = append(path, r.cellOf(parent)), int(parent.parent)
	}
	slices.Reverse(path)
	return path
}

// Meeting returns the two halves of the cheapest path through both frontiers that is known at a moment.
func (r *Run) Meeting(m Moment) (pushed, other pathfind.Node, met bool) {
	known, _ := slices.BinarySearch(r.meetings, m.Pushes)
	if known == 0 {
		return pushed, other, false
	}
	pushed = r.Node(r.meetings[known-1])
	other = pushed
	other.Backward = !other.Backward
	entry, _ := r.Latest(other, m)
	return pushed, entry.Node, true
}

// Trail is the path as playback follows it: its cells, or the ends of its jumps or lines.
func (r *Run) Trail() []pathfind.Point { return r.trail }

// Traced returns the part of the trail that has been followed at a moment, and the index of the point last added.
// It grows from the goal, or with two frontiers from their meeting: first to the start, and then to the goal.
func (r *Run) Traced(m Moment) (part []pathfind.Point, newest int) {
	if m.Traced == 0 {
		return nil, none
	}
	root := len(r.trail) - 1
	if meeting, _, met := r.Meeting(m); met && r.result.Found() {
		root = slices.Index(r.trail, meeting.Cell)
	}
	if m.Traced <= root+1 {
		return r.trail[root+1-m.Traced : root+1], root + 1 - m.Traced
	}
	return r.trail[:m.Traced], m.Traced - 1
}
