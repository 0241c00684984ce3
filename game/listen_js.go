package game

import (
	"syscall/js"
	"time"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/link"
	"astarlab/internal/host"
	"astarlab/internal/host/browser"
)

// on hears of an event, and keeps it from Ebitengine, which would deny the browser every key and every turn of the wheel.
func on(event string, listen func(e js.Value)) {
	browser.On(js.Global(), event, func(e js.Value) {
		e.Call("stopPropagation")
		listen(e)
	})
}

func prevent(e js.Value) { e.Call("preventDefault") }

func (g *pageLoop) onCanvas(event string, listen func(e js.Value)) {
	on(event, func(e js.Value) {
		if e.Get("target").Equal(g.document.canvas) {
			listen(e)
		}
	})
}

func (g *pageLoop) listen() {
	g.listenToPointers()
	g.listenToKeys()
	g.listenToTransfers()
	g.listenToPage()
}

// placeOf is in points.
func (g *pageLoop) placeOf(e js.Value) draw.Vec {
	zoom := float64(g.window.Percent()) / 100
	return draw.Vec{X: e.Get("clientX").Float() / zoom, Y: e.Get("clientY").Float() / zoom}
}

func (g *pageLoop) listenToPointers() {
	for _, event := range []string{"pointerdown", "pointermove", "pointerup", "pointercancel", "pointerleave"} {
		g.onCanvas(event, g.point)
	}
	// The browser is not to move the focus, scroll with the middle button, or make a mouse of a finger.
	for _, event := range []string{"touchstart", "touchend", "contextmenu"} {
		g.onCanvas(event, prevent)
	}
	g.onCanvas("mousedown", func(e js.Value) {
		if e.Get("button").Int() <= 2 { // the others go back and forward
			prevent(e)
		}
	})
	for _, event := range []string{"mouseup", "mousemove", "touchmove"} {
		on(event, func(js.Value) {})
	}
	g.onCanvas("wheel", func(e js.Value) {
		if e.Get("ctrlKey").Bool() || e.Get("metaKey").Bool() || g.window.Embedded && !g.document.hasFocus() {
			return // it zooms the page, or scrolls the one around it
		}
		prevent(e)
		perNotch := []float64{100, 3, 1}[e.Get("deltaMode").Int()] // pixels, lines, pages
		g.later(func() {
			g.page.in.Pointer, g.page.in.Wheel = g.placeOf(e), max(-3, min(g.page.in.Wheel-e.Get("deltaY").Float()/perNotch, 3))
		})
	})
}

// point takes a mouse, a finger or a pen, which counts as a finger.
func (g *pageLoop) point(e js.Value) {
	kind, id, at, now := e.Get("type").String(), e.Get("pointerId").Int(), g.placeOf(e), clock(e.Get("timeStamp"))
	buttons, shift, isMouse := e.Get("buttons").Int(), e.Get("shiftKey").Bool(), e.Get("pointerType").String() == "mouse"
	p, when := g.page, g.now
	switch kind {
	case "pointerdown":
		_ = browser.Try(func() { g.document.canvas.Call("setPointerCapture", id) }) // a pointer that is gone needs none
		if !g.document.hasFocus() {
			g.document.focus(g.document.canvas)
		}
	case "pointermove":
		when = g.later
	}
	when(func() {
		p.in.Shift = shift
		switch {
		case isMouse && (kind == "pointerleave" || kind == "pointercancel"):
			p.point(at, 0)
			p.in.Pointer = away
		case isMouse:
			p.point(at, buttons)
		case kind == "pointerdown":
			p.touches.press(id, at, now)
		case kind == "pointermove":
			p.touches.move(id, at, now)
		default:
			p.touches.lift(id, now, kind != "pointerup")
		}
	})
}

func keyPressOf(e js.Value) keyPress {
	command, other := e.Get("ctrlKey").Truthy(), e.Get("metaKey").Truthy()
	alt, key := e.Get("altKey").Truthy(), e.Get("key").String()
	if frame.OnMac {
		command, other = other, command
		alt = alt && (command || len(key) != 1) // Option types [ and ] on some layouts
	} else if e.Call("getModifierState", "AltGraph").Bool() { // Windows sends it as Ctrl+Alt
		command, alt = false, false
	}
	return keyPress{key: key, code: e.Get("code").String(), command: command, other: other || alt, shift: e.Get("shiftKey").Truthy(), repeats: e.Get("repeat").Truthy()}
}

func (g *pageLoop) listenToKeys() {
	d, p := g.document, g.page
	on("keyup", func(e js.Value) { g.later(func() { p.in.Shift = e.Get("shiftKey").Truthy() }) })
	on("keydown", func(e js.Value) {
		if !e.Get("getModifierState").Truthy() || e.Get("isComposing").Truthy() { // a form's autofill sends a bare event
			return
		}
		k := keyPressOf(e)
		key := k.name()
		g.later(func() { p.in.Shift = k.shift })
		switch {
		case key == "", key == "Ctrl+V", e.Get("target").Equal(d.field) && !leavesField(key):
		case (key == "Tab" || key == "Shift+Tab") && !k.repeats && g.window.UI.TabLeaves(k.shift) && e.Get("target").Equal(d.canvas):
			g.now(func() { g.window.UI.Focus("") })
		default:
			if prevent(e); k.counts() {
				g.now(func() { p.press(key) })
			}
		}
	})
	browser.On(d.field, "input", func(js.Value) { g.now(func() { p.retype(d.field.Get("value").String()) }) })
	browser.On(d.field, "blur", func(js.Value) { // a phone's keyboard was put away
		if id := d.edit.ID; id != "" && d.hasFocus() {
			g.now(func() {
				if g.window.UI.Focused() == id {
					p.event(func(*ui.Input) { g.window.UI.Focus("") })
				}
			})
		}
	})
}

func (g *pageLoop) listenToTransfers() {
	drop := func(paths []string) { g.now(func() { g.page.event(func(in *ui.Input) { in.Dropped = paths }) }) }
	take := func(e, transfer js.Value) {
		files, text := transfer.Get("files"), transfer.Call("getData", "text/plain").String()
		isText, isInField := files.Length() == 0 || text != "" && e.Get("type").String() == "paste", e.Get("target").Equal(g.document.field)
		if isText && isInField && !isWholeAnswer(g.window.UI.Editing(), text) {
			return
		}
		switch prevent(e); {
		case g.window.Embedded:
		case isText:
			g.host.Pasted(text)
			g.now(func() { g.page.press("Ctrl+V") })
		case browser.HasFolder(transfer):
			g.host.ReceiveFolders(transfer, drop)
		default:
			drop([]string{g.host.Receive(files)})
		}
	}
	on("paste", func(e js.Value) { take(e, e.Get("clipboardData")) })
	on("drop", func(e js.Value) { take(e, e.Get("dataTransfer")) })
	on("dragover", prevent)
}

func (g *pageLoop) listenToPage() {
	d, a := g.document, g.window.App
	browser.On(js.Global(), "resize", func(js.Value) { d.fit() })
	on("hashchange", func(e js.Value) {
		fragment := fragmentOf(e.Get("newURL").String())
		if link.Embeds(fragment) != g.window.Embedded {
			d.reloadAt(fragment)
			return
		}
		g.now(func() { g.page.follow(fragment) })
	})
	// A page that is hidden may be ended without a word, and gets no frames.
	keep := func(isLeaving bool) {
		host.RunFor(2 * time.Second)
		g.now(func() { a.Keep(isLeaving) })
	}
	on("visibilitychange", func(js.Value) {
		if d.Get("hidden").Bool() {
			keep(false)
		}
	})
	on("pagehide", func(js.Value) { keep(true) })
	on("beforeunload", func(e js.Value) {
		if a.IsAtRisk() {
			prevent(e)
		}
	})
}
