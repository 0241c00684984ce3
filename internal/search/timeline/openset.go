package timeline

import (
	"cmp"
	"slices"

	"astarlab/internal/world"
)

// ranked is an open push, with just enough to sort by.
type ranked struct {
	f, h float64
	id   int32
	node world.Node
}

// OpenSet returns the open nodes in the order in which they will come out. Two frontiers take turns.
func (r *Run) OpenSet(m Moment) (open []world.Entry) {
	for _, id := range r.AppendOpenIDs(nil, m) {
		open = append(open, r.Entry(id))
	}
	return open
}

// AppendOpenIDs is OpenSet for every frame: it makes no garbage.
func (r *Run) AppendOpenIDs(ids []int, m Moment) []int {
	sides := &r.ranking
	sides[0], sides[1] = sides[0][:0], sides[1][:0]
	for first := 0; first < m.Pushes; first += blockSize {
		if b := r.blocks.at(first / blockSize); b.open == 0 && b.lastLeftAt <= m.time() {
			continue
		}
		for id := first; id < min(first+blockSize, m.Pushes); id++ {
			if p := r.pushes.at(id); p.leftAt > m.time() {
				n, side := r.scored(id), &sides[p.state&backwardBit/backwardBit]
				*side = append(*side, ranked{n.F, n.H, int32(id), p.state.node()})
			}
		}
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

func (r *Run) compare(a, b ranked) int {
	if a.f != b.f {
		return cmp.Compare(a.f, b.f)
	}
	entry := func(e ranked) world.Entry { return world.Entry{H: e.h, ID: int(e.id), Node: e.node} }
	return world.Compare(&r.Options, entry(a), entry(b))
}
