package game

import (
	"math"
	"slices"
	"time"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

const (
	slop       = 8                      // points that a finger may wander, and still be in one place
	secondLate = 100 * time.Millisecond // a drag is held back so long, since it may be the first finger of a pinch
	longPress  = 500 * time.Millisecond
	leastFling = 150 // points a second
	flingDecay = 0.3 // seconds in which a fling slows to 1/e
)

// away is where the pointer is while there is none.
var away = draw.Vec{X: -1e4, Y: -1e4}

// gesture is what the fingers on the screen are doing.
type gesture uint8

const (
	noGesture gesture = iota
	undecided
	dragging // with the left button
	swiping
	holding // the pointer rests under the finger, and stays when that lifts
	pinching
)

type finger struct {
	id int
	at draw.Vec
}

// touches turns fingers into the pointer, swipes and pinches. Its times are by any one clock.
type touches struct {
	*feeder
	ui *ui.UI

	fingers    []finger
	gesture    gesture
	trail      []draw.Vec // of the first finger, until the gesture is decided
	began      time.Duration
	moved      time.Duration
	speed      float64 // of a swipe, in points a second
	stopsFling bool
}

func distance(a, b draw.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
func middle(a, b draw.Vec) draw.Vec  { return draw.Vec{X: (a.X + b.X) / 2, Y: (a.Y + b.Y) / 2} }

func (t *touches) find(id int) int {
	return slices.IndexFunc(t.fingers, func(f finger) bool { return f.id == id })
}

func (t *touches) press(id int, at draw.Vec, now time.Duration) {
	if t.fingers = append(t.fingers, finger{id, at}); len(t.fingers) > 1 {
		t.letGo()
		t.gesture, t.speed = pinching, 0
		return
	}
	t.stopsFling = math.Abs(t.speed) >= leastFling
	t.gesture, t.trail, t.began, t.moved, t.speed = undecided, []draw.Vec{at}, now, now, 0
}

func (t *touches) move(id int, to draw.Vec, now time.Duration) {
	i := t.find(id)
	if i < 0 {
		return
	}
	from := t.fingers[i].at
	t.fingers[i].at = to
	switch t.gesture {
	case undecided:
		t.trail = append(t.trail, to)
		t.decide(now)
	case dragging, holding:
		t.in.Pointer = to
	case swiping:
		t.swipe(to.Y - from.Y)
		t.speed = (t.speed + (to.Y-from.Y)/max(now-t.moved, 4*time.Millisecond).Seconds()) / 2
	case pinching:
		if i < 2 && len(t.fingers) >= 2 {
			t.pinch(from, to, t.fingers[1-i].at)
		}
	}
	t.moved = now
}

// lift ends a finger's touch. One that the browser has cancelled is no tap.
func (t *touches) lift(id int, now time.Duration, isCancelled bool) {
	i := t.find(id)
	if i < 0 {
		return
	}
	if t.fingers = slices.Delete(t.fingers, i, i+1); len(t.fingers) > 0 {
		return
	}
	if t.gesture == undecided && !isCancelled {
		t.decide(t.began + secondLate)
	}
	if t.gesture == undecided && !isCancelled && !t.stopsFling {
		t.pressAt(t.trail[0])
	}
	if t.gesture != holding {
		t.letGo()
	}
	if now-t.moved > secondLate {
		t.speed = 0
	}
	t.gesture = noGesture
}

// advance is for each frame.
func (t *touches) advance(now, elapsed time.Duration) {
	switch {
	case t.gesture == undecided:
		t.decide(now)
	case t.gesture == noGesture && math.Abs(t.speed) >= leastFling:
		t.swipe(t.speed * elapsed.Seconds())
		t.speed *= math.Exp(-elapsed.Seconds() / flingDecay)
	}
}

func (t *touches) decide(now time.Duration) {
	first, last := t.trail[0], t.trail[len(t.trail)-1]
	drag := t.ui.DragAt(first)
	switch {
	case !slices.ContainsFunc(t.trail, func(at draw.Vec) bool { return distance(first, at) > slop }):
		if now-t.began >= longPress && drag != ui.SidewaysDrag {
			t.gesture, t.in.Pointer = holding, last
		}
	case drag == ui.NoDrag, drag == ui.SidewaysDrag && math.Abs(last.Y-first.Y) > math.Abs(last.X-first.X):
		t.gesture, t.in.Pointer = swiping, away
		t.swipe(last.Y - first.Y)
	case now-t.began >= secondLate:
		t.gesture = dragging
		t.pressAt(first)
		for _, t.in.Pointer = range t.trail[1:] {
			t.frame(0)
		}
	}
}

func (t *touches) pressAt(at draw.Vec) {
	t.in.Pointer = at
	t.event(func(in *ui.Input) { in.Left = ui.Button{Down: true, Pressed: true} })
}

func (t *touches) letGo() {
	if t.in.Left.Down {
		t.event(func(in *ui.Input) { in.Left.Down = false })
	}
	t.in.Pointer = away
}

func (t *touches) swipe(by float64) { t.in.Swipe = ui.Swipe{At: t.trail[0], By: t.in.Swipe.By + by} }

// pinch adds the move of one finger to what the next frame gets.
func (t *touches) pinch(from, to, other draw.Vec) {
	p := &t.in.Pinch
	if p.Factor == 0 {
		p.Factor = 1
	}
	p.At, p.By = middle(to, other), draw.Vec{X: p.By.X + (to.X-from.X)/2, Y: p.By.Y + (to.Y-from.Y)/2}
	p.Factor *= max(slop, distance(to, other)) / max(slop, distance(from, other))
}
