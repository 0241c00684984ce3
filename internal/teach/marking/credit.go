package marking

import (
	"math"
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
)

// tally counts the steps of an answer. Those that it lacks are wrong.
type tally struct{ right, wrong int }

// Grade is Check with partial credit: 1 for a right answer, and else the share of its steps that are right, to two decimals and below 1.
// A mistake costs its own step only.
func (t Task) Grade(text string) (mark Mark, score float64, err error) {
	defer catchStop(&err)
	m := t.marker()
	mark, _, err = m.mark(text, beginning+mostSteps(t.World))
	switch {
	case err != nil:
		return mark, 0, err
	case mark.Right:
		return mark, 1, nil
	}
	n := m.tallyAll(mark)
	return mark, min(0.99, math.Round(100*float64(n.right)/float64(n.right+max(1, n.wrong)))/100), nil
}

// tallyAll goes by the list that was asked for. Any other that is wrong costs one step, and so does a wrong cost.
func (m marker) tallyAll(mark Mark) (n tally) {
	if len(mark.lists) == 0 {
		return n
	}
	asked := max(0, slices.IndexFunc(mark.lists, func(v verdict) bool { return v.isPath == m.IsPath }))
	v, found := mark.lists[asked], []world.Node(nil)
	switch isMiswritten := len(mark.Mistakes) > 0 && mark.Mistakes[0].Rewrite != nil; {
	case v.isRight(), isMiswritten: // all of it is right in another notation, which is one mistake
		return tally{len(v.steps), 1}
	case v.isPath:
		n = m.tallyPath(v.steps)
	default:
		n, found = m.tallyOrder(v.list, v.steps)
	}
	for i, other := range mark.lists {
		followsFromOrder := other.isPath && slices.Equal(m.nodesOf(other.steps), found)
		if i != asked && !other.isRight() && !followsFromOrder {
			n.wrong++
		}
	}
	return n
}

func (m marker) nodesOf(steps []answer.Step) []world.Node {
	nodes := make([]world.Node, len(steps))
	for i, step := range steps {
		nodes[i] = m.Reader.Node(step.Place)
	}
	return nodes
}

// tallyPath takes a move for right if it is legal, and begins a cheapest way from where the person stood.
// The move that comes back from one misplaced node is not held against them.
func (m marker) tallyPath(steps []answer.Step) (n tally) {
	best, path := m.cheapest().Path, m.nodesOf(steps)
	if len(best) == 0 {
		return n
	}
	ends := m.World.Goals()
	if !m.cheapest().Found() {
		ends = best[len(best)-1:]
	}
	onward := m.costsToNearest(ends)
	m.begin(nil)
	illegal := 0 // moves in a row
	for i, node := range path {
		m.tick()
		move := path[max(0, i-1) : i+1]
		_, isLegal := m.search.PathCost(move)
		_, canStand := m.search.PathCost(path[i : i+1])
		switch {
		case i == 0 && node == best[0], i > 0 && isLegal && m.costOf(move)+onward[node] <= onward[move[0]]*slack && !math.IsInf(onward[node], 1):
			n.right, illegal = n.right+1, 0
		case i > 0 && isLegal:
			n.wrong, illegal = n.wrong+1, 0
		case illegal == 1 && canStand:
			n.right, illegal = n.right+1, illegal+1
		default:
			n.wrong, illegal = n.wrong+1, illegal+1
		}
	}
	if n.wrong == 0 && n.right >= len(best) { // the fault is in a score, or a turn
		n.right--
	}
	n.wrong = max(n.wrong, len(best)-n.right)
	return n
}
