package marking

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/oracle"
	"astarlab/internal/scene"
	"astarlab/internal/timeline"
	"astarlab/pathfind"
)

var worked = scene.MustParse("...G.\n.###.\n.S.#.\n.#...")

func record(t *testing.T, s scene.Scene) (run *timeline.Run, order Answer) {
	t.Helper()
	run, err := timeline.Record(s)
	if err != nil {
		t.Fatal(err)
	}
	for step := 1; step <= run.Expansions(); step++ {
		order = append(order, s.Written(run.Expanded(step).Cell))
	}
	return run, order
}

func must(mark Mark, err error) Mark {
	if err != nil {
		panic(err)
	}
	return mark
}

func TestEveryRunOfTheProductIsRightUnderAnyTieRule(t *testing.T) {
	for seed := range 2100 {
		s := oracle.RandomCase(seed, pathfind.Algorithm(seed%7)).Scene()
		s.Coords = scene.Coords(seed % 2)
		run, order := record(t, s)
		strict := must(Order(s, order, true))
		s.Options.Ties = tieRules[seed/7%4]
		if loose := must(Order(s, order, false)); !strict.Right || !loose.Right {
			t.Fatalf("seed %d: %s %s", seed, strict.Text(), loose.Text())
		}
		if result := run.Result(); result.Found() && s.Options.Algorithm != pathfind.Theta {
			cheapest := oracle.RulesOf(s.Grid, s.Options).Costs(s.Start)[s.Goal]
			if mark := must(Path(s, Answer(result.Path).cells(s))); mark.Right != oracle.Near(result.Cost, cheapest) {
				t.Fatalf("seed %d: a path of %v against %v: %s", seed, result.Cost, cheapest, mark.Text())
			}
		}
	}
}

func TestACellMovedAheadOfALowerFIsWrongAtThatStep(t *testing.T) {
	tried := 0
	for seed := range 700 {
		s := oracle.RandomCase(seed, pathfind.Algorithm(seed%7)).Scene()
		run, order := record(t, s)
		for from := 2; from < len(order); from += 3 {
			to := 1 + (seed+from)%(from-1)
			lowest := run.Expanded(to + 1)
			if slices.ContainsFunc(run.Entries(order[from], run.At(to)), func(e timeline.Entry) bool { return e.F <= lowest.F }) || s.Options.TurnCost > 0 {
				continue
			}
			moved := slices.Insert(slices.Delete(slices.Clone(order), from, from+1), to, order[from])
			if mark := markOrder(&pathfind.Searcher{}, s, moved, false); mark.Right || mark.Step != to+1 {
				t.Fatalf("seed %d: moved to step %d: %s", seed, to+1, mark.Text())
			}
			tried++
		}
	}
	if tried < 1000 {
		t.Errorf("only %d were tried", tried)
	}
}

func TestEachSlipIsNamedWhereItMatters(t *testing.T) {
	type options = pathfind.Options
	const eight = pathfind.EightWay
	same := func(p pathfind.Point) pathfind.Point { return p }
	for name, slip := range map[string]struct {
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
			_, order := record(t, s.WithBoards(slip.run))
			for i := range order {
				order[i] = slip.write(order[i])
			}
			if mark := must(Order(s.WithBoards(slip.set), order, false)); !mark.Right && len(order) > 3 {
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
	const right = "1,2 2,2 0,2 2,3 0,1 3,3 0,0 1,0 2,0 3,0"
	for text, want := range map[string]string{
		"1,2 0,2":                          "Wrong at step 2: 0,2 has f = 6, but 2,2 was open with f = 4.",
		"1,2 2,2 2,2":                      "Wrong at step 3: 2,2 came out already, at step 2",
		"2,1 2,2 2,0 3,0":                  "Wrong at step 1: 2,1 is a wall, but 1,2 was open with f = 4. Perhaps it is written with rows and columns swapped (see --coords row-col): read so, it first goes wrong at step 4.",
		"1,2 1,1":                          "Wrong at step 2: 1,1 is a wall",
		"1,2 -1,2":                         "Wrong at step 2: -1,2 is off the map",
		"1,2 2,2":                          "Wrong at step 3: the answer stops too early",
		"":                                 "Wrong at step 1: the answer stops too early",
		right + " 4,3":                     "Wrong at step 11: the search ended after step 10",
		"path 1,2 0,1":                     "Wrong at step 2: the move from 1,2 to 0,1 is diagonal",
		"path 1,2 0,2 0,0":                 "Wrong at step 3: the move from 0,2 to 0,0 skips cells",
		"path 1,2 0,2":                     "Wrong at step 3: the path ends at 0,2",
		"path 3,0 2,0 1,0 0,0 0,1 0,2 1,2": "Wrong at step 1: the path begins at 3,0, not at the start, 1,2. Likely cause: the path is written from the goal",
		"path 1,2 2,2 2,3 3,3 4,3 4,2 4,1 4,0 3,0": "Wrong at step 2: the path is legal, but costs 8, which is 2 more than the cheapest, 6",
	} {
		answer, err := Read(strings.NewReader(text), worked)
		if err != nil {
			t.Fatal(err)
		}
		mark := must(Order(worked, answer, false))
		if strings.HasPrefix(text, "path") {
			mark = must(Path(worked, answer))
		}
		if !strings.HasPrefix(mark.Text(), want) {
			t.Errorf("%s: %s", text, mark.Text())
		}
	}
}

var sameAnswers = []string{
	"[(1, 2), (2, 2)]", "1,2\r\n2,2\r\n", "\ufeffx;y\n1;2\n\n2;2", "1 2 2 2", "1,2-2,2.", "[[1.0, 2.0], [2.0, 2.0]]", "1. (1,2)\n2. (2,2)",
	"step,x,y\n0,1,2\n1,2,2", "Exercise 3\n1\t2\n2\t2", "Saved 2026-01\n1,2\n2,2", "[(np.int64(1), np.int64(2)), (2, 2)]", "Expanded: 1,2\n2,2",
	"Quiz 2\nstep,cell,g,h,f\n1,\"(1, 2)\",0,4,4\n2,\"(2, 2)\",1,3,4", "X;Y;F\n1;2;4,5\n2;2;4,5", "| Step | Node | f |\n|---|---|---|\n| 1 | 1,2 | 4 |\n| 2 | 2,2 | 4 |",
	"1.000e+00 2.000e+00\n2E+00 2E+00",
}

func TestOneAnswerHoweverItIsWritten(t *testing.T) {
	for _, text := range sameAnswers {
		if answer, err := Read(strings.NewReader(text), worked); answer.String() != "1,2  2,2" {
			t.Errorf("%q: %v, %v", text, answer, err)
		}
	}
	for text, want := range map[string]string{"where,f\n1,2": "this table has scores", "cell,f\n1,2,4": "line 2 has more columns", "1,2\n2,2,6\n3,3": "line 2: a number has no partner", "1,2\n2.5,2": "line 2: 2.5 is no coordinate"} {
		if _, err := Read(strings.NewReader(text), worked); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range sameAnswers {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		answer, err := Read(strings.NewReader(text), worked)
		if err != nil {
			return
		}
		for _, mark := range []Mark{must(Order(worked, answer, false)), must(Path(worked, answer))} {
			if mark.Right != (mark.Step == 0) || mark.Step > len(answer)+1 {
				t.Error(mark.Text())
			}
		}
	})
}
