package game

import (
	"path/filepath"

	"astarlab/internal/explain"
	"astarlab/internal/look"
	"astarlab/internal/mapfile"
	"astarlab/internal/scene"
	"astarlab/internal/ui"
	"astarlab/internal/workbench"
	"astarlab/pathfind"
)

// screen is the size of the window in device pixels, and the pixels a point at 100%.
type screen struct {
	width, height int
	density       float64
}

// window is all that is on the screen, and the state that only the screen has.
type window struct {
	bench *workbench.Workbench
	ui    ui.UI

	tool    tool
	brush   pathfind.Terrain
	drag    drag
	camera  look.Camera
	mapSize string // the camera fits the map again when this changes
	boards  [scene.MaxBoards]look.Board
	views   []look.View
	openSet openSetCache
	newMap  newMapForm
	stepped bool // the person has found playback, and needs the first hint no more

	// These are worked out anew in each frame.
	actions actions
	beat    explain.Beat   // of the selected board
	marked  pathfind.Point // the cell of the row that is pointed at

	lastInput  ui.Input
	lastScreen screen
}

func newWindow(bench *workbench.Workbench) *window {
	return &window{bench: bench, brush: 5, newMap: newMapForm{kind: emptyKind}}
}

func (w *window) title() string {
	if path := w.bench.Path(); path != "" {
		return filepath.Base(path) + " – astarlab"
	}
	return "astarlab"
}

// scale is in device pixels a point.
func (w *window) scale(s screen) float64 { return s.density }

// update takes a tick's input, and reports whether it made a new frame. Paused and untouched, it makes none.
func (w *window) update(in ui.Input, s screen) bool {
	changed := w.bench.Advance(in.Elapsed)
	if !changed && !w.ui.Restless() && !in.Differs(&w.lastInput) && s == w.lastScreen {
		return false
	}
	w.lastInput, w.lastScreen = in, s
	if size := w.bench.Scene().Size(); size != w.mapSize {
		w.mapSize, w.camera = size, look.Camera{}
	}
	w.stepped = w.stepped || w.bench.Step() > 0
	if in.AnyPressed() && w.drag.kind == notDragging {
		w.bench.BeginGesture()
	}
	w.ui.Begin(s.width, s.height, w.scale(s), &look.Dark)
	w.ui.Start(in)
	w.actions, w.beat, w.marked = w.makeActions(), w.bench.Beat(w.bench.Selected()), scene.Nowhere
	w.layOut(w.ui.Bounds)
	w.takeShortcuts()
	if len(in.Dropped) > 0 {
		w.ui.Do(func() { w.open(in.Dropped[0]) })
	}
	w.ui.End()
	if !in.AnyDown() {
		w.bench.EndGesture()
	}
	return true
}

const (
	margin = 14
	gap    = 10
)

// layOut gives the board all the room that the rest can spare.
func (w *window) layOut(r look.Rect) {
	w.toolbar(&r)
	r.CutTop(8)
	r.CutBottom(gap)
	r = r.Inset(margin, 0)
	side := r.CutRight(min(max(r.W*0.285, 318), 400))
	r.CutRight(margin)
	w.settingsRow(&r)
	w.sidePanel(side)
	w.transport(&r)
	r.CutBottom(8)
	w.sentence(&r)
	w.legend(&r)
	w.boardArea(r)
}

func (w *window) open(path string) {
	w.ui.CloseAll()
	if !w.bench.Fail(w.bench.Open(path, mapfile.Hints{})) {
		w.camera, w.bench.Notice = look.Camera{}, workbench.Notice{}
	}
}
