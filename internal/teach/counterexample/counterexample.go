// Package counterexample looks for a small grid or graph on which some settings miss the cheapest path.
package counterexample

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// ErrNone is wrapped in the error that says why no map was found.
var ErrNone = errors.New("no counterexample")

const (
	largestSide = 8
	mostTries   = 40_000 // with walls alone, and then as many with terrain
	patience    = 200    // the expansions after which a tree search is taken to go in circles
)

// FindLike looks for a grid or a graph, whichever the scene has, that its first board gets wrong.
func FindLike(s scene.Scene, progress world.Progress) (scene.Scene, error) {
	if s.Graph != nil {
		return FindGraph(s.Options)
	}
	return Find(s.Options, progress)
}

// Find returns a map from which no wall, row or column can go. The same options always give the same map.
func Find(options pathfind.Options, progress world.Progress) (scene.Scene, error) {
	uniform, varied := sketch{[]byte("S.G")}.scene(options), sketch{[]byte("S23456789G")}.scene(options)
	if err := cmp.Or(uniform.World().Check(), uniform.CheckFormula()); err != nil {
		return uniform, err
	}
	if isHarmlessStop(options, uniform) {
		return uniform, fmt.Errorf("%w exists. With 4-way moves, stopping at the push does no harm: each neighbour of the goal "+
			"has the same h and the same last move, so the first to come out is on a cheapest path. Try 8-way moves with no heuristic", ErrNone)
	}
	if stopsWithinLimit(varied) {
		return uniform, errWithinLimit
	}
	kinds := []scene.Scene{uniform}
	if options.Check(varied.Grid) == nil {
		kinds = append(kinds, varied)
	}
	j, searched, unit := judge{options: options}, 0, uniform.Side()
	tries := mostTries / unit // a wider unit has larger maps
	for i, kind := range kinds {
		if bound, _ := options.Bound(kind.Grid); bound == 1 {
			continue
		}
		random := rand.New(rand.NewPCG(1, uint64(i)))
		for n := range tries {
			if err := progress.Report(i*tries+n, len(kinds)*tries); err != nil {
				return uniform, err
			}
			if k := randomSketch(random, i > 0, unit); j.isMissed(k) {
				return j.shrink(k).scene(options), nil
			}
		}
		searched += tries
	}
	if searched == 0 {
		return uniform, fmt.Errorf("%w exists. %s", ErrNone, explain.Guarantee(uniform.World()))
	}
	guarantee := words.If(options.HeuristicFunc == nil, " "+explain.Guarantee(kinds[len(kinds)-1].World())) // a formula has one only map by map
	return uniform, fmt.Errorf("%w was found among %s random maps of up to %d×%[3]d, though there may be a larger one.%s",
		ErrNone, words.Thousands(searched), largestPlaces(unit)+unit-1, guarantee)
}

func isHarmlessStop(options pathfind.Options, sample scene.Scene) bool {
	stops, isAStar := options.StopAtPush, options.Algorithm == pathfind.AStar || options.Algorithm == pathfind.Dijkstra
	options.StopAtPush = false
	bound, _ := options.Bound(sample.Grid)
	return stops && isAStar && bound == 1 && options.TurnCost == 0 && options.Resolved().Moves == pathfind.FourWay
}

var errWithinLimit = fmt.Errorf("%w exists. IDA* opens the goal only within the round's limit, and that is never above the cheapest cost", ErrNone)

// stopsWithinLimit reports whether all that takes the promise from IDA* is that it stops at the push, which does it no harm.
func stopsWithinLimit(sample scene.Scene) bool {
	o := sample.Options
	sample.Options.StopAtPush = false
	bound, _ := sample.World().Bound()
	return o.Algorithm == pathfind.IDAStar && o.StopAtPush && o.HeuristicFunc == nil && bound == 1
}

// Describe says what the search finds on a counterexample, and what it should have.
func Describe(s scene.Scene) string {
	v, err := new(timeline.Judge).Verdict(s.World())
	if err != nil {
		return err.Error()
	}
	found, cheapest := words.Apart(v.Result.Cost, v.Cheapest.Cost)
	where := "On this " + s.Size() + " map"
	if s.Graph != nil {
		where = "On this graph of " + words.Count(len(s.Graph.Nodes()), "node") + ", with an admissible h,"
	}
	return fmt.Sprintf("%s the search finds a path of cost %s, but the cheapest costs %s.", where, found, cheapest)
}

// judge keeps one searcher for all the maps.
type judge struct {
	options pathfind.Options
	timeline.Judge
}

func (j *judge) misses(s scene.Scene) bool {
	s.Options = j.options
	s.Options.GiveUp = min(patience, cmp.Or(s.Options.GiveUp, patience))
	verdict, err := j.Verdict(s.World())
	return err == nil && verdict.Kind() == timeline.Dearer // a sketch that has lost an end is an error
}

func (j *judge) isMissed(k sketch) bool { return j.misses(k.scene(j.options)) }

func (j *judge) shrink(k sketch) sketch {
	for {
		smaller := k.smaller()
		i := slices.IndexFunc(smaller, j.isMissed)
		if i < 0 {
			return k
		}
		k = smaller[i]
	}
}
