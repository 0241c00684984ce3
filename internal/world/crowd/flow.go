// Package crowd is many units that follow one flow field while the map is edited.
package crowd

import (
	"time"

	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Flow keeps a field up to date, a slice of time a frame. It has two: one is read while the other is filled.
// A filling outlasts the edits that come meanwhile, so a drag cannot starve it.
type Flow struct {
	Field *pathfind.Field // the latest that is full; nil until there is one for this grid and this unit
	Err   error

	next               *pathfind.Field
	scene              scene.Scene
	outward            bool
	within             float64
	isStale, isFilling bool
}

// Ask has the field follow an edit. It leads to the goals or, outward, back to the start, from the cells within a cost.
func (f *Flow) Ask(s scene.Scene, outward bool, within float64) {
	if s.Grid != f.scene.Grid || !algorithm.Same(s.MovesAndCosts(), f.scene.MovesAndCosts()) {
		*f = Flow{}
	}
	f.scene, f.outward, f.within, f.isStale = s, outward, within, true
}

// IsBusy reports whether the field is behind the last edit.
func (f *Flow) IsBusy() bool { return f.Err == nil && (f.isStale || f.isFilling) }

// Work fills until the deadline. It always makes some progress.
func (f *Flow) Work(deadline time.Time) {
	for f.IsBusy() {
		if f.Err = f.fill(); time.Now().After(deadline) {
			return
		}
	}
}

func (f *Flow) fill() error {
	if !f.isFilling {
		return f.begin()
	}
	done, err := f.next.Run(256)
	if done && err == nil {
		f.Field, f.next, f.isFilling = f.next, f.Field, false
	}
	return err
}

func (f *Flow) begin() (err error) {
	if f.next == nil {
		options := f.scene.MovesAndCosts()
		options.OutlastEdits = true
		if f.next, err = pathfind.NewField(f.scene.Grid, options); err != nil {
			return err
		}
	}
	f.next.Outward, f.next.Within, f.isStale, f.isFilling = f.outward, f.within, false, true
	if f.outward {
		return f.next.Begin(f.scene.Start)
	}
	return f.next.Begin(f.scene.Goals()...)
}
