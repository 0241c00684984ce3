package game

import (
	"math"
	"testing"
	"time"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

const ms = time.Millisecond

func (v *visitor) tap(at draw.Vec) {
	v.page.touches.press(9, at, v.now)
	v.page.touches.lift(9, v.now, false)
}

// stroke takes a time from each place to the next, and stays down.
func (v *visitor) stroke(id int, pace time.Duration, places ...draw.Vec) {
	v.page.touches.press(id, places[0], v.now)
	for _, at := range places[1:] {
		v.wait(pace)
		v.page.touches.move(id, at, v.now)
	}
}

func (v *visitor) lift(ids ...int) {
	for _, id := range ids {
		v.page.touches.lift(id, v.now, false)
	}
	v.wait(32 * ms)
}

func onPhone(t *testing.T) *visitor {
	v := visit(t, &fakeBrowser{}, "", phone)
	v.pasteText("S.....\n......\n.....G")
	return v
}

func TestAFingerDrawsFromWhereItLanded(t *testing.T) {
	for _, pace := range []time.Duration{0, 16 * ms, 200 * ms} {
		v := onPhone(t)
		v.stroke(0, pace, v.cell(1, 0), v.cell(1, 2), v.cell(3, 2))
		v.lift(0)
		v.tap(v.cell(4, 0))
		v.checkMap("S#..#./.#..../.###.G")
		v.press("Ctrl+Z", "Ctrl+Z")
		v.checkMap("S...../....../.....G")
	}
}

func TestALongPressExplainsAndACancelledTouchDoesNothing(t *testing.T) {
	v := onPhone(t)
	v.page.touches.press(0, v.cell(2, 1), v.now)
	v.page.touches.lift(0, v.now, true)
	v.stroke(0, 600*ms, v.cell(2, 1), v.cell(3, 1))
	if v.lift(0); v.App.Run().Name(v.board.Hovered) != "3,1" {
		t.Errorf("node %v is explained", v.board.Hovered)
	}
	v.checkMap("S...../....../.....G")
}

func TestAPinchWhoseSecondFingerIsLateDrawsNothing(t *testing.T) {
	v := onPhone(t)
	size, left, right := v.board.Views[0].CellSize, v.cell(2, 1), v.cell(3, 1)
	v.stroke(0, 48*ms, draw.Vec{X: left.X + 20, Y: left.Y}, left)
	v.stroke(1, 16*ms, right, v.cell(4, 1))
	v.lift(1)
	v.page.touches.move(0, v.cell(1, 1), v.now)
	if v.lift(0); math.Abs(v.board.Views[0].CellSize/size-2) > 0.05 {
		t.Errorf("a cell of %v is now %v", size, v.board.Views[0].CellSize)
	}
	v.checkMap("S...../....../.....G")
}

func TestASwipeOverAControlScrollsAndFlings(t *testing.T) {
	for _, over := range []ui.ID{"Last step", "Timeline"} {
		v := onPhone(t)
		top := func() float64 { return v.place("File").Y }
		at, before := v.place(over).Centre(), top()
		v.stroke(0, 16*ms, at, draw.Vec{X: at.X, Y: at.Y - 20}, draw.Vec{X: at.X + 3, Y: at.Y - 40})
		v.lift(0)
		lifted := top()
		v.wait(64 * ms)
		v.tap(v.place("Last step").Centre()) // it only stops the fling
		v.wait(16 * ms)
		flung := top()
		if v.wait(200 * ms); before-lifted < 40 || flung >= lifted || top() != flung || v.App.Player.Step() != 0 {
			t.Errorf("over %s, the top went by %v, %v, %v and %v, and the step is %d", over, before, lifted, flung, top(), v.App.Player.Step())
		}
	}
}
