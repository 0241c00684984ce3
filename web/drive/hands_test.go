package drive

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

type (
	point struct{ X, Y float64 }
	rect  struct{ X, Y, W, H float64 }
)

func (r rect) centre() point { return point{r.X + r.W/2, r.Y + r.H/2} }

func (t *tab) places() map[string]rect {
	t.settle()
	return eval[map[string]rect](t, t.frame+".astarlabPlaces()")
}

// place waits for a control to be shown.
func (t *tab) place(id string) (r rect) {
	t.Helper()
	t.waitFor("the list of controls", "|"+id+"|", func() string {
		all := t.places()
		r = all[id]
		return "|" + strings.Join(slices.Sorted(maps.Keys(all)), "|") + "|"
	})
	r.X, r.Y = r.X+t.corner.X, r.Y+t.corner.Y
	return r
}

func (t *tab) cell(x, y float64) point {
	r := t.place("0,0")
	return point{r.X + (x+0.5)*r.W, r.Y + (y+0.5)*r.H}
}

// click is a tap on a device that is touched.
func (t *tab) click(ids ...string) {
	t.Helper()
	for _, id := range ids {
		t.drag(t.place(id).centre())
	}
}

func (t *tab) drag(places ...point) {
	if t.device.isTouched {
		var moves [][]point
		for _, at := range places {
			moves = append(moves, []point{at})
		}
		t.touch(0, moves...)
		return
	}
	mouse := func(kind input.DispatchMouseEventType, at point, buttons int64) {
		call(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: kind, X: at.X, Y: at.Y, Button: "left", Buttons: buttons, ClickCount: 1})
	}
	mouse("mousePressed", places[0], 1)
	for _, at := range places[1:] {
		mouse("mouseMoved", at, 1)
	}
	mouse("mouseReleased", places[len(places)-1], 0)
	t.settle()
}

// touch puts fingers down, moves them, waits, and lifts them. The browser answers each event only once the page has
// drawn, so the touches are stamped with the times of a quick hand, which lie a little ahead of the page's clock.
func (t *tab) touch(wait time.Duration, moves ...[]point) {
	when := time.Now()
	if wait == 0 {
		when = when.Add(time.Minute)
	}
	send := func(kind input.DispatchTouchEventType, fingers []point) {
		when = when.Add(120 * time.Millisecond)
		params := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}, Timestamp: input.TimeSinceEpoch(float64(when.UnixMilli()) / 1000)}
		for i, at := range fingers {
			params.TouchPoints = append(params.TouchPoints, &input.TouchPoint{X: at.X, Y: at.Y, ID: new(float64(i))})
		}
		call(t, input.DispatchTouchEvent, params)
	}
	send("touchStart", moves[0])
	for _, fingers := range moves[1:] {
		send("touchMove", fingers)
	}
	time.Sleep(wait)
	t.settle()
	send("touchEnd", nil)
	t.settle()
}

var keyCodes = map[string]int64{"Backspace": 8, "Tab": 9, "Enter": 13, "Escape": 27, " ": 32, "PageUp": 33, "PageDown": 34, "End": 35, "Home": 36, "ArrowLeft": 37, "ArrowRight": 39, "F3": 114, "F5": 116}

// press takes keys by the browser's names, after any of Ctrl+, Shift+ and Alt+.
func (t *tab) press(keys ...string) {
	for _, key := range keys {
		var params input.DispatchKeyEventParams
		for _, modifier := range []struct {
			prefix string
			bit    int64
		}{{"Ctrl+", 2}, {"Shift+", 8}, {"Alt+", 1}} {
			if rest, has := strings.CutPrefix(key, modifier.prefix); has {
				key, params.Modifiers = rest, params.Modifiers|modifier.bit
			}
		}
		params.Key, params.Code, params.WindowsVirtualKeyCode = key, key, keyCodes[key]
		if upper := strings.ToUpper(key); len(key) == 1 && key != " " {
			params.Code, params.WindowsVirtualKeyCode = "Key"+upper, int64(upper[0])
		}
		for _, params.Type = range []input.DispatchKeyEventType{"rawKeyDown", "keyUp"} {
			call(t, input.DispatchKeyEvent, params)
		}
		t.settle()
	}
}

// typeText is what a phone's keyboard does: it presses no keys.
func (t *tab) typeText(text string) {
	call(t, input.InsertText, input.InsertTextParams{Text: text})
	t.settle()
}

func (t *tab) paste(text string) {
	t.setClipboard(text)
	t.press("Ctrl+v")
}

// choose answers the browser's own picker.
func (t *tab) choose(opening func(), paths ...string) {
	t.Helper()
	call(t, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	picker := act(t, chromedp.WaitEvent(page.FileChooserOpened, nil, chromedp.Func(func(context.Context, *chromedp.Target) error { opening(); return nil })))
	call(t, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, BackendNodeID: picker.BackendNodeID})
}

func (t *tab) drop(paths ...string) {
	for _, kind := range []input.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		call(t, input.DispatchDragEvent, input.DispatchDragEventParams{Type: kind, X: 200, Y: 300, Data: &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}})
	}
}
