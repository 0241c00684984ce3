package dialog

import (
	"errors"
	"slices"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/ldtk"
	"astarlab/internal/files/levelfile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

const tickALayer = "Tick the layer that holds the walls."

// takeLDtk speaks of the dialog, where the reader's message speaks of a flag.
func (f *reading) takeLDtk() {
	f.ldtk = f.file.LDtk
	if errors.Is(f.err, levelfile.ErrWallsUnknown) {
		f.problem = tickALayer
	}
	f.problem, _, _ = strings.Cut(f.problem, "; "+ldtk.ErrTryAnotherLevel.Error())
}

func (f *reading) valueAt(cell pathfind.Point) int {
	if f.file.LDtk == nil || !f.file.Scene.Grid.Contains(cell) {
		return -1
	}
	return f.ldtk.ValueAt(cell)
}

func (f *reading) labelOfValue(v ldtk.Value) string {
	if v.Number == 0 {
		return "0 (empty)"
	}
	return f.ldtk.Label(v)
}

// ldtkChoices are the level, the layers, and the meaning of each value.
func (f *preview) ldtkChoices(r *draw.Rect) {
	u, hints, read := &f.UI, &f.input.Hints, f.ldtk
	if len(read.Levels) > 1 {
		row := r.CutTop(u.RowHeight())
		u.Label("Level", row.CutLeft(60), u.Theme.Body(), draw.Left)
		u.Menu("Level", row.CutLeft(320), ui.Item{Label: read.Level}, func() (items []ui.Item) {
			for _, name := range read.Levels {
				items = append(items, ui.Item{Label: name, On: name == read.Level, Do: func() { hints.Level = name; f.read() }})
			}
			return items
		})
		r.CutTop(4)
	}
	if len(read.Layers) > 1 {
		u.Label("Layers", draw.Rect{X: r.X, Y: r.Y, W: 60, H: u.RowHeight()}, u.Theme.Body(), draw.Left)
		boxes := *r
		boxes.CutLeft(60)
		f.layerChoices(&boxes, read.Layers, read.WallLayers, f.setLayers)
		r.CutTop(boxes.Y - r.Y)
	}
	if f.bitmap != nil && f.file.LDtk != nil {
		f.valueChoices(r)
	}
}

// valueChoices has a menu for each value that the level uses, a page of them at a time.
func (f *preview) valueChoices(r *draw.Rect) {
	const onAPage, gap = 10, 16
	var used []int
	for i, v := range f.ldtk.Values {
		if v.Count > 0 {
			used = append(used, i)
		}
	}
	pages := slices.Collect(slices.Chunk(used, onAPage))
	page := min(f.page, len(pages)-1)
	across := max(1, min(2, int(r.W/200)))
	for inRow := range slices.Chunk(pages[page], across) {
		r.CutTop(4)
		row := r.CutTop(f.UI.RowHeight())
		for _, i := range inRow {
			v := f.ldtk.Values[i]
			set := func(meaning textgrid.Meaning) func() { return f.setValue(i, meaning) }
			f.markChoice(row.CutLeft((r.W+gap)/float64(across)-gap), ui.ID("Value "+v.Key()), f.labelOfValue(v), textgrid.Mark{Meaning: v.Meaning, Count: v.Count}, i, set)
			row.CutLeft(gap)
		}
	}
	if len(pages) > 1 {
		r.CutTop(4)
		f.UI.Buttons(r,
			ui.Item{Label: "Previous values", Disabled: words.If(page == 0, "These are the first."), Do: func() { f.page = page - 1 }},
			ui.Item{Label: "More values", Disabled: words.If(page == len(pages)-1, "These are the last."), Do: func() { f.page = page + 1 }})
	}
}

// setLayers keeps the meanings of the layers that stay. With none ticked, the reader would choose one again.
func (f *preview) setLayers(ticked []string) {
	hints := &f.input.Hints
	if len(ticked) == 0 {
		f.job.Stop()
		unticked := *f.ldtk
		unticked.WallLayers = nil
		f.ldtk, f.bitmap, f.err, f.problem = &unticked, nil, levelfile.ErrWallsUnknown, tickALayer
		return
	}
	if len(f.ldtk.Values) > 0 {
		hints.Marks = ldtk.MarksOf(slices.DeleteFunc(slices.Clone(f.ldtk.Values), func(v ldtk.Value) bool { return v.Number != 0 && !slices.Contains(ticked, v.Layer) }))
	}
	hints.Walls.WallLayer = ticked
	f.read()
}

// setValue moves the start or the goal from any other value that was given it.
func (f *preview) setValue(index int, meaning textgrid.Meaning) func() {
	values := f.ldtk.Values
	return func() {
		changed := slices.Clone(values)
		for i, other := range changed {
			if other.Meaning == meaning && meaning > textgrid.Wall {
				changed[i].Meaning = textgrid.Floor
			}
		}
		changed[index].Meaning = meaning
		f.input.Hints.Marks = ldtk.MarksOf(changed)
		f.read()
	}
}
