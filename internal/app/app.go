// Package app is one scene, its runs, and all that a person can do with them. It draws nothing,
// and time reaches it as a plain value.
package app

import (
	"time"

	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// searchSlice is the time that a frame gives to searching.
const searchSlice = 8 * time.Millisecond

// App holds the work in the window.
type App struct {
	// Notice is a message for the person, until it is dismissed or replaced.
	Notice Notice
	// SearchTime is what the last Advance spent on searching.
	SearchTime time.Duration

	document
	history
	playback
	activity
	autosave
	background
	runs     []*timeline.Run // one a board
	selected int
	agent    agent

	cellLimit int // of the grids that only the history holds
}

// Notice is a message. The zero value is none.
type Notice struct {
	Text    string
	IsError bool
	// IsReading marks what was assumed in reading a map, which the person may change.
	IsReading bool
	age       time.Duration
}

// New returns an app at the first step of a scene that has a start and a goal. Its host is an empty one in memory.
func New(s scene.Scene) *App {
	w := &App{document: document{scene: s, origin: &origin{slot: &store.Slot{}}}, playback: playback{rate: DefaultRate, line: endOfStep}}
	w.finished, w.backlog, w.folder.Host = make(chan func()), &backlog{}, &host.Memory{}
	w.cellLimit = maxCellsKept
	w.searchAgain()
	return w
}

// Host is where the files and the clipboard are. It may be used in the background.
func (w *App) Host() host.Host { return w.folder.Host }

// Scene returns the scene. Its grid is for reading only.
func (w *App) Scene() scene.Scene { return w.scene }

// Runs returns a run for each board.
func (w *App) Runs() []*timeline.Run { return w.runs }

// Run returns the run of the selected board.
func (w *App) Run() *timeline.Run { return w.runs[w.selected] }

// Options returns the settings of the selected board, as they were set.
func (w *App) Options() pathfind.Options { return w.Run().World.SearchOptions() }

// Selected returns the board that the settings, the sentence and the side panel are about.
func (w *App) Selected() int { return w.selected }

// Select picks a board.
func (w *App) Select(board int) {
	if board != w.selected && board < len(w.runs) {
		w.selected, w.line = board, endOfStep
		if w.agent.dismiss(); w.marked != nil {
			w.searchAgain()
		}
	}
}

// expireNotice takes away a message that is no error, once it has been read. An error waits for the playhead to move.
func (w *App) expireNotice(elapsed time.Duration) (expired bool) {
	w.Notice.age += elapsed
	return !w.Notice.IsError && w.dropReadNotice()
}

// dropReadNotice makes way for the step's sentence, if there has been time to read the message in its place.
func (w *App) dropReadNotice() (dropped bool) {
	const toNotice, perLetter = 2 * time.Second, 70 * time.Millisecond
	if n := w.Notice; n.Text == "" || n.age <= toNotice+perLetter*time.Duration(len(n.Text)) {
		return false
	}
	w.Notice = Notice{}
	return true
}

// Fail shows an error, if there is one, and reports whether there was.
func (w *App) Fail(err error) bool {
	if err != nil {
		w.Notice = Notice{Text: err.Error(), IsError: true}
	}
	return err != nil
}

// searchAgain restarts every run, and leaves the playhead where it is. Advance does the work.
func (w *App) searchAgain() {
	boards := w.scene.Boards()
	for len(w.runs) < len(boards) {
		w.runs = append(w.runs, &timeline.Run{})
	}
	clear(w.runs[len(boards):])
	w.runs, w.selected = w.runs[:len(boards)], min(w.selected, len(boards)-1)
	if w.marked != nil {
		w.markAgain(w.scene.WithBoards(boards[w.selected]))
	}
	for i, options := range boards {
		if i == w.selected {
			w.runs[i].Restart(w.scene.WithBoards(options), w.chosen()...)
		} else {
			w.runs[i].Restart(w.scene.WithBoards(options))
		}
	}
	if w.IsAsking() {
		w.step = len(w.exercise.Chosen)
	}
	w.agent.reconsider(w.Search())
}

// Advance lets time pass: it searches for a slice, plays, and walks. It reports whether anything changed.
func (w *App) Advance(elapsed time.Duration) (changed bool) {
	began := time.Now()
	changed = w.search(began.Add(searchSlice))
	w.SearchTime = time.Since(began)
	w.autosaveSoon(elapsed)
	changed = w.takeFinished() || changed
	changed = w.finishExercise() || w.expireNotice(elapsed) || changed || w.playing || w.agent.isMoving()
	w.play(elapsed)
	w.agent.walk(elapsed)
	return changed
}

// search gives the slice first to the agent, then to the searches that are shown, and last to the verdicts'.
func (w *App) search(deadline time.Time) (worked bool) {
	worked = w.agent.plan(deadline)
	for _, wantDone := range []bool{false, true} {
		for _, run := range w.runs {
			if run.Busy() && run.Done() == wantDone && (!worked || time.Now().Before(deadline)) {
				run.Work(deadline)
				worked = true
			}
		}
	}
	return worked
}

// Searching reports whether a search that is shown is still under way.
func (w *App) Searching() bool {
	for _, run := range w.runs {
		if !run.Done() {
			return true
		}
	}
	return false
}
