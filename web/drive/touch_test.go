package drive

import (
	"bytes"
	"math"
	"testing"
	"time"
)

func TestFingersDragPinchAndHold(tt *testing.T) {
	t := inRoom(tt, phone)
	t.drag(t.cell(5, 2), t.cell(5, 1), t.cell(5, 0))
	const moved = "S....G/....../......"
	t.checkRows(moved)

	t.click("Last step")
	plain := t.screenshot()
	t.touch(time.Second, []point{t.cell(2, 0)})
	if bytes.Equal(t.screenshot(), plain) {
		t.Error("a long press shows nothing")
	}
	t.shoot("long-press")

	before, at := t.place("0,0"), t.cell(2.5, 1)
	apart := func(half, shift float64) []point {
		return []point{{at.X - half + shift, at.Y}, {at.X + half + shift, at.Y}}
	}
	t.touch(0, apart(40, 0), apart(60, 0), apart(80, 0))
	zoomed := t.place("0,0")
	if math.Abs(zoomed.W/before.W-2) > 0.1 {
		t.Errorf("fingers twice as far apart made a cell of %v one of %v", before.W, zoomed.W)
	}
	t.touch(0, apart(40, 0), apart(40, 25), apart(40, 50))
	if panned := t.place("0,0"); math.Abs(panned.X-zoomed.X-50) > 3 {
		t.Errorf("two fingers moved the map from %v to %v", zoomed, panned)
	}
	t.checkRows(moved)
}

func TestSwipeReachesThePanelsAndAFieldTakesTheKeyboard(tt *testing.T) {
	t := newTab(tt, tablet).open(site)
	before, code := t.place("Weight"), t.place("tab/Code").centre()
	t.drag(code, point{code.X, code.Y - 100}, point{code.X, code.Y - 200})
	if after := t.place("Weight"); before.Y-after.Y < 190 {
		t.Errorf("a swipe of 200 moved the field from %v to %v", before, after)
	}
	t.click("Weight")
	if !eval[bool](t, `document.activeElement == field && field.value == "1"`) {
		t.Fatal("no text field of the browser's has the focus, so no keyboard would come")
	}
	t.typeText("2")
	t.shoot("field")
	t.press("Enter")
	t.waitUntil("field.hidden")
	t.click("Step forward")
	t.hear("sentence", "= 52")
}

func TestPhoneOnItsSide(tt *testing.T) {
	t := newTab(tt, device{360, 640, 2, true}).open(site)
	t.click("Step forward")
	t.shoot("small")
	t.resize(device{640, 360, 2, true})
	t.waitUntil(`document.querySelector("canvas").width == 1280`)
	t.click("Step forward")
	t.hear("sentence", "g = 1,")
	t.shoot("sideways")
}
