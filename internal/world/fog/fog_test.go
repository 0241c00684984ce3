package fog_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/fog"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// The test keeps its own map of what the agent knows, and asks a plain Dijkstra about each move.
func TestEachMoveIsTheFirstOfACheapestPathOnWhatIsKnown(t *testing.T) {
	for seed := range 600 {
		c := oracle.UnitCase(seed, pathfind.AStar)
		if seed%3 == 0 {
			c = oracle.RandomMap(seed, 14, 14)
			c.Options.Moves = pathfind.Moves(1 + seed/3%3)
		}
		c.Options.TurnCost = 0
		sight, method := 1+seed%5/2, []fog.Method{fog.Repair, fog.Fresh}[seed/7%2]
		if err := judgeWalk(t, c, sight, method); err != nil {
			t.Fatalf("seed %d, sight %d, %s: %v\n%v", seed, sight, method, err, c)
		}
	}
}

func judgeWalk(t *testing.T, c oracle.Case, sight int, method fog.Method) error {
	w, err := fog.New(c.Scene(), sight, method)
	must(t, err)
	must(t, w.Finish())
	ground := "1"
	if costs := c.Options.Costs; math.IsInf(costs[pathfind.Floor], 1) {
		ground = fmt.Sprint(slices.MinFunc([]pathfind.Terrain{1, 2, 3, 4, 5, 6, 7, 8, 9}, func(a, b pathfind.Terrain) int { return cmp.Compare(costs.Of(a), costs.Of(b)) }))
	}
	known := scene.MustParse(strings.Repeat(strings.Repeat(ground, c.Grid.Width())+"\n", c.Grid.Height())).Grid
	rules, side := oracle.RulesOf(known, c.Options), max(1, c.Options.Unit)
	for i, at := range w.Trail {
		for y := max(0, at.Y-sight); y < min(known.Height(), at.Y+side+sight); y++ {
			for x := max(0, at.X-sight); x < min(known.Width(), at.X+side+sight); x++ {
				must(t, known.Set(pathfind.Point{X: x, Y: y}, c.Grid.At(pathfind.Point{X: x, Y: y})))
			}
		}
		least, isReachable := rules.Costs(at)[c.Goal]
		if i+1 == len(w.Trail) {
			if isReachable != w.HasArrived() || w.HasArrived() && at != c.Goal {
				return fmt.Errorf("it stops at %v; arrived: %v", at, w.HasArrived())
			}
			break
		}
		move, isLegal := rules.Move(at, w.Trail[i+1])
		if rest := rules.Costs(w.Trail[i+1])[c.Goal]; !isReachable || !isLegal || !oracle.Near(move+rest, least) {
			return fmt.Errorf("from %v it goes to %v, for %v and not %v", at, w.Trail[i+1], move+rest, least)
		}
	}
	cost, err := oracle.RulesOf(c.Grid, c.Options).Walk(w.Trail)
	if err == nil && !oracle.Near(cost, w.Cost) {
		return fmt.Errorf("the trail costs %v, not %v", cost, w.Cost)
	}
	return err
}

func TestAUnitThatCannotWalkOnFloorTakesTheUnknownForItsOwnGround(t *testing.T) {
	s := scene.MustParse("222122\n222222")
	s.Start, s.Goal, s.Options.Costs[pathfind.Floor] = pathfind.Point{}, pathfind.Point{X: 5}, math.Inf(1)
	w, err := fog.New(s, 1, fog.Repair)
	must(t, err)
	if must(t, w.Finish()); !w.HasArrived() || w.Cost != 7*2 {
		t.Errorf("it walks %v for %v: %s", w.Trail, w.Cost, w.WhyStuck())
	}
}

func TestItKnowsOfAnEditOnlyOnceItSeesIt(t *testing.T) {
	s := scene.MustParse("S......G\n........")
	w, err := fog.New(s, 1, fog.Repair, fog.Fresh)
	must(t, err)
	s.Put(pathfind.Point{X: 5}, pathfind.Wall)
	must(t, w.Follow(s, 1))
	must(t, w.Think(math.MaxInt))
	if len(w.Route) != 8 || w.Replans != 0 {
		t.Fatalf("it goes round a wall that it has not seen: %v", w.Route)
	}
	must(t, w.Follow(s, 5))
	must(t, w.Finish())
	if w.Cost != 9 || w.Replans != 1 || w.Work[fog.Fresh].Latest == 0 || w.Work[fog.Repair].Latest == 0 {
		t.Errorf("cost %v after %d replans, with %v", w.Cost, w.Replans, w.Work)
	}
}

func TestRepairExpandsUnderATwentiethOfFreshSearches(t *testing.T) {
	file, err := mapfile.Read(oracle.SharedFile(t, "movingai/maze512-8-0.map"), mapfile.Hints{})
	must(t, err)
	queries, err := mapfile.ReadScenario(oracle.SharedFile(t, "movingai/maze512-8-0.map.scen"))
	must(t, err)
	expanded := map[fog.Method]int{}
	for row := 750; row <= 1450; row += 50 {
		for _, method := range []fog.Method{fog.Repair, fog.Fresh} {
			s := file.Scene
			s.Start, s.Goal = queries[row].Start, queries[row].Goal
			w, err := fog.New(s, 3, method)
			must(t, err)
			must(t, w.Finish())
			if expanded[method] += w.Work[method].Total; !w.HasArrived() {
				t.Errorf("row %d: %s does not arrive", row, method)
			}
		}
	}
	if t.Log(expanded); 20*expanded[fog.Repair] >= expanded[fog.Fresh] {
		t.Errorf("expanded: %v", expanded)
	}
}
