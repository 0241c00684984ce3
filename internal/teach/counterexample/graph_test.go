package counterexample

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

func isAdmissible(g *graph.Graph) bool {
	return slices.EqualFunc(g.Nodes(), oracle.TrueCosts(g), func(n graph.Node, cost float64) bool { return n.H.Float() <= cost })
}

// missesOn goes by the oracle's cheapest cost.
func missesOn(g *graph.Graph, options pathfind.Options) bool {
	options.GiveUp = 50
	search, _ := graph.World{Graph: g, Options: options}.Begin(nil, nil)
	result, _ := world.Finish(search)
	return result.Found() && result.Cost > oracle.TrueCosts(g)[g.Start()]
}

// everyGraph lists in every order up to so many edges among S, G and some other nodes, each costing 1 or 3, but none from the goal.
// Each h is 0 or the true cost. Graphs with no path are left out.
func everyGraph(others string, most int) (all []*graph.Graph) {
	var extend func(text string, left int)
	extend = func(text string, left int) {
		l := oracle.Graph("S=0 G=0" + text).Listing()
		bare, _ := graph.New(l)
		costs := oracle.TrueCosts(bare)
		for exact := 0; exact < 1<<len(costs) && !math.IsInf(costs[bare.Start()], 1); exact++ {
			for i, cost := range costs {
				l.Nodes[i].H = graph.Cost(min(cost, 9)) * graph.One * graph.Cost(exact>>i&1)
			}
			if g, _ := graph.New(l); exact>>bare.Goals()[0]&1 == 0 && exact>>bare.Start()&1 == 0 {
				all = append(all, g)
			}
		}
		for _, from := range "S" + others {
			for _, to := range "SG" + others {
				if arc := fmt.Sprintf(" %c>%c:", from, to); left > 0 && from != to && !strings.Contains(text, arc) {
					extend(text+arc+"1", left-1)
					extend(text+arc+"3", left-1)
				}
			}
		}
	}
	extend("", most)
	return all
}

func everySetting() (all []pathfind.Options) {
	sample := graph.World{Graph: kite(3)}
	for _, a := range algorithm.All {
		for _, ties := range algorithm.TieRules(sample) {
			for _, o := range []pathfind.Options{
				{}, {Reopen: true}, {Tree: true}, {StopAtPush: true}, {Heuristic: pathfind.ZeroHeuristic}, {Heuristic: pathfind.ZeroHeuristic, Tree: true},
				{Weight: new(0.0)}, {Weight: new(0.001)}, {Weight: new(0.5), Reopen: true}, {Weight: new(1.001)}, {Weight: new(2.0), Reopen: true},
			} {
				o.Algorithm, o.Ties = a.Algorithm, ties
				if sample.WithOptions(o).Check() == nil && (o.Weight == nil || a.Ignores["weight"] == "") {
					all = append(all, o)
				}
			}
		}
	}
	return all
}

func TestAGraphIsACounterexampleAndNoneIsSmaller(t *testing.T) {
	// Two nodes have at most one path, so a triangle is smallest unless two edges will do.
	belowTriangle, belowKite := everyGraph("AX", 2), slices.Concat(everyGraph("A", 4), everyGraph("X", 4), everyGraph("AX", 3))
	others := everyGraph("A", 3)
	for seed := range 600 {
		if g := oracle.RandomGraph(seed); isAdmissible(g) {
			others = append(others, g)
		}
	}
	others = append(others, kite(3), kite(3000))
	for _, options := range everySetting() {
		s, err := FindGraph(options)
		innocent := others
		switch {
		case errors.Is(err, ErrNone):
			if !strings.Contains(err.Error(), "exists. ") {
				t.Errorf("%+v: %v", options, err)
			}
		case err != nil || !isAdmissible(s.Graph) || !missesOn(s.Graph, options):
			t.Fatalf("%+v: %v: %v", options, err, s.Graph.Listing())
		default:
			innocent = map[string][]*graph.Graph{"3 nodes, 3 edges": belowTriangle, "4 nodes, 4 edges": belowKite}[s.Size()]
		}
		if i := slices.IndexFunc(innocent, func(g *graph.Graph) bool { return missesOn(g, options) }); i >= 0 || innocent == nil {
			t.Fatalf("%+v gives %v, %v, but misses on %v", options, s.Size(), err, innocent[max(0, i)].Listing())
		}
	}
}

func TestPlainAStarIsCaughtWhateverItsTies(t *testing.T) {
	s, _ := FindGraph(pathfind.Options{})
	for _, ties := range algorithm.TieRules(s.World()) {
		if !missesOn(s.Graph, pathfind.Options{Ties: ties}) || missesOn(s.Graph, pathfind.Options{Ties: ties, Reopen: true}) {
			t.Errorf("%v: %v", ties, s.Graph.Listing())
		}
	}
}
