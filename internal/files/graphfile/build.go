package graphfile

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/words"
)

// builder makes a listing of facts.
type builder struct {
	graph.Listing
	index          map[string]int // in Nodes
	notes          []string
	unsaid, unpaid int // edges without a way, and without a cost
}

func (d *draft) build(hints Hints) (Reading, error) {
	b, r := &builder{index: map[string]int{}}, d.Reading
	err := checkPoints(d.facts)
	if err == nil {
		err = b.addEdges(d.facts, hints.Edges == BothWays)
	}
	if err == nil && hints.H != nil {
		err = b.addTable(hints.H)
	} else if err == nil {
		err = b.addH(d.facts)
	}
	if err == nil {
		err = b.addPlaces(d.facts)
	}
	if err == nil {
		r.Graph, err = b.finish(d.facts)
	}
	if err != nil {
		return Reading{IsSure: d.IsSure}, err
	}
	b.noteRepeats(r.Graph)
	r.HasChoice = b.unsaid > 0
	r.IsWhole = hints.H == nil && (r.IsWhole && len(b.notes) == 0 || r.IsDOT && bytes.Equal(DOT(r.Graph), []byte(d.source)))
	if !r.IsWhole {
		parts := slices.Concat([]string{"read as a graph of " + r.Graph.Size()}, r.Notes, b.assumptions(hints), b.notes)
		r.Notes = []string{strings.Join(parts, "; ")}
	}
	r.Notes = slices.Concat(r.Notes, b.noteOnTwins(), b.noteOnH())
	return r, nil
}

// node returns that of a name, which it adds if it is new.
func (b *builder) node(name string, line int32) (*graph.Node, error) {
	i, isKnown := b.index[name]
	if !isKnown {
		err := graph.CheckName(name)
		if len(b.Nodes) == graph.MaxNodes {
			err = graph.ErrTooManyNodes
		}
		if err != nil {
			return nil, errorAt(line, "%w", err)
		}
		i = len(b.Nodes)
		b.index[name], b.Nodes = i, append(b.Nodes, graph.Node{Name: name})
	}
	return &b.Nodes[i], nil
}

func (b *builder) has(name string) bool {
	_, isKnown := b.index[name]
	return isKnown
}

func (b *builder) addEdges(facts []fact, unsaidGoBothWays bool) error {
	for i, f := range facts {
		host.YieldAt(i)
		if f.kind != anEdge && f.kind != aNode {
			continue
		}
		_, err := b.node(f.name, f.line)
		if err == nil && f.kind == anEdge {
			err = b.addEdge(f, unsaidGoBothWays)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b *builder) addEdge(f fact, unsaidGoBothWays bool) error {
	_, err := b.node(f.to, f.line)
	if err != nil {
		return err
	}
	cost, err := ParseCost(cmp.Or(f.value, "1"))
	switch {
	case err != nil:
		return errorAt(f.line, "the cost from %s to %s: %w", quoted(f.name), quoted(f.to), err)
	case len(b.Edges) == graph.MaxEdges:
		return errorAt(f.line, "%w", graph.ErrTooManyEdges)
	}
	if f.way == unsaid {
		b.unsaid++
	}
	if f.value == "" {
		b.unpaid++
	}
	b.Edges = append(b.Edges, graph.Edge{From: f.name, To: f.to, Cost: cost, BothWays: f.way == bothWays || f.way == unsaid && unsaidGoBothWays})
	return nil
}

// addH makes a node of a name that no edge has, unless that is a misspelling of one that is left without an h.
func (b *builder) addH(facts []fact) error {
	var strangers []fact
	for _, f := range facts {
		if f.kind != anH {
			continue
		}
		if !b.has(f.name) {
			strangers = append(strangers, f)
		}
		n, err := b.node(f.name, f.line)
		if err != nil {
			return err
		}
		h, err := ParseCost(f.value)
		switch {
		case err != nil:
			return errorAt(f.line, "the h of %s: %w", quoted(f.name), err)
		case n.HasH && n.H != h:
			return errorAt(f.line, "%s has a second h: %v after %v", quoted(f.name), h, n.H)
		}
		n.H, n.HasH = h, true
	}
	if lacking := b.withoutH(); len(strangers) > 0 && len(lacking) > 0 {
		stranger, meant := likeliestMisspelling(strangers, lacking)
		return errorAt(stranger.line, "there is an h for %q, which no edge has, and none for %q: is one misspelt?", stranger.name, meant)
	}
	b.noteStrangers("an h", strangers)
	return nil
}

// likeliestMisspelling prefers two names that are each other's nearest, since a table may hold more than a graph needs.
func likeliestMisspelling(strangers []fact, lacking []string) (stranger fact, meant string) {
	meant = graph.NearestName(strangers[0].name, lacking)
	nearest := graph.NearestName(meant, namesOf(strangers))
	return strangers[slices.IndexFunc(strangers, func(f fact) bool { return f.name == nearest })], meant
}

func namesOf(facts []fact) (names []string) {
	for _, f := range facts {
		names = append(names, f.name)
	}
	return names
}

func (b *builder) withoutH() (names []string) {
	for _, n := range b.Nodes {
		if !n.HasH {
			names = append(names, n.Name)
		}
	}
	return names
}

func (b *builder) addPlaces(facts []fact) error {
	const farthest = 1e12
	var strangers []fact
	for _, f := range facts {
		if f.kind != aPlace && f.kind != aPlaceWithYUp {
			continue
		}
		if !b.has(f.name) {
			strangers = append(strangers, f)
		}
		n, err := b.node(f.name, f.line)
		x, errOfX := numberOf(f.value)
		y, errOfY := numberOf(f.y)
		switch {
		case err != nil:
			return err
		case errOfX != nil || errOfY != nil:
			return errorAt(f.line, "the place of %s: %w", quoted(f.name), cmp.Or(errOfX, errOfY))
		case max(x, -x, y, -y) > farthest:
			return errorAt(f.line, "the place of %s is past the limit of %s from 0", quoted(f.name), decimal(farthest))
		case f.kind == aPlaceWithYUp:
			y = 0 - y
		}
		n.At, n.IsPlaced = graph.Point{X: x, Y: y}, true
	}
	b.noteStrangers("a place", strangers)
	return nil
}

// finish gives the graph its start and its goals.
func (b *builder) finish(facts []fact) (*graph.Graph, error) {
	g, err := graph.New(b.Listing)
	if err != nil {
		return nil, err
	}
	for _, f := range facts {
		if f.kind != aStart && f.kind != aGoal {
			continue
		}
		switch _, err := g.Find(f.name); {
		case err != nil:
			return nil, errorAt(f.line, "the %s %w", map[factKind]string{aStart: "start", aGoal: "goal"}[f.kind], err)
		case f.kind == aGoal:
			b.Goals = append(b.Goals, f.name)
		case b.Start != "" && b.Start != f.name:
			return nil, errorAt(f.line, "a second start, %s, after %s: keep one", quoted(f.name), quoted(b.Start))
		default:
			b.Start = f.name
		}
	}
	return g.WithEnds(b.Start, b.Goals)
}

func (b *builder) noteStrangers(what string, strangers []fact) {
	if len(strangers) > 0 {
		b.notes = append(b.notes, "there is "+what+" but no edge for "+someNames(namesOf(strangers)))
	}
}

// noteRepeats names the first edge that has given way to a cheaper one between the same nodes.
func (b *builder) noteRepeats(g *graph.Graph) {
	var listed, kept graph.Cost
	for _, e := range b.Edges {
		listed += e.Cost + 1 // so that an edge of cost 0 counts
		if e.BothWays && e.From != e.To {
			listed += e.Cost + 1
		}
	}
	for _, a := range g.Arcs() {
		kept += a.Cost + 1
	}
	if listed == kept {
		return
	}
	costs := make(map[[2]world.Node]graph.Cost, len(g.Arcs()))
	for _, a := range g.Arcs() {
		costs[[2]world.Node{a.From, a.To}] = a.Cost
	}
	for _, e := range b.Edges {
		from, to := g.Named(e.From), g.Named(e.To)
		lowest := costs[[2]world.Node{from, to}]
		if e.BothWays {
			lowest = min(lowest, costs[[2]world.Node{to, from}])
		}
		if lowest < e.Cost {
			b.notes = append(b.notes, fmt.Sprintf("the edge between %s and %s is listed with the costs %v and %v, and the lower counts", quoted(e.From), quoted(e.To), e.Cost, lowest))
			return
		}
	}
}

func (b *builder) assumptions(hints Hints) (parts []string) {
	if b.unsaid > 0 && hints.Edges == "" {
		edge := "each edge" + words.If(b.unsaid < len(b.Edges), " without an arrow")
		parts = append(parts, edge+" goes one way, as listed (--edges both-ways changes that)")
	}
	if b.unpaid == len(b.Edges) && b.unpaid > 0 {
		parts = append(parts, "no edge has a cost, so each costs 1")
	} else if b.unpaid > 0 {
		parts = append(parts, "the cost is 1 for "+words.Count(b.unpaid, "edge")+" with none")
	}
	return parts
}

// noteOnTwins names a node that looks like another, but for how an accent is encoded, an unseen character or Markdown's emphasis.
func (b *builder) noteOnTwins() []string {
	for _, n := range b.Nodes {
		if seen := strings.Map(ifSeen, strings.Trim(n.Name, "*`")); seen != n.Name && b.has(seen) {
			return []string{fmt.Sprintf("%s and %s are two nodes: if they are one, type the name anew in each place", quoted(seen), quoted(n.Name))}
		}
		if composed := norm.NFC.String(n.Name); composed != n.Name && b.has(composed) {
			return []string{fmt.Sprintf("two nodes look like %s, and differ in how an accent is encoded: type the name anew in each place", quoted(composed))}
		}
	}
	return nil
}

func ifSeen(c rune) rune {
	if unicode.Is(unicode.Cf, c) {
		return -1
	}
	return c
}

func (b *builder) noteOnH() []string {
	lacking := b.withoutH()
	if len(lacking) == 0 {
		return nil
	}
	slices.Sort(lacking)
	return []string{"no h is given for " + someNames(lacking) + ", so it is 0 there" + words.If(len(lacking) == len(b.Nodes), " (--h FILE gives a table)")}
}

func someNames(names []string) string {
	const mostNamed = 12
	var items []string
	for _, name := range names[:min(len(names), mostNamed)] {
		items = append(items, quoted(name))
	}
	if len(names) > mostNamed {
		items = append(items, words.Thousands(len(names)-mostNamed)+" more")
	}
	return inWords(items)
}

func inWords(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}
