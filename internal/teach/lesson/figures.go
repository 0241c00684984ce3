package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
)

// figures are the numbers of a page's searches, which its text names in braces: {cost}, {2.expanded}, {f 1,2}.
type figures struct {
	*Faults
	runs          []*timeline.Run
	step, version int
	ofGame        map[string]string
	isGameUnknown bool // because of a fault
}

// figure is one that a lesson can name.
type figure struct {
	since       int // the version that brought it
	hasArgument bool
	of          func(f figures, run *timeline.Run, name, argument string) (string, error)
}

var figureNamed = func() map[string]figure {
	all := map[string]figure{}
	add := func(f figure, names string) {
		for name := range strings.FieldsSeq(names) {
			all[name] = f
		}
	}
	add(figure{1, false, figures.ofRun}, "cost cheapest gap moves bends expanded pushes length waypoints smoothed meeting step")
	add(figure{1, false, figures.ofRun}, "start goal size weight turn-cost unit lowest-terrain highest-terrain")
	add(figure{1, true, figures.atStep}, "g h f")
	add(figure{1, true, figures.cell}, "cell")
	add(figure{2, false, figures.ofRun}, "open most-open path rounds limits")
	add(figure{2, true, figures.atStep}, "parent")
	add(figure{2, false, figures.order}, "order")
	add(figure{2, true, figures.times}, "times")
	add(figure{2, true, figures.trueCost}, "true")
	add(figure{2, false, figures.ofH}, "overestimates inconsistent")
	add(figure{2, false, figures.underestimates}, "underestimates")
	add(figure{2, false, figures.ofFog}, "walked replans repair fresh")
	return all
}()

var placeholder = regexp.MustCompile(`\{(?:(\d)\.)?([A-Za-z-]+)\s*([^{}]*)\}`)

// errUnknown is of a figure that another fault leaves unknown.
var errUnknown = errors.New("unknown")

// fill puts "?" for a figure that it cannot give, and reports whether there is none such.
func (f figures) fill(it item) (filled string, isWhole bool) {
	text, done, isWhole := it.joined(), 0, true
	var out strings.Builder
	copyUpTo := func(end int) {
		if i := strings.IndexAny(text[done:end], "{}"); i >= 0 && it.key != "expect" {
			f.warn(it.lineAt(done+i), fmt.Sprintf("the brace at %.20q is shown as it is: a figure is written {cost}, {2.cost} or {f 1,2}", text[done+i:end]))
		}
		out.WriteString(text[done:end])
	}
	for _, at := range placeholder.FindAllStringIndex(text, -1) {
		copyUpTo(at[0])
		value, err := f.value(text[at[0]:at[1]], it.lineAt(at[0]))
		if err != nil {
			value, isWhole = "?", false
		}
		if err != nil && !errors.Is(err, errUnknown) {
			f.fail(it.lineAt(at[0]), fmt.Sprintf("%.60s: %v", text[at[0]:at[1]], err))
		}
		out.WriteString(value)
		done = at[1]
	}
	copyUpTo(len(text))
	return strings.TrimSpace(out.String()), isWhole
}

func (f figures) value(written string, line int) (string, error) {
	parts := placeholder.FindStringSubmatch(written)
	board, _ := strconv.Atoi(cmp.Or(parts[1], "1"))
	name, argument := strings.ToLower(parts[2]), parts[3]
	figure, isKnown := figureNamed[name]
	switch {
	case !isKnown:
		meant := likeliest(name, slices.Sorted(maps.Keys(figureNamed)))
		return "", errors.New("there is no such figure" + words.If(meant != "", ": is it meant as {"+meant+"}?"))
	case figure.since > f.version:
		return "", fmt.Errorf(`this figure needs "astarlab lesson %d" as the first line`, figure.since)
	case board < 1 || board > len(f.runs):
		return "", fmt.Errorf("the page has no search %d", board)
	case argument != "" && !figure.hasArgument:
		f.warn(line, fmt.Sprintf("%.60s: all after %q is left out: is a brace missing?", written, parts[2]))
	}
	if f.runs[board-1] == nil {
		return "", errUnknown
	}
	return figure.of(f, f.runs[board-1], name, argument)
}

func (f figures) ofRun(run *timeline.Run, name, _ string) (string, error) {
	result, all := run.Result(), run.World.Figures(run.Result().Path)
	verdict, _ := run.Verdict()
	maps.Copy(all, map[string]string{
		"start": run.Name(run.Start), "goal": run.Name(run.Goal), "step": strconv.Itoa(min(f.step, run.Last())),
		"weight": words.Full(algorithm.Weight(run.World.SearchOptions())), "turn-cost": words.Full(run.Options.TurnCost),
		"expanded": words.Thousands(result.Expanded), "pushes": words.Thousands(run.At(run.Last()).Pushes),
		"open": words.Thousands(run.OpenCount(run.At(f.step))), "most-open": words.Thousands(result.LargestOpen),
	})
	if len(result.Path) > 0 {
		all["cost"], all["moves"], all["path"] = words.Number(result.Cost), strconv.Itoa(len(result.Path)-1), list(result.Path, run.Name, " → ")
	}
	if len(result.Waypoints) > 0 {
		all["waypoints"], all["smoothed"] = strconv.Itoa(len(result.Waypoints)), run.World.Figures(result.Waypoints)["length"]
	}
	if len(result.Limits) > 0 {
		all["rounds"], all["limits"] = words.Thousands(len(result.Limits)), list(result.Limits, words.Number, ", ")
	}
	if result.Found() {
		all["cheapest"], all["gap"] = words.Number(verdict.Cheapest.Cost), strings.TrimPrefix(explain.GapText(verdict), "+")
	}
	if pushed, other, met := run.Meeting(run.At(f.step)); met {
		all["meeting"] = words.Number(words.Sum(pushed.G, other.G))
	}
	if value, known := all[name]; known {
		return value, nil
	}
	return "", errors.New("this search has no such figure")
}

func list[T world.Node | float64](values []T, write func(T) string, separator string) string {
	var texts []string
	for _, value := range values {
		texts = append(texts, write(value))
	}
	return strings.Join(texts, separator)
}

func nodeNamed(run *timeline.Run, typed string) (world.Node, error) {
	node, err := run.World.NodeNamed(typed)
	if err == nil && node == world.Nowhere {
		_, noun := run.World.Nouns()
		err = errors.New("the map has no such " + noun)
	}
	return node, err
}

// atStep is a score or the parent of a node at the page's step. One that has not been reached has only h.
func (f figures) atStep(run *timeline.Run, name, typed string) (string, error) {
	node, err := nodeNamed(run, typed)
	if err != nil {
		return "", err
	}
	entry, reached := run.Best(node, run.At(f.step))
	switch {
	case !reached && name != "h":
		_, noun := run.World.Nouns()
		return "", fmt.Errorf("the search has not reached that %s at this step", noun)
	case !reached:
		entry.Entry = run.Score(world.Entry{Node: node})
	case name == "parent":
		path := run.PathTo(entry.Entry, run.At(f.step))
		if len(path) < 2 {
			return "", errors.New("that has no parent")
		}
		return run.Name(path[len(path)-2]), nil
	}
	return words.Number(map[string]float64{"g": entry.G, "h": entry.H, "f": entry.F}[name]), nil
}

func (figures) cell(run *timeline.Run, _, typed string) (string, error) {
	step, err := strconv.Atoi(typed)
	if err != nil || step < 1 || step > run.Expansions() {
		return "", fmt.Errorf("cells come out at the steps 1 to %d", run.Expansions())
	}
	return run.Name(run.Expanded(step).Node), nil
}

func expandedBy(run *timeline.Run) (nodes []world.Node) {
	for step := range run.Expansions() {
		nodes = append(nodes, run.Expanded(step+1).Node)
	}
	return nodes
}

func (figures) order(run *timeline.Run, _, _ string) (string, error) {
	const most = 1000
	if run.Expansions() > most {
		return "", fmt.Errorf("an order has at most %s expansions", words.Thousands(most))
	}
	return list(expandedBy(run), run.Name, ", "), nil
}

// times counts how often a node is expanded in the whole run.
func (figures) times(run *timeline.Run, _, typed string) (string, error) {
	node, err := nodeNamed(run, typed)
	return words.Thousands(len(slices.DeleteFunc(expandedBy(run), func(n world.Node) bool { return n != node }))), err
}

// trueCosts are those of a cheapest path from each node to the nearest goal, or +Inf.
func trueCosts(run *timeline.Run) ([]float64, error) {
	least := slices.Repeat([]float64{math.Inf(1)}, run.World.Nodes())
	for _, goal := range run.World.Goals() {
		costs, err := run.World.CostsTo(goal, nil)
		if err != nil {
			return nil, err
		}
		for node, cost := range costs {
			least[node] = min(least[node], cost)
		}
	}
	return least, nil
}

func (figures) trueCost(run *timeline.Run, _, typed string) (string, error) {
	node, err := nodeNamed(run, typed)
	if err != nil {
		return "", err
	}
	costs, err := trueCosts(run)
	switch {
	case err != nil:
		return "", err
	case math.IsInf(costs[node], 1):
		return "", errors.New("there is no path from there to the goal")
	}
	return words.Number(costs[node]), nil
}

// underestimates counts the nodes with a path to the goal whose h is below its cost, by more than rounding.
func (figures) underestimates(run *timeline.Run, _, _ string) (string, error) {
	costs, err := trueCosts(run)
	count := 0
	for node, cost := range costs {
		if !math.IsInf(cost, 1) && run.Score(world.Entry{Node: world.Node(node)}).H < cost*(1-1e-9) {
			count++
		}
	}
	return words.Thousands(count), err
}

// ofH counts the nodes at which h overestimates, or the edges along which it is inconsistent.
func (figures) ofH(run *timeline.Run, name, _ string) (string, error) {
	verdict, err := run.World.JudgeH(nil)
	if err != nil {
		return "", err
	}
	return words.Thousands(map[string]int{"overestimates": verdict.OverestimateCount, "inconsistent": verdict.DropCount}[name]), nil
}

func (f figures) ofFog(_ *timeline.Run, name, _ string) (string, error) {
	value, known := f.ofGame[name]
	switch {
	case f.isGameUnknown:
		return "", errUnknown
	case !known:
		return "", errors.New(`only a page with "game: fog" has this figure`)
	}
	return value, nil
}
