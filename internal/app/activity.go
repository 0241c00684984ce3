package app

import (
	"time"

	"astarlab/internal/files/store"
	"astarlab/internal/teach/practice"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
)

// activity is what the person does beside editing and playing. At most one of its parts is set.
type activity struct {
	reading  *Reading
	exercise *Exercise
	marked   *Marked

	setAside *setAside
}

// setAside is the person's own work, while a lesson or an exercise has the board.
type setAside struct {
	document
	history
	playback
	selected int // the board
}

// ownWork is the person's document, also while a lesson or an exercise has the board.
func (a *App) ownWork() *document {
	if a.setAside != nil {
		return &a.setAside.document
	}
	return &a.Editor.document
}

// borrow puts a scene on the board that is not the person's work.
func (a *App) borrow(s scene.Scene) {
	own := a.setAside
	if own == nil {
		a.Editor.EndGesture()
		own = &setAside{a.Editor.document, a.Editor.history, a.Player.playback, a.Boards.selected}
		own.playing = false
	}
	s = s.Snapshot()
	a.marked.stop()
	a.Openings++
	a.activity, a.Boards.selected, a.Notice = activity{setAside: own}, 0, Notice{}
	a.Editor.document, a.Editor.history = document{scene: s, origin: &origin{}}, history{}
	a.Player.playback = playback{rate: own.rate, line: endOfStep}
	a.Game.end()
	a.Agent.Dismiss()
	a.sceneChanged()
}

// Leave ends a lesson, an exercise or a marking, and brings back the person's own work.
func (a *App) Leave() {
	if own := a.setAside; own != nil {
		a.Editor.document, a.Editor.history, a.Player.playback = own.document, own.history, own.playback
		a.Boards.selected = own.selected
	} else if a.marked == nil {
		return
	}
	a.marked.stop()
	a.activity = activity{}
	a.Game.end()
	a.Agent.Dismiss()
	a.sceneChanged()
}

// chosen returns the cells that the person has had the selected board expand.
func (a *App) chosen() []world.Node {
	switch {
	case a.exercise != nil:
		return a.exercise.Chosen
	case a.marked == nil || a.marked.IsPath:
		return nil
	}
	return a.marked.rightNodes()
}

// Exercise is a search that the person runs.
type Exercise struct {
	practice.Session
	Level       string // its size, and whether it is hard
	Kind        string // what its best score is kept under
	IsGenerated bool
	Seed        uint64 // of a generated one

	isScored bool
}

// Exercise returns the exercise in hand, or nil.
func (a *App) Exercise() *Exercise { return a.exercise }

// OwnSearch is the scene of the selected board or, during a lesson or an exercise, of the person's own work.
func (a *App) OwnSearch() scene.Scene {
	if own := a.setAside; own != nil {
		all := own.scene.Boards()
		return own.scene.WithBoards(all[min(own.selected, len(all)-1)])
	}
	return a.Boards.selectedIn(a.Scene())
}

// Practise begins an exercise on a scene of one search.
func (a *App) Practise(s scene.Scene, exercise Exercise) {
	a.borrow(s)
	a.exercise = &exercise
}

// Choose is the person's choice of the node that comes out next.
func (a *App) Choose(n world.Node) {
	if e := a.exercise; e != nil && a.Run().Done() && e.Choose(a.Run(), n) {
		a.searchAgain()
		for !a.Run().Done() && a.Run().Expansions() < len(e.Chosen) {
			a.Run().Work(time.Time{})
		}
		e.Took(a.Run())
	}
}

// IsAsking reports whether an exercise is under way. The playhead is then the exercise's to move.
func (a *App) IsAsking() bool { return a.exercise != nil && !a.exercise.isScored }

// finishExercise shows the path, and keeps the score if it is the best.
func (a *App) finishExercise() (finished bool) {
	e := a.exercise
	if !a.IsAsking() || !e.IsOver(a.Run()) {
		return false
	}
	e.isScored = true
	if e.Percent() > a.Files.preferences.BestScores[e.Kind] {
		a.Files.Prefer(func(p *store.Preferences) {
			if p.BestScores == nil {
				p.BestScores = map[string]int{}
			}
			p.BestScores[e.Kind] = max(p.BestScores[e.Kind], e.Percent())
		})
	}
	a.Player.Walk()
	return true
}
