package marking

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

var tieRules = []pathfind.Ties{pathfind.LowH, pathfind.FIFO, pathfind.LIFO, pathfind.Reading}

// follower has the search expand a person's cells, for as long as each is one that it might have chosen.
type follower struct {
	marker
	list  *answer.List
	steps []answer.Step

	pushes     int
	lastPushed pathfind.Node
	batches    []int                              // the ID of the first push of each step, where that matters
	open       map[pathfind.Point][]pathfind.Node // kept only with a turn cost, where a cell is open once a heading
	choices    []choice
	made       int
}

// choice is which of several tied headings a cell was taken for.
type choice struct{ taken, of int }

// markOrder allows for a turn cost, under which a cell need not say which of its tied headings was meant.
// It tries the choices of each tie rule, and then others, the latest first, for a bounded time.
func (m marker) markOrder(l *answer.List, steps []answer.Step) verdict {
	const spareExpansions = 200_000
	f := &follower{marker: m, list: l, steps: steps}
	best := f.follow()
	if best.Right || len(f.choices) == 0 {
		return best
	}
	try := func() verdict {
		v := f.follow()
		if v.Right || v.Step > best.Step {
			best = v
		}
		return v
	}
	for i := 0; i < len(tieRules) && !best.Right && !m.StrictTies; i++ {
		f.Scene.Options.Ties, f.choices = tieRules[i], nil
		try()
	}
	for work := 0; work < spareExpansions && !best.Right && !m.assumesMistake && f.nextChoices(); {
		work += try().Step
	}
	return best
}

func (f *follower) nextChoices() bool {
	for f.choices = f.choices[:f.made]; len(f.choices) > 0; f.choices = f.choices[:len(f.choices)-1] {
		if last := &f.choices[len(f.choices)-1]; last.taken+1 < last.of {
			last.taken++
			return true
		}
	}
	return false
}

// begin starts the search of a scene whose options have been checked.
func begin(searcher *pathfind.Searcher, s scene.Scene, observer func(pathfind.Event)) {
	searcher.Observe(observer)
	if err := searcher.Reset(s.Grid, s.Options); err != nil {
		panic(err)
	}
	if err := searcher.Begin(s.Start, s.Goal); err != nil {
		panic(err)
	}
}

func finish(searcher *pathfind.Searcher) pathfind.Result {
	searcher.Run(math.MaxInt)
	result, _ := searcher.Result() // nothing edits the grid meanwhile
	return result
}

func (f *follower) observe(e pathfind.Event) {
	if e.Kind == pathfind.Pushed {
		f.pushes, f.lastPushed = f.pushes+1, e.Node
	}
	if f.open == nil || e.Kind == pathfind.Met {
		return
	}
	others := slices.DeleteFunc(f.open[e.Node.Cell], func(n pathfind.Node) bool { return n.Heading == e.Node.Heading })
	if e.Kind == pathfind.Pushed {
		others = append(others, e.Node)
	}
	if f.open[e.Node.Cell] = others; len(others) == 0 {
		delete(f.open, e.Node.Cell)
	}
}

func (f *follower) follow() verdict {
	s, searcher := f.Scene, &f.searcher
	if f.pushes, f.batches, f.made = 0, f.batches[:0], 0; s.Options.TurnCost > 0 {
		f.open = map[pathfind.Point][]pathfind.Node{}
	}
	begin(searcher, s, f.observe)
	for i := 0; ; i++ {
		best, goesOn := searcher.Peek()
		if !goesOn {
			return f.end(i)
		}
		if i == len(f.steps) {
			v := wrongAt(i, "the answer stops too early: %s", wasOpen(s, best))
			v.IsUnfinished = true
			return v
		}
		chosen, v := f.choose(i, best)
		if v.Step > 0 {
			return v
		}
		if f.StrictTies || algorithm.Of(s.Options.Algorithm).CountsMoves {
			f.batches = append(f.batches, f.pushes)
		}
		if err := searcher.ExpandNode(chosen); err != nil {
			panic(err) // it has just been found open
		}
	}
}

// end is for a search that has ended after so many steps. One that stops at a push may be said to take the goal out.
func (f *follower) end(steps int) verdict {
	s, result := f.Scene, finish(&f.searcher)
	if len(f.steps) > steps && (!s.Options.StopAtPush || !result.Found() || len(f.steps) > steps+1 || f.steps[steps].Cell() != s.Goal || s.Start == s.Goal) {
		return wrongAt(steps, "the search ended after step %d, so %s never comes out", steps, s.Name(f.steps[steps].Cell()))
	}
	if len(f.steps) > steps {
		if v := f.checkScores(f.list, f.steps[steps], steps, f.lastPushed); v.Step > 0 {
			return v
		}
	}
	end := "the search finds that there is no path"
	if result.Found() {
		end = "the search reaches the goal"
	}
	reason := fmt.Sprintf("each cell had the lowest %s when it came out, and after %s %s", algorithm.Of(s.Options.Algorithm).Key, words.Count(steps, "expansion"), end)
	return verdict{Mark: Mark{Right: true, Reason: reason}, result: result}
}

// choose returns the node that step i stands for, or else what is wrong with the likeliest.
func (f *follower) choose(i int, best pathfind.Node) (pathfind.Node, verdict) {
	s, step := f.Scene, f.steps[i]
	first, isOpen := f.searcher.Open(step.Cell())
	if !isOpen {
		return first, wrongAt(i, "%s, but %s", whyNotOpen(s, f.steps[:i], step.Cell()), wasOpen(s, best))
	}
	if f.open == nil {
		return first, f.check(i, first, best)
	}
	nodes := slices.SortedFunc(slices.Values(f.open[first.Cell]), s.Options.Resolved().Ties.Compare)
	if step.Heading != pathfind.NoDirection && first.Heading != pathfind.NoDirection {
		if nodes = slices.DeleteFunc(nodes, func(n pathfind.Node) bool { return n.Heading != step.Heading }); len(nodes) == 0 {
			return first, wrongAt(i, "%s was open, but not with that heading", s.Name(first.Cell))
		}
	}
	first = nodes[0]
	switch nodes = slices.DeleteFunc(nodes, func(n pathfind.Node) bool { return n.F != best.F || f.check(i, n, best).Step > 0 }); len(nodes) {
	case 0:
		return first, f.check(i, first, best)
	case 1:
		return nodes[0], verdict{}
	}
	if f.made == len(f.choices) {
		f.choices = append(f.choices, choice{0, len(nodes)})
	}
	f.made++
	return nodes[f.choices[f.made-1].taken], verdict{}
}

func (f *follower) check(i int, chosen, best pathfind.Node) verdict {
	s, key := f.Scene, algorithm.Of(f.Scene.Options.Algorithm).Key
	isQueue := algorithm.Of(s.Options.Algorithm).CountsMoves
	switch {
	case chosen.F != best.F:
		mine, lowest := words.Apart(chosen.F, best.F)
		return wrongAt(i, "%s has %s = %s, but %s was open with %s = %s", s.Name(chosen.Cell), key, mine, s.Name(best.Cell), key, lowest)
	case chosen.ID == best.ID, !isQueue && !f.StrictTies, !f.StrictOrder && f.mayLead(chosen, best):
		return f.checkScores(f.list, f.steps[i], i, chosen)
	case isQueue && f.stepOf(chosen) != f.stepOf(best):
		return wrongAt(i, "BFS is first in, first out: %s was put in at step %d, so it comes out before %s, which was put in at step %d",
			s.Name(best.Cell), f.stepOf(best), s.Name(chosen.Cell), f.stepOf(chosen))
	case isQueue:
		return wrongAt(i, "in the order of neighbours that was asked for, %s is put in before %s, and so comes out first", s.Name(best.Cell), s.Name(chosen.Cell))
	}
	return wrongAt(i, "%s ties with %s at %s = %s, but the tie rule takes %s, which is %[2]s",
		s.Name(chosen.Cell), s.Name(best.Cell), key, words.Number(best.F), algorithm.TieRule(s.Options))
}

// mayLead reports whether another order of neighbours would have the tie rule take one node before the best.
func (f *follower) mayLead(n, best pathfind.Node) bool {
	ties := f.Scene.Options.Resolved().Ties
	return f.stepOf(n) == f.stepOf(best) && ties != pathfind.Reading && (ties != pathfind.LowH || n.H == best.H)
}

// stepOf returns the step that pushed a node.
func (f *follower) stepOf(n pathfind.Node) int { return sort.SearchInts(f.batches, n.ID+1) }

func wasOpen(s scene.Scene, n pathfind.Node) string {
	return fmt.Sprintf("%s was open with %s = %s", s.Name(n.Cell), algorithm.Of(s.Options.Algorithm).Key, words.Number(n.F))
}

func whyNotOpen(s scene.Scene, earlier []answer.Step, cell pathfind.Point) string {
	if why := whyNoFloor(s, cell); why != "" {
		return why
	}
	if i := slices.IndexFunc(earlier, func(step answer.Step) bool { return step.Cell() == cell }); i >= 0 {
		return fmt.Sprintf("%s came out already, at step %d", s.Name(cell), i+1)
	}
	return s.Name(cell) + " was not in the open set yet"
}

func whyNoFloor(s scene.Scene, cell pathfind.Point) string {
	switch {
	case !s.Grid.Contains(cell):
		return s.Name(cell) + " is off the map"
	case s.Grid.At(cell) == pathfind.Wall:
		return s.Name(cell) + " is a wall"
	}
	return ""
}
