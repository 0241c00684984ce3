package game

import (
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

const closingTitle = "Your work is not saved"

// askToClose closes the window if the work is on the disk. Otherwise it says so, and a second request closes it.
func (w *window) askToClose() {
	u := &w.ui
	isAsked := u.TopLayer() == "dialog/"+closingTitle
	err := w.app.Close()
	if err == nil || isAsked {
		w.closes = true
		return
	}
	u.Dialog(closingTitle, 520, func(r *draw.Rect) {
		u.Paragraph("If the window closes now, your unsaved work is lost, since "+err.Error()+".", r, u.Theme.Body())
		r.CutTop(14)
		u.Buttons(r,
			ui.Item{Label: "Save as…", On: true, Do: func() { w.app.Leave(); w.saveAs("") }},
			ui.Item{Label: "Try again", Do: func() { u.CloseAll(); w.askToClose() }},
			ui.Item{Label: "Close and lose it", Do: func() { w.closes = true }},
			ui.Item{Label: "Cancel", Do: u.CloseAll})
	})
}
