package draw

import (
	"image/color"
	"slices"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func drawn(board *Board, state BoardState) []Shape {
	var c Canvas
	c.Begin(800, 400, 1, &Dark)
	board.Draw(&c, WholeView(Vec{}, 40, state.Scene.Grid, 1), state)
	return c.Shapes
}

func TestRegionsAreColouredAndSayWhetherThereIsAPath(t *testing.T) {
	s := scene.MustParse("S.#.G#.")
	regions, err := pathfind.NewRegions(s.Grid, s.Options)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		door          pathfind.Terrain
		beyondTheDoor Colour
		says          string
	}{{pathfind.Wall, goalRegionColour, "3 regions: there is no path"}, {pathfind.Floor, startRegionColour, "2 regions: there is a path"}} {
		s.Put(pathfind.Point{X: 2}, c.door)
		board, state := Board{}, stateOf(t, s)
		state.Overlay, state.Regions = RegionsOverlay, regions
		drawn(&board, state)
		at, keys := func(x int) Colour { return Colour(board.heat.bitmap.RGBAAt(x, 0)) }, board.OverlayKeys(state)
		if at(1) != startRegionColour || at(3) != c.beyondTheDoor || at(5).A != 0 || !slices.Contains(regionColours[:], at(6)) || keys[len(keys)-1].Name != c.says {
			t.Errorf("the colours are %v, and the legend %+v", board.heat.bitmap.Pix, keys)
		}
	}
}

const bay = ".......\n.####..\n..S.#.G\n.####..\n......."

// The bay is where a distance is far too low. On one scale, landmarks leave it pale.
func TestBoardsSideBySideShowTheErrorOnOneScale(t *testing.T) {
	var boards [2]Board
	var shared Range
	for range 2 {
		for i, heuristic := range []pathfind.Heuristic{pathfind.Manhattan, pathfind.LandmarkHeuristic} {
			s := scene.MustParse(bay).WithBoards(pathfind.Options{Heuristic: heuristic})
			state := stateOf(t, s)
			state.Overlay, state.HeatRange = ErrorOverlay, shared
			state.TrueCosts, _ = pathfind.CostsTo(s.Grid, s.Goal, s.Options)
			badges := 0
			for _, shape := range drawn(&boards[i], state) {
				if shape.Colour == landmarkColour {
					badges++
				}
			}
			if (badges >= 8) != (i == 1) {
				t.Errorf("%v has %d shapes of landmarks", heuristic, badges)
			}
		}
		shared = boards[0].HeatRange().With(boards[1].HeatRange())
	}
	distance, landmarks := &boards[0].heat, &boards[1].heat
	if distance.highest != 10 || landmarks.highest != 10 || distance.bitmap.RGBAAt(3, 2) != color.RGBA(heatColour(1)) || landmarks.bitmap.RGBAAt(3, 2) != color.RGBA(heatColour(0)) {
		t.Errorf("the errors are %v and %v", distance.values, landmarks.values)
	}
}

func TestThePathOfPrunedJumpsIsFilledAsItIsWalked(t *testing.T) {
	s := scene.MustParse("S.......\n........\n.....#..\n.....#.G").WithBoards(pathfind.Options{Algorithm: pathfind.JPS, Prune: true})
	board, state := Board{}, stateOf(t, s)
	state.Step = timeline.WholeStep(state.Run, state.Run.Last())
	drawn(&board, state)
	path := s.Cells(state.Run.Result().Path)
	if len(board.onPath) != len(path) || slices.ContainsFunc(path, func(cell pathfind.Point) bool { return !board.onPath[cell] }) {
		t.Errorf("it fills %v for %v", board.onPath, path)
	}
}
