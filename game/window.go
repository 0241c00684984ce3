package game

import (
	"math/rand/v2"
	"path/filepath"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// screen is the size of the window in device pixels, and the pixels a point at 100%.
type screen struct {
	width, height int
	density       float64
}

// window is all that is on the screen, and the state that only the screen has.
type window struct {
	app    *app.App
	ui     ui.UI
	random *rand.Rand

	tool         tool
	brush        pathfind.Terrain
	drag         drag
	camera       draw.Camera
	mapSize      string // the camera fits the map again when this changes
	openings     int
	activity     activity
	boards       [scene.MaxBoards]draw.Board
	views        []draw.View
	openSet      openSetCache
	newMap       newMapForm
	pane         pane
	overlay      draw.Overlay
	asked        pathfind.Point // the cell that the Why pane is about
	cursor       pathfind.Point // where the keyboard is on the board
	hidden       bool           // the result and the order of the open set are
	folded       bool           // the side panel is
	isNarrow     bool           // the window is, which folds the side panel
	timings      timings
	practiceForm practiceForm
	page         *lesson.Page // the one that the view has been set for

	pasted         string // into a field, and still to be typed there
	closes         bool   // at the end of this tick
	lastFolder     string // that the picker was in
	usesCursor     bool   // the keys, not the mouse, were the last to work the board
	flipFullScreen bool   // asked for, and still to do
	stepped        bool   // the person has found playback, and needs the first hint no more

	// These are worked out anew in each frame.
	actions actions
	step    timeline.Step    // of the selected board
	hovered pathfind.Point   // the cell under the pointer or the cursor
	lit     []algorithm.Line // the lines of code of the note that is pointed at
	marked  pathfind.Point   // the cell of the row that is pointed at

	lastInput  ui.Input
	lastScreen screen
}

func newWindow(a *app.App) *window {
	return &window{
		app: a, random: rand.New(rand.NewPCG(rand.Uint64(), 0)),
		brush: 5, newMap: newMapForm{kind: emptyKind}, asked: scene.Nowhere, cursor: a.Scene().Start,
	}
}

func (w *window) title() string {
	name := "Untitled"
	switch b := w.app; {
	case b.Reading() != nil:
		return b.Reading().Title + " – astarlab"
	case b.Exercise() != nil:
		return "Practice – astarlab"
	case b.Editor.Path() != "":
		name = filepath.Base(b.Editor.Path())
	}
	if w.app.Editor.Unsaved() {
		name = "*" + name
	}
	return name + " – astarlab"
}

// scale is in device pixels a point.
func (w *window) scale(s screen) float64 { return s.density * float64(w.percent()) / 100 }

// update takes a tick's input, and reports whether it made a new frame. Paused and untouched, it makes none.
func (w *window) update(in ui.Input, s screen) bool {
	changed := w.app.Advance(in.Elapsed)
	w.clipboardInField(&in)
	if !changed && !w.ui.Restless() && !in.Differs(&w.lastInput) && s == w.lastScreen {
		return false
	}
	w.lastInput, w.lastScreen = in, s
	w.followApp()
	if in.AnyPressed() && w.drag.kind == notDragging {
		w.app.Editor.BeginGesture()
		w.usesCursor = false
	}
	w.ui.Begin(s.width, s.height, w.scale(s), draw.ThemeOf(w.app.Preferences().Light))
	w.ui.Start(in)
	w.actions, w.step, w.marked = w.makeActions(), w.app.Player.Shown(w.app.Boards.Selected()), scene.Nowhere
	if job := w.app.Jobs.Shown(); job != nil && !job.Unstoppable && w.ui.TakeFirst("Escape") {
		w.ui.Do(w.app.Jobs.StopShown)
	}
	w.layOut(w.ui.Bounds)
	w.takeShortcuts()
	if len(in.Dropped) > 0 {
		w.ui.Do(func() { w.drop(in.Dropped[0]) })
	}
	w.ui.End()
	if !in.AnyDown() {
		w.app.Editor.EndGesture()
	}
	return true
}

// followApp sets the view for a new map, or a new page of a lesson.
func (w *window) followApp() {
	s := w.app.Scene()
	if size := s.Size(); size != w.mapSize || w.app.Openings != w.openings {
		w.mapSize, w.openings, w.camera, w.asked, w.cursor = size, w.app.Openings, draw.Camera{}, scene.Nowhere, s.Start
	}
	var page *lesson.Page
	if reading := w.app.Reading(); reading != nil {
		page = reading.Page()
	}
	if page != w.page {
		if w.page, w.overlay, w.camera = page, draw.NoOverlay, (draw.Camera{}); page != nil {
			w.overlay, w.folded = page.Overlay, false
		}
		w.ui.Rewind(sidePanelID)
	}
	now := activity{exercise: w.app.Exercise(), marked: w.app.Marked()}
	if page != nil {
		now.lesson = w.app.Reading().Lesson
	}
	if now != w.activity && now != (activity{}) {
		w.folded, w.hidden = false, false
	}
	w.activity, w.stepped = now, w.stepped || w.app.Player.Step() > 0 || page != nil || now.marked != nil
}

// activity is what the person does beside editing and playing.
type activity struct {
	lesson   *lesson.Lesson
	exercise *app.Exercise
	marked   *app.Marked
}

// hidesAnswers reports whether the person is to work out what comes next.
func (w *window) hidesAnswers() bool {
	reading := w.app.Reading()
	isAsked := reading != nil && reading.Page().Question != "" && !reading.AnswerShown && w.app.Player.Step() == reading.Page().Step
	return w.hidden || w.app.IsAsking() || isAsked
}

const (
	margin = 14
	gap    = 10
)

// isLow reports whether the settings give their row up to the board, and go in the toolbar.
func (w *window) isLow() bool { return w.ui.Bounds.H < 580 }

// layOut gives the board all the room that the rest can spare.
func (w *window) layOut(r draw.Rect) {
	w.toolbar(&r)
	r.CutTop(8)
	r.CutBottom(gap)
	r = r.Inset(margin, 0)
	if isNarrow := r.W < 760; isNarrow != w.isNarrow {
		w.isNarrow, w.folded = isNarrow, isNarrow && w.activityCard() == nil
	}
	var side draw.Rect
	if !w.folded {
		side = r.CutRight(min(max(r.W*0.285, 318), 400, r.W*0.48))
		r.CutRight(margin)
	}
	if w.app.Exercise() == nil && w.isLow() {
		w.chips(&r, w.settingsIn(scene.Rare, scene.Textbook))
	} else if w.app.Exercise() == nil {
		w.settingsRow(&r)
	}
	if !w.folded {
		w.sidePanel(side)
	}
	if !w.app.IsAsking() {
		w.transport(&r)
		r.CutBottom(8)
	}
	w.sentence(&r)
	if r.H > 280 {
		w.legend(&r)
	} else {
		r.CutBottom(6)
	}
	w.boardArea(r)
	w.showTimings(r)
}
