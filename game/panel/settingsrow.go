package panel

import (
	"slices"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

const captionHeight, space = 16, 6

const moreID ui.ID = "More"

const searchTab = "Search"

// captioned cuts the room of a control off a row, and writes its caption above it.
func captioned(u *ui.UI, row *draw.Rect, caption string, width float64) draw.Rect {
	place := row.CutLeft(width)
	row.CutLeft(space)
	u.Text(caption, draw.Vec{X: place.X + 2, Y: place.CutTop(captionHeight).Y + 6}, draw.Style{Size: 11.5, Colour: u.Theme.Dim}, draw.Left)
	return place
}

// Draw shows the settings that fit, More for the rest, and a chip for each of those that is switched on.
func (p Settings) Draw(r *draw.Rect) {
	first, rest := p.in(scene.Main), p.in(scene.Rare, scene.Textbook, scene.Game)
	// The first screen has no diagonals, and is spared a control that would do nothing.
	if i := slices.IndexFunc(first, func(s scene.Setting) bool {
		return s.Flag == "corners" && algorithm.Ignored(p.App.Boards.Options(), s.Flag) != ""
	}); i >= 0 {
		rest = slices.Insert(rest, 0, first[i])
		first = slices.Delete(first, i, i+1)
	}
	p.drawRow(r.CutTop(captionHeight+p.UI.RowHeight()), r, first, rest)
}

// drawRow puts as many of the first settings in a row as fit, and cuts the room of the chips off r.
func (p Settings) drawRow(row draw.Rect, r *draw.Rect, first, rest []scene.Setting) {
	u := &p.UI
	more := row.CutRight(u.DropWidth("More", 10))
	more.CutTop(captionHeight)

	needed := 0.0
	for _, s := range first {
		needed += p.controlWidth(s) + space
	}
	spare := max(0, row.W-needed)
	for ; len(first) > 0 && p.controlWidth(first[0])+space <= row.W; first = first[1:] {
		s, width := first[0], p.controlWidth(first[0])
		if s.Control == scene.Slider {
			width += min(spare/3, 70)
		}
		p.control(captioned(u, &row, words.If(s.Control != scene.Checkbox, s.Caption), width), s)
		row.CutLeft(min(spare/12, 8))
	}
	rest = slices.Concat(first, rest)

	tip := "The rarer settings" + words.If(len(p.in(scene.Textbook)) > 0 && p.App.Game.Kind == app.NoGame, ", those that match a textbook, and those of a game's unit") + "."
	p.moreButton(more, ui.Item{Label: "More", Tip: tip}, rest)
	p.chips(r, rest)
	r.CutTop(4)
}

func (p Settings) moreButton(r draw.Rect, button ui.Item, settings []scene.Setting) {
	const width = 300
	if !p.UI.Typing() {
		p.App.LeaveFormula()
	}
	touch := p.UI.DropButton(moreID, r, button)
	r.X -= width - r.W
	p.UI.Popup(moreID, touch, r, width, ui.Padding, func(r *draw.Rect) { p.morePanel(r, settings) })
}

// moreTabs sorts the settings under More. Those that the row has no room for are with the rare ones, unless it has room for none.
func moreTabs(settings []scene.Setting) (names []string, byTab map[string][]scene.Setting) {
	tabs := map[scene.Group]string{scene.Main: searchTab, scene.Rare: searchTab, scene.Textbook: "Textbook", scene.Game: "Game unit"}
	if len(settings) > 0 && settings[0].Flag == "algo" {
		tabs[scene.Main] = "Main"
	}
	byTab = map[string][]scene.Setting{}
	for _, s := range settings {
		name := tabs[s.Group]
		if byTab[name] == nil {
			names = append(names, name)
		}
		byTab[name] = append(byTab[name], s)
	}
	return names, byTab
}

var tabNotes = map[string]string{"Textbook": "Match the conventions of your textbook.", "Game unit": "A unit in a game has its own costs and width."}

func (p Settings) morePanel(r *draw.Rect, settings []scene.Setting) {
	u := &p.UI
	names, byTab := moreTabs(settings)
	if len(names) == 0 {
		return
	}
	shown := names[max(0, slices.Index(names, u.Section(moreID)))]
	if len(names) > 1 {
		var tabs []ui.Item
		for _, name := range names {
			tabs = append(tabs, ui.Item{Label: name, On: name == shown, Do: func() { u.ShowSection(moreID, name) }})
		}
		u.Tabs(r.CutTop(u.Side(24)), tabs...)
		r.CutTop(6)
	}
	u.Paragraph(tabNotes[shown], r, u.Theme.Note())
	for _, s := range byTab[shown] {
		r.CutTop(4)
		switch {
		case s.Flag == scene.FormulaFlag:
			p.formula(r, s)
		case s.Control == scene.Checkbox:
			p.control(r.CutTop(u.Side(22)), s)
		default:
			row := r.CutTop(u.RowHeight())
			u.Label(s.Caption, row.CutLeft(110), u.Theme.Body(), draw.Left)
			p.control(row, s)
		}
	}
}

func (p Settings) chips(r *draw.Rect, settings []scene.Setting) {
	const widest = 340
	var row draw.Rect
	for _, s := range settings {
		if s.Text == s.Default {
			continue
		}
		width := min(p.UI.ChipWidth(chipLabel(s)), widest, r.W)
		if width > row.W {
			r.CutTop(6)
			row = r.CutTop(p.UI.Side(22))
		}
		p.UI.Chip(row.CutLeft(width), ui.Item{Label: chipLabel(s), Tip: "Put this back to its default.", Do: func() { p.set(s, s.Default) }})
		row.CutLeft(6)
	}
}

// DrawChips is Draw for a low window, whose toolbar has the controls.
func (p Settings) DrawChips(r *draw.Rect) { p.chips(r, p.in(scene.Rare, scene.Textbook, scene.Game)) }
