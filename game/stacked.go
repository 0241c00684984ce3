package game

import (
	"astarlab/game/panel"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

const pageID ui.ID = "Page"

const (
	narrowMargin = 8
	leastBoard   = 190 // high, for the first map to show its scores
)

// stacks reports whether a page has no room for a panel beside the board.
func stacks(r draw.Rect) bool { return r.W < 800 || r.H < 500 || r.W < min(r.H, 1100) }

// layOutStacked makes one column that scrolls. Its first screenful has the board, the transport and the sentence.
func (w *window) layOutStacked(screen draw.Rect) {
	if notice := w.App.Notice.Text; notice != w.lastNotice && notice != "" { // it is shown near the top
		w.UI.Rewind(pageID)
	}
	w.lastNotice = w.App.Notice.Text
	w.UI.Scroll(pageID, screen, draw.Vec{}, func(r *draw.Rect) {
		peek := 24.0 // of what comes next, to show that there is more
		if w.Page() != nil {
			peek = 60 // the lesson's name
		}
		top := r.Y
		w.toolbar.Draw(r, narrowMargin)
		r.CutTop(4)
		*r = r.Inset(narrowMargin, 0)
		w.side.Follow(r.W)

		var board, sentence draw.Rect
		transport := w.transportHeight(r.W)
		room, isUpright := screen.H-(r.Y-top)-transport-4, screen.W < screen.H
		if isUpright {
			board = r.CutTop(min(w.board.NaturalHeight(r.W), max(screen.H/3, room-w.sentence.Height(r.W)-peek)))
		} else {
			board = r.CutTop(max(leastBoard, room-peek/2))
			sentence = board.CutRight(min(300, r.W*0.38))
			board.CutRight(narrowMargin)
		}
		r.CutTop(4)
		w.drawTransport(new(r.CutTop(transport)))
		if isUpright {
			r.CutTop(6)
			sentence = r.CutTop(max(w.sentence.Height(r.W), w.sentence.NoticeHeight(r.W)))
		}
		w.sentence.Draw(sentence)
		w.drawPanelsUnder(r, screen.H)
		w.board.Draw(board, w.side.Marks())
		w.timings.show(&w.UI, board)
	})
}

func (w *window) drawPanelsUnder(r *draw.Rect, screenHeight float64) {
	r.CutTop(6)
	if w.side.ShowsHeap() {
		w.side.DrawHeap(r.CutTop(min(380, screenHeight-20)))
		r.CutTop(6)
	}
	if w.side.IsShown() {
		w.side.DrawActivity(r)
	}
	w.board.DrawLegend(r.CutTop(w.board.LegendHeight(r.W, screenHeight)))
	w.drawSettings(r)
	r.CutTop(4)
	if !w.Folded {
		w.side.DrawUnder(r)
	}
	r.CutTop(panel.Gap)
}

// layOutEmbedded shows the board and the transport, and between them only an error or a wait.
func (w *window) layOutEmbedded(r draw.Rect) {
	r = r.Inset(narrowMargin, narrowMargin)
	w.drawTransport(&r)
	r.CutBottom(6)
	if w.App.Notice.IsError || w.App.Jobs.Shown() != nil {
		w.sentence.Draw(r.CutBottom(w.sentence.Height(r.W)))
	}
	w.board.Draw(r, panel.NoMarks)
}

// transportHeight is 0 where there is nothing to play.
func (w *window) transportHeight(width float64) float64 {
	if w.App.IsAsking() || w.App.Game.Kind == app.RangeGame {
		return 0
	}
	return w.transport.Height(width)
}

// drawTransport cuts its room off the bottom of r, and reports whether there is one.
func (w *window) drawTransport(r *draw.Rect) (isShown bool) {
	height := w.transportHeight(r.W)
	if height > 0 {
		w.transport.Draw(r.CutBottom(height))
	}
	return height > 0
}
