package game

import (
	"cmp"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
	"astarlab/internal/world/words"
)

func (w *window) viewActions(add addAction) {
	zoom := func(factor float64) func() {
		return func() { w.camera.Zoom(w.views[0], w.views[0].Area.Centre(), factor) }
	}
	add(compareAction, "C", ui.Item{
		Label: "Compare", Tip: "Show A* beside Dijkstra, BFS and greedy search, or go back to one board.",
		On: len(w.app.Boards.Runs()) > 1, Do: w.toggleCompare,
	})
	add(fitAction, "F", ui.Item{Label: "Fit the map", Tip: "Show the whole map.", Do: func() { w.camera = draw.Camera{} }})
	add(zoomInAction, "Z ]", ui.Item{Label: "Zoom in", Do: zoom(1.5)})
	add(zoomOutAction, "Shift+Z [", ui.Item{Label: "Zoom out", Do: zoom(1 / 1.5)})
	add(overlayAction, "O", ui.Item{Label: "Next overlay", Do: func() { w.overlay = (w.overlay + 1) % (draw.ErrorOverlay + 1) }})
	add(foldAction, "P", ui.Item{Label: "Side panel", On: !w.folded, Do: func() { w.folded = !w.folded }})
	isLight := w.app.Preferences().Light
	add(themeAction, "Ctrl+T", ui.Item{Label: "Light theme", On: isLight, Do: func() { w.app.Prefer(func(p *store.Preferences) { p.Light = !isLight }) }})
	resize := func(percent int) func() {
		return func() { w.app.Prefer(func(p *store.Preferences) { p.Percent = percent }) }
	}
	add(largerAction, "Ctrl++ Ctrl+=", ui.Item{Label: "Larger interface", Disabled: words.If(w.percent() >= 200, "It is at 200%."), Do: resize(w.percent() + 25)})
	add(smallerAction, "Ctrl+-", ui.Item{Label: "Smaller interface", Disabled: words.If(w.percent() <= 75, "It is at 75%."), Do: resize(w.percent() - 25)})
	add(normalSizeAction, "Ctrl+0", ui.Item{Label: "Interface at 100%", On: w.percent() == 100, Do: resize(100)})
	add(fullScreenAction, "F11", ui.Item{Label: "Full screen", Do: func() { w.flipFullScreen = true }})
	add(timingsAction, "F3", ui.Item{Label: "Frame times", On: w.timings.shown, Do: func() { w.timings = timings{shown: !w.timings.shown} }})
	add(helpAction, "F1 ?", ui.Item{Label: "Help", Tip: "The mouse and the keys.", Do: w.showHelp})
}

// percent is the size of the interface.
func (w *window) percent() int { return min(max(cmp.Or(w.app.Preferences().Percent, 100), 75), 200) }

func (w *window) viewMenu() (items []ui.Item) {
	for overlay, label := range []string{"Tiles by state", "Heat map of g", "Heat map of h", "Heat map of f", "Error of the heuristic"} {
		items = append(items, ui.Item{
			Label: label, On: w.overlay == draw.Overlay(overlay), Disabled: w.actions[overlayAction].Disabled,
			Do: func() { w.overlay = draw.Overlay(overlay) },
		})
	}
	items[0].Keys = w.actions[overlayAction].Keys
	items[draw.ErrorOverlay].Tip = "h against the true cost to the goal, with the cells marked where it overestimates."
	return append(items, w.actions.items(divider, fitAction, zoomInAction, zoomOutAction, cursorAction, divider,
		hideAction, foldAction, themeAction, largerAction, smallerAction, normalSizeAction, fullScreenAction, timingsAction)...)
}
