package game

import (
	"path/filepath"

	"astarlab/game/dialog"
	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

func (w *window) fileMenu() []ui.Item {
	items := append(w.Actions.Items(frame.Open),
		ui.Item{Label: "Examples…", Do: w.files.ShowExamples},
		ui.Item{Label: "Earlier work…", Tip: "What was autosaved, in this window and in others.", Do: w.files.ShowEarlierWork})
	if _, isKnown := w.App.Editor.Input(); isKnown {
		items = append(items, ui.Item{
			Label: "Read again with choices…", Tip: "Say what each mark is, which tiles are walls, or how to read a picture.", Do: w.files.ReadAgain,
		})
	}
	items = append(append(items, w.Actions.Items(frame.Save, frame.SaveAs, frame.Divider, frame.Paste, frame.CopyMap, frame.CopySteps, frame.CopyLink)...), w.files.SiteItems()...)
	items = append(append(items, ui.Item{}), w.files.ExportItems()...)
	for i, path := range w.App.Files.Preferences().Recent {
		if i == 0 {
			items = append(items, ui.Item{})
		}
		items = append(items, ui.Item{Label: filepath.Base(path), Tip: path, Do: func() { w.files.Open(path) }})
	}
	return items
}

func (w *window) newMapMenu() []ui.Item {
	items := append(w.newMap.Menu(), w.Actions.Item(frame.NewGraph))
	if !w.OnGraph() {
		items = append(items, w.Actions.Items(frame.Divider, frame.Resize)...)
	}
	return items
}

func (w *window) learnMenu() []ui.Item {
	items := append([]ui.Item{{Label: "How it works", Disabled: w.Actions.Item(frame.Fold).Disabled, Do: w.side.ShowPrimer}}, w.Actions.Items(frame.Why, frame.Break)...)
	items = append(items, ui.Item{Label: "Growth chart…", Tip: "Cells expanded against the size of a grid.", Do: func() { dialog.ShowGrowth(w.Frame) }})
	items = append(items, w.Actions.Items(frame.Divider, frame.Practice, frame.Mark, frame.Divider)...)
	return append(items, ui.Item{Label: "Lessons…", Do: func() { dialog.ShowCourse(w.Frame) }})
}

func (w *window) viewMenu() (items []ui.Item) {
	for _, o := range draw.Overlays {
		if o.Overlay.NeedsGrid() && w.OnGraph() {
			continue
		}
		items = append(items, ui.Item{
			Label: o.Label, Tip: o.Tip, On: w.board.Overlay == o.Overlay, Disabled: w.Actions.Item(frame.Overlay).Disabled, Do: func() { w.board.Overlay = o.Overlay },
		})
	}
	items[0].Keys = w.Actions.Item(frame.Overlay).Keys
	return append(items, w.Actions.Items(frame.Divider, frame.Fit, frame.ZoomIn, frame.ZoomOut, frame.Follow, frame.Cursor, frame.Divider,
		frame.Tree, frame.Hide, frame.Fold, frame.Theme, frame.Larger, frame.Smaller, frame.NormalSize, frame.FullScreen, frame.Timings)...)
}
