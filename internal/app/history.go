package app

import (
	"slices"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// document is what undo brings back.
type document struct {
	scene    scene.Scene
	origin   *origin
	revision int // differs between any two states of the work
}

// change leads back from the present state to another: first its cells, in reverse, and then its document.
type change struct {
	document
	cells []cellChange
}

type cellChange struct {
	x, y    int16
	terrain pathfind.Terrain
}

type history struct {
	undos, redos []change
	revisions    int
	inGesture    bool
	gestureSaved bool // the gesture in hand already has its entry in undos
}

// maxCellsKept is about 300 MB.
const maxCellsKept = 8 * pathfind.MaxCells

// BeginGesture makes all edits until EndGesture one step of undo.
func (w *App) BeginGesture() { w.inGesture, w.gestureSaved = true, false }

// EndGesture ends a drag.
func (w *App) EndGesture() { w.inGesture, w.gestureSaved = false, false }

// remember is called before each edit, and returns the entry that will undo it.
func (w *App) remember() *change {
	if !w.gestureSaved {
		w.forgetOldest()
		w.undos, w.redos, w.gestureSaved = append(w.undos, change{document: w.document}), nil, w.inGesture
	}
	w.revisions++
	w.revision = w.revisions
	return &w.undos[len(w.undos)-1]
}

func (w *App) forgetOldest() {
	cells, grid := 0, w.scene.Grid
	for i, c := range slices.Backward(w.undos) {
		if c.scene.Grid != grid {
			grid = c.scene.Grid
			cells += grid.Width() * grid.Height()
		}
		if cells > w.cellLimit {
			w.undos = slices.Delete(w.undos, 0, i+1)
			return
		}
	}
}

// CanUndo reports whether there is an edit to take back.
func (w *App) CanUndo() bool { return len(w.undos) > 0 }

// CanRedo reports whether there is an edit to make again.
func (w *App) CanRedo() bool { return len(w.redos) > 0 }

// Undo takes back the last edit.
func (w *App) Undo() { w.travel(&w.undos, &w.redos) }

// Redo makes an undone edit again.
func (w *App) Redo() { w.travel(&w.redos, &w.undos) }

func (w *App) travel(from, to *[]change) {
	if len(*from) == 0 {
		return
	}
	c, back := (*from)[len(*from)-1], change{document: w.document}
	for _, cell := range slices.Backward(c.cells) {
		p := pathfind.Point{X: int(cell.x), Y: int(cell.y)}
		back.cells = append(back.cells, cellChange{cell.x, cell.y, w.scene.Grid.At(p)})
		w.put(p, cell.terrain)
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, back)
	w.document, w.gestureSaved = c.document, false
	w.searchAgain()
}
