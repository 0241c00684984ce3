package marking

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

var worked = scene.MustParse("...G.\n.###.\n.S.#.\n.#...")

const rightOrder = "1,2 2,2 0,2 2,3 0,1 3,3 0,0 1,0 2,0 3,0"

func record(t testing.TB, s scene.Scene) (run *timeline.Run, order []pathfind.Point) {
	t.Helper()
	run, err := timeline.Record(s.World())
	if err != nil {
		t.Fatal(err)
	}
	for step := 1; step <= run.Expansions(); step++ {
		order = append(order, s.Written(s.Cell(run.Expanded(step).Node)))
	}
	return run, order
}

func written(cells []pathfind.Point) string { return fmt.Sprint(cells) }

// question is a task on a grid.
type question struct {
	Scene                           scene.Scene
	IsPath, StrictTies, StrictOrder bool
	Progress                        world.Progress
}

func (q question) check(text string) (Mark, error) {
	return Task{q.Scene.World(), answer.Grid{Scene: q.Scene}, q.IsPath, q.StrictTies, q.StrictOrder, q.Progress}.Check(text)
}

func mustCheck(t testing.TB, q question, text string) Mark {
	t.Helper()
	mark, err := q.check(text)
	if err != nil {
		t.Fatalf("%.300q: %v", text, err)
	}
	return mark
}

func TestARunUnderOtherTiesAndNeighboursIsRight(t *testing.T) {
	for seed := range 2800 {
		s := oracle.AnyCase(seed).Scene()
		if seed >= 2100 {
			s = oracle.AnyUnitCase(seed).Scene()
		}
		s.Notation = scene.Notation{Coords: scene.AllCoords[seed%3].Value, First: seed % 2}
		_, order := record(t, s)
		strict := mustCheck(t, question{Scene: s, StrictTies: true, StrictOrder: true}, written(order))
		s.Options.Order = []pathfind.Direction{pathfind.Direction(seed % 8), pathfind.Direction((seed + 3) % 8)}
		byTies := mustCheck(t, question{Scene: s, StrictTies: true}, written(order))
		s.Options.Ties = algorithm.Ties[seed/7%4].Value
		if loose := mustCheck(t, question{Scene: s}, written(order)); !strict.Right || !byTies.Right || !loose.Right {
			t.Fatalf("seed %d:\n%s\n%s\n%s", seed, strict.Text(), byTies.Text(), loose.Text())
		}
	}
}

// runByChance breaks each tie by chance, among headings too.
func runByChance(s scene.Scene, random *rand.Rand) (order []pathfind.Point, result pathfind.Result) {
	searcher, _ := pathfind.NewSearcher(s.Grid, s.Options)
	var open []pathfind.Node
	searcher.Observe(func(e pathfind.Event) {
		open = slices.DeleteFunc(open, func(n pathfind.Node) bool { return n.Cell == e.Node.Cell && n.Heading == e.Node.Heading })
		if e.Kind == pathfind.Pushed {
			open = append(open, e.Node)
		}
	})
	if err := searcher.Begin(s.Start, s.Goal); err != nil {
		panic(err)
	}
	for best, goesOn := searcher.Peek(); goesOn; best, goesOn = searcher.Peek() {
		tied := slices.DeleteFunc(slices.Clone(open), func(n pathfind.Node) bool { return n.F != best.F })
		n := tied[random.IntN(len(tied))]
		if order = append(order, n.Cell); searcher.ExpandNode(n) != nil {
			panic(n)
		}
	}
	searcher.Run(math.MaxInt)
	result, _ = searcher.Result()
	return order, result
}

func TestTiesBrokenByChanceAreRightWithTheirPath(t *testing.T) {
	for seed := range 600 {
		s := oracle.RandomCase(seed, []pathfind.Algorithm{pathfind.AStar, pathfind.Dijkstra, pathfind.Greedy, pathfind.JPS, pathfind.Theta}[seed%5]).Scene()
		if s.Options.TurnCost > 0 && s.Grid.Width()*s.Grid.Height() > 12 {
			s.Options.TurnCost = 0 // what is done by hand is small
		}
		order, result := runByChance(s, rand.New(rand.NewPCG(uint64(seed), 0)))
		text := "Order: " + written(order) + "\nPath: " + written(result.Path)
		if mark := mustCheck(t, question{Scene: s}, text); !mark.Right {
			t.Fatalf("seed %d: %s\n%s", seed, text, mark.Text())
		}
	}
}

func TestOnlyACheapestPathIsRightForAnExactSearch(t *testing.T) {
	dearer := 0
	for seed := range 2200 {
		s := oracle.RandomCase(seed, pathfind.Greedy).Scene()
		if seed >= 1500 {
			s = oracle.UnitCase(seed, pathfind.Greedy).Scene()
		}
		run, _ := record(t, s)
		if result := run.Result(); result.Found() {
			s.Options = s.Options.Exhaustive()
			isCheapest := oracle.Near(result.Cost, oracle.RulesOf(s.Grid, s.Options).Costs(s.Start)[s.Goal])
			if mark := mustCheck(t, question{Scene: s, IsPath: true}, written(s.Cells(result.Path))); mark.Right != isCheapest {
				t.Fatalf("seed %d: %s", seed, mark.Text())
			} else if !mark.Right {
				dearer++
			}
		}
	}
	if dearer < 100 {
		t.Errorf("only %d were dearer", dearer)
	}
}

func TestACellMovedAheadOfALowerFIsWrongAtThatStep(t *testing.T) {
	tried := 0
	for seed := range 900 {
		s := oracle.AnyCase(seed).Scene()
		run, order := record(t, s)
		for from := 2; from < len(order); from += 3 {
			to := 1 + (seed+from)%(from-1)
			lowest := run.Expanded(to + 1)
			if slices.ContainsFunc(run.States(s.Node(order[from]), run.At(to)), func(e timeline.State) bool { return e.F <= lowest.F }) || s.Options.TurnCost > 0 {
				continue
			}
			moved := slices.Insert(slices.Delete(slices.Clone(order), from, from+1), to, order[from])
			if mark := mustCheck(t, question{Scene: s}, written(moved)); mark.Right || mark.Step != to+1 {
				t.Fatalf("seed %d: moved to step %d: %s", seed, to+1, mark.Text())
			}
			tried++
		}
	}
	if tried < 1000 {
		t.Errorf("only %d were tried", tried)
	}
}

func TestWhatIsAskedNarrowsWhatIsRight(t *testing.T) {
	type options = pathfind.Options
	const ring, downFirst, rightFirst = "S../.#./..G", "0,0 0,1 1,0 0,2 2,0 1,2 2,1 2,2", "0,0 1,0 0,1 2,0 0,2 2,1 1,2 2,2"
	const trap, greedyPath = "S.../.9#./...G", "0,0 1,0 1,1 1,2 2,2 3,2"
	bfs, greedy := options{Algorithm: pathfind.BFS}, options{Algorithm: pathfind.Greedy}
	for _, c := range []struct {
		rows    string
		options options
		asked   question
		text    string
		step    int
	}{
		{ring, bfs, question{}, rightFirst, 0},
		{ring, bfs, question{StrictTies: true}, rightFirst, 0},
		{ring, bfs, question{StrictOrder: true}, downFirst, 0},
		{ring, bfs, question{StrictOrder: true}, rightFirst, 2},
		{ring, bfs, question{}, "0,0 1,0 0,1 0,2 2,0 2,1 1,2 2,2", 4},
		{ring, options{Algorithm: pathfind.Dijkstra}, question{}, "0,0 1,0 0,1 0,2 2,0 2,1 1,2 2,2", 0},
		{ring, options{Ties: pathfind.FIFO}, question{StrictTies: true}, rightFirst, 0},
		{ring, options{Ties: pathfind.Reading}, question{StrictTies: true}, downFirst, 2},
		{trap, greedy, question{IsPath: true}, greedyPath, 0}, // only when ties favour it
		{trap, greedy, question{IsPath: true}, "0,0 0,1 1,1 1,0 2,0 3,0 3,1 3,2", 3},
		{trap, options{}, question{IsPath: true}, greedyPath, 3},
		{trap, bfs, question{IsPath: true}, greedyPath, 0},
		{"S./#G", options{}, question{}, "1. (0,0)\n2. (1,0)\n3. (0,1) dead end\n4. (1,1)", 3},
		{"S./#G", options{}, question{}, "Expand (0,0)\nExpand (1,0)\nThen expand (0,1)\nExpand (1,1)", 3},
		{"S./#G", options{}, question{IsPath: true}, "a) (0,0) (1,0) (1,1)\nb) (0,0) (0,1) (1,1)", 2},
		{"S./#G", options{StopAtPush: true}, question{}, "(0,0) g=0\n(1,0) g=1\n(1,1) g=7", 3},
		{"S../..G", options{Moves: pathfind.EightWay, Heuristic: pathfind.Euclidean}, question{IsPath: true}, "0,0 f=2.24\n1,1 f=1.41+1\n2,1", 0},
		{"S#G", options{}, question{IsPath: true}, "R,R", 2},
		{"S#G", options{}, question{}, "Goal (2,0) cannot be reached", 0},
		{"S#G", options{}, question{}, "no path", 0},
		{"S#G", options{}, question{IsPath: true}, "[]", 0},
		{"S#G", options{}, question{IsPath: true}, "", 0},
		{"S#G", options{}, question{}, "Expanded: (0, 0)\nPath: None", 0},
		{"S#G", options{}, question{IsPath: true}, "The goal is unreachable.", 0},
		{"S#G", options{}, question{IsPath: true}, "0,0 1,0 2,0", 2},
		{"S.#G", options{Nearest: true}, question{IsPath: true}, "0,0 1,0", 0},
		{"S.#G", options{Nearest: true}, question{IsPath: true}, "0,0", 2},
		{"S.../..../...G", options{Algorithm: pathfind.JPS}, question{IsPath: true}, "0,0 2,2 3,2", 0},
		{"S./.G", options{Moves: pathfind.EightWay}, question{}, "0,0 f=1.4\n1,1 g=1,41 f=√2", 0},
		{"S./.G", options{Moves: pathfind.EightWay}, question{}, "0,0 f=1.4\n1,1 g=1.42", 2},
		{"S../.../..G", options{Moves: pathfind.EightWay}, question{IsPath: true}, "SE, down-right", 0},
	} {
		c.asked.Scene = scene.MustParse(strings.ReplaceAll(c.rows, "/", "\n")).WithBoards(c.options)
		if mark := mustCheck(t, c.asked, c.text); mark.Step != c.step || mark.Right != (c.step == 0) {
			t.Errorf("%q on %s: %s, want step %d", c.text, c.rows, mark.Text(), c.step)
		}
	}
}

func TestEachMistakeIsNamedWhereItMatters(t *testing.T) {
	type options = pathfind.Options
	const eight = pathfind.EightWay
	same := func(p pathfind.Point) pathfind.Point { return p }
	for name, mistake := range map[string]struct {
		set, run options
		write    func(pathfind.Point) pathfind.Point
	}{
		"rows and columns swapped":         {write: func(p pathfind.Point) pathfind.Point { return pathfind.Point{X: p.Y, Y: p.X} }},
		"counting from 1":                  {write: func(p pathfind.Point) pathfind.Point { return p.Step(pathfind.SouthEast) }},
		"by h alone":                       {run: options{Algorithm: pathfind.Greedy}, write: same},
		"by g alone":                       {run: options{Algorithm: pathfind.Dijkstra}, write: same},
		"another heuristic, Euclidean":     {run: options{Heuristic: pathfind.Euclidean}, write: same},
		"cutting corners":                  {options{Moves: eight}, options{Moves: eight, Corners: pathfind.CutAlways}, same},
		"stopping when the goal is pushed": {run: options{StopAtPush: true}, write: same},
	} {
		mattered := 0
		for seed := range 100 {
			s := oracle.RandomMap(seed, 7, 6).Scene()
			_, order := record(t, s.WithBoards(mistake.run))
			for i := range order {
				order[i] = mistake.write(order[i])
			}
			if mark := mustCheck(t, question{Scene: s.WithBoards(mistake.set)}, written(order)); !mark.Right && len(order) > 3 {
				if mattered++; !strings.Contains(mark.Text(), name) {
					t.Errorf("seed %d: %s, want %s", seed, mark.Text(), name)
				}
			}
		}
		if mattered < 10 {
			t.Errorf("%s mattered on only %d maps", name, mattered)
		}
	}
}

func TestReasons(t *testing.T) {
	for text, want := range map[string]string{
		"1,2 0,2":                          "Wrong at step 2: 0,2 has f = 6, but 2,2 was open with f = 4.",
		"1,2 2,2 2,2":                      "Wrong at step 3: 2,2 came out already, at step 2",
		"2,1 2,2 2,0 3,0":                  "Wrong at step 1: 2,1 is a wall, but 1,2 was open with f = 4. Perhaps it is written with rows and columns swapped (see --coords row-col): read so, it first goes wrong at step 4.",
		"1,2 1,1":                          "Wrong at step 2: 1,1 is a wall",
		"1,2 -1,2":                         "Wrong at step 2: -1,2 is off the map",
		"1,2 2,2":                          "Wrong at step 3: the answer stops too early",
		"":                                 "Wrong at step 1: there is a path of cost 6",
		"1,2 g=0 h=4 f=4\n2,2 g=1 h=2 f=3": "Wrong at step 2: 2,2 has h = 3, not 2. Read: an order of 2 cells; the columns g, h, f.",
		"1,2 f = 1 + 4 = 4":                "Wrong at step 1: 1,2 has g + h = 4, not 5.",
		rightOrder + "\nCost: 7":           "Wrong: the cost is given as 7, but the path costs 6.",
		rightOrder + "\nNo path.":          "Wrong: there is a path of cost 6",
		rightOrder + " 4,3":                "Wrong at step 11: the search ended after step 10",
		"path 1,2 0,1":                     "Wrong at step 2: the move from 1,2 to 0,1 is diagonal",
		"path 1,2 0,2 0,0":                 "Wrong at step 3: the move from 0,2 to 0,0 skips cells",
		"path 1,2 0,2":                     "Wrong at step 3: the path ends at 0,2",
		"path 3,0 2,0 1,0 0,0 0,1 0,2 1,2": "Wrong at step 1: the path begins at 3,0, not at the start, 1,2. Likely cause: the path is written from the goal",
		"path 1,2 2,2 2,3 3,3 4,3 4,2 4,1 4,0 3,0": "Wrong at step 2: the path is legal, but costs 8, which is 2 more than the cheapest, 6",
	} {
		mark := mustCheck(t, question{Scene: worked, IsPath: strings.HasPrefix(text, "path")}, text)
		if !strings.HasPrefix(mark.Text(), want) {
			t.Errorf("%s: %s", text, mark.Text())
		}
	}
}

func TestALongAnswerIsReadOnlyAsFarAsItMatters(t *testing.T) {
	s := openGround(t, 300)
	_, order := record(t, s)
	text := written(order)
	if mark := mustCheck(t, question{Scene: s}, text); !mark.Right || len(mark.Steps) != 300*300 {
		t.Error(mark.Text())
	}
	if mark := mustCheck(t, question{Scene: s}, "5,5 "+text); mark.Step != 1 || len(mark.Steps) >= 300*300 {
		t.Error(mark.Text())
	}
	if s.First = 1; !strings.Contains(mustCheck(t, question{Scene: s}, text).Text(), "Likely cause: counting from 0") {
		t.Error("the cause is not named")
	}
}

// openGround has Dijkstra expand every cell.
func openGround(t testing.TB, side int) scene.Scene {
	grid, err := pathfind.NewGrid(side, side)
	if err != nil {
		t.Fatal(err)
	}
	return scene.Scene{Grid: grid, Goal: pathfind.Point{X: side - 1, Y: side - 1}, Options: pathfind.Options{Algorithm: pathfind.Dijkstra}}
}

// BenchmarkLongAnswer marks answers of about 5 and 50 MB: right ones, and with a wrong first step.
func BenchmarkLongAnswer(b *testing.B) {
	for _, form := range []struct {
		name, heading, row string
		side               int
	}{
		{"pairs", "", "(%[1]d, %[2]d), ", 2000}, {"scores", "", "Step: (%d,%d) g=%d h=0 f=%[3]d\n", 1200}, {"table", "x,y,g,h,f\n", "%d,%d,%d,0,%[3]d\n", 1600},
	} {
		for _, side := range []int{form.side * 10 / 32, form.side} {
			var rows strings.Builder
			for g := range 2*side - 1 {
				for x := max(0, g-side+1); x <= min(g, side-1); x++ {
					fmt.Fprintf(&rows, form.row, x, g-x, g)
				}
			}
			q := question{Scene: openGround(b, side)}
			for first, want := range map[string]bool{"": true, fmt.Sprintf(form.row, 9, 9, 9): false} {
				text := form.heading + first + rows.String()
				b.Run(fmt.Sprintf("%s/%dMB/right=%v", form.name, len(text)/1e6, want), func(b *testing.B) {
					b.ReportAllocs()
					for b.Loop() {
						if mark := mustCheck(b, q, text); mark.Right != want {
							b.Fatal(mark.Text())
						}
					}
				})
			}
		}
	}
}

func TestAnAnswerForAnotherUnitIsToldSo(t *testing.T) {
	for _, c := range []struct {
		rows       string
		options    pathfind.Options
		path, want string
	}{
		{"S..G.\n..#..\n.....\n.....", pathfind.Options{Unit: 2}, "0,0 1,0 2,0 3,0", "Wrong at step 2: 1,0 has no room for the unit. Likely cause: a unit of one cell"},
		{"S9G\n...", pathfind.Options{Costs: pathfind.Costs{9: math.Inf(1)}}, "0,0 1,0 2,0", "Wrong at step 2: 1,0 is a wall to this unit."},
		{"S...G\n22222", pathfind.Options{Costs: pathfind.Costs{2: 0.25}}, "0,0 1,0 2,0 3,0 4,0", "each terrain costing its digit (see --costs)"},
	} {
		if mark := mustCheck(t, question{Scene: scene.MustParse(c.rows).WithBoards(c.options), IsPath: true}, c.path); !strings.Contains(mark.Text(), c.want) {
			t.Errorf("got  %s\nwant %s", mark.Text(), c.want)
		}
	}
}

// Greedy search goes to the dear goal, and the other is the cheapest.
func TestADrawingBetweenTwoGoalsMayHaveTheCostOfEither(t *testing.T) {
	s := scene.MustParse("7.....").WithBoards(pathfind.Options{Algorithm: pathfind.Greedy})
	s.Start, s.Goal, s.OtherGoals = pathfind.Point{X: 1}, pathfind.Point{}, []pathfind.Point{{X: 2}}
	s.Options.Order = []pathfind.Direction{pathfind.East}
	for cost, isRight := range map[string]bool{"7": true, "1": true, "3": false} {
		if mark := mustCheck(t, question{Scene: s, IsPath: true}, "GSG...\n\nCost: "+cost); mark.Right != isRight {
			t.Errorf("at cost %s: %s", cost, mark.Text())
		}
	}
}
