package draw

import (
	"image"
	"slices"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// One board is kept for every case, as the window keeps it.
func TestTheTintsAreWhereAUnitHasNoRoomAndWhereItPasses(t *testing.T) {
	var board Board
	for seed := range 300 {
		c := oracle.UnitCase(seed, pathfind.AStar)
		s, rules := c.Scene(), oracle.RulesOf(c.Grid, c.Options)
		if c.Options.Unit < 2 {
			continue
		}
		oneCell, state := rules, stateOf(t, s)
		oneCell.Unit, state.Step = 1, timeline.WholeStep(state.Run, state.Run.Last())
		var canvas Canvas
		canvas.Begin(400, 400, 1, &Dark)
		board.Draw(&canvas, WholeView(Vec{}, 20, s.Grid, 1), state)
		for i := range s.World().Nodes() {
			cell, want := pathfind.Point{X: i % c.Grid.Width(), Y: i / c.Grid.Width()}, Colour{}
			covers := func(at pathfind.Point) bool {
				return image.Point(cell).In(image.Rect(at.X, at.Y, at.X+rules.Unit, at.Y+rules.Unit))
			}
			if slices.ContainsFunc(s.Cells(state.Run.Result().Path), covers) {
				want = bandTint
			} else if oneCell.Fits(cell) && !rules.Fits(cell) {
				want = noRoomTint
			}
			if got := [4]uint8(board.tints.bitmap.Pix[4*i:]); got != premultiplied(want) {
				t.Fatalf("seed %d: %v is %v, want %v\n%v", seed, cell, got, want, c)
			}
		}
	}
}

func TestLegsAreDrawnOnceThePathIsWhole(t *testing.T) {
	s := scene.MustParse("S....\n.....\n....G").WithBoards(pathfind.Options{Smooth: true})
	state := stateOf(t, s)
	for step := range state.Run.Last() + 1 {
		var c Canvas
		c.Begin(400, 400, 1, &Dark)
		state.Step = timeline.WholeStep(state.Run, step)
		new(Board).Draw(&c, WholeView(Vec{}, 50, s.Grid, 1), state)
		if hasLegs := slices.ContainsFunc(c.Shapes, func(shape Shape) bool { return shape.Colour == legColour }); hasLegs != (step == state.Run.Last()) {
			t.Errorf("at step %d of %d, legs are drawn: %v", step, state.Run.Last(), hasLegs)
		}
	}
}
