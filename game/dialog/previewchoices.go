package dialog

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/files/tiled"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// beginTileChoices ticks what is a wall now.
func (f *preview) beginTileChoices() func(r *draw.Rect) {
	f.input.Hints.Walls, f.layers = f.file.Level.Spelt(f.input.Hints.Walls), f.file.Level.Layers()
	for _, name := range f.input.Hints.Walls.WallLayer {
		if !slices.Contains(f.layers, name) {
			f.layers = append(f.layers, name)
		}
	}
	f.read()
	return f.tileChoices
}

func (f *preview) tileChoices(r *draw.Rect) {
	u, walls := &f.UI, &f.input.Hints.Walls
	u.Paragraph("Tick the layers that are walls, or "+u.Click()+" a tile below to make all like it walls.", r, u.Theme.Body())
	r.CutTop(4)
	f.layerChoices(r, f.layers, walls.WallLayer, func(ticked []string) { walls.WallLayer = ticked; f.readTiles() })
	if f.file.Level.MarksWalls() {
		u.Checkbox(r.CutTop(u.RowHeight()), ui.Item{Label: "Tiles and shapes that the level marks as walls", On: walls.Marked, Do: func() { walls.Marked = !walls.Marked; f.readTiles() }})
	}
	r.CutTop(4)
	row := r.CutTop(u.RowHeight())
	u.Label("Wall tiles", row.CutLeft(76), u.Theme.Body(), draw.Left)
	u.Field("Wall tiles", row, ui.Field{Text: walls.WallTiles.String(), Hint: "or type their ids, such as 1,4-9", Commit: func(text string) {
		var ids tiled.TileIDs
		if err := ids.UnmarshalText([]byte(text)); err != nil && strings.TrimSpace(text) != "" {
			f.problem = err.Error()
			return
		}
		walls.WallTiles = ids
		f.readTiles()
	}})
	if walls.HasBoth() {
		u.Checkbox(r.CutTop(u.RowHeight()), ui.Item{Label: "Of the ticked layers, only these tiles", On: !walls.Either, Do: func() { walls.Either = !walls.Either; f.readTiles() }})
	}
}

// readTiles follows a choice in a Tiled level. With the last one taken back there are no walls, not the level's own.
func (f *preview) readTiles() {
	walls := &f.input.Hints.Walls
	walls.Either = walls.Either || !walls.HasBoth()
	f.read()
}

// layerChoices has a box to tick for each layer.
func (f *preview) layerChoices(r *draw.Rect, layers, ticked []string, set func(ticked []string)) {
	u := &f.UI
	var row draw.Rect
	for _, name := range layers {
		width := min(r.W, u.Width(name, u.Theme.Body())+44)
		if width > row.W {
			row = r.CutTop(u.RowHeight())
		}
		i := slices.Index(ticked, name)
		u.Checkbox(row.CutLeft(width), ui.Item{Label: name, On: i >= 0, Do: func() {
			if i >= 0 {
				set(slices.Delete(slices.Clone(ticked), i, i+1))
			} else {
				set(append(slices.Clip(ticked), name))
			}
		}})
	}
}

func (f *preview) pictureChoices() func(r *draw.Rect) {
	hints := &f.input.Hints
	f.cell, f.threshold = strconv.Itoa(*cmp.Or(hints.Cell, new(1))), strconv.Itoa(*cmp.Or(hints.Threshold, new(mapfile.DefaultThreshold)))
	return func(r *draw.Rect) {
		row := r.CutTop(f.UI.RowHeight())
		field := func(id ui.ID, label string, typed *string, hint **int) {
			f.UI.Label(label, row.CutLeft(f.UI.Width(label, f.UI.Theme.Body())+10), f.UI.Theme.Body(), draw.Left)
			f.UI.Field(id, row.CutLeft(64), ui.Field{Text: *typed, Changed: func(text string) {
				n, err := strconv.Atoi(strings.TrimSpace(text))
				if err != nil {
					n = -1 // which is refused with the range
				}
				*typed, *hint = text, &n
				f.read()
			}})
			row.CutLeft(24)
		}
		field("Cell", "Pixels a cell", &f.cell, &hints.Cell)
		field("Threshold", "A wall is darker than (0 to 255)", &f.threshold, &hints.Threshold)
	}
}

func isUnknown(m textgrid.Mark) bool { return m.Meaning == textgrid.Unknown }

func (f *reading) unknownMarks() (count int) {
	for _, m := range f.marks {
		if isUnknown(m) {
			count++
		}
	}
	return count
}

// takeMarks speaks of the dialog, where the reader's message speaks of a flag.
func (f *reading) takeMarks() {
	f.marks = f.file.Text.Marks
	if unknown := f.unknownMarks(); unknown > 0 {
		f.problem = "Say what each mark is: " + words.Count(unknown, "mark") + " to go."
	}
}

func (f *reading) markAt(cell pathfind.Point) int {
	if f.file.Text == nil || !f.file.Scene.Grid.Contains(cell) {
		return -1
	}
	return f.file.Text.MarkAt(cell)
}

// unknownColours are like none that a cell with a meaning has.
var unknownColours = []draw.Colour{
	{R: 0xa9, G: 0xc4, B: 0xe8, A: 0xff}, {R: 0x8e, G: 0x7c, B: 0xc3, A: 0xff}, {R: 0xe6, G: 0xd8, B: 0x5c, A: 0xff}, {R: 0x3f, G: 0x7f, B: 0xc0, A: 0xff},
	{R: 0xd9, G: 0xb3, B: 0xe6, A: 0xff}, {R: 0x8c, G: 0x6d, B: 0x46, A: 0xff}, {R: 0x9a, G: 0xa3, B: 0x9a, A: 0xff},
}

func colourOfMark(index int, meaning textgrid.Meaning) draw.Colour {
	switch meaning {
	case textgrid.Unknown:
		return unknownColours[index%len(unknownColours)]
	case textgrid.Start:
		return draw.StartColour
	case textgrid.Goal:
		return draw.GoalColour
	}
	return colourOfTerrain(meaning.Terrain())
}

// labelOf gives the code of a symbol that the font may lack.
func labelOf(m textgrid.Mark) string {
	if first := []rune(m.Name())[0]; first >= 0x500 && !unicode.Is(unicode.Latin, first) && !strings.ContainsRune("█▓▒░■□▪▫●○─│", first) {
		return fmt.Sprintf("%U", first)
	}
	return m.Name()
}

func labelOfMeaning(meaning textgrid.Meaning) string {
	switch {
	case meaning == textgrid.Unknown:
		return "Choose…"
	case meaning > textgrid.Floor && meaning < textgrid.Wall:
		return "Cost " + meaning.String()
	}
	return words.Capital(meaning.String())
}

// setMark moves the start or the goal from any other mark that was given it.
func (f *preview) setMark(m textgrid.Mark, meaning textgrid.Meaning) func() {
	return func() {
		marks := textgrid.Marks{}
		maps.Copy(marks, f.input.Hints.Marks)
		for _, other := range f.marks {
			if other.Meaning == meaning && meaning > textgrid.Wall {
				marks[other.Text] = textgrid.Floor
			}
		}
		marks[m.Text], f.input.Hints.Marks = meaning, marks
		f.read()
	}
}

// markChoices has a menu for each mark. Of very many, those that are unknown come first.
func (f *preview) markChoices(r *draw.Rect) {
	const mostShown, width = 18, 212
	u, hints := &f.UI, &f.input.Hints
	if slices.ContainsFunc(f.marks, func(m textgrid.Mark) bool { return m.Text == "0" }) {
		choice := func(zero, label string) ui.Item {
			return ui.Item{Label: label, On: hints.Zero == zero, Do: func() { hints.Zero = words.If(hints.Zero != zero, zero); f.read() }}
		}
		u.Buttons(r, choice("floor", "0 is floor, and other numbers are walls"), choice("wall", "0 is a wall, and other numbers are terrain"))
		r.CutTop(4)
	}
	var row draw.Rect
	spare, shown := mostShown-f.unknownMarks(), 0
	for i, m := range f.marks {
		if shown == mostShown || !isUnknown(m) && spare <= 0 {
			continue
		}
		shown++
		if !isUnknown(m) {
			spare--
		}
		if row.W < width {
			r.CutTop(4)
			row = r.CutTop(u.RowHeight())
		}
		f.markChoice(row.CutLeft(width), ui.ID("Mark "+m.Name()), labelOf(m), m, i, func(meaning textgrid.Meaning) func() { return f.setMark(m, meaning) })
		row.CutLeft(10)
	}
	if shown < len(f.marks) {
		r.CutTop(4)
		u.Paragraph("And "+words.Thousands(len(f.marks)-shown)+" more. A "+u.Click()+" on the map makes a mark a wall, or floor.", r, u.Theme.Note())
	}
}

// markChoice is the menu of a mark's meanings, after its colour, its name and its count.
func (f *preview) markChoice(r draw.Rect, id ui.ID, name string, m textgrid.Mark, index int, set func(textgrid.Meaning) func()) {
	u := &f.UI
	swatch := r.CutLeft(18).Inset(0, 5)
	u.Round(swatch, 3, colourOfMark(index, m.Meaning))
	u.Outline(swatch, 3, 1, u.Theme.Line)
	r.CutLeft(8)
	label := r.CutLeft(r.W - 102)
	label.CutRight(4)
	u.Label(name, label.CutLeft(min(label.W, u.Width(name, u.Theme.Title())+6)), u.Theme.Title(), draw.Left)
	u.Label("×"+words.Thousands(m.Count), label, u.Theme.Note(), draw.Left)
	u.Menu(id, r, ui.Item{Label: labelOfMeaning(m.Meaning), On: isUnknown(m)}, func() (items []ui.Item) {
		for _, meaning := range []textgrid.Meaning{textgrid.Floor, textgrid.Wall, textgrid.Start, textgrid.Goal, 2, 3, 4, 5, 6, 7, 8, 9} {
			items = append(items, ui.Item{Label: labelOfMeaning(meaning), On: meaning == m.Meaning, Do: set(meaning)})
		}
		return items
	})
}
