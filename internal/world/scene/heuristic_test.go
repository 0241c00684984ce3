package scene_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// formulas are written once more in Go, for the oracle.
var formulas = []struct {
	text string
	h    func(dx, dy, x float64) float64
}{
	{"dx + dy", func(dx, dy, _ float64) float64 { return dx + dy }},
	{"max(dx, dy) + (sqrt(2) - 1) * min(dx, dy)", func(dx, dy, _ float64) float64 { return max(dx, dy) + (math.Sqrt2-1)*min(dx, dy) }},
	{"sqrt(dx^2 + dy^2)", func(dx, dy, _ float64) float64 { return math.Hypot(dx, dy) }},
	{"dx * max(0, 1 - abs(x - 4))", func(dx, _, x float64) float64 { return dx * max(0, 1-math.Abs(x-4)) }},
	{"10 * dx * min(1, abs(x - 3))", func(dx, _, x float64) float64 { return 10 * dx * min(1, math.Abs(x-3)) }},
	{"0.5", func(_, _, _ float64) float64 { return 0.5 }},
	{"dx * dy", func(dx, dy, _ float64) float64 { return dx * dy }},
}

func withFormula(t *testing.T, s scene.Scene, text string) scene.Scene {
	t.Helper()
	s, err := scene.Settings{Formula: &text}.Apply(s)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// plainVerdict counts the faults of an h by the definitions.
func plainVerdict(s scene.Scene, h func(pathfind.Point) float64) (overestimates, drops int) {
	const noise = 1e-6
	rules := oracle.RulesOf(s.Grid, s.Options)
	for n := range s.World().Nodes() {
		cell := s.Cell(world.Node(n))
		if !rules.Fits(cell) {
			continue
		}
		for goal, cost := range rules.Costs(cell) {
			if s.IsGoal(goal) && h(cell) > cost+noise {
				overestimates++
				break
			}
		}
		for i := range 9 {
			next := pathfind.Point{X: cell.X + i%3 - 1, Y: cell.Y + i/3 - 1}
			if cost, isLegal := rules.Move(cell, next); isLegal && h(cell)-h(next) > cost+noise {
				drops++
			}
		}
	}
	return overestimates, drops
}

func TestTheVerdictOnAFormulaIsThatOfTheDefinitions(t *testing.T) {
	kinds := map[[2]bool]int{}
	for seed := 0; seed < 600; seed += 2 {
		f := formulas[seed/2%len(formulas)]
		s := withFormula(t, oracle.AnyScene(seed), f.text)
		if s.World().Check() != nil || s.Options.TurnCost > 0 && s.World().Nodes() > 30 { // which the oracle is slow at
			continue
		}
		overestimates, drops := plainVerdict(s, func(cell pathfind.Point) float64 {
			least := math.Inf(1)
			for _, goal := range s.Goals() {
				least = min(least, f.h(math.Abs(float64(cell.X-goal.X)), math.Abs(float64(cell.Y-goal.Y)), float64(cell.X)))
			}
			return least
		})
		v, err := s.World().JudgeH(nil)
		if err != nil || v.OverestimateCount != overestimates || v.DropCount != drops {
			t.Fatalf("seed %d, %s: %+v, %v; want %d overestimates and %d drops", seed, f.text, v, err, overestimates, drops)
		}
		kinds[[2]bool{v.Admissible(), v.Consistent()}]++
	}
	if len(kinds) != 3 {
		t.Errorf("some kind of verdict never came up: %v", kinds)
	}
}

func TestTheVerdictOnADistanceIsThatOfTheDefinitions(t *testing.T) {
	for seed := range 400 {
		s := oracle.RandomCase(seed/2, pathfind.AStar).Scene()
		if seed%2 == 1 {
			s = oracle.UnitCase(seed, pathfind.AStar).Scene()
		}
		s.Options.TurnCost = 0
		search, _ := s.World().Begin(nil, nil)
		overestimates, drops := plainVerdict(s, func(cell pathfind.Point) float64 { return search.Score(world.Entry{Node: s.Node(cell)}).H })
		if v, err := s.World().JudgeH(nil); err != nil || v.OverestimateCount != overestimates || v.DropCount != drops {
			t.Fatalf("seed %d: %+v, %v; want %d overestimates and %d drops", seed, v, err, overestimates, drops)
		}
	}
}

func TestASearchByAFormulaKeepsItsBound(t *testing.T) {
	promises := map[pathfind.Algorithm]int{}
	for seed := 0; seed < 8000; seed += 2 {
		s := withFormula(t, oracle.AnyScene(seed), formulas[seed/2%len(formulas)].text)
		bound, promised := s.World().Bound()
		if !promised {
			continue
		}
		search, _ := s.World().Begin(nil, nil)
		result, err := world.Finish(search)
		if err != nil {
			t.Fatalf("seed %d: %v", seed, err)
		}
		if result.Found() {
			promises[s.Options.Algorithm]++
			for goal, cheapest := range oracle.RulesOf(s.Grid, s.Options).Costs(s.Start) {
				if s.IsGoal(goal) && result.Cost > bound*cheapest+1e-6 {
					t.Fatalf("seed %d: the cost is %v, past %v times %v", seed, result.Cost, bound, cheapest)
				}
			}
		}
	}
	if min(promises[pathfind.AStar], promises[pathfind.JPS], promises[pathfind.IDAStar]) < 20 {
		t.Errorf("too few promises were tried: %v", promises)
	}
}

func eventsOf(s scene.Scene) (events []world.Event) {
	search, _ := s.World().Begin(nil, func(e world.Event) { events = append(events, e) })
	search.Run(math.MaxInt)
	return events
}

func TestAFormulaTiesAsTheDistanceThatItSpellsOut(t *testing.T) {
	for seed := range 300 {
		s := oracle.AnyCase(seed).Scene()
		i := seed % 2
		s.Options.Heuristic, s.Options.Lengths = []pathfind.Heuristic{pathfind.Manhattan, pathfind.Octile}[i], pathfind.Lengths{}
		if lowest, _ := s.Grid.CostRange(); lowest > 1 || algorithm.Of(s.Options.Algorithm).TwoSided {
			continue
		}
		if !slices.Equal(eventsOf(withFormula(t, s, formulas[i].text)), eventsOf(s)) {
			t.Fatalf("seed %d: %s searches otherwise than %v", seed, formulas[i].text, s.Options.Heuristic)
		}
	}
}

func TestRoundingIsNoFaultOnALongMap(t *testing.T) {
	grid, _ := pathfind.NewGrid(8000, 12)
	s := scene.Of(grid)
	s.Goal, s.Options.Moves = pathfind.Point{}, pathfind.EightWay
	for text, want := range map[string]bool{formulas[1].text: true, formulas[2].text: true, "1.00001 * max(dx, dy)": false} {
		if v, err := withFormula(t, s, text).World().JudgeH(nil); err != nil || v.Consistent() != want {
			t.Errorf("%s: %v, %v", text, v.DropCount, err)
		}
	}
}

func TestABadValueIsRefusedWithItsCellButNotOnAWall(t *testing.T) {
	s := scene.MustParse("SG#.\n..#.")
	s.Notation = scene.Notation{Coords: scene.RowCol, First: 1}
	if err := withFormula(t, s, "1 / abs(x - 2)").CheckFormula(); err != nil {
		t.Error(err)
	}
	unreached := withFormula(t, s, "2 - x")
	if err := unreached.CheckFormula(); err == nil || !strings.Contains(err.Error(), "at 1,4 the formula gives -1") {
		t.Error(err)
	}
	if _, promised := unreached.World().Bound(); promised {
		t.Error("what is refused has a bound")
	}
	for _, s.Options.Tree = range []bool{false, true} {
		search, _ := withFormula(t, s, "sqrt(-y)").World().Begin(nil, nil)
		if _, err := world.Finish(search); err == nil || !strings.Contains(err.Error(), "at 2,1 the formula gives no number") {
			t.Error(err)
		}
	}
}

func TestJudgingCanBeStoppedAndBegunAgain(t *testing.T) {
	w, errStop := withFormula(t, scene.MustParse("S.G"), "2 * dx").World(), errors.New("stop")
	if _, err := w.JudgeH(func(float64) error { return errStop }); !errors.Is(err, errStop) {
		t.Fatal(err)
	}
	judged, _ := w.Snapshot().JudgeH(nil)
	if own, err := w.JudgeH(nil); err != nil || own != judged || own.OverestimateCount != 2 {
		t.Errorf("%+v, %v", own, err)
	}
}

func TestTheSumOfHIsTheLeastOverTheGoals(t *testing.T) {
	s := scene.MustParse("G..S.\n.....")
	s.OtherGoals = []pathfind.Point{{X: 4, Y: 1}}
	for text, want := range map[string]string{"": "min(|3−0| + |0−0|, |3−4| + |0−1|)", "dx + max(dy, gx)": "min(3 + max(0, 0), 1 + max(1, 4))"} {
		if w := withFormula(t, s, text).World(); w.WorkH(w.Ends()) != want {
			t.Errorf("%s, want %s", w.WorkH(w.Ends()), want)
		}
	}
}

func TestTheVerdictOnATableIsThatOfTheDefinitions(t *testing.T) {
	for seed := range 600 {
		g := oracle.RandomGraph(seed)
		w, overestimates, isEachInRange := graph.World{Graph: g}, 0, true
		for n, cost := range oracle.TrueCosts(g) {
			r := w.RangesOfH()[n]
			isEachInRange = isEachInRange && r.Least <= r.H && r.H <= r.Most
			if g.Nodes()[n].H.Float() > cost {
				overestimates++
			}
		}
		isConsistent := !slices.ContainsFunc(g.Goals(), func(goal world.Node) bool { return g.Nodes()[goal].H > 0 }) &&
			!slices.ContainsFunc(g.Arcs(), func(a graph.Arc) bool { return g.Nodes()[a.From].H > a.Cost+g.Nodes()[a.To].H })
		if v, _ := w.JudgeH(nil); v.OverestimateCount != overestimates || v.Consistent() != isConsistent || isEachInRange != isConsistent {
			t.Fatalf("seed %d: %+v, want %d overestimates; consistent %v, each in its range %v", seed, v, overestimates, isConsistent, isEachInRange)
		}
	}
}
