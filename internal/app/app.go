// Package app is one scene, its runs, and all that a person can do with them. It draws nothing,
// and time reaches it as a plain value.
package app

import (
	"slices"
	"sync"
	"time"

	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/grading"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// App holds the work in the window, and ties its parts together.
type App struct {
	Editor Editor
	Boards Boards
	Player Player
	Agent  Agent
	Game   Game
	Jobs   Jobs
	Files  Files
	Notice Notice
	// Openings counts the maps that have been put on the board in place of another piece of work.
	Openings int
	// SearchTime is what the last Advance spent on searching, and on new jobs.
	SearchTime time.Duration

	activity
	class      *grading.Class
	generating sync.Mutex
	judging    judging
	formula    formulaDraft
	trueCosts  derived[[]float64]
	reach      derived[timeline.Reach]
}

// New returns an app at the first step of a scene that has a start and a goal. Its host is an empty one in memory.
func New(s scene.Scene) *App {
	a := &App{}
	a.Editor = Editor{document: document{scene: s, origin: &origin{slot: &store.Slot{}}}, cellLimit: maxCellsInHistory, boards: &a.Boards, jobs: &a.Jobs, agent: &a.Agent, fog: &a.Game.Fog, changed: a.sceneChanged, moved: a.nodeMoved}
	a.Player = Player{playback: playback{rate: DefaultRate, line: endOfStep}, boards: &a.Boards, agent: &a.Agent, notice: &a.Notice}
	a.Agent.boards, a.Game = &a.Boards, newGame(&a.Player)
	a.Jobs = Jobs{notice: &a.Notice}
	a.Files = Files{editor: &a.Editor, jobs: &a.Jobs, notice: &a.Notice}
	a.Files.autosave = autosave{folder: store.Folder{Host: &host.Memory{}}, jobs: &a.Jobs, notice: &a.Notice, backlog: &backlog{}}
	a.searchAgain()
	return a
}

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
		a.markAgain()
	}
}

// Fail shows an error, if there is one.
func (a *App) Fail(err error) { a.Notice.fail(err) }

// sceneChanged brings all that depends on the scene up to date.
func (a *App) sceneChanged() {
	a.Jobs.sceneChanged()
	if a.marked != nil {
		a.markAgain()
	} else {
		a.searchAgain()
	}
}

// nodeMoved is sceneChanged for an edit that leaves every search as it is.
func (a *App) nodeMoved() {
	a.Jobs.sceneChanged()
	from := a.Agent.origin()
	a.Agent.reconsider(a.Boards.selectedIn(a.Scene()))
	if a.Agent.origin() == from {
		a.Boards.show(a.Scene(), from)
	} else {
		a.searchAgain()
	}
}

// searchAgain restarts every run, and leaves the playhead where it is. Advance does the work.
func (a *App) searchAgain() {
	if a.WhyNoGame() != "" {
		a.Game.end()
	}
	a.Agent.reconsider(a.Boards.selectedIn(a.Scene()))
	if a.marked != nil && a.Agent.Rerouted { // the mark is of the search from the start
		a.Agent.Pose = Pose{}
	}
	a.Boards.restart(a.Scene(), a.Agent.origin(), a.chosen())
	if a.IsAsking() {
		a.Player.step = len(a.exercise.Chosen)
	}
}

// Advance lets time pass: it ends the jobs that are done, searches for a slice, plays, and walks. It reports whether anything changed.
// With no time elapsed, as between two events of one tick, the slice is short.
func (a *App) Advance(elapsed time.Duration) (changed bool) {
	began, slice := time.Now(), 8*time.Millisecond
	if elapsed == 0 {
		slice = time.Millisecond
	}
	a.prepareLandmarks()
	changed = a.Jobs.advance(elapsed, began.Add(slice))
	changed = a.Game.HasSearch() && a.Boards.work(began.Add(slice)) || changed
	changed = a.Agent.takePath() || changed
	a.SearchTime = time.Since(began)
	changed = a.Game.advance(elapsed, began.Add(slice), a.Editor.inGesture) || changed
	a.Files.autosave.soon(a.ownWork(), elapsed)
	changed = a.finishExercise() || a.Notice.expire(elapsed, a.Game.Kind == NoGame) || changed || a.Player.playing || a.Agent.isMoving()
	a.Player.play(elapsed)
	a.Agent.walk(elapsed, a.Player.Speed())
	return changed
}

// ToggleCompare keeps the person's own search as the selected one. One that is not among the four takes the place of BFS.
// Landmarks are set beside the distance that they improve on instead.
func (a *App) ToggleCompare() {
	own := a.Boards.Options()
	if len(a.Boards.Runs()) > 1 {
		a.Editor.SetBoards(own)
		return
	}
	if a.Boards.Search().UsesLandmarks() {
		a.Editor.SetBoards(algorithm.WithoutLandmarks(own), own)
		a.Select(1)
		return
	}
	boards := algorithm.Family(own)
	i := slices.IndexFunc(boards, func(o pathfind.Options) bool { return o.Algorithm == own.Algorithm })
	if i < 0 {
		i = slices.IndexFunc(boards, func(o pathfind.Options) bool { return o.Algorithm == pathfind.BFS })
	}
	boards[i] = own
	a.Editor.SetBoards(boards...)
	a.Select(i)
}
