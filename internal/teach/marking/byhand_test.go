package marking

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// paper is a graph or a grid as a student sees it, with whole numbers.
type paper struct {
	scene.Scene
	start string
	goals []string
	names []string
	h     map[string]int
	cost  map[[2]string]int
}

func paperGraph(seed int) paper {
	g := oracle.RandomGraph(seed)
	p := paper{Scene: scene.OfGraph(g), start: g.Name(g.Start()), goals: g.Names(g.Goals()), h: map[string]int{}, cost: map[[2]string]int{}}
	for i, n := range g.Nodes() {
		p.names, p.h[n.Name] = append(p.names, n.Name), int(n.H)
		for _, a := range g.Out(world.Node(i)) {
			p.cost[[2]string{n.Name, g.Name(a.To)}] = int(a.Cost)
		}
	}
	return p
}

// paperGrid has two goals.
func paperGrid(seed int) paper {
	random, rows := rand.New(rand.NewPCG(uint64(seed), 3)), []byte("SG.......###")
	random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	cell := func(i int) pathfind.Point { return pathfind.Point{X: i % 4, Y: i / 4} }
	apart := func(a, b pathfind.Point) int { return max(a.X-b.X, b.X-a.X) + max(a.Y-b.Y, b.Y-a.Y) }
	s := scene.MustParse(fmt.Sprintf("%s\n%s\n%s", rows[:4], rows[4:8], rows[8:]))
	other := cell(slices.Index(rows, '.'))
	s.OtherGoals = []pathfind.Point{other}
	name := func(c pathfind.Point) string { return fmt.Sprintf("(%d,%d)", c.X, c.Y) }
	p := paper{Scene: s, start: name(s.Start), goals: []string{name(s.Goal), name(other)}, h: map[string]int{}, cost: map[[2]string]int{}}
	for i := range rows {
		p.names, p.h[name(cell(i))] = append(p.names, name(cell(i))), min(apart(cell(i), s.Goal), apart(cell(i), other))
		for j, mark := range rows {
			if mark != '#' && apart(cell(i), cell(j)) == 1 {
				p.cost[[2]string{name(cell(i)), name(cell(j))}] = 1
			}
		}
	}
	return p
}

// entry is a path on the frontier, put there at some step.
type entry struct {
	path    []string
	g, step int
}

func (e entry) node() string { return e.path[len(e.path)-1] }

func (p paper) key(e entry) int {
	h := p.h[e.node()]
	return map[pathfind.Algorithm]int{
		pathfind.AStar: e.g + h, pathfind.IDAStar: e.g + h, pathfind.Dijkstra: e.g, pathfind.Greedy: h, pathfind.IDS: len(e.path),
	}[p.Options.Algorithm]
}

// rank is lowest for the entries that may come out.
func (p paper) rank(e entry) int {
	switch p.Options.Algorithm {
	case pathfind.BFS:
		return e.step
	case pathfind.DFS, pathfind.IDS, pathfind.IDAStar:
		return -e.step
	}
	return p.key(e)
}

// work is the search of a textbook, with each tie broken by name or by chance. It tells which nodes could have come out at each step.
func (p paper) work(random *rand.Rand) (order []string, allowed [][]string, path []string) {
	o, first := p.Options, entry{path: []string{p.start}}
	deepens := o.Algorithm == pathfind.IDS || o.Algorithm == pathfind.IDAStar
	open, limit, nextLimit := []entry{first}, p.key(first), math.MaxInt
	for len(open) > 0 && (len(order) < o.GiveUp || !deepens && !o.Tree) {
		slices.SortStableFunc(open, func(a, b entry) int { return cmp.Or(p.rank(a)-p.rank(b), cmp.Compare(a.node(), b.node())) })
		var tied []string
		for _, e := range open {
			if p.rank(e) == p.rank(open[0]) && (tied == nil || o.Ties != pathfind.ByName) {
				tied = append(tied, e.node())
			}
		}
		i := random.IntN(len(tied))
		out := open[i]
		open, order, allowed = slices.Delete(open, i, i+1), append(order, out.node()), append(allowed, tied)
		if slices.Contains(p.goals, out.node()) {
			return order, allowed, out.path
		}
		for _, to := range p.names {
			cost, isEdge := p.cost[[2]string{out.node(), to}]
			next := entry{append(slices.Clone(out.path), to), out.g + cost, len(order)}
			old := slices.IndexFunc(open, func(e entry) bool { return e.node() == to })
			switch {
			case !isEdge, deepens && slices.Contains(out.path, to), !deepens && !o.Tree && slices.Contains(order, to):
			case deepens && p.key(next) > limit:
				nextLimit = min(nextLimit, p.key(next))
			case deepens || o.Tree || old < 0:
				open = append(open, next)
			case o.Algorithm == pathfind.DFS, o.Algorithm != pathfind.BFS && next.g < open[old].g:
				open[old] = next
			}
		}
		if len(open) == 0 && nextLimit < math.MaxInt {
			open, limit, nextLimit = []entry{first}, nextLimit, math.MaxInt
		}
	}
	return order, allowed, nil
}

func TestASearchOnPaperIsRightAndWrongWhereANodeIsChanged(t *testing.T) {
	algorithms := []pathfind.Algorithm{pathfind.AStar, pathfind.Dijkstra, pathfind.Greedy, pathfind.BFS, pathfind.DFS, pathfind.IDS, pathfind.IDAStar}
	for seed := range 3000 {
		p, random := paperGraph(seed/2), rand.New(rand.NewPCG(uint64(seed), 0))
		o := pathfind.Options{Algorithm: algorithms[random.IntN(len(algorithms))], Tree: random.IntN(3) == 0, GiveUp: 30}
		if seed%2 == 1 {
			p = paperGrid(seed)
		} else if random.IntN(3) == 0 {
			o.Ties = pathfind.ByName
		}
		p.Options = o
		check := func(text string) Mark {
			mark, err := Task{World: p.World(), Reader: answer.For(p.Scene), StrictTies: o.Ties == pathfind.ByName}.Check(text)
			if err != nil {
				t.Fatalf("seed %d: %s\n%v", seed, text, err)
			}
			return mark
		}
		order, allowed, path := p.work(random)
		text := "Order: " + strings.Join(order, " ") + "\nPath: " + cmp.Or(strings.Join(path, " -> "), "none")
		if mark := check(text); !mark.Right {
			t.Errorf("seed %d, %v, tree %v: %s\n%s", seed, o.Algorithm, o.Tree, text, mark.Text())
		}
		step := random.IntN(len(order))
		order[step] = p.names[random.IntN(len(p.names))]
		// S S G may be the paths S and S-G, and the start after a goal begins another list.
		isOtherForm := len(order) == 3 && order[1] == p.start || slices.Contains(p.goals, order[step]) && step+1 < len(order) && order[step+1] == p.start
		if isOtherForm || slices.Contains(allowed[step], order[step]) {
			continue
		}
		if mark := check(strings.Join(order, " ")); mark.Right || mark.Step != step+1 {
			t.Errorf("seed %d, %v, tree %v: %v is wrong at step %d\n%s", seed, o.Algorithm, o.Tree, order, step+1, mark.Text())
		}
	}
}
