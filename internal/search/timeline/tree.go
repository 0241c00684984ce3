package timeline

import (
	"slices"

	"astarlab/internal/world"
)

// In a tree search a node has an entry for each path to it, and may have a million. A board shows one of them.

// mostPushesOfTree keeps the record of a tree search within 250 MB. A million expansions of eight neighbours fit.
const mostPushesOfTree = 1 << 23

// mostCompared is how many of a node's latest entries are looked through for the one to show.
const mostCompared = 200

// visits are the pushes and the expansions of one node, each in their order.
type visits struct{ pushes, expansions []int32 }

func (l *log) visitsOf(node world.Node) *visits {
	if l.visits[node] == nil {
		l.visits[node] = &visits{}
	}
	return l.visits[node]
}

// visitsAt are those of the round in hand, up to a moment.
func (r *Run) visitsAt(node world.Node, m Moment) visits {
	all, round := r.visits[node], r.RoundAt(m)
	if all == nil {
		return visits{}
	}
	return visits{between(all.pushes, round.FirstPush, m.Pushes), between(all.expansions, round.FirstStep-1, m.Expansions)}
}

func between(sorted []int32, first, end int) []int32 {
	i, _ := slices.BinarySearch(sorted, int32(first))
	j, _ := slices.BinarySearch(sorted, int32(end))
	return sorted[i:max(i, j)]
}

// status is open for as long as any entry is.
func (v visits) status() Status {
	switch {
	case len(v.pushes) > len(v.expansions):
		return Open
	case len(v.pushes) > 0:
		return Closed
	}
	return Unseen
}

// shownInTree returns the entry that stands for a node: that of the path found, or the one being expanded, or
// the open one that is first in line, or the one expanded last.
func (r *Run) shownInTree(node world.Node, m Moment) (shown State, reached bool) {
	if id, isOnPath := r.pathEntries[node]; isOnPath && m.Traced > 0 {
		return r.stateAt(id, m), true
	}
	v := r.visitsAt(node, m)
	if last := len(v.expansions) - 1; last >= 0 && (v.status() == Closed || int(v.expansions[last]) == m.Expansions-1) {
		return State{r.Expanded(int(v.expansions[last]) + 1), true}, true
	}
	open := r.openInTree(v, m)
	if len(open) == 0 {
		return shown, false
	}
	return r.stateAt(int(slices.MinFunc(open, r.compare).id), m), true
}

// openInTree returns the latest open entries of a node, and at least one if it has any.
func (r *Run) openInTree(v visits, m Moment) []ranked {
	open, count := r.ranking[0][:0], len(v.pushes)-len(v.expansions)
	for i := len(v.pushes) - 1; len(open) < count && (len(open) == 0 || len(v.pushes)-i <= mostCompared); i-- {
		if id := int(v.pushes[i]); r.pushes.at(id).leftAt > m.time() {
			open = append(open, r.rank(id))
		}
	}
	r.ranking[0] = open
	return open
}

// statesInTree are the entry that is shown, and then other open ones in their order.
func (r *Run) statesInTree(node world.Node, m Moment) []State {
	shown, reached := r.shownInTree(node, m)
	if !reached {
		return nil
	}
	states, open := []State{shown}, r.openInTree(r.visitsAt(node, m), m)
	slices.SortFunc(open, r.compare)
	for _, other := range open {
		if int(other.id) != shown.ID {
			states = append(states, r.stateAt(int(other.id), m))
		}
	}
	return states
}

// OpenEntries counts those of one node in a tree search.
func (r *Run) OpenEntries(node world.Node, m Moment) int {
	v := r.visitsAt(node, m)
	return len(v.pushes) - len(v.expansions)
}

// changesInTree is Changes where that would be more work than a look at each node, or a round has wiped the board.
func (r *Run) changesInTree(to Moment, set func(world.Node, Status)) {
	for node := range r.visits {
		set(node, r.statusOf(node, to))
	}
}

// keepPathEntries notes which entries make up the path found.
func (r *Run) keepPathEntries() {
	r.pathEntries = map[world.Node]int{}
	for id := r.goalEntry(); id != none; id = int(r.pushes.at(id).parent) {
		r.pathEntries[r.pushes.at(id).state.node()] = id
	}
}

// isOnPathTo reports whether the way to an entry passes the state of another.
func (r *Run) isOnPathTo(end, other world.Entry) bool {
	for id := end.ID; id != none; id = int(r.pushes.at(id).parent) {
		if s := r.pushes.at(id).state; s.node() == other.Node && s.variant() == variantOf(&other) {
			return true
		}
	}
	return false
}
