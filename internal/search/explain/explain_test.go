package explain

import (
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func record(t *testing.T, rows string, options pathfind.Options) *timeline.Run {
	t.Helper()
	s := scene.MustParse(strings.ReplaceAll(rows, "/", "\n"))
	s.Options = options
	run, err := timeline.Record(s.World())
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// transcript is every sentence of a run, by line and by expansion.
func transcript(run *timeline.Run) string {
	var text strings.Builder
	for step := range run.Last() + 1 {
		for _, line := range append(timeline.Lines(run, step), timeline.WholeStep(run, step)) {
			s := Say(run, line)
			text.WriteString(s.Title + " " + s.Detail + "\n")
		}
	}
	return text.String()
}

func TestSentencesGiveTheNumbersAndTheReason(t *testing.T) {
	const worked = "...G./.###./.S.#./.#..."
	eight := pathfind.Options{Moves: pathfind.EightWay}
	for _, c := range []struct {
		rows    string
		options pathfind.Options
		want    string
	}{
		{worked, pathfind.Options{}, "|1−3| + |2−0| = 4"},
		{worked, pathfind.Options{}, "Took out 2,2:  g = 1,  h = 3,  so f = 1 + 3 = 4. It had the lowest f: 4, against 6 for 0,2."},
		{worked, pathfind.Options{}, "tied with 0,2 at f = 6: lower h, 4 against 5"},
		{worked, pathfind.Options{Ties: pathfind.FIFO}, "tied with 2,3 at f = 6: put in first"},
		{worked, pathfind.Options{}, "Skipped 1,3: it is a wall."},
		{worked, pathfind.Options{}, "Skipped 1,2: it is closed. It came out with g = 0, and this way would cost 2."},
		{worked, pathfind.Options{}, "g rises by 1 and h rises by 1, so f rises by 2"},
		{worked, pathfind.Options{}, "The goal is only open"},
		{worked, pathfind.Options{}, "The parent of 3,0 is 2,0."},
		{worked, pathfind.Options{}, "The path is whole: 6 moves, at cost 6."},
		{worked, pathfind.Options{Weight: new(1.5)}, "f = 1 + 1.5·3 = 5.5"},
		{worked, eight, "Skipped 2,3: a corner is in the way."},
		{worked, eight, "(2−2) + √2·2 = 2.8284"},
		{"S9../...G", eight, "Skipped 1,0: 10.41 is not below its g of 9."},
		{"S.#G/.9#./....", pathfind.Options{Moves: pathfind.EightWay, Algorithm: pathfind.Dijkstra}, "A cheaper way to 1,1: 10 is below its g of 12.73."},
		{"S..#G/#####", pathfind.Options{}, "There is no path. The goal is walled off from the start: the open set ran empty after 3 expansions."},
		{"S..#G", pathfind.Options{Nearest: true}, "The nearest cell that can be reached is 2,0, at cost 2."},
		{"S./.G", pathfind.Options{TurnCost: 3}, "which is 1, plus 3 for the turn."},
		{"S...G", pathfind.Options{Algorithm: pathfind.Bidirectional}, "The two sides meet at 2,0, in a path of 2 + 2 = 4."},
		{"S...G", pathfind.Options{Algorithm: pathfind.Bidirectional}, "so none can beat 4."},
		{"S...G", pathfind.Options{Algorithm: pathfind.JPS}, "A jump right from 0,0 lands on 4,0. It is the goal."},
		{"S.G", pathfind.Options{Algorithm: pathfind.Theta}, "0,0 can see 2,0, so it is p."},
	} {
		if got := transcript(record(t, c.rows, c.options)); !strings.Contains(got, c.want) {
			t.Errorf("no sentence has %q:\n%s", c.want, got)
		}
	}
}

func TestEveryStepHasALineAndASentence(t *testing.T) {
	for seed := range 700 {
		s := oracle.AnyScene(seed)
		if seed < 280 {
			s = oracle.AnyCase(seed).Scene()
		}
		run, err := timeline.Record(s.World())
		if err != nil {
			t.Fatal(err)
		}
		code := run.Code
		for step := range run.Last() + 1 {
			lines := timeline.Lines(run, step)
			if last := lines[len(lines)-1]; last.Moment != run.At(step) {
				t.Fatalf("seed %d: the lines of step %d end at %v, not %v", seed, step, last.Moment, run.At(step))
			}
			for _, line := range append(lines, timeline.WholeStep(run, step)) {
				said := Say(run, line)
				if text := said.Title + said.Detail; algorithm.LineNumber(code, line.Line) == 0 || said.Title == "" || said.Detail == "" ||
					s.Graph != nil && strings.Contains(text, "cell") ||
					strings.Contains(text, "%!") || strings.Contains(text, "NaN") || strings.Contains(text, "Inf") {
					t.Fatalf("seed %d, step %d, line %d: %+v", seed, step, line.Line, said)
				}
			}
		}
	}
}

func TestACardTellsItsScoresAndSteps(t *testing.T) {
	run := record(t, "...G./.###./.S.#./.#...", pathfind.Options{Ties: pathfind.FIFO})
	title, lines := Card(run, 3*5+2, run.At(5))
	got := title + " | " + strings.Join(lines, " | ")
	if want := "2,3 · closed | f = 2 + 4 = 6 | g = 2, by way of 2,2 | h = |2−3| + |3−0| = 4 | Opened at step 2, closed at step 4"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
