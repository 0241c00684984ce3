package explain

import (
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func whyTile(t *testing.T, s scene.Scene, cell pathfind.Point, step int) string {
	t.Helper()
	run, err := timeline.Record(s)
	if err != nil {
		t.Fatal(err)
	}
	title, paragraphs := WhyNode(run, cell, run.At(step), ReachOf(s, cell))
	return sentences(title+".", strings.Join(paragraphs, " "))
}

func TestWhyThisTile(t *testing.T) {
	s := scene.MustParse("...G.#.\n.###.##\n.S.#.##\n.#...##").WithBoards(pathfind.Options{Ties: pathfind.FIFO})
	for _, c := range []struct {
		x, y, step int
		want       string
	}{
		{2, 3, 2, "2,3 has not come out yet. It is open, with f = 6. Ahead of it: 0,2 (6). Its f ties with 1 of those, and a tie goes to the one put in first. Its turn comes at step 4"},
		{0, 0, 1, "0,0 has not come out yet. It is not open yet. Step 5 opens it, when 0,1 comes out. Its turn comes at step 7"},
		{2, 2, 9, "2,2 came out at step 2. It had g = 1, h = 3, so f = 1 + 3 = 4. It had the lowest f: 4, against 6 for 0,2."},
		{0, 3, 99, "0,3 never comes out. It stays open to the end: g = 2, h = 6, so f = 2 + 6 = 8. Its f, 8, is above the path's cost, 6."},
		{4, 1, 0, "4,1 is never opened. By its cheapest way on the grid it would have g = 6, h = 2, so f = 6 + 2 = 8. Its f, 8, is above"},
		{6, 0, 0, "6,0 is never reached. Nothing reaches it"},
		{1, 1, 0, "1,1 is a wall."},
	} {
		if got := whyTile(t, s, pathfind.Point{X: c.x, Y: c.y}, c.step); !strings.HasPrefix(got, c.want) {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestWhyThisTileAgreesWithTheOracleOnWhatIsReached(t *testing.T) {
	for seed := range 1400 {
		c := oracle.AnyCase(seed)
		cell := pathfind.Point{X: seed / 7 % c.Grid.Width(), Y: seed / 3 % c.Grid.Height()}
		_, isReached := oracle.RulesOf(c.Grid, c.Options).Costs(c.Start)[cell]
		got := whyTile(t, c.Scene(), cell, seed%11)
		saysUnreached := strings.Contains(got, "Nothing reaches it") || strings.Contains(got, "is a wall")
		if saysUnreached == isReached && (isReached || c.Options.Algorithm != pathfind.Bidirectional) {
			t.Fatalf("seed %d, %v: %s\n%v", seed, cell, got, c)
		}
	}
}

// The primer says that f stays level toward the goal, and rises by 2 behind the start.
func TestThePrimersNumbers(t *testing.T) {
	run, err := timeline.Record(scene.MustParse(".S.G"))
	if err != nil {
		t.Fatal(err)
	}
	if start, pushed := run.Expanded(1), run.Pushed(1); pushed[0].F != start.F || pushed[1].F != start.F+2 {
		t.Error(start, pushed)
	}
}
