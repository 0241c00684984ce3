package app

import (
	"astarlab/internal/files/store"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/teach/practice"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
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
}

// borrow puts a scene on the board that is not the person's work.
func (w *App) borrow(s scene.Scene) {
	own := w.setAside
	if own == nil {
		w.EndGesture()
		own = &setAside{w.document, w.history, w.playback}
		own.playing = false
	}
	s.Grid = s.Grid.Clone()
	w.activity, w.selected, w.Notice = activity{setAside: own}, 0, Notice{}
	w.document, w.history = document{scene: s, origin: &origin{}}, history{}
	w.playback = playback{rate: own.rate, line: endOfStep}
	w.agent.dismiss()
	w.searchAgain()
}

// Leave ends a lesson, an exercise or a marking, and brings back the person's own work.
func (w *App) Leave() {
	if own := w.setAside; own != nil {
		w.document, w.history, w.playback = own.document, own.history, own.playback
	} else if w.marked == nil {
		return
	}
	w.activity = activity{}
	w.agent.dismiss()
	w.searchAgain()
}

// chosen returns the cells that the person has had the selected board expand.
func (w *App) chosen() (nodes []world.Node) {
	switch {
	case w.exercise != nil:
		return w.exercise.Chosen
	case w.marked == nil || w.marked.IsPath:
		return nil
	}
	for _, cell := range w.marked.rightCells() {
		nodes = append(nodes, w.scene.Node(cell))
	}
	return nodes
}

// Reading is a lesson that is open.
type Reading struct {
	*lesson.Lesson
	Index       int // of the page
	AnswerShown bool
}

// Page returns the page that is open.
func (r *Reading) Page() *lesson.Page { return &r.Pages[r.Index] }

// Reading returns the lesson that is open, or nil.
func (w *App) Reading() *Reading { return w.reading }

// Read opens a page of a lesson, and sets the board as that says.
func (w *App) Read(l *lesson.Lesson, index int) {
	page := &l.Pages[index]
	w.borrow(page.Scene)
	w.reading, w.step, w.byLine = &Reading{Lesson: l, Index: index}, page.Step, page.ByLine
	if page.Rate > 0 {
		w.rate, w.playing = page.Rate, true
	}
}

// Exercise is a search that the person runs.
type Exercise struct {
	practice.Session
	Kind string // what its best score is kept under
	Seed uint64 // of a generated one

	isScored bool
}

// Exercise returns the exercise in hand, or nil.
func (w *App) Exercise() *Exercise { return w.exercise }

// Search is the scene of the selected board.
func (w *App) Search() scene.Scene { return w.scene.WithBoards(w.Options()) }

// OwnSearch is the scene of the selected board or, during a lesson or an exercise, of the person's own work.
func (w *App) OwnSearch() scene.Scene {
	if w.setAside != nil {
		return w.setAside.scene.WithBoards(w.setAside.scene.Options)
	}
	return w.Search()
}

// Practise begins an exercise on a scene of one search.
func (w *App) Practise(s scene.Scene, exercise Exercise) {
	w.borrow(s)
	w.exercise = &exercise
}

// Choose is the person's choice of the cell that comes out next.
func (w *App) Choose(cell pathfind.Point) {
	if e := w.exercise; e != nil && w.Run().Done() && e.Choose(w.Run(), w.scene.Node(cell)) {
		w.searchAgain()
		e.Took(w.Run())
	}
}

// IsAsking reports whether an exercise is under way. The playhead is then the exercise's to move.
func (w *App) IsAsking() bool { return w.exercise != nil && !w.exercise.isScored }

// finishExercise shows the path, and keeps the score if it is the best.
func (w *App) finishExercise() (finished bool) {
	e := w.exercise
	if !w.IsAsking() || !e.IsOver(w.Run()) {
		return false
	}
	e.isScored = true
	if e.Percent() > w.preferences.BestScores[e.Kind] {
		w.Prefer(func(p *store.Preferences) {
			if p.BestScores == nil {
				p.BestScores = map[string]int{}
			}
			p.BestScores[e.Kind] = max(p.BestScores[e.Kind], e.Percent())
		})
	}
	w.Walk()
	return true
}
