package game

import (
	"fmt"
	"strings"
	"syscall/js"
	"time"
	"unicode/utf16"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/host/browser"
)

// document keeps the elements of index.html, the title and the address true to the window.
type document struct {
	js.Value
	canvas, field, cover js.Value
	coarse               js.Value // the media query

	fitted     float64 // the density when the canvas was last fitted
	edit       ui.Edit
	texts      map[string]string // of the live regions, the title and the address
	spoken     time.Time
	isLeaving  bool
	isRevealed bool
}

func newDocument() *document {
	d := &document{Value: js.Global().Get("document"), coarse: js.Global().Call("matchMedia", "(pointer: coarse)"), texts: map[string]string{}}
	d.canvas, d.field, d.cover = d.Call("querySelector", "canvas"), d.Call("getElementById", "field"), d.Call("getElementById", "cover")
	d.canvas.Call("setAttribute", "tabindex", 0)
	d.canvas.Call("setAttribute", "role", "application")
	d.canvas.Call("setAttribute", "aria-label", "A search on a map. Space plays it, the left and right arrows step, and Tab goes through the controls.")
	d.texts["#"] = d.fragment()
	return d
}

func (d *document) isMac() bool {
	platform := js.Global().Get("navigator").Get("platform").String()
	return strings.HasPrefix(platform, "Mac") || strings.HasPrefix(platform, "iP")
}

func (d *document) isTouched() bool  { return d.coarse.Get("matches").Bool() }
func (d *document) density() float64 { return js.Global().Get("devicePixelRatio").Float() }
func (d *document) hasFocus() bool   { return d.Call("hasFocus").Bool() }
func (d *document) fragment() string { return fragmentOf(d.Get("URL").String()) }

func fragmentOf(address string) string {
	_, fragment, _ := strings.Cut(address, "#")
	return fragment
}

func (d *document) focus(element js.Value) {
	element.Call("focus", map[string]any{"preventScroll": true})
}

// size is in CSS pixels.
func (d *document) size() (width, height float64) {
	box := d.canvas.Call("getBoundingClientRect")
	return box.Get("width").Float(), box.Get("height").Float()
}

// fit gives the canvas one pixel for each of the device's.
func (d *document) fit() {
	width, height := d.size()
	d.fitted = d.density()
	style := d.Get("body").Get("style")
	style.Call("setProperty", "--width", fmt.Sprintf("%.0fpx", max(1, width*d.fitted)))
	style.Call("setProperty", "--height", fmt.Sprintf("%.0fpx", max(1, height*d.fitted)))
}

func (d *document) uncover() {
	if !d.isRevealed {
		d.isRevealed = true
		d.cover.Set("hidden", true)
	}
}

// reloadAt starts the page anew, on a part after #.
func (d *document) reloadAt(fragment string) {
	d.setFragment(fragment)
	d.isLeaving = true
	d.Get("location").Call("reload")
}

func (d *document) setFragment(fragment string) {
	address, _, _ := strings.Cut(d.Get("URL").String(), "#")
	// A sandboxed frame may refuse.
	_ = browser.Try(func() {
		js.Global().Get("history").Call("replaceState", nil, "", strings.TrimSuffix(address+"#"+fragment, "#"))
	})
}

// changes reports whether a text differs from the last under its name.
func (d *document) changes(name, text string) bool {
	last := d.texts[name]
	d.texts[name] = text
	return text != last
}

func (d *document) show(p *page) {
	w := p.window
	if d.isLeaving || w.UI.Bounds.W == 0 {
		return
	}
	if d.fitted != d.density() { // the window has gone to another monitor
		js.Global().Call("dispatchEvent", js.Global().Get("Event").New("resize"))
	}
	if d.changes("title", w.title()) {
		d.Set("title", w.title())
	}
	if fragment := p.fragment(); d.changes("#", fragment) {
		d.setFragment(fragment)
	}
	if w.flipFullScreen {
		w.flipFullScreen = false
		d.flipFullScreen()
	}
	d.showField(w)
	d.say("notice", w.App.Notice.Text)
	d.say("focus", string(w.UI.Focused()))
	// No one could listen to each step of a search that plays.
	if isMoving := w.App.Player.Playing() || w.App.Game.IsMoving() || w.UI.In.AnyDown(); !isMoving || time.Since(d.spoken) > 2*time.Second {
		d.spoken = time.Now()
		d.say("sentence", p.sentence())
	}
}

func (d *document) say(region, text string) {
	if d.changes(region, text) {
		d.Call("getElementById", region).Set("textContent", text)
	}
}

// flipFullScreen is not Ebitengine's, which would leave the text field behind.
func (d *document) flipFullScreen() {
	switch {
	case d.Get("fullscreenElement").Truthy():
		d.Call("exitFullscreen")
	case d.Get("fullscreenEnabled").Truthy():
		d.Get("documentElement").Call("requestFullscreen")
	}
}

// showField lays a real text field over ours, since only that brings up a phone's keyboard.
func (d *document) showField(w *window) {
	edit, last := w.UI.Editing(), d.edit
	if d.edit = edit; edit == last {
		return
	}
	if edit.ID == "" {
		if d.Get("activeElement").Equal(d.field) {
			d.focus(d.canvas)
		}
		d.field.Set("hidden", true)
		return
	}
	zoom, r, theme := float64(w.Percent())/100, edit.Place, w.UI.Theme
	size := 13 * zoom
	if w.UI.ForFingers {
		size = max(size, 16) // or an iPhone would zoom in on it
	}
	d.field.Get("style").Set("cssText", fmt.Sprintf("left:%gpx; top:%gpx; width:%gpx; height:%gpx; font-size:%gpx; background:%s; color:%s; border-color:%s",
		r.X*zoom, r.Y*zoom, r.W*zoom, r.H*zoom, size, css(theme.Background), css(theme.Text), css(theme.Accent)))
	d.field.Set("placeholder", edit.Hint)
	d.field.Call("setAttribute", "aria-label", string(edit.ID))
	d.field.Set("hidden", false)
	isNew := edit.ID != last.ID || edit.Text != d.field.Get("value").String()
	if isNew {
		d.field.Set("value", edit.Text)
		d.focus(d.field)
		caret := len(utf16.Encode([]rune(edit.Text)[:edit.Caret]))
		d.field.Call("setSelectionRange", caret, caret)
	}
	if edit.SelectsAll && (isNew || !last.SelectsAll) {
		d.field.Call("select")
	}
}

func css(c draw.Colour) string { return fmt.Sprintf("rgb(%d %d %d)", c.R, c.G, c.B) }

// places tells a program that drives the page where the controls and the first board's first cell are, in points.
func places(w *window) map[string]any {
	all := map[string]any{}
	add := func(name string, r draw.Rect) { all[name] = map[string]any{"X": r.X, "Y": r.Y, "W": r.W, "H": r.H} }
	for _, id := range w.UI.Shown() {
		r, _ := w.UI.Place(id)
		add(string(id), r)
	}
	if len(w.board.Views) > 0 {
		v := w.board.Views[0]
		add("0,0", draw.Rect{X: v.Origin.X, Y: v.Origin.Y, W: v.CellSize, H: v.CellSize})
	}
	return all
}
