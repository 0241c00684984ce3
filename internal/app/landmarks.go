package app

import (
	"slices"
	"sync/atomic"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// landmarks are the tables that the boards go by. Boards with the same moves and costs share one, and it lasts until the grid
// is edited. On a large map a job makes them, and the boards wait.
type landmarks struct {
	tables []*pathfind.Landmarks

	job        *Job
	subject    scene.Scene  // of the job
	isOutdated *atomic.Bool // the job is
}

func (l *landmarks) giveUp() {
	if l.job.Running() {
		l.isOutdated.Store(true)
	}
}

// keepFor drops the tables that no board of a scene can use, and the work on one.
func (l *landmarks) keepFor(s scene.Scene) {
	isForJob := func(o pathfind.Options) bool {
		board := s.WithBoards(o)
		return board.UsesLandmarks() && algorithm.Same(board.MovesAndCosts(), l.subject.MovesAndCosts())
	}
	if l.job.Running() && (s.Grid != l.subject.Grid || !slices.ContainsFunc(s.Boards(), isForJob)) {
		l.giveUp()
	}
	l.tables = slices.DeleteFunc(l.tables, func(table *pathfind.Landmarks) bool {
		return !slices.ContainsFunc(s.Boards(), func(o pathfind.Options) bool { return table.IsFresh(s.Grid, o) })
	})
}

// worldOf returns that of a scene's first board, and reports whether it can be searched yet.
func (l *landmarks) worldOf(s scene.Scene) (w world.World, isReady bool) {
	const small = 64 * 64
	if !s.UsesLandmarks() {
		return s.World(), true
	}
	for _, table := range l.tables {
		if table.IsFresh(s.Grid, s.Options) {
			return s.WorldWith(table), true
		}
	}
	if s.Grid.Width()*s.Grid.Height() > small {
		return s.WorldWith(nil), false
	}
	table, _ := pathfind.NewLandmarks(s.Grid, s.Options, nil) // the options have been checked
	l.tables = append(l.tables, table)
	return s.WorldWith(table), true
}

// prepareLandmarks keeps one job at the first table that is awaited. One for an earlier edit gives up before the next begins,
// so that a drag does not start one for each frame.
func (a *App) prepareLandmarks() {
	l, board := &a.Boards.landmarks, slices.Index(a.Boards.isWaiting[:], true)
	switch {
	case l.job.Running():
	case board < 0 || !a.Game.HasSearch():
		l.job = nil
	case l.job != nil: // Esc has stopped it
		l.job = nil
		a.dropLandmarks()
	default:
		a.startLandmarks(a.Scene().Boards()[board])
	}
}

func (a *App) startLandmarks(options pathfind.Options) {
	l, grid, isOutdated := &a.Boards.landmarks, a.Scene().Grid.Clone(), new(atomic.Bool)
	l.subject = a.Scene().WithBoards(options)
	l.isOutdated, l.job = isOutdated, a.Jobs.Start(&Job{Title: "preparing the landmarks", Work: func(progress world.Progress) func() {
		table, err := pathfind.NewLandmarks(grid, options, func(share float64) error {
			if isOutdated.Load() {
				return errStopped
			}
			return progress(share)
		})
		return func() {
			l.job, l.subject = nil, scene.Scene{}
			if err == nil && !isOutdated.Load() {
				l.tables = append(l.tables, table)
				a.searchAgain()
			}
		}
	}})
}

// dropLandmarks gives each board that waits for them the heuristic that needs none.
func (a *App) dropLandmarks() {
	boards := a.Scene().Boards()
	for i := range boards {
		if a.Boards.isWaiting[i] {
			boards[i].Heuristic = pathfind.AutoHeuristic
		}
	}
	a.Editor.SetBoards(boards...)
	a.Notice = Notice{Text: "Stopped preparing the landmarks, so the heuristic is Auto."}
}
