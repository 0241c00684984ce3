package timeline

import (
	"math/bits"
	"slices"

	"astarlab/internal/world"
	"astarlab/pathfind"
)

// MostPushesOfHeap is how far into a run its heap is shown. Going back a step replays it from the beginning.
const MostPushesOfHeap = 10_000

// SiftKind is what one move of the heap did.
type SiftKind uint8

// The kinds. A push is Appended, any number of Rose, and Risen. A pop is Taken and, unless that was the last leaf, Filled, any number of Sank, and Sunk.
const (
	AtRest   SiftKind = iota
	Appended          // as the last leaf
	Rose              // by a swap with its parent, the Other
	Risen             // as far as it goes: the Other, if there is one, is its parent
	Taken             // it is still in its place
	Filled            // the last leaf, which stood at the Size, has taken that place
	Sank              // by a swap with its child, the Other
	Sunk              // as far as it goes: the Other, if there is one, is the earlier of its children
)

// Sift is one move of the heap, and the heap after it.
type Sift struct {
	Kind      SiftKind
	IsPush    bool
	At, Other int // the place of the entry that it is about, and of the one that this was set against, or none
	Size      int
	// Slots are the first five levels, the way from the root to the Focus, and the five levels that end in its own, under one entry. They are in the order of the array.
	Slots []Slot
}

// Focus is the deepest place that the move is about.
func (s *Sift) Focus() int { return max(s.At, s.Other, 0) }

// Level is that of a place in a heap. The root's is 0.
func Level(place int) int { return bits.Len(uint(place+1)) - 1 }

// Above is the place so many levels above another, or the root.
func Above(place, levels int) int { return max((place+1)>>levels-1, 0) }

// Under returns the first of the 2ⁿ places that are n levels under another.
func Under(place, levels int) int { return (place+1)<<levels - 1 }

// Slot is a place in the heap, and its entry.
type Slot struct {
	Place int
	world.Entry
	IsOutdated bool // a cheaper way has replaced it, and it is dropped when it comes to the root
}

// Slot returns the one at a place, if that is among the Slots.
func (s *Sift) Slot(place int) (Slot, bool) {
	i, found := slices.BinarySearchFunc(s.Slots, place, func(slot Slot, place int) int { return slot.Place - place })
	if !found {
		return Slot{}, false
	}
	return s.Slots[i], true
}

// replay does a run's pushes and pops on the library's heap, as its plain loop does. Each side of a search has one.
type replay struct {
	heaps  [2]pathfind.Heap[world.Entry]
	next   int    // the step
	pushes int    // so far
	steps  []Step // of the step before that
	rest   *Sift  // after it
}

// Sifts returns the moves of the heap in a step, each with the line that makes it. Where there are none to show, they are the step's Lines.
func Sifts(run *Run, step int) []Step {
	if step > run.Expansions() || !run.replayTo(step) || len(run.replay.steps) == 0 {
		return Lines(run, step)
	}
	return run.replay.steps
}

// HeapAt returns the heap as a step leaves it, or nil past MostPushesOfHeap.
func (r *Run) HeapAt(s Step) *Sift {
	switch {
	case s.Sift != nil:
		return s.Sift
	case r.replayTo(min(s.Number, r.Expansions())):
		return r.replay.rest
	}
	return nil
}

func (r *Run) replayTo(step int) (isShown bool) {
	if r.err != nil || r.At(step).Pushes > MostPushesOfHeap {
		return false
	}
	if step+1 < r.replay.next {
		r.replay = replay{}
	}
	for ; r.replay.next <= step; r.replay.next++ {
		s := sifter{Run: r, isKept: r.replay.next == step}
		s.replayStep(r.replay.next)
	}
	return true
}
