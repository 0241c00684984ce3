package app

import (
	"slices"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// document is what undo brings back.
type document struct {
	scene     scene.Scene
	origin    *origin
	revision  int // differs between any two states of the work
	mapNumber int // the revision at which the map was put on the board
}

// change leads back from the present state to another: first its cells, in reverse, and then its document.
type change struct {
	document
	cells []cellChange
}

type cellChange struct {
	x, y   int16
	ground pathfind.Terrain
	isWall bool
}

func (d *document) cellAsItIs(cell pathfind.Point) cellChange {
	return cellChange{int16(cell.X), int16(cell.Y), d.scene.Ground(cell), d.scene.Grid.At(cell) == pathfind.Wall}
}

type history struct {
	undos, redos []change
	revisions    int
	inGesture    bool
	gestureSaved bool // the gesture in hand already has its entry in undos
}

const (
	maxCellsInHistory   = 8 * pathfind.MaxCells // about 300 MB
	maxChangesInHistory = pathfind.MaxCells / 2 // about 50 MB
)

// Editor holds the scene, and makes the edits that undo takes back.
type Editor struct {
	document
	history
	cellLimit int // of the maps that only the history holds

	Brush     Brush
	uncovered map[pathfind.Point]bool // in the stroke in hand

	boards  *Boards
	jobs    *Jobs
	agent   *Agent
	fog     *Fog
	changed func() // is called after each edit
	moved   func() // in its place, if the edit is nothing to a search
}

// ForgetUndo makes the scene as it is the first that undo can reach.
func (e *Editor) ForgetUndo() { e.undos = nil }

// BeginGesture makes all edits until EndGesture one step of undo.
func (e *Editor) BeginGesture() { e.inGesture, e.gestureSaved = true, false }

// EndGesture ends a drag.
func (e *Editor) EndGesture() { e.inGesture, e.gestureSaved = false, false }

// remember is called before each edit, and returns the entry that will undo it.
func (e *Editor) remember() *change {
	if e.scene.Grid != nil && e.scene.Covered == nil {
		e.scene.Covered = &scene.Covered{}
	}
	if !e.gestureSaved {
		e.forgetOldest()
		e.undos, e.redos, e.gestureSaved = append(e.undos, change{document: e.document}), nil, e.inGesture
	}
	e.revisions++
	e.revision = e.revisions
	return &e.undos[len(e.undos)-1]
}

func (e *Editor) forgetOldest() {
	cells, changes, later := 0, 0, e.scene
	for i, c := range slices.Backward(e.undos) {
		cells, changes, later = cells+cellsOnlyIn(c.scene, later), changes+len(c.cells), c.scene
		if cells > e.cellLimit || changes > maxChangesInHistory {
			e.undos = slices.Delete(e.undos, 0, i+1)
			return
		}
	}
}

// cellsOnlyIn is the memory of a scene's map that a later scene does not share, in cells.
func cellsOnlyIn(s, later scene.Scene) int {
	const cellsANode, cellsAnArc = 35, 30
	switch g := s.Graph; {
	case s.Grid == later.Grid && g == later.Graph:
		return 0
	case g == nil && s.Covered.Count() > 0:
		return s.Grid.Width() * s.Grid.Height() * 3 / 2
	case g == nil:
		return s.Grid.Width() * s.Grid.Height()
	case g.SearchedAs(later.Graph):
		return cellsANode * len(g.Nodes())
	default:
		return cellsANode*len(g.Nodes()) + cellsAnArc*len(g.Arcs())
	}
}

// CanUndo reports whether there is an edit to take back.
func (e *Editor) CanUndo() bool { return len(e.undos) > 0 }

// CanRedo reports whether there is an edit to make again.
func (e *Editor) CanRedo() bool { return len(e.redos) > 0 }

// Undo takes back the last edit.
func (e *Editor) Undo() { e.travel(&e.undos, &e.redos) }

// Redo makes an undone edit again.
func (e *Editor) Redo() { e.travel(&e.redos, &e.undos) }

func (e *Editor) travel(from, to *[]change) {
	if len(*from) == 0 {
		return
	}
	c, back := (*from)[len(*from)-1], change{document: e.document}
	back.cells = make([]cellChange, 0, len(c.cells))
	for _, cell := range slices.Backward(c.cells) {
		p := pathfind.Point{X: int(cell.x), Y: int(cell.y)}
		back.cells = append(back.cells, e.cellAsItIs(p))
		e.scene.PutGround(p, cell.ground, cell.isWall)
		e.tellOfEditedCells()
	}
	*from, *to = (*from)[:len(*from)-1], append(*to, back)
	e.document, e.gestureSaved = c.document, false
	e.changed()
}

// MapNumber stays the same through the edits of a map, and changes when another takes its place, by undo too.
func (e *Editor) MapNumber() int { return e.mapNumber }

// Path is the file that the work came from, if any.
func (e *Editor) Path() string { return e.origin.path }

// Unsaved reports whether the work has changed since it was opened or saved.
func (e *Editor) Unsaved() bool { return e.isUnsaved() }

func (d *document) isUnsaved() bool { return d.revision != d.origin.saved }

// Input returns what the work was read from, if that can be read in another way.
func (e *Editor) Input() (in mapfile.Input, isKnown bool) {
	if e.origin.input != nil {
		return *e.origin.input, true
	}
	return mapfile.Input{Path: e.origin.path}, e.origin.path != ""
}
