package ui

import (
	"strings"

	"astarlab/internal/draw"
)

// The sizes that widgets share, in points.
const (
	Padding = 12
	radius  = 6
)

// Item is something to do, as a button or as a line of a menu. In a menu, one with no label is a divider.
type Item struct {
	Label    string
	Icon     draw.Icon // shown on a button in place of the label
	Tip      string
	Keys     string
	On       bool
	Disabled string // the reason, if it is
	Do       func()
	Submenu  []Item // in a menu, in place of Do; its items have none of their own
}

func (u *UI) tipOf(item *Item, withKeys bool) string {
	text := item.Tip
	switch {
	case item.Disabled != "":
		return item.Disabled
	case text == "" && item.Icon != draw.NoIcon && withKeys:
		text = item.Label
	}
	if withKeys && item.Keys != "" && !u.ForFingers {
		text += "  (" + item.Keys + ")"
	}
	return strings.TrimSpace(text)
}

// ButtonWidth is the width of a button with so much padding on each side.
func (u *UI) ButtonWidth(item Item, padding float64) float64 {
	if item.Icon != draw.NoIcon {
		return u.Side(32)
	}
	return u.Side(u.Width(item.Label, u.Theme.Body()) + 2*padding)
}

// face draws the background of a button, and returns the style of what is on it.
func (u *UI) face(r draw.Rect, t Touch, item *Item) draw.Style {
	fill, style := u.Theme.Button, u.Theme.Body()
	switch {
	case item.Disabled != "":
		fill, style.Colour = draw.Faded(fill, 0.55), draw.Faded(u.Theme.Dim, 0.6)
	case item.On:
		fill, style.Colour = u.Theme.Accent, u.Theme.OnAccent
	case t.Hovered || t.Held:
		fill = draw.Mix(fill, u.Theme.Line, 0.8)
	}
	u.Round(r, radius, fill)
	u.FocusRing(t, r)
	u.Tip(t, r, u.tipOf(item, true))
	return style
}

// Button is known by its label.
func (u *UI) Button(r draw.Rect, item Item) { u.ButtonWithID(ID(item.Label), r, item) }

// ButtonWithID is a button whose label changes, or is not the only one of its kind.
func (u *UI) ButtonWithID(id ID, r draw.Rect, item Item) {
	t := u.Sense(id, r)
	style := u.face(r, t, &item)
	if item.Icon != draw.NoIcon {
		u.Icon(item.Icon, r.Centre(), min(14, r.H/2), style.Colour)
	} else {
		u.Label(item.Label, r.Inset(4, 0), style, draw.Centre)
	}
	if t.Clicked && item.Disabled == "" {
		u.Do(item.Do)
	}
}

// Buttons lays buttons out from the top left of r, in as many rows as they need, and cuts those off.
func (u *UI) Buttons(r *draw.Rect, items ...Item) {
	row := r.CutTop(u.RowHeight())
	for _, item := range items {
		width := u.ButtonWidth(item, Padding)
		if width > row.W && row.X > r.X {
			r.CutTop(6)
			row = r.CutTop(u.RowHeight())
		}
		u.Button(row.CutLeft(width), item)
		row.CutLeft(6)
	}
}

// DropWidth is the width of a button that opens a popup.
func (u *UI) DropWidth(label string, padding float64) float64 {
	return u.Width(label, u.Theme.Body()) + 2*padding + 12
}

// IconDropWidth is DropWidth for a button with an icon.
func IconDropWidth(padding float64) float64 { return 14 + 2*padding + 10 }

// DropButton draws a button that opens a popup.
func (u *UI) DropButton(id ID, r draw.Rect, item Item) Touch {
	t := u.Sense(id, r)
	if u.isOpen(id) {
		t.Held, item.Tip = true, ""
	}
	style := u.face(r, t, &item)
	padding := min(max((r.W-u.DropWidth(item.Label, 0))/2, 6), Padding)
	if item.Icon != draw.NoIcon {
		padding = (r.W - IconDropWidth(0)) / 2
	}
	inner := r.Inset(padding, 0)
	u.Icon(draw.MenuIcon, draw.Vec{X: inner.Right() - 3, Y: r.Centre().Y + 0.5}, 8, draw.Mix(style.Colour, u.Theme.Button, 0.3))
	inner.CutRight(11)
	if item.Icon != draw.NoIcon {
		u.Icon(item.Icon, inner.Centre(), 14, style.Colour)
	} else {
		u.Label(item.Label, inner, style, draw.Left)
	}
	t.Clicked = t.Clicked && item.Disabled == ""
	if t.Clicked {
		u.Do(item.Do)
	}
	return t
}

// Checkbox is a box that is ticked when the item is on.
func (u *UI) Checkbox(r draw.Rect, item Item) {
	t := u.Sense(ID(item.Label), r)
	u.FocusRing(t, r)
	u.Tip(t, r, u.tipOf(&item, true))
	box, style, fill := draw.Around(r.CutLeft(18).Centre(), 16, 16), u.Theme.Body(), u.Theme.Accent
	if item.Disabled != "" {
		style.Colour, fill = draw.Faded(u.Theme.Dim, 0.6), u.Theme.Line
	} else if t.Clicked {
		u.Do(item.Do)
	}
	if item.On {
		u.Round(box, 4, fill)
		u.Icon(draw.TickIcon, box.Centre(), 10, u.Theme.OnAccent)
	} else {
		u.Outline(box, 4, 1.5, draw.Faded(style.Colour, 0.45))
	}
	u.Label(item.Label, r.Inset(6, 0), style, draw.Left)
}

// ChipWidth is the width of a chip.
func (u *UI) ChipWidth(label string) float64 { return u.Width(label, u.Theme.Note()) + 34 }

// Chip is a setting that stands out, and that a click takes away.
func (u *UI) Chip(r draw.Rect, item Item) {
	t, opacity := u.Sense(ID("chip/"+item.Label), r), 0.16
	if t.Hovered || t.Held {
		opacity = 0.3
	}
	u.Round(r, r.H/2, draw.Faded(u.Theme.Score, opacity))
	u.FocusRing(t, r)
	u.Tip(t, r, u.tipOf(&item, true))
	u.Icon(draw.CrossIcon, r.CutRight(24).Centre(), 9, u.Theme.Score)
	r.CutLeft(10)
	u.Label(item.Label, r, u.Theme.Note().In(u.Theme.Score), draw.Left)
	if t.Clicked {
		u.Do(item.Do)
	}
}

// Tabs is a row of names, of which the one that is on is underlined.
func (u *UI) Tabs(r draw.Rect, items ...Item) {
	style, spare := u.Theme.Body(), r.W
	for _, item := range items {
		spare -= u.Width(item.Label, style)
	}
	for _, item := range items {
		tab := r.CutLeft(u.Width(item.Label, style))
		r.CutLeft(min(18, spare/float64(max(1, len(items)-1))))
		t, colour := u.Sense(ID("tab/"+item.Label), draw.Around(tab.Centre(), u.Side(tab.W+8), tab.H)), u.Theme.Dim
		u.FocusRing(t, tab.Inset(-3, 3))
		u.Tip(t, tab, u.tipOf(&item, true))
		if item.On {
			colour = u.Theme.Accent
			u.Fill(draw.Rect{X: tab.X, Y: tab.Centre().Y + 10, W: tab.W, H: 2}, colour)
		} else if t.Hovered {
			colour = u.Theme.Text
		}
		u.Label(item.Label, tab, style.In(colour), draw.Left)
		if t.Clicked {
			u.Do(item.Do)
		}
	}
}
