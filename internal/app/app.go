// Package app is one scene, its runs, and all that a person can do with them. It draws nothing,
// and time reaches it as a plain value.
package app

import (
	"time"

	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
)

// App holds the work in the window, and ties its parts together.
type App struct {
	Editor Editor
	Boards Boards
	Player Player
	Agent  Agent
	Notice Notice
	// SearchTime is what the last Advance spent on searching.
	SearchTime time.Duration

	activity
	autosave
	background
}

// New returns an app at the first step of a scene that has a start and a goal. Its host is an empty one in memory.
func New(s scene.Scene) *App {
	a := &App{}
	a.Editor = Editor{document: document{scene: s, origin: &origin{slot: &store.Slot{}}}, cellLimit: maxCellsKept, boards: &a.Boards, agent: &a.Agent, changed: a.searchAgain}
	a.Player = Player{playback{rate: DefaultRate, line: endOfStep}, &a.Boards, &a.Agent, &a.Notice}
	a.finished, a.backlog, a.folder.Host = make(chan func()), &backlog{}, &host.Memory{}
	a.searchAgain()
	return a
}

// Host is where the files and the clipboard are. It may be used in a job.
func (a *App) Host() host.Host { return a.folder.Host }

// Scene returns the scene. Its grid is for reading only.
func (a *App) Scene() scene.Scene { return a.Editor.scene }

// Run returns the run of the selected board.
func (a *App) Run() *timeline.Run { return a.Boards.Run() }

// Select picks a board.
func (a *App) Select(board int) {
	if board == a.Boards.selected || board >= len(a.Boards.runs) {
		return
	}
	a.Boards.selected, a.Player.line = board, endOfStep
	a.Agent.Dismiss()
	if a.marked != nil {
		a.searchAgain()
	}
}

// Fail shows an error, if there is one.
func (a *App) Fail(err error) bool {
	if err != nil {
		a.Notice = Notice{Text: err.Error(), IsError: true}
	}
	return err != nil
}

// searchAgain restarts every run, and leaves the playhead where it is. Advance does the work.
func (a *App) searchAgain() {
	if boards := a.Scene().Boards(); a.marked != nil {
		a.markAgain(a.Scene().WithBoards(boards[min(a.Boards.selected, len(boards)-1)]))
	}
	a.Boards.restart(a.Scene(), a.chosen())
	if a.IsAsking() {
		a.Player.step = len(a.exercise.Chosen)
	}
	a.Agent.reconsider(a.Boards.Search())
}

// Advance lets time pass: it searches for a slice, plays, and walks. It reports whether anything changed.
// With no time elapsed, as between two events of one tick, the slice is short.
func (a *App) Advance(elapsed time.Duration) (changed bool) {
	began, slice := time.Now(), 8*time.Millisecond
	if elapsed == 0 {
		slice = time.Millisecond
	}
	changed = a.Agent.plan(began.Add(slice))
	changed = a.Boards.work(began.Add(slice)) || changed
	a.SearchTime = time.Since(began)
	a.autosaveSoon(elapsed)
	changed = a.takeFinished() || changed
	changed = a.finishExercise() || a.Notice.expire(elapsed) || changed || a.Player.playing || a.Agent.isMoving()
	a.Player.play(elapsed)
	a.Agent.walk(elapsed)
	return changed
}
