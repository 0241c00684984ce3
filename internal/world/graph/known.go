package graph

import (
	"sync"

	"astarlab/internal/world"
)

// known is what is worked out of a graph once, when it is first asked for. None of it depends on the places.
type known struct {
	prices    once[*prices]
	trueCosts once[[]float64]
	verdict   once[*world.HVerdict]
}

type once[T any] struct {
	sync.Once
	value T
}

func (o *once[T]) get(workOut func() T) T {
	o.Do(func() { o.value = workOut() })
	return o.value
}

// Places returns where each node is drawn: where it was put, or else where the layout puts it.
func (g *Graph) Places() []Point { return g.places.get(g.layOut) }

// TrueCosts returns the cost from each node to its nearest goal, or +Inf where there is no path.
func (g *Graph) TrueCosts() []float64 {
	return g.known.trueCosts.get(func() []float64 { return g.costsTo(g.goals) })
}

// JudgeH judges the table of h.
func (g *Graph) JudgeH() *world.HVerdict { return g.known.verdict.get(g.judgeH) }
