package timeline

import (
	"slices"

	"astarlab/internal/world"
)

// SearchTree is the entries of the round in hand, each under its parent, as textbooks draw them.
type SearchTree struct {
	Entries []TreeEntry // a parent comes before its children
	Roots   []int       // two frontiers have one each
	Current int         // the entry being expanded, or -1
	// Whole is false where the round has too many entries, and the tree is only the end of the way to the current one.
	Whole bool
}

// TreeEntry is a place in a SearchTree. Step is the one that expanded it, or else the one that made it.
type TreeEntry struct {
	world.Entry
	Fate     Fate
	Step     int
	Children []int
	OnPath   bool // the way to the current entry, or at the end the path, passes it
}

// Fate is what has become of an entry so far.
type Fate uint8

// The fates.
const (
	Waiting Fate = iota
	Expanded
	Replaced  // by a later entry of the same state
	PastLimit // so it was never pushed
)

// The bounds of a tree: all of its entries, or else so many levels of so many children.
const (
	mostInTree   = 300
	mostLevels   = 24
	mostChildren = 12
)

// TreeAt returns the search tree as a step leaves it.
func (r *Run) TreeAt(s Step) SearchTree {
	m, round := s.Moment, r.RoundAt(s.Moment)
	t := SearchTree{Current: none, Whole: m.Pushes-round.FirstPush <= mostInTree}
	var ids, ends []int
	if m.Expansions >= max(1, round.FirstStep) {
		ends = r.endsOfPath(m)
	}
	for id := round.FirstPush; id < m.Pushes && t.Whole; id++ {
		ids = append(ids, id)
	}
	if !t.Whole {
		ids = r.branch(ends[0], m)
	}
	places := map[int]int{}
	for _, id := range ids {
		places[id] = len(t.Entries)
		t.add(r.treeEntry(id, m), places)
	}
	for _, id := range ends {
		for i, isShown := places[id]; isShown; i, isShown = places[t.Entries[i].ParentID] {
			t.Entries[i].OnPath = true
		}
	}
	if s.Current != world.Nowhere {
		t.Current = places[ends[0]]
	}
	for i := range ids {
		if r.Algorithm.Deepens && t.Entries[i].Fate == Expanded && (t.Whole || t.Entries[i].OnPath) {
			t.addCutOff(r, i, s)
		}
	}
	return t
}

func (t *SearchTree) add(e TreeEntry, places map[int]int) {
	if parent, isShown := places[e.ParentID]; isShown {
		t.Entries[parent].Children = append(t.Entries[parent].Children, len(t.Entries))
	} else {
		t.Roots = append(t.Roots, len(t.Entries))
	}
	t.Entries = append(t.Entries, e)
}

// addCutOff puts the neighbours that were past the limit among the children of an entry, in the order in which all were tried.
func (t *SearchTree) addCutOff(r *Run, parent int, s Step) {
	step, pushed := t.Entries[parent].Step, t.Entries[parent].Children
	if step == s.Number && !s.Whole && s.Relaxation == nil {
		return
	}
	var children []int
	for _, tried := range Relaxations(r, step) {
		switch {
		case len(pushed) > 0 && t.Entries[pushed[0]].ID == tried.To.ID && tried.Kind.IsPush():
			children, pushed = append(children, pushed[0]), pushed[1:]
		case tried.Kind == CutOff && len(children) < mostChildren:
			children = append(children, len(t.Entries))
			t.Entries = append(t.Entries, TreeEntry{Entry: tried.To, Fate: PastLimit, Step: step})
		}
		if step == s.Number && tried.To.Node == s.Tried {
			break
		}
	}
	t.Entries[parent].Children = children
}

// endsOfPath are the entry expanded last or, once the path is being followed, what it is followed from.
func (r *Run) endsOfPath(m Moment) []int {
	last := int(r.expansions.at(m.Expansions - 1).push)
	if m.Traced == 0 || !r.result.Found() {
		return []int{last}
	}
	if pushed, other, met := r.Meeting(m); met {
		return []int{pushed.ID, other.ID}
	}
	return []int{r.goalEntry()}
}

// branch returns the last entries of the way to one, with their children, in the order of their IDs.
func (r *Run) branch(end int, m Moment) (ids []int) {
	for id, level := end, 0; id != none && level < mostLevels; id, level = int(r.pushes.at(id).parent), level+1 {
		ids = append(ids, id)
		step, ever := r.ClosedAt(id)
		if !ever || step > m.Expansions {
			continue
		}
		first := r.poppedAt(step).Pushes
		for child := first; child < min(first+mostChildren, r.At(step).Pushes, m.Pushes); child++ {
			if int(r.pushes.at(child).parent) == id {
				ids = append(ids, child)
			}
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

func (r *Run) treeEntry(id int, m Moment) TreeEntry {
	e := TreeEntry{Entry: r.Entry(id), Step: r.StepOf(id)}
	switch step, isExpanded := r.ClosedAt(id); {
	case r.pushes.at(id).leftAt > m.time():
	case isExpanded:
		e.Fate, e.Step = Expanded, step
	default:
		e.Fate = Replaced
	}
	return e
}

// goalEntry is the push at which a search with one frontier has found its path.
func (r *Run) goalEntry() int {
	if last := r.Expanded(r.Expansions()); r.EndsAt(last) {
		return last.ID
	}
	return r.pushes.len - 1 // it stopped at the push
}
