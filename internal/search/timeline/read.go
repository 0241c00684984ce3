package timeline

import (
	"slices"
	"sort"

	"astarlab/internal/world"
	"astarlab/pathfind"
)

// Moment is a point in a run, which may lie inside a step: so many expansions and pushes have
// happened, and so many points of the path have been followed back.
type Moment struct{ Expansions, Pushes, Traced int }

func (m Moment) time() int32 { return int32(m.Expansions + m.Pushes) }

// At returns the moment at the end of a step. Past the last step it is the last.
func (r *Run) At(step int) Moment {
	step = max(0, min(step, r.Last()))
	m := Moment{Expansions: min(step, r.Expansions()), Pushes: r.pushes.len, Traced: max(0, step-r.Expansions())}
	if step < r.Expansions() {
		m.Pushes = int(r.expansions.at(step).firstChild)
	}
	if next, begins := r.RoundBegunBy(m.Expansions + 1); begins {
		m.Pushes = next.FirstPush
	}
	if m.Traced > 0 && !r.result.Found() {
		m.Traced = len(r.trail)
	}
	return m
}

// poppedAt returns the moment at which a step from 1 to Expansions() has taken its node out, and pushed nothing yet.
func (r *Run) poppedAt(step int) Moment {
	return Moment{Expansions: step, Pushes: int(r.expansions.at(step - 1).firstChild)}
}

// Entry returns a push by its ID.
func (r *Run) Entry(id int) world.Entry {
	n := r.scored(id)
	n.Parent = n.Node
	if n.ParentID != none {
		n.Parent = r.pushes.at(n.ParentID).state.node()
	}
	return n
}

// scored is Entry without the node of the parent, which lies far off in memory.
func (r *Run) scored(id int) world.Entry {
	p := r.pushes.at(id)
	n := world.Entry{
		Node: p.state.node(), Heading: pathfind.Direction(p.state & headingMask), Backward: p.state&backwardBit != 0,
		ID: id, ParentID: int(p.parent), G: p.g,
	}
	if r.keepsMoves {
		n.Moves = int(*r.moves.at(id))
	}
	return r.Score(n)
}

// Expanded returns the node that a step from 1 to Expansions() took out.
func (r *Run) Expanded(step int) world.Entry { return r.Entry(int(r.expansions.at(step - 1).push)) }

// Pushed returns the neighbours that a step opened or improved.
func (r *Run) Pushed(step int) (nodes []world.Entry) {
	if step < 1 || step > r.Expansions() {
		return nil
	}
	for id, end := r.poppedAt(step).Pushes, r.At(step).Pushes; id < end; id++ {
		nodes = append(nodes, r.Entry(id))
	}
	return nodes
}

// State is a state as it stands at some moment.
type State struct {
	world.Entry
	Closed bool
}

func (r *Run) stateAt(id int, m Moment) State {
	return State{r.Entry(id), r.pushes.at(id).leftAt <= m.time()}
}

// live calls yield with the latest push of each state of a node, as of a moment.
func (r *Run) live(node world.Node, m Moment, yield func(id int, p *push)) {
	var taken uint32
	for id := int(r.latestAround(node, m.Pushes)); id != none; {
		p := r.pushes.at(id)
		if bit := uint32(1) << p.state.variant(); id < m.Pushes && taken&bit == 0 {
			taken |= bit
			yield(id, p)
			if !r.hasVariants {
				return
			}
		}
		id = int(p.previous)
	}
}

// States returns the states of a node that have been reached, best first. There are several only with
// a turn cost, with two frontiers, or in a tree search.
func (r *Run) States(node world.Node, m Moment) (entries []State) {
	if node == world.Nowhere {
		return nil
	}
	if r.IsTree {
		return r.statesInTree(node, m)
	}
	r.live(node, m, func(id int, _ *push) { entries = append(entries, r.stateAt(id, m)) })
	slices.SortFunc(entries, func(a, b State) int {
		if a.G < b.G || a.G == b.G && a.ID < b.ID {
			return -1
		}
		return 1
	})
	return entries
}

// Best returns the state of a node with the lowest g, or in a tree search the entry that stands for it.
func (r *Run) Best(node world.Node, m Moment) (best State, reached bool) {
	if r.IsTree {
		return r.shownInTree(node, m)
	}
	if node != world.Nowhere {
		r.live(node, m, func(id int, p *push) {
			if !reached || p.g <= best.G {
				best, reached = r.stateAt(id, m), true
			}
		})
	}
	return best, reached
}

// FirstOut returns the first step that takes any state of a node out, if one does.
func (r *Run) FirstOut(node world.Node) (first int, ever bool) {
	if v := r.visits[node]; v != nil && len(v.expansions) > 0 {
		return int(v.expansions[0]) + 1, true
	}
	for id := r.latestIn(node); id != none; id = r.pushes.at(int(id)).previous {
		if step, isOut := r.ClosedAt(int(id)); isOut && (!ever || step < first) {
			first, ever = step, true
		}
	}
	return first, ever
}

// Latest returns the state that has the node, heading and side of n, in a search that is no tree search.
func (r *Run) Latest(n world.Entry, m Moment) (entry State, reached bool) {
	r.live(n.Node, m, func(id int, p *push) {
		if p.state.variant() == variantOf(&n) {
			entry, reached = r.stateAt(id, m), true
		}
	})
	return entry, reached
}

// StepOf returns the step that made a push.
func (r *Run) StepOf(id int) int {
	if round := r.RoundAt(Moment{Pushes: id + 1}); id > 0 && id == round.FirstPush {
		return round.FirstStep
	}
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

// NextOpenedAt returns the first step that pushes a node after a moment. There must be one.
func (r *Run) NextOpenedAt(node world.Node, m Moment) int {
	if r.IsTree {
		return r.StepOf(int(between(r.visits[node].pushes, m.Pushes, r.pushes.len)[0]))
	}
	next := r.latestIn(node)
	for int(r.pushes.at(int(next)).previous) >= m.Pushes {
		next = r.pushes.at(int(next)).previous
	}
	return r.StepOf(int(next))
}

// PathTo follows the parent arrows, as they stand at a moment, and returns the nodes from the origin to n.
func (r *Run) PathTo(n world.Entry, m Moment) []world.Node {
	path := []world.Node{n.Node}
	for id := n.ParentID; id != none; {
		parent := r.pushes.at(id)
		if r.Options.Reopen { // the parent may since have found a better parent of its own
			variant := parent.state.variant()
			r.live(parent.state.node(), m, func(_ int, p *push) {
				if p.state.variant() == variant {
					parent = p
				}
			})
		}
		path, id = append(path, parent.state.node()), int(parent.parent)
	}
	slices.Reverse(path)
	return path
}

// Meeting returns the two halves of the cheapest path through both frontiers that is known at a moment.
func (r *Run) Meeting(m Moment) (pushed, other world.Entry, met bool) {
	known, _ := slices.BinarySearch(r.meetings, m.Pushes)
	if known == 0 {
		return pushed, other, false
	}
	pushed = r.Entry(r.meetings[known-1])
	other = pushed
	other.Backward = !other.Backward
	entry, _ := r.Latest(other, m)
	return pushed, entry.Entry, true
}

// Trail is the path as playback follows it: its nodes, or the ends of its jumps or lines.
func (r *Run) Trail() []world.Node { return r.trail }

// Traced returns the part of the trail that has been followed at a moment, as Trail()[first:end], and the index of the node last added.
// It grows from the goal, or with two frontiers from their meeting: first to the start, and then to the goal.
func (r *Run) Traced(m Moment) (first, end, newest int) {
	if m.Traced == 0 {
		return 0, 0, none
	}
	root := len(r.trail) - 1
	if meeting, _, met := r.Meeting(m); met && r.result.Found() {
		root = slices.Index(r.trail, meeting.Node)
	}
	if m.Traced <= root+1 {
		return root + 1 - m.Traced, root + 1, root + 1 - m.Traced
	}
	return 0, m.Traced, m.Traced - 1
}
