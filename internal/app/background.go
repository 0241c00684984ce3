package app

import (
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// background is the work that runs beside the window's loop.
type background struct {
	jobs     int
	finished chan func()

	trueCosts derived[[]float64]
	reach     derived[timeline.Reach]
}

// InBackground runs work, which must touch nothing of the app. Advance then runs what that returns.
func (a *App) InBackground(work func() (then func())) {
	a.jobs++
	go func() { a.finished <- work() }()
}

func (a *App) takeFinished() (some bool) {
	for {
		select {
		case then := <-a.finished:
			a.jobs, some = a.jobs-1, true
			then()
		default:
			return some
		}
	}
}

// Wait returns when all work in the background is done.
func (a *App) Wait() {
	for ; a.jobs > 0; a.jobs-- {
		(<-a.finished)()
	}
}

// derived is a value that takes a search to work out.
type derived[T any] struct {
	question question
	value    T
	isBusy   bool
}

type question struct {
	run        *timeline.Run
	generation int
	cell       pathfind.Point
}

// get answers at once on a small map. On a large one it reports false until the background has the answer.
func (d *derived[T]) get(a *App, cell pathfind.Point, answer func(scene.Scene) T) (value T, known bool) {
	const small = 64 * 64
	q, s := question{a.Run(), a.Run().Generation(), cell}, a.Boards.Search()
	switch {
	case d.question == q:
	case s.Grid.Width()*s.Grid.Height() <= small:
		d.question, d.value = q, answer(s)
	case d.isBusy:
		return value, false
	default:
		d.isBusy, s.Grid = true, s.Grid.Clone()
		a.InBackground(func() func() {
			value := answer(s)
			return func() { *d = derived[T]{question: q, value: value} }
		})
		return value, false
	}
	return d.value, true
}

// TrueCosts returns the cost from each cell to the goal under the selected board's moves, or nil until that is known.
func (a *App) TrueCosts() []float64 {
	costs, _ := a.trueCosts.get(a, a.Editor.scene.Goal, func(s scene.Scene) []float64 {
		costs, _ := pathfind.CostsTo(s.Grid, s.Goal, s.Options) // the board says why the settings are refused
		return costs
	})
	return costs
}

// Reach returns the best way from the start to a cell, once that is known.
func (a *App) Reach(cell pathfind.Point) (reach timeline.Reach, known bool) {
	return a.reach.get(a, cell, func(s scene.Scene) timeline.Reach { return timeline.ReachOf(s, s.Node(cell)) })
}
