package answer

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
)

// graphReader is the Reader of a graph's answers. Each place is a node: a name of none cannot be read.
type graphReader struct{ graph.World }

// nodeBits is how much of a node's number is in X. A Score has only 16 bits for each half of a place.
const nodeBits = 15

func placeOfNode(n world.Node) Place {
	return Place{int32(n & (1<<nodeBits - 1)), int32(n >> nodeBits)}
}

func (g graphReader) Node(p Place) world.Node {
	if n := world.Node(p.Y<<nodeBits | p.X); int(n) < g.Nodes() {
		return n
	}
	return world.Nowhere
}

func (g graphReader) Name(p Place) string { return g.Graph.Name(g.Node(p)) }

// ownSolution is what solve prints, up to the cost. What follows is of another search.
var ownSolution = regexp.MustCompile(`^.+\r?\n\r?\nCost: {6}[\d.,]+, in `)

// Read knows names in lists, tables and JSON.
func (g graphReader) Read(text string, most int, progress world.Progress) (Answer, error) {
	r := &reader{names: namesOf(g.Graph), collector: collector{options: g.Options, noun: "node", ends: ends{start: placeOfNode(g.Graph.Start())}, room: most, progress: progress}}
	r.goals = map[Place]bool{}
	for _, goal := range g.Goals() {
		r.goals[placeOfNode(goal)] = true
	}
	if solution := ownSolution.FindString(text); solution != "" {
		text, r.section = solution, Path
	}
	return r.read(text, "the names of nodes, such as "+g.Graph.Name(g.Graph.Start())+",")
}

func (g graphReader) WhyNoMove(from world.Node, to Place) string {
	a, b := g.Graph.Name(from), g.Name(to)
	switch {
	case a == b:
		return b + " stands twice in a row"
	case g.hasEdge(g.Node(to), from):
		return "the edge between " + a + " and " + b + " goes only from " + b + " to " + a
	}
	return "no edge leads from " + a + " to " + b
}

func (g graphReader) hasEdge(from, to world.Node) bool {
	_, has := g.Graph.Cost(from, to)
	return has
}

func (g graphReader) AreNeighbours(a, b Place) bool {
	return g.hasEdge(g.Node(a), g.Node(b)) || g.hasEdge(g.Node(b), g.Node(a))
}

func (g graphReader) CutLast(line string) (rest string, found bool) {
	for i := max(0, len(line)-4*graph.MaxNameLength); i < len(line); i++ {
		if (i == 0 || line[i-1] == ' ') && g.Graph.Named(line[i:]) != world.Nowhere {
			return strings.TrimRight(line[:i], spaces+",->→"), true
		}
	}
	return line, false
}

// Paths allows for one that is written edge by edge: S-A, A-B, B-G.
func (graphReader) Paths(_ Form, steps []Step, _ Search) iter.Seq[[]Step] {
	paths, isByEdges := [][]Step{steps}, len(steps) > 2 && len(steps)%2 == 0
	for i := 2; i < len(steps) && isByEdges; i += 2 {
		isByEdges = steps[i].Place == steps[i-1].Place
	}
	if isByEdges {
		paths = append(paths, where(steps, func(i int) bool { return i == 0 || i%2 == 1 }))
	}
	return slices.Values(paths)
}

func (graphReader) IsSamePath(a, b []world.Node) bool { return slices.Equal(a, b) }

// IsNearer is false: no search of a graph settles for the nearest node.
func (graphReader) IsNearer(_, _ world.Node) bool { return false }

// Mistakes is that of overlooking the arrows, if there are any.
func (g graphReader) Mistakes() []Mistake {
	l, isArc, hasArrows := g.Graph.Listing(), map[[2]world.Node]bool{}, false
	for _, a := range g.Graph.Arcs() {
		isArc[[2]world.Node{a.From, a.To}] = true
	}
	for _, a := range g.Graph.Arcs() {
		if !isArc[[2]world.Node{a.To, a.From}] {
			l.Edges, hasArrows = append(l.Edges, graph.Edge{From: g.Graph.Name(a.To), To: g.Graph.Name(a.From), Cost: a.Cost}), true
		}
	}
	if !hasArrows {
		return nil
	}
	bothWays, err := graph.New(l)
	if err != nil { // past the limit of edges
		return nil
	}
	return []Mistake{{Kind: AgainstArrows, World: graph.World{Graph: bothWays, Options: g.Options}}}
}

var pathOfNames = regexp.MustCompile(`(?i)\b(order|expanded|visited|path)\b[^{\n]*:`)

// Likeness tells an answer from a graph, which has two names on most of its lines.
func (g graphReader) Likeness(head string) Likeness {
	a, err := g.Read(head, enoughSteps, nil)
	switch {
	case isOwnJSON(head) || ownSolution.MatchString(head):
		return Certain
	case err != nil && pathOfNames.MatchString(head), err == nil && a.NoPath && strings.TrimSpace(head) != "":
		return Possible
	}
	likeness := Unlike
	isOtherTable := slices.ContainsFunc(a.Columns, func(heading string) bool { return columnOf(heading).kind == unknownColumn })
	for _, l := range a.Lists {
		steps := where(l.steps, func(i int) bool { return isSure(l.steps[i]) })
		lines := len(slices.CompactFunc(slices.Clone(steps), func(a, b Step) bool { return a.Line == b.Line }))
		isPlain := len(a.Lists) == 1 && len(steps) > 2 && steps[0].Place == l.start && (lines == 1 || lines == len(steps)) && !strings.Contains(head, "{") && !isOtherTable
		switch {
		case len(steps) > 1 && l.Role != Unlabelled, isPlain:
			return Certain
		case len(steps) > 0 && !strings.Contains(head, "..") && !strings.Contains(head, "#"):
			likeness = Possible
		}
	}
	return likeness
}
