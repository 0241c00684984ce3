package timeline

import (
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// ChoiceKind is why an expansion took its node out, and no other.
type ChoiceKind uint8

// The kinds. From ByHand on, the node was tied with the runner-up, as under depth first all the neighbours of one node are.
const (
	OnlyOpen ChoiceKind = iota
	Lowest
	OnTop // of the stack: a later step pushed it than the runner-up
	ByHand
	LowerH
	SameH // and put in last
	FirstIn
	LastIn
	FirstInReadingOrder
	FirstByName
	FirstNeighbour
)

// Choice is the node that an expansion took out, and the one that was next in line.
type Choice struct {
	Kind            ChoiceKind
	Taken, RunnerUp world.Entry
}

// Choice returns that of a step from 1 to Expansions().
func (r *Run) Choice(step int) Choice {
	c, id := Choice{Taken: r.Expanded(step)}, r.expansions.at(step-1).runnerUp
	if id == none {
		return c
	}
	c.RunnerUp = r.Entry(int(id))
	switch ties := r.Options.Ties; {
	case !r.Algorithm.DepthFirst && c.Taken.F != c.RunnerUp.F:
		c.Kind = Lowest
	case world.Compare(&r.Options, c.Taken, c.RunnerUp) > 0:
		c.Kind = ByHand
	case r.Algorithm.DepthFirst && c.Taken.ParentID == c.RunnerUp.ParentID:
		c.Kind = FirstNeighbour
	case r.Algorithm.DepthFirst:
		c.Kind = OnTop
	case ties == pathfind.ByName && c.Taken.Node != c.RunnerUp.Node:
		c.Kind = FirstByName
	case ties == pathfind.LowH && c.Taken.H != c.RunnerUp.H:
		c.Kind = LowerH
	case ties == pathfind.LowH && r.Algorithm.Key == algorithm.F:
		c.Kind = SameH
	case ties == pathfind.FIFO || ties == pathfind.ByName:
		c.Kind = FirstIn
	case ties == pathfind.Reading && c.Taken.Node != c.RunnerUp.Node:
		c.Kind = FirstInReadingOrder
	default:
		c.Kind = LastIn
	}
	return c
}
