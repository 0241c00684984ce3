package app

import (
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// derived is a value that takes a search to work out.
type derived[T any] struct {
	question question
	value    T
	job      *Job
}

type question struct {
	run        *timeline.Run
	generation int
	node       world.Node
}

// get answers at once on a small map. On a large one it reports false until a job has the answer.
// One job runs at a time, so that a drag does not start one for each frame.
func (d *derived[T]) get(a *App, n world.Node, answer func(scene.Scene, world.Progress) T) (value T, known bool) {
	const small = 64 * 64
	q, s := question{a.Run(), a.Run().Generation(), n}, a.Boards.Search()
	switch {
	case d.question == q:
	case s.World().Nodes() <= small:
		d.question, d.value = q, answer(s, nil)
	case !d.job.Running():
		s = s.Snapshot()
		d.job = a.Jobs.Start(&Job{Work: func(progress world.Progress) func() {
			value := answer(s, progress)
			return func() { d.question, d.value = q, value }
		}})
	}
	if d.question != q {
		return value, false
	}
	return d.value, true
}

// TrueCosts returns the cost from each node to its nearest goal under the selected board's moves, or nil until that is known.
func (a *App) TrueCosts() []float64 {
	costs, _ := a.trueCosts.get(a, world.Nowhere, func(s scene.Scene, progress world.Progress) []float64 {
		if s.Graph != nil {
			return s.Graph.TrueCosts()
		}
		var least []float64
		for _, goal := range s.Goals() {
			costs, _ := pathfind.CostsToWith(s.Grid, goal, s.Options, progress) // the board says why the settings are refused
			for n := range min(len(least), len(costs)) {
				costs[n] = min(costs[n], least[n])
			}
			least = costs
		}
		return least
	})
	return costs
}

// Reach returns the best way from the start to a node, once that is known.
func (a *App) Reach(n world.Node) (reach timeline.Reach, known bool) {
	return a.reach.get(a, n, func(s scene.Scene, _ world.Progress) timeline.Reach { return timeline.ReachOf(s.World(), n) })
}
