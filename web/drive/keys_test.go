package drive

import (
	"testing"

	"github.com/chromedp/cdproto/input"
)

func TestBrowserKeepsItsKeys(tt *testing.T) {
	t := newTab(tt, laptop).open(site)
	// This listener comes after the program's, and keeps the browser from leaving the page.
	eval[bool](t, `for (const kind of ["keydown", "wheel"]) addEventListener(kind, e => { window.taken = e.defaultPrevented; e.preventDefault() }, {capture: true, passive: false}); true`)
	check := func(what string, isOurs bool) {
		if t.settle(); eval[bool](t, "(was => (delete window.taken, was))(window.taken)") != isOurs {
			t.Errorf("that the page takes %s should be %v", what, isOurs)
		}
	}
	before := t.rows()
	for _, key := range []string{"F5", "F3", "Ctrl+r", "Ctrl+t", "Ctrl+l", "Ctrl+n", "Ctrl+w", "Ctrl+f", "Ctrl+=", "Ctrl+-", "Ctrl+0", "Ctrl+1", "Ctrl+Tab", "Alt+ArrowLeft"} {
		t.press(key)
		check(key, false)
	}
	t.checkRows(before)
	for _, key := range []string{"ArrowRight", "Ctrl+z", "d", "End"} {
		t.press(key)
		check(key, true)
	}
	for modifiers, what := range map[int64]string{0: "the wheel", 2: "Ctrl and the wheel"} {
		call(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: 300, Y: 300, DeltaX: 1, DeltaY: -100, Modifiers: modifiers})
		check(what, modifiers == 0)
	}
}

func TestTabNamesEachControlAndThenLeaves(tt *testing.T) {
	t := newTab(tt, laptop).open(site)
	t.press("Tab")
	t.hear("focus", "File")
	t.press("Shift+Tab")
	t.waitUntil(`document.activeElement.tagName != "CANVAS"`)
}

func TestCanvasHasTheDevicesPixels(tt *testing.T) {
	t := newTab(tt, laptop).open(site)
	t.resize(device{1024, 640, 1.25, false}) // as a zoom does
	t.waitUntil(`(c => c.width == 1280 && c.height == 800)(document.querySelector("canvas"))`)
	t.click("Step forward")
	t.hear("sentence", "Took out 1,1")
}
