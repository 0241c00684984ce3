// Package dialog holds the dialogs of the window. Each owns what has been typed and chosen in it.
package dialog

import (
	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

// Field is a text field under its caption.
func Field(u *ui.UI, r draw.Rect, caption string, text *string, disabled string, enter func()) {
	r.CutRight(10)
	u.Label(caption, r.CutTop(18), u.Theme.Note(), draw.Left)
	u.Field(ui.ID(caption), r, ui.Field{Text: *text, Disabled: disabled, Changed: func(typed string) { *text = typed }, Enter: enter})
}

// formEnd gives the job in hand, the problem or else a hint, and then the button that does it beside Cancel.
func formEnd(f *frame.Frame, r *draw.Rect, problem, hint string, button ui.Item) {
	u := &f.UI
	r.CutTop(10)
	if job := f.App.Jobs.Shown(); job != nil && (job.Replaces || problem == "") {
		u.Paragraph(f.JobStatus(), r, u.Theme.Note().In(u.Theme.Accent))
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

// stopAtClosing ties the job that is to replace the scene to the dialog that starts it, until finish.
func stopAtClosing(f *frame.Frame, dialog *ui.Dialog) {
	dialog.Closed = func() { f.App.Jobs.StopReplacing() }
}

// finish ends a dialog whose job is done, or else returns the problem to show in it. If the person has closed it meanwhile, that is a notice.
func finish(f *frame.Frame, dialog *ui.Dialog, err error) (problem string) {
	dialog.Closed = nil
	switch {
	case !dialog.IsOpen:
		f.App.Fail(err)
	case err != nil:
		return err.Error()
	default:
		f.UI.CloseAll()
	}
	return ""
}
