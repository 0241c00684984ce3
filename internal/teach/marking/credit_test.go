package marking

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
)

func scoreFor(t *testing.T, s scene.Scene, isPath bool, text string) (Mark, float64) {
	t.Helper()
	mark, score, err := Task{World: s.World(), Reader: answer.For(s), IsPath: isPath}.Grade(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return mark, score
}

// The right order on the worked example is 1,2 2,2 0,2 2,3 0,1 3,3 0,0 1,0 2,0 3,0: two cells at f = 4, and eight at 6,
// of which 2,3 and 3,3 come out only under some tie rules.
func TestAMistakeCostsItsOwnStep(t *testing.T) {
	for _, c := range []struct {
		name, text string
		isPath     bool
		want       float64
	}{
		{"right", rightOrder, false, 1},
		{"one out of turn", "1,2 0,2 2,2 2,3 0,1 3,3 0,0 1,0 2,0 3,0", false, 0.9},
		{"a row left out", "1,2 2,2 0,2 2,3 3,3 0,0 1,0 2,0 3,0", false, 0.9},
		{"a wall in place of a cell", "1,2 2,2 0,2 2,3 1,1 3,3 0,0 1,0 2,0 3,0", false, 0.9},
		{"a cell twice", "1,2 2,2 0,2 2,2 2,3 0,1 3,3 0,0 1,0 2,0 3,0", false, 0.91},
		{"a child before its parent", "1,2 2,2 0,2 2,3 0,1 3,3 1,0 0,0 2,0 3,0", false, 0.9},
		{"two mistakes", "1,2 0,2 2,2 2,3 0,1 3,3 0,0 2,0 3,0", false, 0.8},
		{"four short", "1,2 2,2 0,2 2,3 0,1", false, 0.56},
		{"one after the goal", rightOrder + " 4,0", false, 0.91},
		{"only the ends", "1,2 3,0", false, 0.25},
		{"rows and columns swapped", "2,1 2,2 2,0 3,2 1,0 3,3 0,0 0,1 0,2 0,3", false, 0.91},
		{"a wrong cost", "Order: " + rightOrder + "\nCost: 7", false, 0.91},
		{"a slip in g, carried on", "x,y,g\n1,2,0\n2,2,1\n0,2,1\n0,1,3\n0,0,4\n1,0,5\n2,0,6\n3,0,7", false, 0.88},
		{"two slips in g", "x,y,g\n1,2,0\n2,2,1\n0,2,1\n0,1,3\n0,0,4\n1,0,9\n2,0,10\n3,0,11", false, 0.75},
		{"one that comes four steps late", "1,2 0,2 0,1 0,0 1,0 2,2 2,0 3,0", false, 0.88},
		{"a wrong h, and the order that it gives", "x,y,h\n1,2,4\n0,2,5\n0,1,4\n0,0,3\n1,0,2\n2,0,1\n2,2,5\n3,0,0", false, 0.88},
		{"too low a g, and the order that it gives", "x,y,g\n1,2,0\n0,2,-2\n0,1,-1\n0,0,0\n1,0,1\n2,0,2\n3,0,3", false, 0.86},
		{"nothing", "no path", false, 0},
		{"a wall on the path", "1,2 0,2 1,1 0,0 1,0 2,0 3,0", true, 0.86},
		{"a step aside", "1,2 2,2 1,2 0,2 0,1 0,0 1,0 2,0 3,0", true, 0.89},
		{"a path that ends short", "1,2 0,2 0,1", true, 0.43},
		{"a leap", "1,2 3,0", true, 0.14},
	} {
		if mark, score := scoreFor(t, worked, c.isPath, c.text); score != c.want {
			t.Errorf("%s scores %v, want %v: %s", c.name, score, c.want, mark.Text())
		}
	}
}

// strayOnce runs a search in which one step takes the open node with the highest f.
func strayOnce(t *testing.T, w world.World, at int) (text string, steps int) {
	search, err := w.Begin(nil, nil)
	for next, goesOn := search.Peek(); goesOn && err == nil; next, goesOn = search.Peek() {
		for n := range w.Nodes() {
			if e, isOpen := search.Open(world.Node(n)); steps == at && isOpen && e.F > next.F && !slices.Contains(w.Goals(), e.Node) {
				next = e
			}
		}
		text, steps, err = text+w.NodeName(next.Node)+"\n", steps+1, search.Expand(next)
	}
	if err != nil {
		t.Fatal(err)
	}
	return text, steps
}

func TestMarkingGoesOnFromWhereTheStudentStood(t *testing.T) {
	wrong := 0
	for seed := range uint64(400) {
		s, _ := mapgen.Empty(7, 6)
		s = mapgen.RandomWalls(s, seed)
		if seed%2 == 0 {
			g, _ := mapgen.Graph(14, seed)
			s = scene.OfGraph(g)
		}
		text, steps := strayOnce(t, s.World(), 1+int(seed%5))
		mark, score := scoreFor(t, s, false, text)
		if mark.Right {
			continue
		}
		wrong++
		if want := float64(steps-1) / float64(steps); math.Abs(score-want) > 0.0051 {
			t.Errorf("seed %d: one stray step in %d scores %v:\n%s", seed, steps, score, text)
		}
	}
	if wrong < 200 {
		t.Errorf("only %d runs strayed", wrong)
	}
}

func TestAnyAnswerGetsAScoreThatAgreesWithItsMark(t *testing.T) {
	for seed := range 500 {
		s, random := oracle.AnyCase(seed).Scene(), rand.New(rand.NewPCG(uint64(seed), 0))
		s.Options.GiveUp = 300
		if s.World().Check() != nil {
			continue
		}
		_, order := record(t, s)
		for i := 0; i < seed%4 && len(order) > 1; i++ {
			a, b := random.IntN(len(order)), random.IntN(len(order))
			order[a] = order[b]
			order = slices.Delete(order, b, b+i%2)
		}
		checked := mustCheck(t, question{Scene: s, IsPath: seed%5 == 0}, written(order))
		mark, score := scoreFor(t, s, seed%5 == 0, written(order))
		if mark.Text() != checked.Text() || mark.Right != (score == 1) || !(score >= 0 && score <= 1) || !mark.Right && mark.Fault() == "" {
			t.Fatalf("seed %d: %v for %q, of the sort %q; Check says %q", seed, score, mark.Text(), mark.Fault(), checked.Text())
		}
	}
}

func TestEachFaultHasASort(t *testing.T) {
	for kind := StopsEarly; kind < unnamedNumber; kind++ {
		if faults[kind] == "" {
			t.Errorf("none for %q", reasons[kind])
		}
	}
}

func TestGreedySearchIsNamedAlthoughFIsWorkedOut(t *testing.T) {
	mark, _ := scoreFor(t, scene.MustParse("....#S\n.#....\n..##..\nG....."), false,
		"x,y,f\n5,0,8\n5,1,8\n4,1,8\n3,1,8\n2,1,8\n2,0,10\n1,0,10\n0,0,10\n0,1,10\n0,2,10\n0,3,10")
	if !slices.ContainsFunc(mark.Mistakes, func(m answer.Mistake) bool { return m.Kind == answer.ByHAlone }) {
		t.Error(mark.Text())
	}
}
