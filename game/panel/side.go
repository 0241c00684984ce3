package panel

import (
	"cmp"
	"strings"

	"astarlab/game/dialog"
	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
)

// The spaces at the sides of the window, and above and below.
const (
	Margin = 14
	Gap    = 10
)

const (
	cardPadding = 14
	roomyTabs   = 250
	cardGap     = 8
	listRow     = 20
	sidePanelID = "Side panel"
)

// pane is a tab of the side panel's middle card.
type pane uint8

const (
	openSetPane pane = iota
	stepsPane
	whyPane
	primerPane
)

// Side is the panel beside the board.
type Side struct {
	*frame.Frame
	View  lesson.View      // the code, or what stands in its place
	Asked world.Node       // the node that the Why pane is about
	Lit   []algorithm.Line // the lines of code of the note that is pointed at

	board    *Board
	files    *dialog.Files
	practice practiceCard
	pane     pane
	tree     treePane
	openSet  openSetCache
	pointed  world.Node // of the row that is pointed at
	isNarrow bool       // the window is, which folds the panel
	page     *lesson.Page
}

// NewSide returns one that the board asks about a node.
func NewSide(board *Board, files *dialog.Files, form *dialog.Practice) *Side {
	p := &Side{Frame: board.Frame, Asked: world.Nowhere, board: board, files: files, practice: practiceCard{Frame: board.Frame, form: form, board: board}}
	p.tree.Frame, board.Ask = board.Frame, p.AskWhy
	return p
}

// FollowPage unfolds the panel for a new page of a lesson, unless that is a game.
func (p *Side) FollowPage() {
	if page := p.Page(); page != p.page {
		p.followView(page)
		p.page, p.Folded = page, p.Folded && page == nil || p.App.Game.Kind != app.NoGame
		p.UI.Rewind(sidePanelID)
	}
}

// Follow folds the panel when the window gets too narrow for it.
func (p *Side) Follow(width float64) {
	if isNarrow := width < 760 && !p.Stacked; isNarrow != p.isNarrow {
		p.isNarrow, p.Folded = isNarrow, isNarrow && p.activityCard() == nil || p.IsPlainGame()
	}
	p.Folded = p.Folded || !p.App.Game.HasSearch()
	p.pointed = world.Nowhere
}

// followView shows what a new page asks for, and puts away what the last one did. A view that the person chose stays.
func (p *Side) followView(page *lesson.Page) {
	if viewOf(p.page) != lesson.UsualView || viewOf(page) != lesson.UsualView {
		p.View = viewOf(page)
	}
}

func viewOf(page *lesson.Page) lesson.View { return cmp.Or(page, &lesson.Page{}).Show }

// IsShown is false while the panel is folded. Of a lesson that plays a game, the card is then left.
func (p *Side) IsShown() bool { return !p.Folded || p.IsPlainGame() && p.Page() != nil }

// Place cuts the panel's room off the window's, if it is shown.
func (p *Side) Place(r *draw.Rect) (place draw.Rect) {
	p.Follow(r.W)
	if p.IsShown() {
		width := min(max(r.W*0.285, 318), 400)
		if p.View == lesson.TreeView && !p.App.IsAsking() {
			width = max(width, r.W*0.38)
		}
		place = r.CutRight(min(width, r.W*0.48))
		r.CutRight(Margin)
	}
	return place
}

// Marks are the nodes that the panel was about when it was last drawn.
func (p *Side) Marks() Marks {
	marks := Marks{Pointed: p.pointed, Asked: world.Nowhere}
	if p.pane == whyPane && p.App.Exercise() == nil {
		marks.Asked = p.Asked
	}
	return marks
}

// Show unfolds the panel at a view. The heap goes a swap at a time, until it is put away.
func (p *Side) Show(view lesson.View) {
	if isHeap := view == lesson.HeapView; isHeap != (p.View == lesson.HeapView) {
		p.App.Player.SetByLine(isHeap)
	}
	p.View, p.Folded = view, false
}

// Toggle returns a view's line of a menu.
func (p *Side) Toggle(view lesson.View, label, tip string) ui.Item {
	isOn := p.View == view && !p.Folded
	if isOn {
		view = lesson.UsualView
	}
	return ui.Item{Label: label, Tip: tip, On: isOn, Do: func() { p.Show(view) }}
}

// ShowPrimer shows how it works.
func (p *Side) ShowPrimer() { p.showPane(primerPane) }

// Draw stacks the code, the tabs and the result, under a lesson, an exercise or a mark if there is one.
// In a low window the code and the tabs scroll, and in a lower one the whole panel does.
func (p *Side) Draw(r draw.Rect) {
	p.UI.Scroll(sidePanelID, r.Inset(-9, 0), draw.Vec{X: 9}, func(content *draw.Rect) {
		top := content.Y
		p.DrawActivity(content)
		if !p.Folded {
			p.drawCards(content, r.H-(content.Y-top))
		}
	})
}

// DrawActivity draws the card of a lesson, an exercise or a mark, if there is one.
func (p *Side) DrawActivity(r *draw.Rect) {
	if activity := p.activityCard(); activity != nil {
		p.card(r.CutTop(p.cardHeight(r.W, activity)), activity)
		r.CutTop(cardGap)
	}
}

// DrawUnder draws the other cards under the board, where they have all the room that they want.
func (p *Side) DrawUnder(r *draw.Rect) {
	room := float64(roomyTabs + 40)
	if !p.App.IsAsking() {
		room += max(resultHeight, p.cardHeight(r.W, p.result)) + cardGap
	}
	if p.showsCode() {
		room += min(p.codeHeight(), 340) + cardGap
	}
	p.drawCards(r, room)
}

func (p *Side) showsCode() bool {
	return !p.App.IsAsking() && (p.activityCard() == nil || p.pane == primerPane || p.App.Player.ByLine() || p.View != lesson.UsualView)
}

func (p *Side) drawCards(r *draw.Rect, room float64) {
	leastCode, leastTabs, hasActivity := p.heading()+7*codeRow+8, p.heading()+5*listRow+6, p.activityCard() != nil
	if p.App.IsAsking() {
		if !p.App.Exercise().Hard {
			p.tabsCard(r.CutTop(max(leastTabs, room)))
		}
		return
	}
	result, tabs := max(resultHeight, p.cardHeight(r.W, p.result)), leastTabs
	if p.pane != openSetPane || p.Stacked {
		tabs = roomyTabs
	}
	if p.pane == primerPane || viewOf(p.page) != lesson.UsualView || hasActivity && room < tabs+cardGap+result {
		result = 0
	} else {
		room -= result + cardGap
	}
	var code draw.Rect
	if p.showsCode() {
		code = r.CutTop(max(leastCode, min(p.codeHeight(), room-cardGap-tabs)))
		room -= code.H + r.CutTop(cardGap).H
	}
	p.Lit = nil
	if !hasActivity || p.pane != primerPane {
		tabs = leastTabs
	}
	p.tabsCard(r.CutTop(max(tabs, room)))
	if !code.Empty() {
		p.codePane(code) // after the notes, which light its lines
	}
	if result > 0 {
		r.CutTop(cardGap)
		p.card(r.CutTop(result), p.result)
	}
}

// heading is the height of a card's tabs.
func (p *Side) heading() float64 { return p.UI.Side(34) }

func (p *Side) activityCard() func(*draw.Rect) {
	switch b := p.App; {
	case b.Reading() != nil:
		return lessonCard{p.Frame}.draw
	case b.Exercise() != nil:
		return p.practice.draw
	case b.Marked() != nil:
		return markCard{p.Frame, p.files}.draw
	}
	return nil
}

func (p *Side) cardHeight(width float64, body func(*draw.Rect)) float64 {
	return p.UI.Measure(width-2*cardPadding, body) + 22
}

func (p *Side) card(r draw.Rect, body func(*draw.Rect)) {
	p.UI.Card(r)
	body(new(r.Inset(cardPadding, 10)))
}

// activityHeading names an activity, beside the button that ends it.
func activityHeading(f *frame.Frame, r *draw.Rect, text, leave string) {
	row := r.CutTop(f.UI.Side(22))
	f.UI.Button(row.CutRight(f.UI.Side(24)), ui.Item{Label: leave, Icon: draw.CrossIcon, Do: f.App.Leave})
	f.UI.Label(text, row, f.UI.Theme.Note(), draw.Left)
	r.CutTop(4)
}

func (p *Side) tabsCard(r draw.Rect) {
	u := &p.UI
	u.Card(r)
	tab := func(which pane, label, tip string) ui.Item {
		return ui.Item{Label: label, Tip: tip, On: p.pane == which, Do: func() { p.showPane(which) }}
	}
	tabs := r.CutTop(p.heading()).Inset(cardPadding, 0)
	if p.App.IsAsking() {
		u.Label("Open set", tabs, p.UI.Theme.Title(), draw.Left)
		p.openSetPane(r)
		return
	}
	u.Tabs(tabs, tab(openSetPane, "Open set", ""), tab(stepsPane, "Steps", "The run as a table done by hand."),
		tab(whyPane, "Why?", "Pick a "+p.Noun()+", and learn why it has not come out."), tab(primerPane, "How it works", ""))
	map[pane]func(draw.Rect){openSetPane: p.openSetPane, stepsPane: p.stepsPane, whyPane: p.whyPane, primerPane: p.primerPane}[p.pane](r)
}

// showPane also has a click on the board ask about a node, for as long as the answer is shown.
func (p *Side) showPane(which pane) {
	p.pane, p.Folded = which, false
	if which == primerPane {
		p.Show(lesson.UsualView)
	}
	if which == whyPane {
		p.board.Tool = WhyTool
	} else if p.board.Tool == WhyTool {
		p.board.Tool = p.board.firstTool()
	}
}

// paragraphs keeps each equation on one line.
func paragraphs(u *ui.UI, r *draw.Rect, texts ...string) {
	for _, text := range texts {
		r.CutTop(7)
		u.Paragraph(strings.ReplaceAll(text, " = ", "\u00a0=\u00a0"), r, u.Theme.Body())
	}
}
