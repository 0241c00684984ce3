package game

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"maps"
	"slices"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// readingForm is the dialog that asks what a file leaves open, and shows the map that each answer gives.
type readingForm struct {
	*window
	input    mapfile.Input
	settings scene.Settings // from the command line
	file     mapfile.File
	problem  string
	preview  *image.RGBA
	walls    int

	tops            []uint32        // of a Tiled level: the uppermost tile of each cell
	marks           []textgrid.Mark // of a text grid, as they were last read
	cell, threshold string          // of a picture, as they are typed
}

func (w *window) askHowToRead(in mapfile.Input, settings scene.Settings) error {
	in.Hints.Marks, in.Hints.Walls.WallLayer = maps.Clone(in.Hints.Marks), slices.Clone(in.Hints.Walls.WallLayer)
	f := &readingForm{window: w, input: in, settings: settings}
	var err error
	if f.file, err = in.Read(w.app.Host()); err != nil && !mapfile.IsAmbiguous(err) {
		return err
	}
	var choices func(r *draw.Rect)
	title := "What is a wall in " + in.Name() + "?"
	switch {
	case !f.file.HasChoices():
		return errors.New(in.Name() + " can be read in only one way")
	case f.file.Level != nil:
		f.input.Hints.Walls.Either, choices = true, f.tileChoices
		if f.tops, err = f.file.Level.TopTiles(); err != nil {
			return err
		}
	case f.file.Text != nil:
		title, choices = "What are the marks in "+in.Name()+"?", f.markChoices
	default:
		choices = f.pictureChoices()
	}
	f.read()
	w.ui.Dialog(title, 700, func(r *draw.Rect) {
		top := r.Y
		choices(r)
		r.CutTop(10)
		f.showPreview(r.CutTop(min(380, max(90, w.ui.Bounds.H-210-(r.Y-top)))))
		w.formEnd(r, f.problem, f.summary(), ui.Item{Label: "Open", On: true, Disabled: f.problem, Do: f.open})
	})
	return nil
}

// open goes on without flags that do not fit the map.
func (f *readingForm) open() {
	f.ui.CloseAll()
	set, err := f.settings.ApplyTyped(f.file.Scene)
	if err == nil {
		f.file.Scene = set
	}
	f.show(f.file)
	f.app.Fail(err)
}

func (f *readingForm) summary() string {
	if f.problem != "" {
		return ""
	}
	s := f.file.Scene
	text := s.Size() + ", with " + words.Count(f.walls, "wall") + "."
	for _, end := range []pathfind.Point{s.Start, s.Goal} {
		if s.Grid.Contains(end) && s.Grid.At(end) == pathfind.Wall {
			text += " The mark at " + s.Name(end) + " is on a wall."
		}
	}
	return text
}

// read follows each choice. A map with marks that are not settled is shown too.
func (f *readingForm) read() {
	var err error
	if level := f.file.Level; level != nil {
		f.file.Scene, f.file.Notes, err = level.Scene(f.input.Hints.Walls)
		f.file.From = new(f.input)
	} else {
		f.file, err = f.input.Read(f.app.Host())
	}
	if f.problem, f.preview = "", nil; err != nil {
		f.problem = strings.TrimPrefix(err.Error(), f.input.Path+": ")
	}
	if f.file.Text != nil {
		f.takeMarks()
	} else if err != nil {
		return
	}
	grid := f.file.Scene.Grid
	span := max(grid.Width(), grid.Height())/700 + 1
	f.preview = image.NewRGBA(image.Rect(0, 0, (grid.Width()+span-1)/span, (grid.Height()+span-1)/span))
	f.walls = strings.Count(grid.String(), "#")
	for y := range f.preview.Rect.Dy() {
		for x := range f.preview.Rect.Dx() {
			f.preview.SetRGBA(x, y, color.RGBA(f.colourOf(pathfind.Point{X: x * span, Y: y * span})))
		}
	}
}

// colourOf gives each kind of tile a pale colour of its own, since the pictures of a tile set are not read.
func (f *readingForm) colourOf(cell pathfind.Point) draw.Colour {
	terrain := f.file.Scene.Grid.At(cell)
	if i := f.markAt(cell); i >= 0 {
		return colourOfMark(i, f.marks[i].Meaning)
	}
	if gid := f.tileAt(cell); gid != 0 && terrain != pathfind.Wall {
		hash := gid * 2654435761
		return draw.Colour{R: 140 + uint8(hash>>25)%110, G: 140 + uint8(hash>>17)%110, B: 140 + uint8(hash>>9)%110, A: 0xff}
	}
	return colourOfTerrain(terrain)
}

func colourOfTerrain(terrain pathfind.Terrain) draw.Colour {
	if terrain == pathfind.Wall {
		return draw.Ink
	}
	return draw.Mix(draw.FloorColour, draw.CurrentColour, float64(terrain-1)/10)
}

func (f *readingForm) tileAt(cell pathfind.Point) uint32 {
	if grid := f.file.Scene.Grid; f.tops != nil && grid.Contains(cell) {
		return f.tops[cell.Y*grid.Width()+cell.X]
	}
	return 0
}

// showPreview lets a click make walls of all cells that are like one, and floor again.
func (f *readingForm) showPreview(r draw.Rect) {
	u, s := &f.ui, f.file.Scene
	if f.preview == nil {
		return
	}
	v := new(draw.Camera).View(r, s.Grid, u.Scale)
	u.Bitmap(f.preview, v.Shown())
	u.Outline(v.Shown().Inset(-1, -1), 0, 1, u.Theme.Line)
	draw.MarkCell(&u.Canvas, v, s.Start, draw.StartColour)
	draw.MarkCell(&u.Canvas, v, s.Goal, draw.GoalColour)
	t, cell := u.SensePointer("Preview", v.Shown()), v.CellAt(u.In.Pointer)
	var name string
	var toggle func()
	if gid := f.tileAt(cell); gid != 0 {
		name, toggle = fmt.Sprint("Tile ", gid), func() { f.input.Hints.Walls.WallTiles = f.input.Hints.Walls.WallTiles.Toggled(gid); f.read() }
	} else if i := f.markAt(cell); i >= 0 {
		name, toggle = labelOf(f.marks[i]), f.setMark(f.marks[i], map[bool]textgrid.Meaning{true: textgrid.Floor, false: textgrid.Wall}[f.marks[i].Meaning == textgrid.Wall])
	}
	if toggle != nil && (t.Hovered || t.Held) {
		draw.MarkCell(&u.Canvas, v, cell, draw.PathColour)
		if u.Tip(t, v.RectOf(cell), name); t.Clicked {
			u.Do(toggle)
		}
	}
}
