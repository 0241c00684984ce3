package homework

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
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

// exercise draws maps until one suits. Taken has the scenes and the runs of the other students, and gets this one's.
// No scene is set twice, and a run only where new ones have become rare.
func (a Assignment) exercise(random *rand.Rand, taken map[string]bool) (s scene.Scene, err error) {
	const triesAtEachScale = 400
	for try := range triesAtEachScale * len(scales) {
		size := (a.Steps.Fewest + a.Steps.Most) * scales[try/triesAtEachScale] / 200
		if s, err = a.draw(size, random); err != nil {
			return s, err
		}
		run, err := a.suits(s.World())
		if err != nil {
			return s, err
		}
		if run == "" || taken[run] && try%triesAtEachScale < triesAtEachScale/2 {
			continue
		}
		text, err := mapfile.PlainText(s).Encode(s)
		if err != nil || !taken[string(text)] {
			taken[run], taken[string(text)] = true, true
			return s, cmp.Or(err, s.CheckFormula())
		}
	}
	return s, fmt.Errorf("too few maps need a real search of %d to %d expansions under these settings: give other --steps, or other settings", a.Steps.Fewest, a.Steps.Most)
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

// suits returns the run as a text, if it is of the right length and, under each tie rule, expands a node off its path.
func (a Assignment) suits(w world.World) (run string, err error) {
	expanded, result, err := expansions(w, a.Steps.Most)
	if err != nil || !result.Found() || result.Expanded < a.Steps.Fewest {
		return "", err
	}
	if isMisled, err := misleads(w, expanded, result); err != nil || !isMisled {
		return "", err
	}
	for _, ties := range algorithm.TieRules(w) {
		o := w.SearchOptions()
		o.Ties = ties
		other, result, err := expansions(w.WithOptions(o), 2*a.Steps.Most)
		if err != nil || !result.Found() || !slices.ContainsFunc(other, func(e world.Entry) bool { return !slices.Contains(result.Path, e.Node) }) {
			return "", err
		}
	}
	for _, e := range expanded {
		run += fmt.Sprintln(w.NodeName(e.Node), e.F)
	}
	return run, nil
}

// misleads reports whether a search that must find a cheapest path must also, however ties fall, expand a node that is on none.
// Of any other search it asks nothing.
func misleads(w world.World, expanded []world.Entry, result world.Result) (bool, error) {
	o := w.SearchOptions()
	if bound, promised := w.Bound(); !promised || bound != 1 || algorithm.Of(o.Algorithm).CountsMoves || o.TurnCost > 0 {
		return true, nil
	}
	_, goal := w.Ends()
	onward, err := w.CostsTo(goal, nil)
	const slack = 1e-6
	return err == nil && slices.ContainsFunc(expanded, func(e world.Entry) bool {
		return !e.Backward && e.F < result.Cost-slack && e.G+onward[e.Node] > result.Cost+slack
	}), err
}

// expansions runs a search. Past the most, it has no result.
func expansions(w world.World, most int) (expanded []world.Entry, result world.Result, err error) {
	search, err := w.Begin(nil, func(e world.Event) {
		if e.Kind == pathfind.Expanded {
			expanded = append(expanded, e.Entry)
		}
	})
	if err != nil || !search.Run(most) {
		return nil, result, err
	}
	result, err = search.Result()
	return expanded, result, err
}
