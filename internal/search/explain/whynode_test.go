package explain

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func whyCell(t *testing.T, s scene.Scene, cell pathfind.Point, step int) string {
	t.Helper()
	run, err := timeline.Record(s.World())
	if err != nil {
		t.Fatal(err)
	}
	title, paragraphs := WhyNode(run, s.Node(cell), run.At(step), timeline.ReachOf(s.World(), s.Node(cell)))
	return sentences(title+".", strings.Join(paragraphs, " "))
}

func TestWhyThisCell(t *testing.T) {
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
		if got := whyCell(t, s, pathfind.Point{X: c.x, Y: c.y}, c.step); !strings.HasPrefix(got, c.want) {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
	}
}

func TestWhyThisCellAgreesWithTheOracleOnWhatIsReached(t *testing.T) {
	for seed := range 2100 {
		c := oracle.AnyCase(seed)
		if seed >= 1400 {
			c = oracle.AnyUnitCase(seed)
		}
		cell := pathfind.Point{X: seed / 7 % c.Grid.Width(), Y: seed / 3 % c.Grid.Height()}
		_, isReached := oracle.RulesOf(c.Grid, c.Options).Costs(c.Start)[cell]
		got := whyCell(t, c.Scene(), cell, seed%11)
		saysUnreached := strings.Contains(got, "Nothing reaches it") || strings.Contains(got, "No move enters it")
		if saysUnreached == isReached && (isReached || c.Options.Algorithm != pathfind.Bidirectional) {
			t.Fatalf("seed %d, %v: %s\n%v", seed, cell, got, c)
		}
	}
}

// The primer's own words are set against a search, in which the start has a neighbour toward the goal and one away from it.
func TestThePrimersNumbers(t *testing.T) {
	run := record(t, ".S.G", pathfind.Options{})
	start, toward, away := run.Expanded(1), run.Pushed(1)[0], run.Pushed(1)[1]
	if toward.F != start.F || away.G-start.G != away.H-start.H {
		t.Fatal(start, toward, away)
	}
	for _, claim := range []string{
		fmt.Sprintf("toward the goal adds %v to g and takes %v off h, so f stays level.", toward.G-start.G, start.H-toward.H),
		fmt.Sprintf("away adds %v to both, so f rises by %v.", away.G-start.G, away.F-start.F),
	} {
		if !slices.ContainsFunc(Primer, func(topic Topic) bool { return strings.Contains(topic.Text, claim) }) {
			t.Errorf("the primer does not say %q", claim)
		}
	}
}
