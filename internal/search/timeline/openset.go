package timeline

import (
	"cmp"
	"iter"
	"slices"

	"astarlab/internal/world"
)

// ranked is an open push, with just enough to sort by.
type ranked struct {
	f, h       float64
	id, parent int32
	node       world.Node
}

// mostSorted bounds the work of a frame where the open set grows with each expansion: under depth first, and in a tree search.
const mostSorted = 20_000

// OpenSet returns the open nodes in the order in which they will come out. Two frontiers take turns.
// Of a stack or a tree with more than 20,000 open entries it lists no more than that, and only such as do come out.
func (r *Run) OpenSet(m Moment) (open []world.Entry) {
	for _, id := range r.AppendOpenIDs(nil, m) {
		open = append(open, r.Entry(id))
	}
	return open
}

// OpenCount is the size of the open set.
func (r *Run) OpenCount(m Moment) (count int) {
	if r.IsTree {
		return m.Pushes - m.Expansions
	}
	for range r.openIDs(m) {
		count++
	}
	return count
}

// AppendOpenIDs is OpenSet for every frame: it makes no garbage.
func (r *Run) AppendOpenIDs(ids []int, m Moment) []int {
	if (r.IsTree || r.Algorithm.DepthFirst) && r.OpenCount(m) > mostSorted {
		return r.appendComingOut(ids, m)
	}
	sides := &r.ranking
	sides[0], sides[1] = sides[0][:0], sides[1][:0]
	for id := range r.openIDs(m) {
		side := &sides[r.pushes.at(id).state&backwardBit/backwardBit]
		*side = append(*side, r.rank(id))
	}
	slices.SortFunc(sides[0], r.compare)
	slices.SortFunc(sides[1], r.compare)
	for rest, turn := *sides, m.Expansions; len(rest[0])+len(rest[1]) > 0; turn++ {
		if side := &rest[turn%2]; len(*side) > 0 {
			ids, *side = append(ids, int((*side)[0].id)), (*side)[1:]
		}
	}
	return ids
}

func (r *Run) openIDs(m Moment) iter.Seq[int] {
	return func(yield func(int) bool) {
		for first := 0; first < m.Pushes; first += blockSize {
			if b := r.blocks.at(first / blockSize); b.open == 0 && b.lastLeftAt <= m.time() {
				continue
			}
			for id := first; id < min(first+blockSize, m.Pushes); id++ {
				if r.pushes.at(id).leftAt > m.time() && !yield(id) {
					return
				}
			}
		}
	}
}

// appendComingOut reads the order from what the search goes on to do.
func (r *Run) appendComingOut(ids []int, m Moment) []int {
	for i, most := m.Expansions, len(ids)+mostSorted; i < r.Expansions() && len(ids) < most; i++ {
		if id := int(r.expansions.at(i).push); id < m.Pushes {
			ids = append(ids, id)
		}
	}
	return ids
}

func (r *Run) rank(id int) ranked {
	n := r.scored(id)
	return ranked{n.F, n.H, int32(id), int32(n.ParentID), n.Node}
}

func (r *Run) compare(a, b ranked) int {
	if a.f != b.f && !r.Algorithm.DepthFirst {
		return cmp.Compare(a.f, b.f)
	}
	entry := func(e ranked) world.Entry {
		return world.Entry{H: e.h, ID: int(e.id), ParentID: int(e.parent), Node: e.node}
	}
	return world.Compare(&r.Options, entry(a), entry(b))
}
