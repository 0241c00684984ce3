// Package ui is a small immediate-mode widget kit: input goes in, shapes come out.
//
// What a widget is asked to do is queued, and done by End, so that the scene does not change under a frame.
// Only the top layer takes input, so a click on a menu never reaches what lies under it.
package ui

import (
	"maps"
	"slices"

	"astarlab/internal/draw"
)

// ID names a widget from frame to frame.
type ID string

// UI holds what widgets remember between frames.
type UI struct {
	draw.Canvas
	In         Input
	ForFingers bool // controls are large enough for one

	held       ID // has the left button, since it was pressed on it
	focus      ID // has the keyboard
	focusMove  bool
	tabOrder   []ID
	places     map[ID]draw.Rect
	draggables []draggable
	keptClear  []draw.Rect

	layers   []layer
	depth    int // of the layer being built: 0 for the window itself, and -1 while measuring
	overlays []func()
	queue    []func()
	restless bool

	tip     tooltip
	scrolls map[ID]*scroll
	editor  editor
	reveal  draw.Rect // of a widget that has just been given the focus
}

// Start begins a frame on a canvas that has been begun.
func (u *UI) Start(in Input) {
	if u.scrolls == nil {
		u.scrolls, u.places = map[ID]*scroll{}, map[ID]draw.Rect{}
	}
	in.Keys = slices.Clone(in.Keys)
	u.In, u.depth, u.restless, u.tabOrder, u.overlays = in, 0, false, u.tabOrder[:0], u.overlays[:0]
	u.tip.text, u.reveal, u.draggables = "", draw.Rect{}, u.draggables[:0]
	u.keptClear = u.keptClear[:0]
	clear(u.places)
	if in.AnyPressed() {
		u.focus = ""
	}
}

// End draws the layers, and does what the widgets were asked to.
func (u *UI) End() {
	u.depth = 0
	for _, draw := range u.overlays {
		draw()
	}
	u.drawLayers()
	u.moveFocus()
	u.drawTooltip()
	u.settleEditor()
	if !u.In.Left.Down {
		u.held = ""
	}
	u.restless = u.restless || len(u.queue) > 0 || len(u.In.Keys) > 0
	for i := 0; i < len(u.queue); i++ {
		u.queue[i]()
	}
	u.queue = u.queue[:0]
}

// Do queues an action for the end of the frame.
func (u *UI) Do(action func()) {
	if action != nil {
		u.queue = append(u.queue, action)
	}
}

// Overlay draws above all else in the window, but under menus and dialogs.
func (u *UI) Overlay(draw func()) { u.overlays = append(u.overlays, draw) }

// Restless reports whether the next frame will differ, even with no input.
func (u *UI) Restless() bool { return u.restless }

// Place returns where a widget stood in the last frame.
func (u *UI) Place(id ID) (draw.Rect, bool) {
	r, shown := u.places[id]
	return r, shown
}

// Shown returns the widgets that took input in the last frame, in order of their IDs.
func (u *UI) Shown() []ID { return slices.Sorted(maps.Keys(u.places)) }

// Holding reports whether a widget has the left button.
func (u *UI) Holding() bool { return u.held != "" }

// isLive reports whether the layer being built takes input.
func (u *UI) isLive() bool { return u.depth == len(u.layers) }

// Hovers reports whether the pointer is over r, and free.
func (u *UI) Hovers(r draw.Rect) bool {
	return u.Reaches(u.In.Pointer, r) && (u.In.AnyPressed() || !u.In.AnyDown())
}

// Take uses up a key, if it was pressed.
func (u *UI) Take(key Key) bool { return u.isLive() && u.TakeFirst(key) }

// TakeFirst is Take ahead of any menu or dialog.
func (u *UI) TakeFirst(key Key) bool {
	i := slices.Index(u.In.Keys, key)
	if i < 0 {
		return false
	}
	u.In.Keys, u.restless = slices.Delete(u.In.Keys, i, i+1), true
	return true
}

// Focus gives a widget the keyboard, or with "" takes it from all.
func (u *UI) Focus(id ID) { u.focus, u.focusMove, u.restless = id, true, true }

// AnyFocus reports whether any widget has the keyboard.
func (u *UI) AnyFocus() bool { return u.focus != "" }

// Focused returns the widget that has the keyboard, if any.
func (u *UI) Focused() ID { return u.focus }

// TabLeaves reports whether Tab, or with back Shift+Tab, would pass the last control of the window, or the first.
func (u *UI) TabLeaves(back bool) bool {
	at := slices.Index(u.tabOrder, u.focus)
	return !u.HasLayers() && (back && at <= 0 || !back && at == len(u.tabOrder)-1)
}

// hasFocus reports whether a widget has the keyboard.
func (u *UI) hasFocus(id ID) bool { return u.focus == id && u.isLive() }

// Touch is how the person is handling a widget.
type Touch struct {
	Hovered, Held, Clicked, Focused bool
}

// Sense is the one rule for hover, press and focus. A click is a release over the widget, or Enter on it.
func (u *UI) Sense(id ID, r draw.Rect) Touch {
	t := u.SensePointer(id, r)
	if !u.isLive() {
		return t
	}
	u.tabOrder = append(u.tabOrder, id)
	t.Focused = u.focus == id
	if t.Focused && u.focusMove {
		u.reveal, u.focusMove = r, false
	}
	t.Clicked = t.Clicked || t.Focused && u.Take("Enter")
	return t
}

// SensePointer is Sense for what the Tab key passes over.
func (u *UI) SensePointer(id ID, r draw.Rect) Touch {
	if !u.isLive() {
		return Touch{}
	}
	u.places[id] = r
	t := Touch{Hovered: u.Hovers(r)}
	if t.Hovered && u.In.Left.Pressed && u.held == "" {
		u.held = id
	}
	t.Held = u.held == id
	t.Clicked = t.Held && !u.In.Left.Down && r.Contains(u.In.Pointer)
	return t
}

// FocusRing marks the widget that has the keyboard.
func (u *UI) FocusRing(t Touch, r draw.Rect) {
	if t.Focused {
		u.Outline(r.Inset(-3, -3), radius+3, 2, u.Theme.Text)
	}
}

func (u *UI) moveFocus() {
	u.depth = len(u.layers)
	inLayer, by := len(u.layers) > 0, 0
	switch {
	case u.Take("Tab") || inLayer && u.Take("Down"):
		by = 1
	case u.Take("Shift+Tab") || inLayer && u.Take("Up"):
		by = -1
	case u.focus != "" && u.Take("Escape"):
		u.focus = ""
	}
	if n := len(u.tabOrder); by != 0 && n > 0 {
		at := slices.Index(u.tabOrder, u.focus)
		if at < 0 && by < 0 {
			at = 0
		}
		u.Focus(u.tabOrder[(at+by+n)%n])
	}
}

// Measure returns the height that a body cuts off a rectangle of a width, and draws nothing.
func (u *UI) Measure(width float64, body func(r *draw.Rect)) float64 {
	shapes, depth := len(u.Shapes), u.depth
	r := draw.Rect{W: width, H: endless}
	u.depth = -1
	u.Within(draw.Rect{}, func() { body(&r) })
	u.Shapes, u.depth = u.Shapes[:shapes], depth
	return r.Y
}

// endless is the height offered to a body that takes what it needs.
const endless = 1e9

// beside places a box under an anchor or, where there is no room, above it.
func (u *UI) beside(anchor draw.Rect, w, h float64) draw.Rect {
	box := draw.Rect{X: anchor.X, Y: anchor.Bottom() + 5, W: w, H: h}
	if box.Bottom() > u.Bounds.H-4 && anchor.Y-5-h > 0 {
		box.Y = anchor.Y - 5 - h
	}
	return box.KeptIn(u.Bounds.Inset(4, 4))
}

// Float draws the background of something that lies above the window.
func (u *UI) Float(r draw.Rect) {
	u.Round(draw.Rect{X: r.X - 1, Y: r.Y + 1, W: r.W + 2, H: r.H + 3}, radius+4, draw.Faded(draw.Ink, 0.25))
	u.Round(r, radius+2, u.Theme.Panel)
	u.Outline(r, radius+2, 1, u.Theme.Line)
}

// Card draws the background of a panel.
func (u *UI) Card(r draw.Rect) { u.Round(r, radius+2, u.Theme.Panel) }
