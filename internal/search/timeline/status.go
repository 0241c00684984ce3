package timeline

import "astarlab/internal/world"

// Status is how a node stands, by its best state.
type Status uint8

// The statuses.
const (
	Unseen Status = iota
	Open
	Closed
	OpenBackward
	ClosedBackward
)

// statusOf is a quick form of Best.
func (r *Run) statusOf(node world.Node, m Moment) Status {
	if r.IsTree {
		return r.visitsAt(node, m).status()
	}
	var best *push
	r.live(node, m, func(_ int, p *push) {
		if best == nil || p.g <= best.g {
			best = p
		}
	})
	if best == nil {
		return Unseen
	}
	status := Open
	if best.state&backwardBit != 0 {
		status = OpenBackward
	}
	if best.leftAt <= m.time() {
		status++
	}
	return status
}

// Changes calls set with the status at one moment of each node that may have had another
// at an earlier or a later one. Of several calls for a node, the last counts.
func (r *Run) Changes(from, to Moment, set func(node world.Node, status Status)) {
	if r.IsTree && (r.RoundAt(from) != r.RoundAt(to) || int(max(from.time()-to.time(), to.time()-from.time())) > len(r.visits)) {
		r.changesInTree(to, set)
		return
	}
	// Going forward with one state a node, a push tells its node's status by itself.
	isDirect := from.time() <= to.time() && !r.hasVariants
	first := min(from.Pushes, to.Pushes)
	change := func(id int) {
		switch p := r.pushes.at(id); {
		case r.IsTree:
			set(p.state.node(), r.statusOf(p.state.node(), to))
		case !isDirect && int(p.previous) >= first: // an earlier push of the node has done it
		case !isDirect && p.previous == none && id >= to.Pushes:
			set(p.state.node(), Unseen)
		case !isDirect:
			set(p.state.node(), r.statusOf(p.state.node(), to))
		case p.leftAt <= to.time():
			set(p.state.node(), Closed)
		default:
			set(p.state.node(), Open)
		}
	}
	for i := min(from.Expansions, to.Expansions); i < max(from.Expansions, to.Expansions); i++ {
		if id := int(r.expansions.at(i).push); id < first {
			change(id)
		}
	}
	for id := first; id < max(from.Pushes, to.Pushes); id++ {
		change(id)
	}
}
