package world_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// problem is a search as a course sets it, in whole numbers. What follows shares no code with the product's searches.
type problem struct {
	start  int
	goals  []int
	moves  map[int][]move
	h      map[int]int
	name   func(int) string
	rules  pathfind.Options
	weight float64

	order, path, limits []int
	gaveUp              bool
}

type move struct{ to, cost int }

// way is an entry of the open set, with its whole path.
type way struct {
	path      []int
	g, serial int
}

func (w way) node() int { return w.path[len(w.path)-1] }

func (p *problem) is(algorithms ...pathfind.Algorithm) bool {
	return slices.Contains(algorithms, p.rules.Algorithm)
}

func (p *problem) hOf(w way) int {
	if p.is(pathfind.AStar, pathfind.Greedy, pathfind.IDAStar) {
		return p.h[w.node()]
	}
	return 0
}

func (p *problem) fOf(w way) float64 {
	switch {
	case p.is(pathfind.Greedy):
		return float64(p.hOf(w))
	case p.is(pathfind.AStar):
		return float64(w.g) + p.weight*float64(p.hOf(w))
	}
	return float64(w.g + p.hOf(w))
}

func (p *problem) waysOn(from way) (ways []way) {
	moves := slices.Clone(p.moves[from.node()])
	if p.rules.Ties == pathfind.ByName && !p.is(pathfind.AStar, pathfind.Dijkstra, pathfind.Greedy) {
		slices.SortFunc(moves, func(a, b move) int { return cmp.Compare(p.name(a.to), p.name(b.to)) })
	}
	for _, m := range moves {
		if p.is(pathfind.BFS, pathfind.DFS, pathfind.IDS) {
			m.cost = 1
		}
		ways = append(ways, way{path: append(slices.Clone(from.path), m.to), g: from.g + m.cost})
	}
	return ways
}

func (p *problem) before(a, b way) int {
	first := a.serial - b.serial
	tie := map[pathfind.Ties]int{
		pathfind.LowH: cmp.Or(p.hOf(a)-p.hOf(b), -first), pathfind.FIFO: first, pathfind.LIFO: -first,
		pathfind.Reading: cmp.Or(a.node()-b.node(), -first), pathfind.ByName: cmp.Or(cmp.Compare(p.name(a.node()), p.name(b.node())), first),
	}[p.rules.Ties]
	switch {
	case p.is(pathfind.BFS):
		return first
	case p.is(pathfind.DFS):
		return -first
	}
	return cmp.Or(cmp.Compare(p.fOf(a), p.fOf(b)), tie)
}

// takeOut reports whether the search ends at an entry, or before it.
func (p *problem) takeOut(w way, mayGiveUp bool) bool {
	if p.gaveUp = mayGiveUp && len(p.order) == p.rules.GiveUp; p.gaveUp {
		return true
	}
	p.order = append(p.order, w.node())
	if slices.Contains(p.goals, w.node()) {
		p.path = w.path
	}
	return p.path != nil
}

func (p *problem) searchWithAList() {
	open, serial := []way{{path: []int{p.start}}}, 0
	best, closed := map[int]int{p.start: 0}, map[int]bool{}
	for len(open) > 0 {
		slices.SortFunc(open, p.before)
		current := open[0]
		open, closed[current.node()] = open[1:], true
		if p.takeOut(current, p.rules.Tree) {
			return
		}
		ways := p.waysOn(current)
		if p.is(pathfind.DFS) {
			slices.Reverse(ways)
		}
		for _, next := range ways {
			g, isReached := best[next.node()]
			isBetter := !isReached || next.g < g && (!closed[next.node()] || p.rules.Reopen)
			if p.is(pathfind.DFS) {
				isBetter = !closed[next.node()]
			}
			if isBetter || p.rules.Tree {
				serial++
				next.serial, best[next.node()], closed[next.node()] = serial, next.g, false
				open = append(slices.DeleteFunc(open, func(old way) bool { return !p.rules.Tree && old.node() == next.node() }), next)
			}
		}
	}
}

func (p *problem) deepen() {
	start := way{path: []int{p.start}}
	for limit, next := int(p.fOf(start)), 0; limit < math.MaxInt; limit = next {
		var visit func(way) bool
		visit = func(w way) (ends bool) {
			if f := int(p.fOf(w)); f > limit {
				next = min(next, f)
				return false
			}
			return p.takeOut(w, true) || slices.ContainsFunc(p.waysOn(w), func(on way) bool { return !slices.Contains(w.path, on.node()) && visit(on) })
		}
		next = math.MaxInt
		if len(p.order) < p.rules.GiveUp {
			p.limits = append(p.limits, limit)
		}
		if visit(start) {
			return
		}
	}
}

// graphProblem counts in tenths, as the random graphs do.
func graphProblem(seed int) (*problem, scene.Scene, float64) {
	const tenth = graph.One / 10
	g := oracle.RandomGraph(seed)
	p := &problem{start: int(g.Start()), moves: map[int][]move{}, h: map[int]int{}, name: func(n int) string { return g.Name(world.Node(n)) }}
	for _, a := range g.Arcs() {
		p.moves[int(a.From)] = append(p.moves[int(a.From)], move{int(a.To), int(a.Cost / tenth)})
	}
	for i, n := range g.Nodes() {
		p.h[i] = int(n.H / tenth)
	}
	p.goals = ints(g.Goals())
	return p, scene.OfGraph(g), 10
}

// gridProblem has 4-way moves and Manhattan's h, and every other time two goals.
func gridProblem(seed int) (*problem, scene.Scene, float64) {
	s := oracle.RandomMap(seed, 2+seed%4, 2+seed%3).Scene()
	if other := s.Cell(world.Node(seed % s.World().Nodes())); seed%2 == 0 && other != s.Goal {
		s.OtherGoals = []pathfind.Point{other}
	}
	lowest := pathfind.Terrain(9)
	for _, end := range append(s.Goals(), s.Start) {
		s.Put(end, max(s.Grid.At(end), pathfind.Floor))
	}
	p := &problem{start: int(s.Node(s.Start)), goals: ints(s.World().Goals()), moves: map[int][]move{}, h: map[int]int{}, name: func(int) string { return "" }}
	for n := range s.World().Nodes() {
		at := s.Cell(world.Node(n))
		if terrain := s.Grid.At(at); terrain != pathfind.Wall {
			lowest = min(lowest, terrain)
		}
		for _, to := range []pathfind.Point{{X: at.X, Y: at.Y + 1}, {X: at.X, Y: at.Y - 1}, {X: at.X + 1, Y: at.Y}, {X: at.X - 1, Y: at.Y}} {
			if s.Grid.At(to) != pathfind.Wall {
				p.moves[n] = append(p.moves[n], move{int(s.Node(to)), int(s.Grid.At(to))})
			}
		}
	}
	for n := range s.World().Nodes() {
		at, least := s.Cell(world.Node(n)), math.MaxInt
		for _, goal := range s.Goals() {
			least = min(least, max(at.X-goal.X, goal.X-at.X)+max(at.Y-goal.Y, goal.Y-at.Y))
		}
		p.h[n] = least * int(lowest)
	}
	return p, s, 1
}

func ints(nodes []world.Node) (all []int) {
	for _, n := range nodes {
		all = append(all, int(n))
	}
	return all
}

// allOptions are each algorithm that both worlds have, under each tie rule, as a graph search, with reopening and as a tree search.
func allOptions(w world.World, weight float64) (all []pathfind.Options) {
	for _, d := range algorithm.All {
		for _, ties := range algorithm.TieRules(w) {
			for variant := range 3 {
				if (pathfind.Options{Algorithm: d.Algorithm}).CheckForGraph() == nil {
					all = append(all, pathfind.Options{Algorithm: d.Algorithm, Ties: ties, Reopen: variant == 1, Tree: variant == 2, Weight: &weight, GiveUp: 40})
				}
			}
		}
	}
	return all
}

func TestEachAlgorithmAndTieRuleExpandsAsTheRulesRead(t *testing.T) {
	for seed := range 400 {
		blank, s, unit := []func(int) (*problem, scene.Scene, float64){graphProblem, graphProblem, graphProblem, gridProblem}[seed%4](seed * 7 / 4)
		blank.weight = []float64{1, 1, 1, 2, 0.5}[seed%5]
		for _, s.Options = range allOptions(s.World(), blank.weight) {
			p := *blank
			p.rules = s.Options
			if p.is(pathfind.IDS, pathfind.IDAStar) {
				p.deepen()
			} else {
				p.searchWithAList()
			}
			err := p.compare(s.World(), unit)
			if err != nil {
				t.Fatalf("seed %d, %v, %+v: %v", seed, s.Options.Algorithm, s.Options, err)
			}
		}
	}
}

func (p *problem) compare(w world.World, unit float64) error {
	var order, limits []int
	search, err := w.Begin(nil, func(e world.Event) {
		if e.Kind == pathfind.Expanded {
			order = append(order, int(e.Entry.Node))
		}
	})
	if err != nil {
		return err
	}
	got, err := world.Finish(search)
	for _, limit := range got.Limits {
		if p.is(pathfind.IDAStar) {
			limit *= unit
		}
		limits = append(limits, int(math.Round(limit)))
	}
	cost := 0
	for i := 1; i < len(got.Path); i++ {
		moves := p.moves[int(got.Path[i-1])]
		cost += moves[slices.IndexFunc(moves, func(m move) bool { return m.to == int(got.Path[i]) })].cost
	}
	switch {
	case !slices.Equal(order, p.order) || got.Expanded != len(order):
		return fmt.Errorf("expanded %v, want %v", order, p.order)
	case !slices.Equal(limits, p.limits) || p.gaveUp != (got.Outcome == pathfind.GaveUp):
		return fmt.Errorf("ended as %v after the limits %v, want %v", got.Outcome, limits, p.limits)
	case got.Found() != (p.path != nil) || !p.rules.Reopen && !slices.Equal(ints(got.Path), p.path) || float64(cost)/unit != got.Cost:
		return fmt.Errorf("found %v at %v, want %v", got.Path, got.Cost, p.path) // reopening may since have given the path better parents
	}
	return err
}

func TestAGraphsPathKeepsItsBound(t *testing.T) {
	promises := 0
	for seed := range 900 {
		s := scene.OfGraph(oracle.RandomGraph(seed))
		cheapest := oracle.TrueCosts(s.Graph)[s.Graph.Start()]
		for _, s.Options = range allOptions(s.World(), []float64{1, 1, 3, 0.5}[seed%4]) {
			search, err := s.World().Begin(nil, nil)
			if err != nil {
				t.Fatal(err)
			}
			got, _ := world.Finish(search)
			bound, promised := s.World().Bound()
			if got.Outcome != pathfind.GaveUp && got.Found() == math.IsInf(cheapest, 1) || promised && got.Cost > bound*cheapest+1e-9 {
				t.Fatalf("seed %d, %+v: got %+v, bound %v, cheapest %v", seed, s.Options, got, bound, cheapest)
			}
			if promised && got.Found() {
				promises++
			}
		}
	}
	if promises < 10_000 {
		t.Errorf("only %d paths had a bound", promises)
	}
}
