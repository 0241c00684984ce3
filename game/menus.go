package game

import (
	"path/filepath"
	"slices"

	"astarlab/game/dialog"
	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

func (w *window) fileMenu() []ui.Item {
	items := append(w.Actions.Items(frame.Open), ui.Item{Label: "Examples…", Tip: "Grids and graphs to try.", Do: w.files.ShowExamples})
	if recent := w.recentFiles(); len(recent) > 0 {
		items = append(items, ui.Item{Label: "Recent files", Submenu: recent})
	}
	items = append(items, ui.Item{Label: "Earlier work…", Tip: "What was autosaved, in this window and in others.", Do: w.files.ShowEarlierWork})
	if _, isKnown := w.App.Editor.Input(); isKnown {
		items = append(items, ui.Item{
			Label: "Read again with choices…", Tip: "Say what each mark is, which tiles are walls, or how to read a picture.", Do: w.files.ReadAgain,
		})
	}
	export := ui.Item{Label: "Export", Tip: "Pictures, the table of steps, and worksheets.", Submenu: append(w.files.ExportItems(), w.Actions.Item(frame.CopySteps))}
	return slices.Concat(items, w.Actions.Items(frame.Divider, frame.Save, frame.SaveAs), []ui.Item{export},
		w.Actions.Items(frame.Divider, frame.Paste, frame.CopyMap, frame.CopyLink), w.files.SiteItems())
}

func (w *window) recentFiles() (items []ui.Item) {
	for _, path := range w.App.Files.Preferences().Recent {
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
	items := []ui.Item{
		{Label: "How it works", Tip: "A short primer, beside the code.", Disabled: w.Actions.Item(frame.Fold).Disabled, Do: w.side.ShowPrimer},
		{Label: "Lessons…", Tip: "A course, from a first search to a game.", Do: func() { dialog.ShowCourse(w.Frame) }},
	}
	items = append(items, w.Actions.Items(frame.Divider, frame.Practice, frame.Mark)...)
	items = append(items, ui.Item{Label: "Mark a class…", Tip: "A folder of answers, as a table with a row a student.", Do: w.files.MarkClass})
	items = append(items, w.Actions.Items(frame.Divider, frame.Why, frame.Break)...)
	return append(items, ui.Item{Label: "Growth chart…", Tip: "Cells expanded against the size of a grid.", Do: func() { dialog.ShowGrowth(w.Frame) }})
}

func (w *window) viewMenu() []ui.Item {
	a := w.Actions
	return []ui.Item{
		w.overlayMenu(),
		a.Item(frame.Tree),
		a.Item(frame.Heap),
		a.Item(frame.Fold),
		a.Item(frame.Hide),
		{},
		{Label: "Zoom", Submenu: a.Items(frame.Fit, frame.ZoomIn, frame.ZoomOut, frame.Follow)},
		{Label: "Size of the interface", Tip: "Larger text and controls, as for a projector.", Submenu: a.Items(frame.Larger, frame.Smaller, frame.NormalSize)},
		a.Item(frame.Theme),
		a.Item(frame.FullScreen),
		{},
		a.Item(frame.Cursor),
		a.Item(frame.Timings),
	}
}

func (w *window) overlayMenu() ui.Item {
	next := w.Actions.Item(frame.Overlay)
	menu := ui.Item{Label: "Overlay", Tip: "Colour the map by g, h or f, or by how far h is off.", Keys: next.Keys, Disabled: next.Disabled}
	for _, o := range draw.Overlays {
		if !o.Overlay.NeedsGrid() || !w.OnGraph() {
			menu.Submenu = append(menu.Submenu, ui.Item{Label: o.Label, Tip: o.Tip, On: w.board.Overlay == o.Overlay, Do: func() { w.board.Overlay = o.Overlay }})
		}
	}
	return menu
}
