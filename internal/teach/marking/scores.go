package marking

import (
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
)

func scoreOf(n world.Entry, name answer.Name) float64 {
	switch name {
	case answer.G:
		return n.G
	case answer.H:
		return n.H
	}
	return n.F
}

// checkScores compares what is stated of step i with its entry. It is nil if all agrees.
// A number with no name that is none of the scores may be anything, so it is no mistake but unreadable.
func (m marker) checkScores(l *answer.List, step answer.Step, i int, n world.Entry) *verdict {
	var edges []world.Edge
	for _, score := range l.Scores(step) {
		of := n
		if score.IsPushed {
			if edges == nil {
				edges = m.search.Edges(n)
			}
			pushed := m.Reader.Node(score.Pushed())
			j := slices.IndexFunc(edges, func(e world.Edge) bool { return e.To.Node == pushed && e.Obstacle == world.NoObstacle })
			if j < 0 {
				return wrongAt(i, Finding{Kind: NotPushed, Place: score.Pushed(), Other: n.Node})
			}
			of = edges[j].To
		}
		switch {
		case score.Name == answer.NoScore, score.Name == answer.Limit:
		case score.Name == answer.F && m.assumed != nil && m.assumed.Kind == answer.ByHAlone && score.Is(of.G+of.H): // worked out, and then not used
		case score.Name == answer.Unnamed, score.Name == answer.Term:
			values := []float64{n.G, n.H, n.F - n.G}
			if score.Name == answer.Unnamed {
				values = append(values, n.F, float64(i), float64(i+1), m.costOf([]world.Node{n.Parent, n.Node}))
			}
			if !slices.ContainsFunc(values, score.Is) {
				return &verdict{Finding: Finding{Kind: unnamedNumber, Step: i + 1, Node: n.Node, Score: score}, line: step.Line}
			}
		case !score.Is(scoreOf(of, score.Name)):
			return wrongAt(i, Finding{Kind: WrongScore, Node: of.Node, Value: scoreOf(of, score.Name), Score: score})
		}
	}
	return nil
}
