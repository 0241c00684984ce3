package game

import (
	"strconv"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

// formField is a text field under its caption.
func (w *window) formField(r draw.Rect, caption string, text *string, disabled string, enter func()) {
	r.CutRight(10)
	w.ui.Label(caption, r.CutTop(18), w.ui.Theme.Note(), draw.Left)
	w.ui.Field(ui.ID(caption), r, ui.Field{Text: *text, Disabled: disabled, Changed: func(typed string) { *text = typed }, Enter: enter})
}

// formEnd gives the problem or else a hint, and then the button that does it beside Cancel.
func (w *window) formEnd(r *draw.Rect, problem, hint string, button ui.Item) {
	u := &w.ui
	r.CutTop(10)
	if problem != "" {
		u.Paragraph(problem, r, u.Theme.Note().In(u.Theme.Bad))
	} else {
		u.Paragraph(hint+" ", r, u.Theme.Note())
	}
	r.CutTop(12)
	u.Buttons(r, button, ui.Item{Label: "Cancel", Do: u.CloseAll})
	if !u.AnyFocus() && button.Disabled == "" && u.Take("Enter") {
		u.Do(button.Do)
	}
}

func (w *window) randomSeed() string { return strconv.Itoa(1 + w.random.IntN(9999)) }
