package game

import (
	"encoding"
	"fmt"

	"astarlab/internal/look"
	"astarlab/internal/scene"
	"astarlab/internal/ui"
	"astarlab/pathfind"
)

// textbookSettings make the numbers on the board those of a person's book.
func (w *window) textbookSettings() []setting {
	o, coords := w.bench.Options(), w.bench.Scene().Coords
	order, lengths := scene.Order(o.Order), scene.Lengths(o.Lengths)
	return []setting{
		{
			heading: "Match my textbook", caption: "Cells are", chip: unless(coords == scene.XY, "Cells are row,column"), reset: func() { w.bench.SetCoords(scene.XY) },
			draw: func(r look.Rect) { w.coordsButtons(&r) },
		},
		w.textSetting("Neighbours", unless(len(order) == 0, order.String()), "S,N,E,W,SE,…", "The order in which to try them, such as N,E,S,W. North is up.",
			&order, func(o *pathfind.Options) { o.Order = order }),
		w.textSetting("Lengths", unless(lengths == scene.Lengths{}, lengths.String()), "such as 10,14", "Those of a straight move and of a diagonal. Empty means 1 and √2.",
			&lengths, func(o *pathfind.Options) { o.Lengths = pathfind.Lengths(lengths) }),
	}
}

func (w *window) coordsButtons(r *look.Rect) {
	button := func(label string, coords scene.Coords) ui.Item {
		return ui.Item{Label: label, Tip: "How you write a cell.", On: w.bench.Scene().Coords == coords, Do: func() { w.bench.SetCoords(coords) }}
	}
	w.ui.Buttons(r, button("x,y", scene.XY), button("row,column", scene.RowCol))
}

// textSetting is a field that is read into value, which set then takes. An empty one is the default.
func (w *window) textSetting(caption, text, hint, tip string, value encoding.TextUnmarshaler, set func(*pathfind.Options)) setting {
	commit := func(typed string) {
		if err := value.UnmarshalText([]byte(typed)); err != nil {
			w.bench.Fail(fmt.Errorf("%s: %w", caption, err))
		} else {
			w.change(set)()
		}
	}
	return setting{
		caption: caption, chip: unless(text == "", caption+" "+text), reset: func() { commit("") },
		draw: func(r look.Rect) {
			w.ui.Field(ui.ID(caption), r, ui.Field{Text: text, Hint: hint, Tip: tip, Commit: commit})
		},
	}
}
