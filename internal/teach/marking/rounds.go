package marking

import (
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/pathfind"
)

// round is how far a search that deepens has come.
type round struct {
	number int // from 1
	limit  float64
	path   []world.Entry // from the start to the node that came out last
}

func (r *round) observe(e world.Event) {
	switch e.Kind {
	case pathfind.NewRound:
		*r = round{r.number + 1, e.Entry.F, nil}
	case pathfind.Expanded:
		r.path = append(r.upTo(e.Entry.ParentID), e.Entry)
	}
}

// upTo is the path as far as an entry, or empty if that is not on it.
func (r *round) upTo(id int) []world.Entry {
	end := len(r.path)
	for end > 0 && r.path[end-1].ID != id {
		end--
	}
	return r.path[:end]
}

// whyLeftOut says why a neighbour of a node on the path is not open, if the round has a reason of its own.
func (f *follower) whyLeftOut(i int, node world.Node, best world.Entry) *verdict {
	path, limit := f.round.path, f.round.limit
	if best.ParentID < 0 { // the round has just ended
		path, limit = f.lastRound.path, f.lastRound.limit
	}
	for at, from := range slices.Backward(path) {
		f.tick()
		edges := f.search.Edges(from)
		j := slices.IndexFunc(edges, func(e world.Edge) bool { return e.To.Node == node && e.Obstacle == world.NoObstacle })
		switch {
		case j >= 0 && slices.ContainsFunc(path[:at+1], func(e world.Entry) bool { return e.Node == node }):
			return wrongAt(i, Finding{Kind: OnPath, Node: node, Other: from.Node})
		case j >= 0 && edges[j].To.F > limit:
			return wrongAt(i, Finding{Kind: PastLimit, Node: node, Other: from.Node, Value: edges[j].To.F, Against: limit})
		case j >= 0 || from.ID == best.ParentID:
			return nil
		}
	}
	return nil
}

// checkLimit is for a step that begins a round. What stands before the first may be a title, such as "up to limit 3".
func (f *follower) checkLimit(i int, chosen world.Entry) *verdict {
	for _, score := range f.list.Scores(f.steps[i]) {
		if score.Name == answer.Limit && f.round.number > 1 && chosen.ParentID < 0 && !score.Is(f.round.limit) {
			return wrongAt(i, Finding{Kind: WrongLimit, Value: f.round.limit, At: f.round.number, Score: score})
		}
	}
	return nil
}

// skipToRound runs the search until that round begins.
func (f *follower) skipToRound(number int) {
	for done := false; !done && f.round.number < number; done = f.search.Run(1) {
		f.tick()
	}
}
