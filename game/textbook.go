package game

import (
	"encoding"
	"fmt"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// textbookSettings make the numbers on the board those of a person's book.
func (w *window) textbookSettings() []setting {
	o, notation := w.app.Boards.Options(), w.app.Scene().Notation
	order, lengths := scene.Order(o.Order), scene.Lengths(o.Lengths)
	return []setting{
		{
			heading: "Match my textbook", caption: "Cells are", chip: words.If(notation.Coords != scene.XY, "Cells are "+coordsNames[notation.Coords]),
			reset: w.setCoords(scene.XY), draw: func(r draw.Rect) { w.coordsMenu("Cells are", r) },
		},
		{chip: words.If(notation.First != 0, countFromOne), reset: w.flipFirst, draw: w.firstCheckbox},
		w.textSetting("Neighbours", words.If(len(order) != 0, order.String()), "S,N,E,W,SE,…", "The order in which to try them, such as N,E,S,W. North is up.",
			&order, func(o *pathfind.Options) { o.Order = order }),
		w.textSetting("Lengths", words.If(lengths != scene.Lengths{}, lengths.String()), "such as 10,14", "Those of a straight move and of a diagonal. Empty means 1 and √2.",
			&lengths, func(o *pathfind.Options) { o.Lengths = pathfind.Lengths(lengths) }),
	}
}

var coordsNames = [...]string{scene.XY: "x,y", scene.RowCol: "row,column", scene.XYUp: "x,y with y up"}

const countFromOne = "Count from 1"

func (w *window) setCoords(coords scene.Coords) func() {
	return func() { w.app.Editor.SetNotation(scene.Notation{Coords: coords, First: w.app.Scene().First}) }
}

func (w *window) flipFirst() {
	s := w.app.Scene()
	w.app.Editor.SetNotation(scene.Notation{Coords: s.Coords, First: 1 - s.First})
}

// coordsMenu can be in the settings and on the card of a mark at once, and has an ID for each.
func (w *window) coordsMenu(id ui.ID, r draw.Rect) {
	now := w.app.Scene().Coords
	w.ui.Menu(id, r, ui.Item{Label: coordsNames[now], Tip: "How you write a cell."}, func() (items []ui.Item) {
		for _, coords := range scene.AllCoords {
			items = append(items, ui.Item{Label: coordsNames[coords], On: coords == now, Do: w.setCoords(coords)})
		}
		return items
	})
}

func (w *window) firstCheckbox(r draw.Rect) {
	w.ui.Checkbox(r, ui.Item{Label: countFromOne, Tip: "The first row and column are 1, not 0.", On: w.app.Scene().First == 1, Do: w.flipFirst})
}

// textSetting is a field that is read into value, which set then takes. An empty one is the default.
func (w *window) textSetting(caption, text, hint, tip string, value encoding.TextUnmarshaler, set func(*pathfind.Options)) setting {
	commit := func(typed string) {
		if err := value.UnmarshalText([]byte(typed)); err != nil {
			w.app.Fail(fmt.Errorf("%s: %w", caption, err))
		} else {
			w.change(set)()
		}
	}
	return setting{
		caption: caption, chip: words.If(text != "", caption+" "+text), reset: func() { commit("") },
		draw: func(r draw.Rect) {
			w.ui.Field(ui.ID(caption), r, ui.Field{Text: text, Hint: hint, Tip: tip, Commit: commit})
		},
	}
}
