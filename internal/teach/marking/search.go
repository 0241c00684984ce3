package marking

import (
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// memory is what the markers of one answer share.
type memory struct {
	search world.Search
	best   map[movement]world.Result
	ticks  int
}

func newMemory() *memory { return &memory{best: map[movement]world.Result{}} }

// movement is the settings on which the cheapest path depends, of those that a mistake changes.
type movement struct {
	moves   pathfind.Moves
	corners pathfind.Corners
	costs   pathfind.Costs
	unit    int
}

// stop carries an error from any depth up to Check, as a panic, so that no loop on the way has to hand it on.
type stop struct{ err error }

func stopOn(err error) {
	if err != nil {
		panic(stop{err})
	}
}

func catchStop(err *error) {
	switch caught := recover().(type) {
	case nil:
	case stop:
		*err = caught.err
	default:
		panic(caught)
	}
}

// batch is so many expansions or steps as take a few milliseconds at most.
const batch = 256

// report stops the marking if Progress says so. How much is left is never known.
func (m marker) report() { stopOn(m.Progress.Report(0, 0)) }

// tick is report for each step of a long loop.
func (m marker) tick() {
	m.ticks++
	if m.ticks%batch == 0 {
		m.report()
	}
}

// with returns the marker under other settings.
func (m marker) with(edit func(*pathfind.Options)) marker {
	o := m.World.SearchOptions()
	edit(&o)
	m.World = m.World.WithOptions(o)
	return m
}

func (m marker) withTies(ties pathfind.Ties) marker {
	return m.with(func(o *pathfind.Options) { o.Ties = ties })
}

func (m marker) algorithm() *algorithm.Description {
	return algorithm.Of(m.World.SearchOptions().Algorithm)
}

func (m marker) isExact() bool {
	bound, promised := m.World.Bound()
	return promised && bound == 1
}

// begin drops the search in hand, whichever marker began it.
func (m marker) begin(observer func(world.Event)) {
	search, err := m.World.Begin(m.search, observer)
	stopOn(err)
	m.search = search
}

func (m marker) finish() world.Result {
	for done := false; !done; done = m.search.Run(batch) {
		m.report()
	}
	result, err := m.search.Result()
	stopOn(err)
	return result
}

func (m marker) find() world.Result {
	m.begin(nil)
	return m.finish()
}

// givesUp reports whether the search does, under its own tie rule or, unless that is insisted on, another.
func (m marker) givesUp() bool {
	o := m.World.SearchOptions()
	gaveUp := func(r world.Result) bool { return r.Outcome == pathfind.GaveUp }
	return algorithm.IsTree(&o) && (gaveUp(m.find()) || !m.StrictTies && slices.ContainsFunc(m.underEachTieRule(), gaveUp))
}

// cheapest leads to the nearest node instead, if that is asked for and the goal cannot be reached.
func (m marker) cheapest() world.Result {
	o := m.World.SearchOptions()
	key := movement{o.Resolved().Moves, o.Corners, o.Costs, o.Unit}
	if _, isKnown := m.best[key]; !isKnown {
		m.World = world.Reference(m.World)
		m = m.with(func(exact *pathfind.Options) { exact.Nearest = o.Nearest })
		if quicker := m.with(func(o *pathfind.Options) { o.Algorithm = pathfind.AStar }); quicker.isExact() {
			m = quicker
		}
		m.best[key] = m.find()
	}
	return m.best[key]
}

// tieRules are those that make a difference to the algorithm.
func (m marker) tieRules() []pathfind.Ties {
	rules := algorithm.TieRules(m.World)
	if m.algorithm().Ignores["ties"] != "" {
		return slices.DeleteFunc(rules, func(ties pathfind.Ties) bool { return ties != pathfind.LowH && ties != pathfind.ByName })
	}
	return rules
}

// underEachTieRule returns what the algorithm finds.
func (m marker) underEachTieRule() (results []world.Result) {
	for _, ties := range m.tieRules() {
		results = append(results, m.withTies(ties).find())
	}
	return results
}

func (m marker) costsTo(goal world.Node) []float64 {
	costs, err := m.World.CostsTo(goal, m.Progress)
	stopOn(err)
	return costs
}

// costsToNearest is costsTo for several goals.
func (m marker) costsToNearest(goals []world.Node) []float64 {
	least := m.costsTo(goals[0])
	for _, goal := range goals[1:] {
		m.report()
		for n, cost := range m.costsTo(goal) {
			least[n] = min(least[n], cost)
		}
	}
	return least
}
