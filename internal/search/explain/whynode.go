package explain

import (
	"fmt"
	"slices"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
)

// WhyNode says how a node stands at a moment of a finished run, and why it comes out when it does, or never.
func WhyNode(run *timeline.Run, node world.Node, m timeline.Moment, reach timeline.Reach) (title string, paragraphs []string) {
	name, end := run.Name(node), run.At(run.Expansions())
	if obstacle := run.World.ObstacleAt(node); obstacle != world.NoObstacle {
		return name + " " + obstacle.Predicate(), []string{sentences(run.World.WhyCost(node), "No move enters it, so it is never opened.")}
	}
	outAt, out := run.FirstOut(node)
	now, isReached := run.Best(node, m)
	last, isEverReached := run.Best(node, end)
	if out && outAt <= m.Expansions && (!run.IsTree || !isReached || now.Closed) {
		return fmt.Sprintf("%s came out at step %d", name, outAt), []string{"It had  " + scores(run, run.Expanded(outAt)), whySentence(run, outAt)}
	}
	if out && outAt <= m.Expansions {
		return name + " is open again", []string{fmt.Sprintf("It first came out at step %d. This entry is another path to it, by way of %s.", outAt, run.Name(now.Parent)), whatIsAhead(run, now.Entry, m)}
	}
	switch {
	case isReached && m.Expansions < run.Expansions():
		paragraphs = append(paragraphs, whatIsAhead(run, now.Entry, m))
	case isEverReached && !isReached:
		opened := run.NextOpenedAt(node, m)
		paragraphs = append(paragraphs, fmt.Sprintf("It is not open yet. Step %d opens it, when %s comes out.", opened, NodeName(run, run.Expanded(max(1, opened)))))
	}
	switch {
	case out:
		return name + " has not come out yet", append(paragraphs, fmt.Sprintf("Its turn comes at step %d:  %s", outAt, scores(run, run.Expanded(outAt))))
	case isEverReached:
		return name + " never comes out", append(paragraphs, "It stays open to the end:  "+scores(run, last.Entry), whyPassedOver(run, last.Entry))
	case !reach.Exists:
		return name + " is never reached", []string{"Nothing reaches it: no moves lead to it from the start, so it is never opened."}
	}
	best := run.Score(world.Entry{Node: node, G: reach.G, Moves: reach.Moves})
	where, _ := run.World.Nouns()
	return name + " is never opened", []string{"By its cheapest way on the " + where + " it would have  " + scores(run, best), whyNeverOpened(run, best)}
}

func whatIsAhead(run *timeline.Run, n world.Entry, m timeline.Moment) string {
	open, key := run.OpenSet(m), run.Algorithm.Key
	text := fmt.Sprintf("It is open, with %s = %s", key, words.Number(n.F))
	inLine := slices.IndexFunc(open, func(other world.Entry) bool { return other.Node == n.Node })
	switch {
	case inLine < 0:
		return text + ", among " + Entries(run, run.OpenCount(m)) + "."
	case inLine == 0:
		return text + ", and is first in line."
	}
	ahead := open[:inLine]
	var names []string
	tied := 0
	for i, other := range ahead {
		if other.F == n.F {
			tied++
		}
		if i < 3 {
			names = append(names, fmt.Sprintf("%s (%s)", NodeName(run, other), words.Number(other.F)))
		}
	}
	if more := len(ahead) - len(names); more > 0 {
		names = append(names, words.Thousands(more)+" more")
	}
	text += ". Ahead of it: " + list(names) + "."
	if run.Algorithm.DepthFirst {
		return text + " They lie above it on the stack, whatever their scores."
	}
	if tied > 0 {
		text += fmt.Sprintf(" Its %s ties with %d of those, and a tie goes to %s.", key, tied, algorithm.TieRule(run.Options))
	}
	return text
}

// whyPassedOver compares a node with the goal as it came out.
func whyPassedOver(run *timeline.Run, n world.Entry) string {
	switch {
	case !run.Result().Found():
		return "The search ends before its turn: " + NoPath(run.World, run.Result()) + "."
	case run.Options.StopAtPush:
		return "The search stops before its turn, as soon as the goal is opened."
	case run.Algorithm.Deepens:
		return whyOutOfRounds(run, n)
	case run.Algorithm.DepthFirst:
		return "Depth first comes on the goal along another way, and never has to back up this far."
	case run.Algorithm.Key == algorithm.H:
		return "Greedy search always has an open " + noun(run) + " with an h as low or lower, until the goal comes out."
	}
	goal, what := run.Result().Cost, "the path's cost"
	if run.Algorithm.CountsMoves {
		goal, what = float64(len(run.Result().Path)-1), "the goal's"
	}
	mine, theirs := words.Apart(n.F, goal)
	key := run.Algorithm.Key
	switch {
	case n.F > goal:
		return fmt.Sprintf("Its %s, %s, is above %s, %s. So the goal comes out first, and that ends the search.", key, mine, what, theirs)
	case run.HasTwoSides():
		return "The two sides have found a meeting that cannot be beaten before its turn comes."
	case n.F == goal:
		return fmt.Sprintf("Its %s equals %s, %s, so it is a tie. A tie goes to %s, and that brings the goal out first.", key, what, theirs, algorithm.TieRule(run.Options))
	}
	return "The " + noun(run) + "s on the way to it score too high to come out before the goal does."
}

func whyNeverOpened(run *timeline.Run, best world.Entry) string {
	if run.Algorithm.Jumps && run.Result().Found() && best.F <= run.Result().Cost {
		return "Jump point search opens only the cells where a path may have to turn, and no jump lands here."
	}
	return whyPassedOver(run, best)
}
