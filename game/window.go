package game

import (
	"math/rand/v2"
	"path/filepath"

	"astarlab/game/dialog"
	"astarlab/game/frame"
	"astarlab/game/panel"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world"
)

// screen is the size of the window in device pixels, and the pixels a point at 100%.
type screen struct {
	width, height int
	density       float64
	isTouched     bool // it is worked with fingers
}

// window lays the panels out, and hands them the input.
type window struct {
	*frame.Frame
	toolbar   panel.Toolbar
	settings  panel.Settings
	gameRow   panel.GameRow
	board     *panel.Board
	side      *panel.Side
	sentence  panel.Sentence
	transport panel.Transport
	timings   timings

	files     *dialog.Files
	newMap    dialog.NewMap
	resize    dialog.Resize
	terrains  dialog.Terrains
	practice  *dialog.Practice
	clipboard clipboard

	activity               activity
	openings               int
	game                   app.GameKind
	wasFolded              bool             // the side panel was, before the game
	said                   explain.Sentence // in the last frame, for a page's live region
	lastInput              ui.Input
	lastNotice             string
	lastScreen             screen
	closes, flipFullScreen bool // asked for, and still for the game loop to do
}

// activity is what the person does beside editing and playing.
type activity struct {
	lesson     *lesson.Lesson
	exercise   *app.Exercise
	marking    bool
	answerFile string
}

func newWindow(a *app.App) *window {
	f := &frame.Frame{App: a, Random: rand.New(rand.NewPCG(rand.Uint64(), 0))}
	w := &window{Frame: f, openings: a.Openings, board: &panel.Board{Frame: f, Terrain: 5}, files: &dialog.Files{Frame: f}, practice: &dialog.Practice{Frame: f}}
	w.settings.Frame, w.transport.Frame, w.newMap.Frame, w.resize.Frame, w.terrains.Frame = f, f, f, f, f
	w.toolbar = panel.Toolbar{Frame: f, Board: w.board, File: w.fileMenu, NewMap: w.newMapMenu, Learn: w.learnMenu, View: w.viewMenu}
	w.side, w.sentence = panel.NewSide(w.board, w.files, w.practice), panel.Sentence{Frame: f, Files: w.files}
	w.board.EditTerrain, w.gameRow = w.terrains.Show, panel.GameRow{Frame: f, Board: w.board}
	w.clipboard = clipboard{Frame: f, files: w.files}
	return w
}

func (w *window) askToClose() { w.files.AskToClose(func() { w.closes = true }) }

func (w *window) title() string {
	name := "Untitled"
	switch b := w.App; {
	case b.Reading() != nil:
		return b.Reading().Title + " – astarlab"
	case b.Exercise() != nil:
		return "Practice – astarlab"
	case b.Editor.Path() != "":
		name = filepath.Base(b.Editor.Path())
	}
	if w.App.Editor.Unsaved() {
		name = "*" + name
	}
	return name + " – astarlab"
}

// scale is in device pixels a point.
func (w *window) scale(s screen) float64 { return s.density * float64(w.Percent()) / 100 }

// update takes a tick's input, and reports whether it made a new frame. Paused and untouched, it makes none.
func (w *window) update(in ui.Input, s screen) bool {
	changed := w.App.Advance(in.Elapsed)
	w.clipboard.serveField(&in)
	if !changed && !w.UI.Restless() && !in.Differs(&w.lastInput) && s == w.lastScreen {
		return false
	}
	w.lastInput, w.lastScreen, w.Width = in, s, float64(s.width)/s.density
	w.followApp()
	if in.AnyPressed() && !w.board.Dragging() {
		w.App.Editor.BeginGesture()
		w.board.UsesCursor = false
	}
	w.UI.Begin(s.width, s.height, w.scale(s), draw.ThemeOf(w.App.Files.Preferences().Light))
	w.UI.Start(in)
	w.UI.ForFingers, w.Stacked = s.isTouched, w.OnPage() && !w.Embedded && stacks(w.UI.Bounds)
	w.App.Player.SetBySwap(w.side.ShowsHeap())
	w.Actions, w.Step = w.makeActions(), w.App.Player.Shown(w.App.Boards.Selected())
	if w.OnPage() { // by the end of the frame, the step may be of a search that is gone
		w.said = w.sentence.Current()
	}
	if job := w.App.Jobs.Shown(); job != nil && !job.Unstoppable && w.UI.TakeFirst("Escape") {
		w.UI.Do(w.App.Jobs.StopShown)
	}
	w.board.TakeEscape()
	switch {
	case w.Embedded:
		w.layOutEmbedded(w.UI.Bounds)
	case w.Stacked:
		w.layOutStacked(w.UI.Bounds)
	default:
		w.layOut(w.UI.Bounds)
	}
	if !w.Embedded {
		w.side.TakeLessonKeys()
	}
	if w.side.ShowsHeap() != w.App.Player.BySwap() { // the layout has folded the panel
		w.UI.Do(func() { w.App.Player.SetBySwap(w.side.ShowsHeap()) })
	}
	w.takeShortcuts()
	if len(in.Dropped) > 0 {
		w.UI.Do(func() { w.files.Drop(in.Dropped...) })
	}
	w.UI.End()
	if !in.AnyDown() {
		w.App.Editor.EndGesture()
	}
	return true
}

// followApp shows a new map from its beginning, and a new activity whole.
func (w *window) followApp() {
	if w.openings != w.App.Openings {
		w.openings = w.App.Openings
		w.UI.CloseAll() // a dialog is about the work that it was opened on
		w.UI.Rewind(pageID)
	}
	w.followGame()
	if w.board.Follow() {
		w.side.Asked = world.Nowhere
	}
	now := activity{exercise: w.App.Exercise()}
	if marked := w.App.Marked(); marked != nil {
		now.marking, now.answerFile = true, marked.File
	}
	if reading := w.App.Reading(); reading != nil {
		now.lesson = reading.Lesson
	}
	if now != w.activity && now != (activity{}) {
		w.Folded, w.Hidden = false, false
	}
	w.activity = now
	w.side.FollowPage()
}

// followGame folds the side panel for each game, and puts it back after the last.
func (w *window) followGame() {
	kind := w.App.Game.Kind
	if w.game == app.NoGame {
		w.wasFolded = w.Folded
	}
	if kind != w.game {
		w.game, w.Folded = kind, kind != app.NoGame || w.wasFolded
	}
	if w.IsPlainGame() && w.App.Player.Step() < w.App.Boards.LastStep() { // it has no timeline to get there by
		w.App.Player.Last()
	}
}

// layOut gives the board all the room that the rest can spare.
func (w *window) layOut(r draw.Rect) {
	w.toolbar.Draw(&r, panel.Margin)
	r.CutTop(8)
	r.CutBottom(panel.Gap)
	r = r.Inset(panel.Margin, 0)
	side := w.side.Place(&r)
	w.drawSettings(&r)
	if w.side.IsShown() {
		w.side.Draw(side)
	}
	hasTransport, sentence := w.drawTransport(&r), 72.0
	if hasTransport {
		r.CutBottom(8)
		sentence = min(sentence, max(48, r.H/5))
	}
	w.sentence.Draw(r.CutBottom(sentence))
	if r.H > 280 && (!w.IsLow() || len(w.App.Boards.Runs()) == 1) {
		w.board.DrawLegend(r.CutBottom(w.board.LegendHeight(r.W, r.H)))
	} else {
		r.CutBottom(6)
	}
	if w.side.ShowsHeap() {
		r.CutTop(4)
		w.side.DrawHeap(r.CutRight(min(r.W*0.56, 640)))
		r.CutRight(panel.Gap)
	}
	w.board.Draw(r, w.side.Marks())
	w.timings.show(&w.UI, r)
}

func (w *window) drawSettings(r *draw.Rect) {
	switch {
	case w.App.Exercise() != nil:
	case w.App.Game.Kind != app.NoGame:
		w.gameRow.Draw(r)
	case w.IsLow():
		w.settings.DrawChips(r)
	default:
		w.settings.Draw(r)
	}
}
