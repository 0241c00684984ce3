package game

import (
	"fmt"
	"strconv"
	"time"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/words"
)

// formField is a text field under its caption.
func (w *window) formField(r draw.Rect, caption string, text *string, disabled string, enter func()) {
	r.CutRight(10)
	w.ui.Label(caption, r.CutTop(18), w.ui.Theme.Note(), draw.Left)
	w.ui.Field(ui.ID(caption), r, ui.Field{Text: *text, Disabled: disabled, Changed: func(typed string) { *text = typed }, Enter: enter})
}

// formEnd gives the job in hand, the problem or else a hint, and then the button that does it beside Cancel.
func (w *window) formEnd(r *draw.Rect, problem, hint string, button ui.Item) {
	u := &w.ui
	r.CutTop(10)
	if status := w.jobStatus(); status != "" {
		u.Paragraph(status, r, u.Theme.Note().In(u.Theme.Accent))
	} else if problem != "" {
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

// finish ends a dialog whose job is done, or else returns the problem to show in it. If the person has closed it meanwhile, that is a notice.
func (w *window) finish(dialog ui.ID, err error) (problem string) {
	switch {
	case w.ui.TopLayer() != dialog:
		w.app.Fail(err)
	case err != nil:
		return err.Error()
	default:
		w.ui.CloseAll()
	}
	return ""
}

// jobStatus says what the person is waiting for, if anything.
func (w *window) jobStatus() string {
	j := w.app.Jobs.Shown()
	if j == nil {
		return ""
	}
	return words.Capital(j.Title) + "…" + words.If(j.Share() > 0 && j.Share() < 1, fmt.Sprintf("  %.0f%%", 100*j.Share())) +
		words.If(j.Age() >= time.Second, fmt.Sprintf("  (%d s)", int(j.Age().Seconds()))) + words.If(!j.Unstoppable, "  Esc stops it.")
}
