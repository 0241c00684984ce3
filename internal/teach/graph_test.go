// These tests take a world that is no grid through all that claims to know only a world.
package teach_test

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"astarlab/internal/draw/table"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/marking"
	"astarlab/internal/teach/practice"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Nodes are numbered by name.
const A, B, C, D, E, G, S, X = 0, 1, 2, 3, 4, 5, 6, 7

// In exam the cheapest path is S A B C G, at 7. D stays open, E is never opened, and no edge leads to X.
var exam = graph.World{Graph: oracle.Graph("S=5 A=4 B=3 C=2 D=3 E=3 X=0 G=0  S>A:1 S>B:4 A>B:2 A>C:5 A>G:9 A>D:6 B>C:1 B>S:1 C>G:3 D>E:1")}

func mark(t *testing.T, w world.World, isPath bool, text string) marking.Mark {
	t.Helper()
	s := scene.OfGraph(w.(graph.World).Graph).WithBoards(w.SearchOptions())
	mark, err := marking.Task{World: w, Reader: answer.For(s), IsPath: isPath}.Check(text)
	if err != nil {
		t.Fatal(err)
	}
	return mark
}

func record(t *testing.T, w world.World) *timeline.Run {
	t.Helper()
	run, err := timeline.Record(w)
	if err != nil {
		t.Fatal(err)
	}
	run.FinishBoth()
	return run
}

// allSaid is every sentence about a run: by line, by whole step, and of each node at each step.
func allSaid(run *timeline.Run) string {
	var text strings.Builder
	verdict, _ := run.Verdict()
	fmt.Fprintln(&text, explain.Headline(verdict), explain.Conventions(run.World))
	for step := range run.Last() + 1 {
		for _, line := range append(timeline.Lines(run, step), timeline.WholeStep(run, step)) {
			fmt.Fprintln(&text, explain.Say(run, line))
		}
		for n := range world.Node(run.World.Nodes()) {
			fmt.Fprintln(&text, fmt.Sprintln(explain.WhyNode(run, n, run.At(step), timeline.ReachOf(run.World, n))), fmt.Sprintln(explain.Card(run, n, run.At(step))))
		}
	}
	return text.String()
}

var ofGrids = regexp.MustCompile(`(?i)\b(cells?|grid|map|wall\w*|blocked|corner|diagonal|heading|row|column|(up|down|left|right) from)\b|%!|NaN|Inf`)

func TestAGraphIsTabledAndExplained(t *testing.T) {
	run := record(t, exam)
	var got strings.Builder
	if err := table.Markdown(&got, table.Steps(run, nil)); err != nil || got.String() != `| step | node taken out | f | g | h | nodes pushed | why |
|---|---|---|---|---|---|---|
| 1 | S | 5 | 0 | 5 | A (f 5)  B (f 7) | the only open node |
| 2 | A | 5 | 1 | 4 | B (f 6)  C (f 8)  G (f 10)  D (f 10) | lowest f: 5, against 7 for B |
| 3 | B | 6 | 3 | 3 | C (f 6) | lowest f: 6, against 8 for C |
| 4 | C | 6 | 4 | 2 | G (f 7) | lowest f: 6, against 10 for G |
| 5 | G | 7 | 7 | 0 | none (the goal) | lowest f: 7, against 10 for D |
` {
		t.Error(got.String(), err)
	}
	said := allSaid(run) + explain.Guarantee(run.World)
	for _, want := range []string{
		"Next neighbour: B, from A. They are tried in the order in which their edges are listed.",
		"B is not closed.",
		"This way to B costs 1 + 2 = 3. That is g of A, plus the cost of the edge.",
		"A cheaper way to B: 3 is below its g of 4. Its way through S is dropped.",
		"Skipped S: it is closed. It came out with g = 0, and this way would cost 4.",
		"Opened C, G and D, not reached before. Found a cheaper way to B (g 4 → 3).",
		"The path is whole: 4 moves, at cost 7.",
		"Cheapest path: cost 7", "Guaranteed cheapest: h is consistent.",
		"It is open, with f = 7. Ahead of it: A (5).",
		"D never comes out [It stays open to the end:  g = 7,  h = 3,  so f = 7 + 3 = 10. Its f, 10, is above the path's cost, 7.",
		"E is never opened [By its cheapest way on the graph it would have  g = 8,  h = 3,  so f = 8 + 3 = 11.",
		"X is never reached",
	} {
		if !strings.Contains(said, want) {
			t.Errorf("no sentence has %q", want)
		}
	}
}

func TestAGraphIsPractised(t *testing.T) {
	p, run, said := practice.Session{Hard: true}, record(t, exam), ""
	for _, n := range []world.Node{S, B, X, S, A, B, C, G} {
		if p.Choose(run, n) {
			run.Restart(run.World, p.Chosen...)
			run.Finish()
			p.Took(run)
		}
		for said += fmt.Sprintln(p.Said); len(p.Unscored) > 0; said += fmt.Sprintln(p.Said) {
			p.Score(run, fmt.Sprint(p.Unscored[0].G), fmt.Sprint(exam.Graph.Nodes()[p.Unscored[0].Node].H))
		}
	}
	const hint = "Not B: its f is 4 + 3 = 7. The f of some open node is lower by 2."
	if !p.IsOver(run) || p.Asked != 5+8 || p.Right != p.Asked-1 || !strings.Contains(said, hint) || ofGrids.MatchString(said) {
		t.Errorf("%+v\n%s", p, said)
	}
}

func TestAGraphIsMarked(t *testing.T) {
	for _, c := range []struct {
		isPath     bool
		text, want string
	}{
		{false, "S A B C G", "Right: each node had the lowest f when it came out, and after 5 expansions the search reaches the goal. Read: an order of 5 nodes."},
		{false, "S B C G", "Wrong at step 2: B has f = 7, but A was open with f = 5. Likely cause: ordering by h alone"},
		{false, "S A B C D G", "Wrong at step 5: D has f = 10, but G was open with f = 7. Likely cause: ordering by g alone"},
		{false, "A B C G", "Wrong at step 1: A was not in the open set yet, but S was open with f = 5. Likely cause: the start is left out."},
		{false, "S A S", "Wrong at step 3: S came out already, at step 1, but B was open with f = 6. Read"},
		{false, "", "Wrong at step 1: there is a path of cost 7, but the answer gives none. Read: no nodes."},
		{true, "S A B C G", "Right: the path is legal, and at cost 7 none on the graph is cheaper."},
		{true, "S A C G", "Wrong at step 3: the path is legal, but costs 9, which is 2 more than the cheapest, 7: it goes astray at C. Read"},
		{true, "S A G", "Wrong at step 3: the path is legal, but costs 10, which is 3 more than the cheapest, 7: it goes astray at G. Likely cause: stopping when"},
		{true, "G C B A S", "Wrong at step 1: the path begins at G, not at the start, S. Likely cause: the path is written from the goal"},
		{true, "S B A G", "Wrong at step 3: the edge between B and A goes only from A to B."},
		{true, "S X G", "Wrong at step 2: no edge leads from S to X."},
	} {
		if got := mark(t, exam, c.isPath, c.text).Text(); !strings.HasPrefix(got, c.want) || ofGrids.MatchString(got) {
			t.Errorf("%s: %s", c.text, got)
		}
	}
	if got := mark(t, exam, false, "S B C G"); got.Kind != marking.NotLowest || got.Node != B || got.Other != A || got.Mistakes[0].Kind != answer.ByHAlone {
		t.Errorf("%+v", got)
	}
}

func TestRandomGraphsCostWhatDijkstraFindsAndSayNothingOfGrids(t *testing.T) {
	for seed := range 80 {
		g := oracle.RandomGraph(seed)
		g, _ = g.WithEnds(g.Name(g.Start()), g.Names(g.Goals()[:1]))
		want := oracle.TrueCosts(g)[g.Start()]
		for _, o := range algorithm.Family(pathfind.Options{Ties: pathfind.Ties(seed % 3), Reopen: seed%4 == 0, StopAtPush: seed%5 == 0}) {
			run := record(t, graph.World{Graph: g, Options: o})
			verdict, _ := run.Verdict()
			if _, isExact := run.World.Bound(); verdict.Cheapest.Found() == math.IsInf(want, 1) || verdict.Cheapest.Found() && (verdict.Cheapest.Cost != want || isExact && run.Result().Cost != want) {
				t.Fatalf("seed %d, %v: %+v, want %v", seed, o.Algorithm, verdict, want)
			}
			order, path := "", ""
			for step := range run.Expansions() {
				order += run.Name(run.Expanded(step+1).Node) + " "
			}
			for _, n := range run.Result().Path {
				path += run.Name(n) + " "
			}
			asOrder, asPath, leak := mark(t, run.World, false, order), mark(t, run.World, true, path), ofGrids.FindString(allSaid(run))
			if !asOrder.Right || !asPath.Right || leak != "" {
				t.Fatalf("seed %d, %v:\n%s\n%s\n%s", seed, o.Algorithm, asOrder.Text(), asPath.Text(), leak)
			}
		}
	}
}
