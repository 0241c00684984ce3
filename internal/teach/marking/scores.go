package marking

import (
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

func scoreOf(n pathfind.Node, name answer.Name) float64 {
	switch name {
	case answer.G:
		return n.G
	case answer.H:
		return n.H
	}
	return n.F
}

// checkScores compares what is stated of step i with its node. The verdict is empty if all agrees.
// A number with no name that is none of the scores may be anything, so it is no mistake but unreadable.
func (m marker) checkScores(l *answer.List, step answer.Step, i int, n pathfind.Node) verdict {
	var successors []pathfind.Node
	for _, score := range l.Scores(step) {
		of, pushed := n, ""
		if score.IsPushed {
			if successors == nil {
				successors = m.searcher.Successors(n)
			}
			cell := score.Pushed()
			j := slices.IndexFunc(successors, func(next pathfind.Node) bool { return next.Cell == cell })
			if j < 0 {
				return wrongAt(i, "%s cannot be pushed from %s", m.Scene.Name(cell), m.Scene.Name(n.Cell))
			}
			of, pushed = successors[j], ", as this step pushes it,"
		}
		switch {
		case score.Name == answer.NoScore:
		case score.Name == answer.Unnamed, score.Name == answer.Term:
			values := []float64{n.G, n.H, n.F - n.G}
			if score.Name == answer.Unnamed {
				values = append(values, n.F, float64(i), float64(i+1), m.moveCost(n))
			}
			if !slices.ContainsFunc(values, score.Is) {
				v := wrongAt(i, "a number has no name")
				v.unreadable = answer.Errorf(step.Line, "%v has no name, and is none of g, h and f at %s: write it as g=%[1]v, or give the columns headings", score.Number, m.Scene.Name(n.Cell))
				return v
			}
		case !score.Is(scoreOf(of, score.Name)):
			return wrongAt(i, "%s%s has %v = %s, not %v", m.Scene.Name(of.Cell), pushed, score.Name,
				words.Round(scoreOf(of, score.Name), max(2, min(int(score.Decimals), 9))), score.Number)
		}
	}
	return verdict{}
}

func (m marker) moveCost(n pathfind.Node) float64 {
	cost, _ := m.searcher.PathCost([]pathfind.Point{n.Parent, n.Cell}) // 0 at the start
	return cost
}
