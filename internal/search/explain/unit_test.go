package explain

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/formula"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

func TestSentencesSayWhatTheUnitMeets(t *testing.T) {
	wide, dry := pathfind.Options{Unit: 2}, pathfind.Options{Costs: pathfind.Costs{9: math.Inf(1)}}
	for _, c := range []struct {
		rows    string
		options pathfind.Options
		want    string
	}{
		{"S..G./..#../...../.....", wide, "Skipped 1,0: it has no room for the unit. There the 2×2 unit would cover 2,1, a wall."},
		{"S.G./....", wide, "There the 2×2 unit would leave the map."},
		{"S.G./..5.", wide, "entering 1,0, which is 5. There the 2×2 unit pays for 2,1, the dearest that it covers."},
		{"S.G/...", wide, "The goal, 2,0, has no room for the unit"},
		{"S9G", dry, "Skipped 1,0: it is a wall to this unit."},
		{"S9G", dry, "The goal is walled off from the start for this unit"},
		{"S2G", pathfind.Options{Costs: pathfind.Costs{2: 0.25}}, "0.25·(|0−2| + |0−0|) = 0.5"},
	} {
		if got := transcript(record(t, c.rows, c.options)); !strings.Contains(got, c.want) {
			t.Errorf("no sentence has %q:\n%s", c.want, got)
		}
	}
}

var (
	sumOfG = regexp.MustCompile(`costs (\S+) \+ (\S+) = (\S+)\. That is g of \S+ plus a length of (\S+) times the cost of entering (\d+),(\d+), which is ([\d.]*\d)(?:, plus (\S+) for the turn)?`)
	bars   = regexp.MustCompile(`\|([^|]*)\|`)
)

// isWritten allows for two decimals, and for two digits of a number below 1.
func isWritten(written, exact float64) bool {
	return math.Abs(written-exact) <= min(0.00501, 0.05*exact+1e-9)
}

func TestAUnitsSumsOfGAreThoseOfTheRules(t *testing.T) {
	sums := 0
	for seed := range 500 {
		c := oracle.UnitCase(seed, []pathfind.Algorithm{pathfind.AStar, pathfind.Dijkstra, pathfind.Bidirectional}[seed%3])
		run, err := timeline.Record(c.Scene().World())
		if err != nil {
			t.Fatal(err)
		}
		rules := oracle.RulesOf(c.Grid, c.Options)
		for step := 1; step <= min(run.Expansions(), 20); step++ {
			for _, line := range timeline.Lines(run, step) {
				said := Say(run, line)
				parts := sumOfG.FindStringSubmatch(said.Title + " " + said.Detail)
				if parts == nil {
					continue
				}
				var n [9]float64
				for i := range parts {
					n[i], _ = strconv.ParseFloat(parts[i], 64) // no turn is 0
				}
				before, move, after, length, entered, ground, turn := n[1], n[2], n[3], n[4], pathfind.Point{X: int(n[5]), Y: int(n[6])}, n[7], n[8]
				g, to, wantLength := run.Expanded(step).G, line.Relaxation.To, rules.Straight
				if line.Relaxation.Direction >= pathfind.SouthEast {
					wantLength = rules.Diagonal
				}
				wantMove := wantLength*rules.Ground(entered) + turn
				if sums++; ground != rules.Ground(entered) || !isWritten(length, wantLength) || !isWritten(before, g) || !isWritten(move, wantMove) ||
					!isWritten(after, g+wantMove) || !oracle.Near(to.G, g+wantMove) {
					t.Fatalf("seed %d, step %d: %v, but g goes from %v to %v\n%v", seed, step, said, g, to.G, c)
				}
			}
		}
	}
	if sums < 5000 {
		t.Errorf("only %d sums were read", sums)
	}
}

var byLandmark = regexp.MustCompile(` by L[1-8]`)

func TestAUnitsSumsOfHComeToItsH(t *testing.T) {
	typed, sums := strings.NewReplacer("−", "-", "·", "*", "√2", "sqrt(2)", "√", "sqrt", "²", "^2"), 0
	for seed := range 700 {
		run, err := timeline.Record(oracle.AnyUnitCase(seed).Scene().World())
		if err != nil {
			t.Fatal(err)
		}
		for step := 1; step <= min(run.Expansions(), 5); step++ {
			entry := run.Expanded(step)
			sum := SumOfH(run, entry)
			h, err := formula.Parse(typed.Replace(byLandmark.ReplaceAllString(bars.ReplaceAllString(sum, "abs($1)"), "")))
			rounding := 1e-4 * float64(len(byLandmark.FindAllString(sum, 1))) // a landmark's two costs are written to four decimals
			if err != nil || !oracle.Near(h(pathfind.Point{}, pathfind.Point{}), entry.H) && math.Abs(h(pathfind.Point{}, pathfind.Point{})-entry.H) > rounding {
				t.Fatalf("seed %d, step %d: %s is not %v: %v", seed, step, sum, entry.H, err)
			}
			sums += strings.Count(sum, "·(")
		}
	}
	if sums < 200 {
		t.Errorf("only %d sums had a factor", sums)
	}
}

func TestALabelTellsUnitsApart(t *testing.T) {
	o := pathfind.Options{Unit: 2, Costs: pathfind.Costs{2: 0.5, 9: math.Inf(1)}, Smooth: true}
	if got, want := Label(o, o, pathfind.Options{})+" / "+Label(o, o), "A*, unit 2×2, 2 costs 0.5, 9 is a wall, smoothed / A*, unit 2×2"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
