package homework

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Steps is how many expansions an exercise may take.
type Steps struct{ Fewest, Most int }

// A real search takes the start, the goal and a node off the path. More than mostSteps is no work for a person.
const fewestSteps, mostSteps = 3, 200

// UnmarshalText reads "8-14", or one number.
func (s *Steps) UnmarshalText(text []byte) error {
	from, to, isRange := strings.Cut(strings.NewReplacer("–", "-", "..", "-", " ", "").Replace(string(text)), "-")
	if !isRange {
		to = from
	}
	fewest, errFewest := strconv.Atoi(from)
	most, errMost := strconv.Atoi(to)
	switch {
	case errFewest != nil || errMost != nil || fewest > most:
		return fmt.Errorf("give the fewest and the most expansions, such as 8-14, not %.40q", text)
	case most < fewestSteps:
		return fmt.Errorf("a real search takes at least %d expansions, not %s", fewestSteps, text)
	case most > mostSteps:
		return fmt.Errorf("%s is past the limit of %d expansions for homework", text, mostSteps)
	}
	*s = Steps{fewest, most}
	return nil
}

// scales are the sizes of map that are tried in turn, in percent of that which suits A*.
var scales = []int{100, 150, 70, 250, 50, 400, 35, 20, 10}

// exercise tries each size of map in turn. Taken has the scenes and the runs of the other students, and gets this one's.
func (a Assignment) exercise(random *rand.Rand, taken map[string]bool) (scene.Scene, error) {
	for _, scale := range scales {
		best, err := a.bestOfSize((a.Steps.Fewest+a.Steps.Most)*scale/200, random, taken)
		if err != nil {
			return scene.Scene{}, err
		}
		if best.merit > unfit {
			taken[best.run], taken[mapText(best.Scene)] = true, true
			return best.Scene, best.CheckFormula()
		}
	}
	return scene.Scene{}, fmt.Errorf("too few maps need a real search of %d to %d expansions under these settings: give other --steps, or other settings", a.Steps.Fewest, a.Steps.Most)
}

// bestOfSize draws maps until one has every merit, a run of its own, and no use for greedy search.
// It takes a lesser one once maps that fit stop coming, or many have just fallen short.
func (a Assignment) bestOfSize(steps int, random *rand.Rand, taken map[string]bool) (best candidate, err error) {
	const patience, mostTries, mostNearMisses = 400, 4000, 30
	for try, giveUpAt, nearMisses := 0, patience, 0; try < giveUpAt && nearMisses < mostNearMisses; try++ {
		s, err := a.draw(steps, random)
		if err != nil {
			return best, err
		}
		c, err := a.judge(s)
		if err != nil {
			return best, err
		}
		if c.merit == unfit || taken[mapText(s)] {
			continue
		}
		if c.merit == muchOffPath && !taken[c.run] && !greedyPasses(s, a.Steps.Most) {
			return c, nil
		}
		if c.merit == muchOffPath {
			nearMisses++
		}
		if giveUpAt = min(try+patience, mostTries); c.merit > best.merit {
			best = c
		}
	}
	return best, nil
}

func mapText(s scene.Scene) string {
	text, _ := mapfile.PlainText(s).Encode(s) // that form holds any map
	return string(text)
}

// draw makes a map on which A* takes about so many steps. It is no larger than a worksheet holds.
func (a Assignment) draw(steps int, random *rand.Rand) (scene.Scene, error) {
	if a.Settings.From != nil || a.Settings.To != nil || len(a.Settings.Or) > 0 {
		return scene.Scene{}, errors.New("each exercise has a start and a goal of its own: leave out --from, --to and --or")
	}
	if a.OnGraph {
		return a.drawGraph(min(max(steps*3/2, mapgen.FewestNodes), 64), random)
	}
	height := max(2, int(math.Sqrt(float64(steps*5/2))))
	width, margin := height+max(1, height/3), 0
	if a.Settings.Unit != nil {
		margin = min(max(*a.Settings.Unit-1, 0), 15)
	}
	s, err := mapgen.Empty(width+margin, height+margin)
	if err == nil {
		s, err = a.Settings.ApplyTyped(s)
	}
	if err == nil {
		err = s.World().Check()
	}
	if err != nil {
		return s, err
	}
	s.Start = pathfind.Point{X: random.IntN(width), Y: random.IntN(height)}
	s.Goal = pathfind.Point{X: random.IntN(width), Y: random.IntN(height)}
	return mapgen.RandomWalls(s, random.Uint64()), nil
}

// drawGraph makes some h too low for a search by h alone, which a generated h would lead straight to the goal.
func (a Assignment) drawGraph(nodes int, random *rand.Rand) (scene.Scene, error) {
	g, err := mapgen.Graph(nodes, random.Uint64())
	if err != nil {
		return scene.Scene{}, err
	}
	s, err := a.Settings.ApplyTyped(scene.OfGraph(g))
	if err == nil && algorithm.Of(s.Options.Algorithm).Key == algorithm.H {
		for _, n := range random.Perm(nodes)[:nodes/4] {
			s.Graph = s.Graph.WithH(world.Node(n), (g.Nodes()[n].H/graph.One+1)/2*graph.One)
		}
	}
	return s, err
}
