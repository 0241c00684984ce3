package game

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/explain"
	"astarlab/internal/look"
	"astarlab/internal/mapfile"
	"astarlab/internal/tiled"
	"astarlab/internal/ui"
	"astarlab/pathfind"
)

// readingForm is the dialog that asks what a file leaves open, and shows the map that each answer gives.
type readingForm struct {
	*window
	path    string
	hints   mapfile.Hints
	cell    string
	file    mapfile.File
	problem string
	tops    []uint32 // of a Tiled level: the uppermost tile of each cell
	preview *image.RGBA
	walls   int
}

func (w *window) askHowToRead(path string) error {
	f := &readingForm{window: w, path: path, cell: "1"}
	var err error
	if f.file, err = mapfile.Open(path, f.hints); err != nil && !mapfile.IsAmbiguous(err) {
		return err
	}
	var choices func(r *look.Rect)
	switch f.file.Format {
	case mapfile.TiledFormat:
		f.hints.Walls.Either, choices = true, f.tileChoices
		if f.tops, err = f.file.Level.TopTiles(); err != nil {
			return err
		}
	case mapfile.PNGFormat:
		choices = f.cellChoice
	case mapfile.TextFormat, mapfile.ArrayFormat:
		f.hints.Zero, choices = "floor", f.zeroChoice
	default:
		return errors.New(filepath.Base(path) + " can be read in only one way")
	}
	f.read()
	w.ui.Dialog("What is a wall in "+filepath.Base(path)+"?", 700, func(r *look.Rect) {
		choices(r)
		r.CutTop(10)
		f.showPreview(r.CutTop(min(380, max(60, w.ui.Bounds.H-300))))
		open := ui.Item{Label: "Open", On: true, Disabled: f.problem, Do: func() { w.ui.CloseAll(); w.show(path, f.file) }}
		summary := ""
		if f.problem == "" {
			summary = f.file.Scene.Size() + ", with " + explain.Count(f.walls, "wall") + "."
			for _, end := range []pathfind.Point{f.file.Scene.Start, f.file.Scene.Goal} {
				if grid := f.file.Scene.Grid; grid.Contains(end) && grid.At(end) == pathfind.Wall {
					summary += " The mark at " + f.file.Scene.Name(end) + " is on a wall."
				}
			}
		}
		w.formEnd(r, f.problem, summary, open)
	})
	return nil
}

// read follows each choice.
func (f *readingForm) read() {
	var err error
	if level := f.file.Level; level != nil {
		f.file.Scene, f.file.Notes, err = level.Scene(f.hints.Walls)
	} else {
		f.file, err = mapfile.Open(f.path, f.hints)
	}
	if f.problem, f.preview = "", nil; err != nil {
		f.problem = strings.TrimPrefix(err.Error(), f.path+": ")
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
func (f *readingForm) colourOf(cell pathfind.Point) look.Colour {
	grid := f.file.Scene.Grid
	if grid.At(cell) == pathfind.Wall {
		return look.Ink
	}
	if gid := f.tileAt(cell); gid != 0 {
		hash := gid * 2654435761
		return look.Colour{R: 140 + uint8(hash>>25)%110, G: 140 + uint8(hash>>17)%110, B: 140 + uint8(hash>>9)%110, A: 0xff}
	}
	return look.Mix(look.FloorColour, look.CurrentColour, float64(grid.At(cell)-1)/10)
}

func (f *readingForm) tileAt(cell pathfind.Point) uint32 {
	if grid := f.file.Scene.Grid; f.tops != nil && grid.Contains(cell) {
		return f.tops[cell.Y*grid.Width()+cell.X]
	}
	return 0
}

func (f *readingForm) showPreview(r look.Rect) {
	u := &f.ui
	if f.preview == nil {
		return
	}
	v := new(look.Camera).View(r, f.file.Scene.Grid, u.Scale)
	u.Bitmap(f.preview, v.Shown())
	s := f.file.Scene
	look.MarkTile(&u.Canvas, v, s.Start, look.StartColour)
	look.MarkTile(&u.Canvas, v, s.Goal, look.GoalColour)
	t, cell := u.SensePointer("Preview", v.Shown()), v.CellAt(u.In.Pointer)
	if gid := f.tileAt(cell); gid != 0 && (t.Hovered || t.Held) {
		look.MarkTile(&u.Canvas, v, cell, look.PathColour)
		u.Tip(t, v.TileOf(cell), fmt.Sprint("Tile ", gid))
		if t.Clicked {
			u.Do(func() { f.hints.Walls.WallTiles = f.hints.Walls.WallTiles.Toggled(gid); f.read() })
		}
	}
}

func (f *readingForm) tileChoices(r *look.Rect) {
	u, walls := &f.ui, &f.hints.Walls
	u.Paragraph("Tick the layers that are walls, or click a tile below to make all like it walls.", r, u.Theme.Body())
	r.CutTop(4)
	var row look.Rect
	for _, name := range f.file.Level.Layers() {
		width := min(r.W, u.Width(name, u.Theme.Body())+44)
		if width > row.W {
			row = r.CutTop(ui.RowHeight)
		}
		i := slices.Index(walls.WallLayer, name)
		u.Checkbox(row.CutLeft(width), ui.Item{Label: name, On: i >= 0, Do: func() {
			if i >= 0 {
				walls.WallLayer = slices.Delete(walls.WallLayer, i, i+1)
			} else {
				walls.WallLayer = append(walls.WallLayer, name)
			}
			f.read()
		}})
	}
	r.CutTop(4)
	row = r.CutTop(ui.RowHeight)
	u.Label("Wall tiles", row.CutLeft(76), u.Theme.Body(), look.Left)
	u.Field("Wall tiles", row, ui.Field{Text: walls.WallTiles.String(), Hint: "or type their ids, such as 1,4-9", Commit: func(text string) {
		var ids tiled.TileIDs
		if err := ids.UnmarshalText([]byte(text)); err != nil && strings.TrimSpace(text) != "" {
			f.problem = err.Error()
			return
		}
		walls.WallTiles = ids
		f.read()
	}})
}

func (f *readingForm) cellChoice(r *look.Rect) {
	row := r.CutTop(ui.RowHeight)
	f.ui.Label("Dark is wall. Pixels a cell:", row.CutLeft(170), f.ui.Theme.Body(), look.Left)
	f.ui.Field("Cell", row.CutLeft(70), ui.Field{Text: f.cell, Changed: func(text string) {
		side, _ := strconv.Atoi(strings.TrimSpace(text)) // 0 is refused with the range
		f.cell, f.hints.Cell = text, &side
		f.read()
	}})
}

func (f *readingForm) zeroChoice(r *look.Rect) {
	choice := func(zero, label string) ui.Item {
		return ui.Item{Label: label, On: f.hints.Zero == zero, Do: func() { f.hints.Zero = zero; f.read() }}
	}
	f.ui.Buttons(r, choice("floor", "0 is floor, and other numbers are walls"), choice("wall", "0 is a wall, and other numbers are terrain"))
}
