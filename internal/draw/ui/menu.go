package ui

import (
	"slices"
	"strconv"

	"astarlab/internal/draw"
)

// Menu is a button that opens a list of items. The list is made only while it is open.
func (u *UI) Menu(id ID, r draw.Rect, button Item, list func() []Item) {
	u.MenuOf(id, u.DropButton(id, r, button), r, list)
}

// submenuIndent sets the lines of a submenu off from their heading.
const submenuIndent = 14

// MenuOf is the list of Menu, for any widget. A submenu unfolds in place, so that it needs no room beside the menu.
func (u *UI) MenuOf(id ID, t Touch, r draw.Rect, list func() []Item) {
	var items []Item
	if u.isOpen(id) {
		items = list()
	}
	u.Popup(id, t, r, min(max(r.W, u.menuWidth(items)), 460, u.Bounds.W-8), 6, func(r *draw.Rect) { u.menuLines(id, r, items) })
}

// menuWidth has room for each submenu, so that the menu holds still as they unfold.
func (u *UI) menuWidth(items []Item) (width float64) {
	for _, item := range items {
		width = max(width, u.Width(item.Label, u.Theme.Body())+u.Width(u.Either(item.Keys, ""), u.Theme.Note())+72)
		if len(item.Submenu) > 0 {
			width = max(width, u.menuWidth(item.Submenu)+submenuIndent)
		}
	}
	return width
}

func (u *UI) menuLines(menu ID, r *draw.Rect, items []Item) {
	for i, item := range items {
		if item.Label == "" {
			u.Fill(r.CutTop(9).Inset(4, 4), u.Theme.Line)
			continue
		}
		u.menuLine(menu, lineID(menu, items, i), r.CutTop(u.Side(26)), &items[i])
		if len(item.Submenu) > 0 && u.Section(menu) == item.Label {
			inner := *r
			inner.CutLeft(submenuIndent)
			u.menuLines(menu, &inner, item.Submenu)
			taken := r.CutTop(inner.Y - r.Y)
			u.Fill(draw.Rect{X: taken.X + submenuIndent - 4, Y: taken.Y + 2, W: 2, H: taken.H - 4}, u.Theme.Line)
		}
	}
}

// lineID tells two lines with one label apart.
func lineID(menu ID, items []Item, i int) ID {
	id := menu + "/" + ID(items[i].Label)
	if slices.ContainsFunc(items[:i], func(item Item) bool { return item.Label == items[i].Label }) {
		id += ID(strconv.Itoa(i))
	}
	return id
}

func (u *UI) menuLine(menu, id ID, r draw.Rect, item *Item) {
	t, style := u.Sense(id, r), u.Theme.Body()
	hasSubmenu := len(item.Submenu) > 0
	isUnfolded := hasSubmenu && u.Section(menu) == item.Label
	if t.Hovered || t.Held || t.Focused {
		u.Round(r, radius-2, draw.Mix(u.Theme.Button, u.Theme.Line, 0.5))
	}
	u.Tip(t, r, u.tipOf(item, false))
	switch {
	case item.Disabled != "":
		style.Colour = draw.Faded(u.Theme.Dim, 0.6)
	case !t.Clicked:
	case isUnfolded:
		u.Do(func() { u.ShowSection(menu, "") })
	case hasSubmenu:
		u.Do(func() { u.ShowSection(menu, item.Label) })
	default:
		u.Do(u.closeTop)
		u.Do(item.Do)
	}
	switch mark := r.CutLeft(26).Centre(); {
	case isUnfolded:
		u.Icon(draw.MenuIcon, mark, 9, u.Theme.Dim)
	case hasSubmenu:
		u.Icon(draw.ArrowIcon, mark, 11, u.Theme.Dim)
	case item.On:
		u.Icon(draw.TickIcon, mark, 11, u.Theme.Accent)
	}
	r.CutRight(8)
	keys := u.Either(item.Keys, "")
	u.Label(keys, r.CutRight(u.Width(keys, u.Theme.Note())), u.Theme.Note(), draw.Right)
	u.Label(item.Label, r, style, draw.Left)
}
