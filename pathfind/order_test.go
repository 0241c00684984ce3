package pathfind_test

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

// byHand searches as the rules read, with a list for the open set, and returns the cells that it expands.
func byHand(c oracle.Case) (expanded []Point) {
	type item struct {
		cell          Point
		g, h, f       float64
		moves, serial int
	}
	o, rules := c.Options.Resolved(), oracle.RulesOf(c.Grid, c.Options)
	near := func(a, b float64) int {
		if math.Abs(a-b) < 1e-7 {
			return 0
		}
		return cmp.Compare(a, b)
	}
	var open []item
	best, closed, serial := map[Point]float64{}, map[Point]bool{}, 0
	push := func(cell Point, g float64, moves int) {
		h, f := scoreByHand(c, &o, cell, g, moves)
		open = slices.DeleteFunc(open, func(it item) bool { return it.cell == cell })
		serial++
		open, best[cell], closed[cell] = append(open, item{cell, g, h, f, moves, serial}), g, false
	}
	for push(c.Start, 0, 0); len(open) > 0; {
		slices.SortFunc(open, func(a, b item) int {
			return cmp.Or(near(a.f, b.f), map[Ties]int{
				LowH: cmp.Or(near(a.h, b.h), b.serial-a.serial), FIFO: a.serial - b.serial,
				LIFO: b.serial - a.serial, Reading: cmp.Or(a.cell.Y-b.cell.Y, a.cell.X-b.cell.X),
			}[o.Ties])
		})
		current := open[0]
		open, closed[current.cell], expanded = open[1:], true, append(expanded, current.cell)
		if current.cell == c.Goal {
			break
		}
		for _, d := range o.Order {
			next := current.cell.Step(d)
			cost, legal := rules.Move(current.cell, next)
			if o.Algorithm == BFS {
				cost = 1
			}
			if old, seen := best[next]; !legal || closed[next] && !o.Reopen || seen && near(current.g+cost, old) >= 0 {
				continue
			}
			push(next, current.g+cost, current.moves+1)
			if o.StopAtPush && next == c.Goal {
				return expanded
			}
		}
	}
	return expanded
}

func scoreByHand(c oracle.Case, o *Options, cell Point, g float64, moves int) (h, f float64) {
	straight, diagonal := 1.0, math.Sqrt2
	if o.Lengths.Straight > 0 {
		straight, diagonal = o.Lengths.Straight, o.Lengths.Diagonal
	}
	dx, dy := math.Abs(float64(cell.X-c.Goal.X)), math.Abs(float64(cell.Y-c.Goal.Y))
	lowest, _ := c.Grid.CostRange()
	h = float64(lowest) * map[Heuristic]float64{
		Manhattan: (dx + dy) * straight, Chebyshev: max(dx, dy) * straight,
		Octile: math.Abs(dx-dy)*straight + min(dx, dy)*diagonal,
	}[algorithm.WithoutLandmarks(*o).Heuristic]
	if bound, found := o.Landmarks.Bound(cell, c.Goal); found { // which has a test of its own
		h = max(h, bound.Far-bound.Near)
	}
	if o.Algorithm == Greedy {
		return h, h
	}
	w := *o.Weight
	if o.Dynamic {
		dx, dy := math.Abs(float64(c.Start.X-c.Goal.X)), math.Abs(float64(c.Start.Y-c.Goal.Y))
		whole := max(dx, dy, 1)
		if o.Moves == FourWay {
			whole = max(dx+dy, 1)
		}
		w = 1 + (w-1)*max(0, 1-float64(moves)/whole)
	}
	return h, g + w*h
}

func landmarksIfUsed(t *testing.T, c oracle.Case) *Landmarks {
	t.Helper()
	if c.Options.Resolved().Heuristic != LandmarkHeuristic {
		return nil
	}
	return landmarks(t, c.Grid, c.Options)
}

func TestOrderOfExpansionsIsThatOfTheRules(t *testing.T) {
	for seed := range *seeds * 2 {
		c := oracle.RandomCase(seed, Stepwise[seed%len(Stepwise)])
		if seed%15 == 0 {
			options := c.Options
			c = oracle.RandomMap(seed, 30, 25)
			c.Options = options
		}
		c.Options.TurnCost = 0
		if c.Options.Heuristic == Euclidean || c.Grid.At(c.Start) == Wall || c.Grid.At(c.Goal) == Wall {
			continue // the rules promise no exact ties under a square root
		}
		c.Options.Landmarks = landmarksIfUsed(t, c)
		s := searcher(t, c.Grid, c.Options)
		unobserved := find(t, s, c.Start, c.Goal)
		var got []Point
		s.Observe(func(e Event) {
			s.Successors(e.Node) // asking must not disturb the search
			if e.Kind == Expanded {
				got = append(got, e.Node.Cell)
			}
		})
		observed := find(t, s, c.Start, c.Goal)
		if want := byHand(c); !slices.Equal(got, want) || unobserved.Expanded != len(want) || !slices.Equal(observed.Path, unobserved.Path) {
			t.Fatalf("seed %d:\ngot  %v\nwant %v\n%v", seed, got, want, c)
		}
	}
}

// With whole lengths a float64 sums exactly, so the two must agree to the last bit.
func TestThePlainLoopAndTheTunedSearcherGiveTheSameEvents(t *testing.T) {
	for seed := range *seeds * 2 {
		c := oracle.RandomCase(seed, AStar)
		random := c.Options
		if seed%15 == 0 {
			c = oracle.RandomMap(seed, 50, 40)
		}
		if c.Grid.At(c.Start) == Wall || c.Grid.At(c.Goal) == Wall {
			continue
		}
		c.Options = Options{Moves: random.Moves, Corners: random.Corners, Heuristic: random.Heuristic, Order: random.Order, Lengths: Lengths{10, 14}}
		if random.Moves == EightWayUnit {
			c.Options.Lengths.Diagonal = 10
		}
		c.Options.Landmarks = landmarksIfUsed(t, c)
		o := c.Options.Resolved()
		heuristic := func(cell, _ Point) float64 {
			h, _ := scoreByHand(c, &o, cell, 0, 0)
			return h
		}
		if o.Heuristic == Euclidean { // no whole number, so take one that is neither admissible nor consistent
			heuristic = func(cell, _ Point) float64 { return float64((cell.X*7 + cell.Y*3 + seed) % 11 * 10) }
			c.Options.HeuristicFunc = heuristic
		}
		c.Options.Reopen = o.CanOverestimate()

		var got, want []GraphEvent[Point]
		tuned := searcher(t, c.Grid, c.Options)
		tuned.Observe(func(e Event) {
			n := e.Node
			got = append(got, GraphEvent[Point]{e.Kind, GraphNode[Point]{n.Cell, n.Parent, n.ID, 0, 0, n.G, n.H, n.F}, e.RunnerUp})
		})
		onGrid := find(t, tuned, c.Start, c.Goal)
		plain := GraphSearch[Point]{Graph: graphOf(oracle.RulesOf(c.Grid, c.Options), heuristic, o.Order...), Options: Options{Reopen: c.Options.Resolved().Reopen}}
		plain.Observer = func(e GraphEvent[Point]) {
			e.Moves, e.ParentID = 0, 0 // the searcher counts no moves, and names the latest entry of a parent that was reopened
			want = append(want, e)
		}
		err := plain.Begin(c.Start, c.Goal)
		for goesOn := err == nil; goesOn; {
			goesOn = plain.Step()
		}
		plain.Step() // does nothing after the end
		onGraph, err := plain.Result()
		if err != nil || !slices.Equal(got, want) || onGraph.Expanded != onGrid.Expanded || onGraph.Found() != onGrid.Found() {
			t.Fatalf("seed %d: %v\ntuned %v\nplain %v\n%v", seed, err, got, want, c)
		}
	}
}
