package panel

import (
	"fmt"
	"slices"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// slot is the room of a board, and of the caption under it.
type slot struct{ board, caption draw.Rect }

// hasRulers is false for a board that has no height to spare.
func (s slot) hasRulers() bool { return s.caption.Empty() || s.board.H >= 128 }

// A caption that is narrower than narrowCaption gives the cost a line of its own.
const narrowCaption, captionLine = 150, 16

func (p *Board) captionHeight(width float64) float64 {
	height := 42.0
	if p.IsLow() {
		height = 38
	}
	if width < narrowCaption {
		height += captionLine
	}
	return p.UI.Side(height)
}

// boardSlots arranges boards in the number of columns that makes their maps largest.
func (p *Board) boardSlots(r draw.Rect, boards int) (best []slot) {
	const space, narrowest = 8, 110
	if boards == 1 {
		return []slot{{board: r}}
	}
	shape, largest := draw.Vec{X: 3, Y: 2}, -1e9 // a graph's own would change as it is edited
	if grid := p.App.Scene().Grid; grid != nil {
		shape = draw.Vec{X: float64(grid.Width()), Y: float64(grid.Height())}
	}
	for columns := 1; columns <= boards; columns++ {
		rows := (boards + columns - 1) / columns
		width, height := (r.W+space)/float64(columns)-space, (r.H+space)/float64(rows)-space
		captionHeight := p.captionHeight(width)
		cellSize := min((width-20)/shape.X, (height-captionHeight-20)/shape.Y)
		if cellSize <= largest || columns > 2 && width < narrowest {
			continue
		}
		best, largest = nil, cellSize
		for i := range boards {
			board := draw.Rect{X: r.X + float64(i%columns)*(width+space), Y: r.Y + float64(i/columns)*(height+space), W: width, H: max(0, height)}
			caption := board.CutBottom(captionHeight)
			board.CutBottom(4)
			best = append(best, slot{board, caption})
		}
	}
	return best
}

// boardCaption names a board and gives its figures. A click on it picks the board.
func (p *Board) boardCaption(board int, place slot) {
	u, b, r := &p.UI, p.App, place.caption
	boards := b.Scene().Boards()
	id := ui.ID(fmt.Sprint("Board ", board+1))
	u.Card(r)
	u.KeepClear(r)
	heading := p.UI.Theme.Title()
	if board == b.Boards.Selected() {
		heading.Colour = u.Theme.Accent
		u.Outline(r, 8, 1.5, u.Theme.Accent)
	}
	figures := r.Inset(min(10, r.W/20), 3)
	title := figures.CutTop(19)
	pick := r
	if !u.ForFingers {
		remove, add := p.boardEdits(board)
		u.ButtonWithID(id+"/remove", draw.Around(title.CutRight(18).Centre(), 20, 17), remove)
		if add.Label = "+"; add.Disabled == "" {
			title.CutRight(4)
			u.ButtonWithID(id+"/copy", draw.Around(title.CutRight(20).Centre(), 20, 17), add)
		}
		pick.W = title.Right() - r.X
	}
	t := u.Sense(id, pick)
	u.FocusRing(t, r)
	u.Tip(t, pick, words.If(board != b.Boards.Selected(), "Pick this board, and the settings and the side panel are its own."))
	if t.Clicked {
		u.Do(func() { b.Select(board) })
	}
	if u.ForFingers { // the buttons would be too small, so a tap on the board that is picked offers them
		t.Clicked = t.Clicked && board == b.Boards.Selected()
		remove, add := p.boardEdits(board)
		u.MenuOf(id, t, r, func() []ui.Item { return []ui.Item{add, remove} })
	}
	costs, colour, work := p.boardFigures(board)
	name := explain.Label(boards[board], boards...)
	if body := u.Theme.Body().In(colour); r.W < narrowCaption {
		u.Label(fitting(u, costs, body, figures.W), figures.CutTop(captionLine), body, draw.Left)
	} else if cost := fitting(u, costs, body, title.W-8-min(u.Width(name, heading), 110)); cost != "" {
		u.Label(cost, title.CutRight(u.Width(cost, body)+8).Inset(4, 0), body, draw.Right)
	}
	u.Label(name, title, heading, draw.Left)
	u.Label(fitting(u, work, u.Theme.Note(), figures.W), figures, u.Theme.Note(), draw.Left)
}

// fitting returns the first of some wordings that fits a width, or else the last.
func fitting(u *ui.UI, wordings []string, style draw.Style, width float64) (text string) {
	for _, text = range wordings {
		if u.Width(text, style) <= width {
			break
		}
	}
	return text
}

func (p *Board) boardEdits(board int) (remove, add ui.Item) {
	b, boards := p.App, p.App.Scene().Boards()
	remove = ui.Item{Label: "Remove this board", Icon: draw.CrossIcon, Do: func() { b.Editor.SetBoards(slices.Delete(boards, board, board+1)...) }}
	return remove, ui.Item{
		Label: "Add a board", Tip: "Add a board like this one.", Disabled: words.If(len(boards) == scene.MaxBoards, "There is room for no more."),
		Do: func() { b.Editor.SetBoards(slices.Insert(boards, board, boards[board])...); b.Select(board + 1) },
	}
}

// boardFigures gives the cost and the work, each in ever fewer words.
func (p *Board) boardFigures(board int) (costs []string, colour draw.Colour, work []string) {
	run, theme := p.App.Boards.Runs()[board], p.UI.Theme
	verdict, known := run.Verdict()
	result := verdict.Result
	soFar, ofAll := "expanded "+words.Thousands(result.Expanded), ""
	if step := p.App.Player.Step(); step < run.Expansions() {
		soFar, ofAll = "expanded "+words.Thousands(step), " of "+words.Thousands(result.Expanded)
	}
	work = []string{soFar + ofAll + "  ·  largest open set " + words.Thousands(result.LargestOpen), soFar + ofAll, soFar}
	switch {
	case run.Err() != nil:
		return []string{"refused"}, theme.Bad, []string{words.Sentence(explain.Reason(run.Err()))}
	case p.Hidden:
		return nil, theme.Dim, []string{"The figures are hidden.", "Hidden"}
	case !known:
		return nil, theme.Dim, []string{"Searching…"}
	case verdict.Kind() == timeline.NoPath:
		return []string{"no path"}, theme.Bad, work
	case verdict.Kind() == timeline.Dearer:
		colour = theme.Bad
	default:
		colour = theme.Good
	}
	cost := words.Number(result.Cost)
	return []string{"cost " + cost + "  ·  gap " + explain.GapText(verdict), "cost " + cost, cost}, colour, work
}
