package dialog

import (
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

const closingTitle = "Your work is not saved"

// AskToClose closes the window if the work is on the disk. Otherwise it says so, and a second request closes it.
func (d *Files) AskToClose(closeWindow func()) {
	u := &d.UI
	isAsked := u.TopLayer() == "dialog/"+closingTitle
	err := d.App.Close()
	if err == nil || isAsked {
		closeWindow()
		return
	}
	u.Dialog(closingTitle, 520, func(r *draw.Rect) {
		u.Paragraph("If the window closes now, your unsaved work is lost, since "+err.Error()+".", r, u.Theme.Body())
		r.CutTop(14)
		u.Buttons(r,
			ui.Item{Label: "Save as…", On: true, Do: func() { d.App.Leave(); d.SaveAs("") }},
			ui.Item{Label: "Try again", Do: func() { u.CloseAll(); d.AskToClose(closeWindow) }},
			ui.Item{Label: "Close and lose it", Do: closeWindow},
			ui.Item{Label: "Cancel", Do: u.CloseAll})
	})
}
