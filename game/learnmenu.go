package game

import (
	"fmt"

	"astarlab/internal/app"
	"astarlab/internal/draw/ui"
	"astarlab/internal/teach/lesson"
)

func (w *window) learningActions(add addAction) {
	add(practiceAction, "A", ui.Item{Label: "Be the algorithm…", Tip: "Choose each tile yourself, and get a score.", Do: w.askPractice})
	add(markAction, "M", ui.Item{
		Label: "Mark my run…", Tip: "Type, click, paste or open the order in which you expanded cells, or your path.",
		Do: func() { w.app.Mark(app.Marked{}); w.ui.Focus(answerID) },
	})
	add(whyAction, "Y", ui.Item{
		Label: "Why this tile?", Tip: "Pick a tile, and learn why it has not come out.", On: w.tool == whyTool, Do: func() { w.askWhy(w.hovered) },
	})
	add(breakAction, "B", ui.Item{Label: "Break it", Tip: "Look for a small map on which these settings miss the cheapest path.", Do: w.app.BreakIt})
	add(hideAction, "H", ui.Item{
		Label: "Hide the answers", Tip: "Hide the result and the order of the open set, to ask a class what comes next.",
		On: w.hidden, Do: func() { w.hidden = !w.hidden },
	})
}

func (w *window) learnMenu() []ui.Item {
	items := append([]ui.Item{{Label: "How it works", Do: func() { w.showPane(primerPane) }}}, w.actions.items(whyAction, breakAction)...)
	items = append(items, ui.Item{Label: "Growth chart…", Tip: "Cells expanded against the size of the map.", Do: w.showGrowth})
	items = append(items, w.actions.items(divider, practiceAction, markAction, divider)...)
	for i, l := range lesson.BuiltIn() {
		isOpen := w.app.Reading() != nil && w.app.Reading().Title == l.Title
		items = append(items, ui.Item{Label: fmt.Sprintf("%d.  %s", i+1, l.Title), On: isOpen, Do: func() { w.app.OpenLesson(l) }})
	}
	return items
}
