// Package counterexample looks for a small map on which some settings miss the cheapest path.
package counterexample

import (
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
	tries       = 40_000 // with walls alone, and then as many with terrain
)

// Find returns a map from which no wall, row or column can go. The same options always give the same map.
func Find(options pathfind.Options, progress world.Progress) (scene.Scene, error) {
	uniform, varied := sketch{[]byte("S.G")}.scene(options), sketch{[]byte("S2G")}.scene(options)
	if err := options.Check(uniform.Grid); err != nil {
		return uniform, err
	}
	if isHarmlessStop(options, uniform) {
		return uniform, fmt.Errorf("%w exists. With 4-way moves, stopping at the push does no harm: each neighbour of the goal "+
			"has the same h and the same last move, so the first to come out is on a cheapest path. Try 8-way moves with no heuristic", ErrNone)
	}
	kinds := []scene.Scene{uniform}
	if options.Check(varied.Grid) == nil {
		kinds = append(kinds, varied)
	}
	j, searched := judge{options: options}, 0
	for i, kind := range kinds {
		if bound, _ := options.Bound(kind.Grid); bound == 1 {
			continue
		}
		random := rand.New(rand.NewPCG(1, uint64(i)))
		for n := range tries {
			if err := progress.Report(i*tries+n, len(kinds)*tries); err != nil {
				return uniform, err
			}
			if k := randomSketch(random, i > 0); j.isMissed(k) {
				return j.shrink(k).scene(options), nil
			}
		}
		searched += tries
	}
	if searched == 0 {
		return uniform, fmt.Errorf("%w exists. %s", ErrNone, explain.Guarantee(uniform.World()))
	}
	return uniform, fmt.Errorf("%w was found among %s random maps of up to %d×%[3]d, though there may be a larger one. %s",
		ErrNone, words.Thousands(searched), largestSide, explain.Guarantee(kinds[len(kinds)-1].World()))
}

func isHarmlessStop(options pathfind.Options, sample scene.Scene) bool {
	stops, isAStar := options.StopAtPush, options.Algorithm == pathfind.AStar || options.Algorithm == pathfind.Dijkstra
	options.StopAtPush = false
	bound, _ := options.Bound(sample.Grid)
	return stops && isAStar && bound == 1 && options.TurnCost == 0 && options.Resolved().Moves == pathfind.FourWay
}

// Describe says what the search finds on a counterexample, and what it should have.
func Describe(s scene.Scene) string {
	v, err := new(timeline.Judge).Verdict(s.World())
	if err != nil {
		return err.Error()
	}
	found, cheapest := words.Apart(v.Result.Cost, v.Cheapest.Cost)
	return fmt.Sprintf("On this %s map the search finds a path of cost %s, but the cheapest costs %s.", s.Size(), found, cheapest)
}

// judge keeps one searcher for all the maps.
type judge struct {
	options pathfind.Options
	timeline.Judge
}

func (j *judge) isMissed(k sketch) bool {
	verdict, err := j.Verdict(k.scene(j.options).World())
	return err == nil && verdict.Kind() == timeline.Dearer // a sketch that has lost an end is an error
}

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
