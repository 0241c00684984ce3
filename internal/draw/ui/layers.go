package ui

import (
	"slices"

	"astarlab/internal/draw"
)

// layer is an open menu or dialog. Escape, or a click outside it, closes it.
type layer struct {
	id      ID
	dialog  *Dialog          // if it is one
	opener  ID               // gets the focus back
	draw    func() draw.Rect // returns where it drew
	section string           // of a popup: the submenu or the tab that is shown
	stale   bool             // its owner has not renewed it in this frame
	owned   bool             // it closes when its owner is no longer shown
}

// isOpen reports whether a popup or dialog is open.
func (u *UI) isOpen(id ID) bool {
	return slices.ContainsFunc(u.layers, func(l layer) bool { return l.id == id })
}

// HasLayers reports whether any popup or dialog is open.
func (u *UI) HasLayers() bool { return len(u.layers) > 0 }

// TopLayer returns the popup or dialog on top, if any.
func (u *UI) TopLayer() ID {
	if !u.HasLayers() {
		return ""
	}
	return u.layers[len(u.layers)-1].id
}

// closeTop closes the popup or dialog on top.
func (u *UI) closeTop() {
	if top := len(u.layers) - 1; top >= 0 {
		if d := u.layers[top].dialog; d != nil {
			d.IsOpen = false
			if d.Closed != nil {
				d.Closed()
			}
		}
		u.Focus(u.layers[top].opener)
		u.layers = u.layers[:top]
	}
}

// CloseAll closes every popup and dialog.
func (u *UI) CloseAll() {
	for u.HasLayers() {
		u.closeTop()
	}
}

// Popup opens a panel beside a widget when that is clicked, and keeps it drawn while it is open.
func (u *UI) Popup(id ID, t Touch, anchor draw.Rect, width, padding float64, body func(r *draw.Rect)) {
	if t.Clicked {
		u.Do(func() { u.OpenPopup(id) })
	}
	i := slices.IndexFunc(u.layers, func(l layer) bool { return l.id == id })
	if i < 0 || u.depth < 0 {
		return
	}
	u.layers[i].stale = false
	u.layers[i].draw = func() draw.Rect {
		height := min(u.Measure(width-2*padding, body)+2*padding, u.Bounds.H-8)
		box := u.beside(anchor, width, height)
		u.Float(box)
		u.Scroll(id+"/scroll", box.Inset(0, padding/2), draw.Vec{X: padding, Y: padding / 2}, body)
		return box
	}
}

// OpenPopup is a click on the widget of one. Call it from an action.
func (u *UI) OpenPopup(id ID) {
	u.layers = append(u.layers, layer{id: id, opener: u.focus, owned: true, stale: true})
}

// Section returns the submenu or the tab that a popup shows. Each opening begins with none.
func (u *UI) Section(popup ID) string {
	for _, l := range u.layers {
		if l.id == popup {
			return l.section
		}
	}
	return ""
}

// ShowSection sets it, in place of any other. Call it from an action.
func (u *UI) ShowSection(popup ID, section string) {
	for i := range u.layers {
		if u.layers[i].id == popup {
			u.layers[i].section = section
		}
	}
}

// Dialog is one opening of a dialog.
type Dialog struct {
	IsOpen bool
	Closed func() // hears of its closing, in whatever way; it may be nil
}

// Dialog opens a panel in the middle of the window, in place of any other. Call it from an action.
func (u *UI) Dialog(title string, width float64, body func(r *draw.Rect)) *Dialog {
	const padding, titleHeight = 20, 52
	u.CloseAll()
	id := ID("dialog/" + title)
	delete(u.scrolls, id+"/scroll")
	u.restless = true
	d, tallest := &Dialog{IsOpen: true}, 0.0
	u.layers = append(u.layers, layer{id: id, dialog: d, opener: u.focus, draw: func() draw.Rect {
		u.Fill(u.Bounds, draw.Faded(draw.Ink, 0.45))
		width := min(width, u.Bounds.W-16)
		height := min(u.Measure(width-2*padding, body)+titleHeight+padding+4, u.Bounds.H-16)
		tallest = min(max(tallest, height), u.Bounds.H-16)
		box := draw.Around(u.Bounds.Centre(), width, tallest)
		box.H = height // so that its controls hold still when it shrinks
		u.Float(box)
		inner := box
		head := inner.CutTop(titleHeight-4).Inset(padding, 0)
		cross := draw.Around(head.CutRight(20).Centre(), u.RowHeight(), u.RowHeight())
		u.Label(title, head, draw.Style{Font: draw.Bold, Size: 16, Colour: u.Theme.Text}, draw.Left)
		inner.CutBottom(padding - 4)
		u.Scroll(id+"/scroll", inner, draw.Vec{X: padding, Y: 4}, body)
		u.Button(cross, Item{Label: "Close", Icon: draw.CrossIcon, Keys: "Esc", Do: u.CloseAll})
		return box
	}})
	return d
}

func (u *UI) drawLayers() {
	for i := 0; i < len(u.layers); i++ {
		l := &u.layers[i]
		if l.stale {
			u.layers, u.restless = u.layers[:i], true
			return
		}
		l.stale, u.depth = l.owned, i+1
		box := l.draw()
		if u.isLive() && (u.In.AnyPressed() && !box.Contains(u.In.Pointer) || u.Take("Escape")) {
			u.Do(u.closeTop)
		}
	}
}
