package dialog

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/color"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/ldtk"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/files/tiled"
	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// preview is the dialog that asks what a file leaves open, and shows the map that each answer gives.
type preview struct {
	*frame.Frame
	reading               // the latest that a job has made
	input   mapfile.Input // with the choices as they are now. Its slices and maps are replaced, never changed
	job     *app.Job

	cell, threshold string   // of a picture, as they are typed
	mayBeGrid       bool     // as well as a graph
	page            int      // of the values of an LDtk level
	layers          []string // of a Tiled level, and its groups that were walls
}

// reading is a file under some choices. A map with marks that are not settled is shown too.
type reading struct {
	file    mapfile.File
	err     error
	problem string
	bitmap  *image.RGBA
	graph   *graphPicture // in place of the bitmap
	walls   int
	tops    []uint32        // of a Tiled level: the uppermost tile of each cell
	marks   []textgrid.Mark // of a text grid, as they were last read
	ldtk    *ldtk.Reading   // the last that there was to choose from
}

// AskHowToRead shows the preview.
func (d *Files) AskHowToRead(in mapfile.Input, done func(error)) {
	f := &preview{Frame: d.Frame, input: in}
	f.readThen(func() {
		switch {
		case f.err != nil && !mapfile.IsAmbiguous(f.err):
			done(f.err)
		case !f.file.HasChoices():
			done(errors.New(in.Name() + " can be read in only one way"))
		default:
			done(nil)
			f.show()
		}
	})
}

func (f *preview) show() {
	title, choices := "What is a wall in "+f.input.Name()+"?", f.pictureChoices()
	switch {
	case f.file.Level != nil:
		choices = f.beginTileChoices()
	case f.ldtk != nil && len(f.ldtk.Levels) == 1:
		choices = f.ldtkChoices
	case f.ldtk != nil:
		title, choices = "Which level of "+f.input.Name()+", and what is a wall?", f.ldtkChoices
	case f.file.MayBeGraph:
		title, choices, f.mayBeGrid = "Is "+f.input.Name()+" a grid or a graph?", f.textChoices, true
	case f.file.Graph != nil:
		title, choices = "Which way do the edges go in "+f.input.Name()+"?", f.textChoices
	case f.file.Text != nil:
		title, choices = "What are the marks in "+f.input.Name()+"?", f.textChoices
	}
	dialog := f.UI.Dialog(title, 700, func(r *draw.Rect) {
		top := r.Y
		choices(r)
		r.CutTop(10)
		f.showMap(r.CutTop(min(380, max(90, f.UI.Bounds.H-210-(r.Y-top)))))
		formEnd(f.Frame, r, f.problem, f.summary(), ui.Item{Label: "Open", On: true, Disabled: f.problem, Do: f.open})
	})
	dialog.Closed = func() { f.job.Stop() }
}

// read follows each choice.
func (f *preview) read() { f.readThen(func() {}) }

func (f *preview) readThen(then func()) {
	in, h, next := f.input, f.App.Files.Host(), f.reading
	f.problem = "The map has not been read with these choices."
	f.job = f.App.Jobs.Start(&app.Job{Title: "reading " + in.Name(), Replaces: true, Work: func(progress world.Progress) func() {
		next.read(app.Watched(h, progress), in)
		return func() { f.reading = next; then() }
	}})
}

// open goes on without flags that do not fit the map.
func (f *preview) open() {
	f.UI.CloseAll()
	set, err := f.input.Settings.ApplyTyped(f.file.Scene)
	if err == nil {
		f.file.Scene = set
	}
	f.App.OpenRead(f.file, func(error) { f.App.Fail(err) })
}

func (f *reading) summary() string {
	if f.problem != "" {
		return ""
	}
	if f.graph != nil {
		return f.graphSummary()
	}
	s := f.file.Scene
	text := s.Size() + ", with " + words.Count(f.walls, "wall") + "."
	if f.file.Level != nil && s.Options.Costs != (pathfind.Costs{}) {
		text += " " + words.Sentence(tiled.SayCosts(s))
	}
	for _, end := range []pathfind.Point{s.Start, s.Goal} {
		if s.Grid.Contains(end) && s.Grid.At(end) == pathfind.Wall {
			text += " The mark at " + s.Name(end) + " is on a wall."
		}
	}
	return text
}

// read takes a Tiled level as it was last read, since no choice changes that.
func (f *reading) read(h host.Host, in mapfile.Input) {
	if level := f.file.Level; level != nil {
		f.file.Scene, f.file.Notes, f.err = level.Scene(in.Hints.Walls)
		f.file.From = &in
	} else {
		f.file, f.err = in.Read(h)
	}
	if f.file.Level != nil && f.tops == nil {
		var err error
		f.tops, err = f.file.Level.TopTiles()
		f.err = cmp.Or(err, f.err)
	}
	f.problem, f.bitmap, f.graph = "", nil, nil
	if f.err != nil {
		f.problem = strings.TrimPrefix(f.err.Error(), in.Path+": ")
	}
	switch {
	case f.file.Text != nil:
		f.takeMarks()
	case f.file.LDtk != nil:
		f.takeLDtk()
		if f.err != nil {
			return
		}
	case f.err != nil:
		return
	case f.file.Scene.Graph != nil:
		f.takeGraph()
		return
	}
	grid := f.file.Scene.Grid
	span := max(grid.Width(), grid.Height())/700 + 1
	f.bitmap = image.NewRGBA(image.Rect(0, 0, (grid.Width()+span-1)/span, (grid.Height()+span-1)/span))
	f.walls = strings.Count(grid.String(), "#")
	for y := range f.bitmap.Rect.Dy() {
		for x := range f.bitmap.Rect.Dx() {
			f.bitmap.SetRGBA(x, y, color.RGBA(f.colourOf(pathfind.Point{X: x * span, Y: y * span})))
		}
	}
}

// colourOf gives each kind of tile a pale colour of its own, since the pictures of a tile set are not read.
func (f *reading) colourOf(cell pathfind.Point) draw.Colour {
	terrain := f.file.Scene.Grid.At(cell)
	if i := f.markAt(cell); i >= 0 {
		return colourOfMark(i, f.marks[i].Meaning)
	}
	if i := f.valueAt(cell); i >= 0 {
		return colourOfMark(i, f.ldtk.Values[i].Meaning)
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

func (f *reading) tileAt(cell pathfind.Point) uint32 {
	if grid := f.file.Scene.Grid; f.tops != nil && grid.Contains(cell) {
		return f.tops[cell.Y*grid.Width()+cell.X]
	}
	return 0
}

// showMap lets a click make walls of all cells that are like one, and floor again.
func (f *preview) showMap(r draw.Rect) {
	u, s := &f.UI, f.file.Scene
	if f.graph != nil {
		f.graph.show(u, r)
	}
	if f.bitmap == nil {
		return
	}
	v := new(draw.Camera).View(&u.Canvas, r, s)
	u.Bitmap(f.bitmap, v.Shown())
	u.Outline(v.Shown().Inset(-1, -1), 0, 1, u.Theme.Line)
	draw.MarkCell(&u.Canvas, v, s.Start, draw.StartColour)
	draw.MarkCell(&u.Canvas, v, s.Goal, draw.GoalColour)
	t, cell := u.SensePointer("Preview", v.Shown()), v.CellAt(u.In.Pointer)
	var name string
	var toggle func()
	if gid := f.tileAt(cell); gid != 0 {
		name, toggle = fmt.Sprint("Tile ", gid), func() { f.input.Hints.Walls.WallTiles = f.input.Hints.Walls.WallTiles.Toggled(gid); f.readTiles() }
	} else if i := f.markAt(cell); i >= 0 {
		name, toggle = labelOf(f.marks[i]), f.setMark(f.marks[i], toggled(f.marks[i].Meaning))
	} else if i := f.valueAt(cell); i >= 0 {
		name, toggle = f.labelOfValue(f.ldtk.Values[i]), f.setValue(i, toggled(f.ldtk.Values[i].Meaning))
	}
	if toggle != nil && (t.Hovered || t.Held) {
		draw.MarkCell(&u.Canvas, v, cell, draw.PathColour)
		u.Tip(t, v.RectOf(cell), name)
		if t.Clicked {
			u.Do(toggle)
		}
	}
}

func toggled(meaning textgrid.Meaning) textgrid.Meaning {
	if meaning == textgrid.Wall {
		return textgrid.Floor
	}
	return textgrid.Wall
}
