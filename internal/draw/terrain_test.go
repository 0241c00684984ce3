package draw

import (
	"math"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func stateOf(t *testing.T, s scene.Scene) BoardState {
	t.Helper()
	run, err := timeline.RecordWith(s.World(), nil)
	if err != nil {
		t.Fatal(err)
	}
	return BoardState{Scene: s, Run: run, Step: timeline.WholeStep(run, 0)}
}

func TestKindsOfGroundStayApartUnderEveryState(t *testing.T) {
	distance := func(a, b Colour) float64 {
		return math.Hypot(float64(a.R)-float64(b.R), math.Hypot(float64(a.G)-float64(b.G), float64(a.B)-float64(b.B)))
	}
	for _, state := range []Colour{FloorColour, OpenColour, ClosedColour, OpenBackwardColour, ClosedBackwardColour} {
		for _, other := range []float64{1, 1.001, 2, 5, 9, 1000} {
			for _, cost := range []float64{0.001, 0.5, 0.999, math.Inf(1)} {
				if d := distance(groundColour(state, cost), groundColour(state, other)); d < 20 {
					t.Errorf("under %v, ground of %v and of %v are %.0f apart", state, cost, other, d)
				}
			}
		}
		if d := distance(groundColour(state, math.Inf(1)), WallColour); d < 60 {
			t.Errorf("under %v, what stops the unit is %.0f from a wall", state, d)
		}
	}
}

func TestTerrainIsDrawnByItsCostAndNotItsDigit(t *testing.T) {
	var board Board
	shapesOf := func(rows string, costs pathfind.Costs) (shapes []Shape, pixels []uint8) {
		s := scene.MustParse(rows)
		s.Options.Costs = costs
		var c Canvas
		c.Begin(400, 100, 1, &Dark)
		board.Draw(&c, WholeView(Vec{}, 50, s.Grid, 1), stateOf(t, s))
		for _, shape := range c.Shapes {
			shapes = append(shapes, Shape{Kind: shape.Kind, Colour: shape.Colour, Box: shape.Box})
		}
		return shapes, slices.Clone(board.ground.bitmap.Pix)
	}
	wantShapes, wantPixels := shapesOf("S.7.3G", pathfind.Costs{})
	for costs, isSame := range map[pathfind.Costs]bool{{2: 7, 4: 1, 9: 3}: true, {}: false} {
		shapes, pixels := shapesOf("S.249G", costs)
		if slices.Equal(shapes, wantShapes) != isSame || slices.Equal(pixels, wantPixels) != isSame {
			t.Errorf("with costs of %v the boards should be the same: %v", costs, isSame)
		}
	}
}

func TestTheLegendGivesWayALittleAtATime(t *testing.T) {
	s := scene.MustParse("S239G")
	s.TerrainNames = [10]string{2: " Old\n\tcobbled road ", 5: "Not on the map", 9: "Water"}
	s.Options.Costs = pathfind.Costs{2: 0.5, 9: math.Inf(1)}
	var c Canvas
	c.Begin(1, 1, 1, &Dark)
	var got []string
	for width := 900.0; width > 400; width -= 5 {
		var names []string
		for _, key := range FitLegend(&c, Keys(stateOf(t, s)), width, 1)[7:] {
			names = append(names, key.Name)
		}
		got = append(got, strings.Join(names, "|"))
	}
	want := []string{
		"Old cobbled road ×0.5|×3|Water: wall", "Old cobbled… ×0.5|×3|Water: wall", "Old co… ×0.5|×3|Water: wall", "2: ×0.5|×3|9: wall",
		"2: ×0.5|+2 terrains", "+3 terrains", "",
	}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}
