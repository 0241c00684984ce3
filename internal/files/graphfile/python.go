package graphfile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"astarlab/internal/world/graph"

	"go.starlark.net/syntax"
)

// binding is a value that a program gives a name, or that a JSON object has under a key.
type binding struct {
	name       string // empty for a bare literal
	value      syntax.Expr
	line       int32 // of the statement, from which the lines of the value count
	isIndented bool
	way        way // that the wrapper of a graph names
}

func (b binding) lineOf(e syntax.Expr) int32 { return b.line + syntax.Start(e).Line - 1 }

// title names it in a message.
func (b binding) title() string {
	return fmt.Sprintf("%s in line %d", cmp.Or(b.name, "that"), b.lineOf(b.value))
}

// finding is a binding that has been read as a graph, or as h.
type finding struct {
	binding
	facts []fact
	err   error // of the first entry that does not fit
}

// program is Python or JSON.
type program struct {
	draft
	bindings      []binding
	changes       map[string]int32 // the first line that changes each dict or list
	firstBuilding int32            // the first line such as graph['A'] = …
	firstAddEdge  int32            // the first line such as g.add_edge('A', 'B')
	nodes         map[string]bool
	isScene       bool // whose start, goal and settings would be lost here
}

func readPython(source string, hints Hints, isOnlyH bool) (draft, error) {
	p := &program{changes: map[string]int32{}, nodes: map[string]bool{}}
	broken := p.parse(source)
	var err error
	if !isOnlyH {
		err = p.takeGraph(hints)
	}
	if p.isScene && !isOnlyH {
		broken = errors.New("is a scene, and no plain JSON: take out what has been put around it or into it")
	}
	if broken != nil {
		p.IsSure = true
		return p.draft, broken
	}
	if err == nil && hints.H == nil {
		err = p.takeH(isOnlyH)
	}
	if err == nil && isOnlyH && len(p.facts) == 0 {
		err = ErrNoGraph
	}
	if err == nil {
		p.takeEnds(aStart, "start", "source", "initial")
		p.takeEnds(aGoal, "goal", "goals", "target", "end", "destination")
		p.takePlaces()
	}
	return p.draft, err
}

// parse returns the error of the first statement that looks like a graph and is no literal.
func (p *program) parse(source string) (broken error) {
	for _, s := range statementsOf(source) {
		head := s.text[:min(len(s.text), 400)]
		if changed := change.FindStringSubmatch(head); changed != nil && p.changes[changed[1]+changed[2]] == 0 {
			p.changes[changed[1]+changed[2]] = s.line
		}
		if p.firstBuilding == 0 && building.MatchString(head) {
			p.firstBuilding = s.line
		}
		if p.firstAddEdge == 0 && addEdge.MatchString(head) {
			p.firstAddEdge = s.line
		}
		names, text := "", s.text
		if found := assignment.FindStringSubmatch(head); found != nil {
			names, text, s.line = found[1], text[len(found[0]):], s.line+int32(strings.Count(found[0], "\n"))
		} else if !bareLiteral.MatchString(head) {
			continue
		}
		if s.entries > mostFacts {
			return errorAt(s.line, "%w", graph.ErrTooManyEdges)
		}
		value, err := (&syntax.FileOptions{}).ParseExpr("", text, 0)
		if mistake, isOne := errors.AsType[syntax.Error](err); isOne && broken == nil && likeAGraph.MatchString(text[:min(len(text), 400)]) {
			broken = errorAt(s.line+mistake.Pos.Line-1, "the dict cannot be read: %.80s", mistake.Msg)
		}
		if err != nil {
			continue
		}
		b := binding{value: value, line: s.line, isIndented: s.isIndented}
		if call, isCall := value.(*syntax.CallExpr); isCall && isUndirected(call) {
			b.way = bothWays
		}
		targets := strings.Split(names, ",")
		values, _ := itemsOf(value)
		for i, name := range targets {
			if len(targets) > 1 && len(values) == len(targets) {
				b.value = values[i]
			}
			b.name = strings.TrimSpace(name)
			p.bind(b, 0)
		}
	}
	return broken
}

// bind takes each key of an object such as {"graph": …, "start": "S"} as a name of its own.
func (p *program) bind(b binding, depth int) {
	entries, _ := entriesOf(b.value)
	isWrapper := depth < 3 && len(entries) < 20 && slices.ContainsFunc(entries, func(e entry) bool {
		key, inner := textOf(e.key), binding{name: textOf(e.key), value: e.value}
		isEnd := isAmong(key, "start", "goal") && textOf(e.value) != "" && !isNumber(textOf(e.value))
		_, isDict := entriesOf(e.value)
		f, holdsGraph := inner.asGraph()
		isNamed := isAmong(key, "edges", "links", "graph") || isDict && graphName.MatchString(key)
		return isEnd || holdsGraph && (f.err == nil || isDict) && (isNamed && !inner.isWeighted() || isDict && connects(f.facts))
	})
	if !isWrapper {
		p.bindings = append(p.bindings, b)
		return
	}
	for _, e := range entries {
		p.isScene = p.isScene || textOf(e.key) == "give-up"
		if isAmong(textOf(e.key), "directed") {
			b.way = map[string]way{"true": oneWay, "false": bothWays}[identOf(e.value)]
		}
	}
	for _, e := range entries {
		b.name, b.value = textOf(e.key), e.value
		p.bind(b, depth+1)
	}
}

// isWeighted reports whether a dict begins as the neighbours {"A": {"weight": 3}} do, which are no graph of their own.
func (b binding) isWeighted() bool {
	entries, _ := entriesOf(b.value)
	if len(entries) == 0 {
		return false
	}
	inner, _ := entriesOf(entries[0].value)
	return slices.ContainsFunc(inner, func(e entry) bool { return isAmong(textOf(e.key), costWords...) })
}

// only picks among several findings those that are not indented, and refuses if that leaves more than one.
func (p *program) only(all []finding, what, advice string) (finding, error) {
	outer := slices.DeleteFunc(slices.Clone(all), func(f finding) bool { return f.isIndented })
	if len(outer) == 0 {
		outer = all
	}
	same := func(a, b fact) bool { return a.name == b.name && a.to == b.to && a.value == b.value }
	for _, f := range outer[1:] {
		if !slices.EqualFunc(f.facts, outer[0].facts, same) {
			return f, errorAt(f.lineOf(f.value), "a second %s, after %s: %s", what, outer[0].title(), advice)
		}
	}
	f := outer[0]
	if line := p.changes[f.name]; line > 0 {
		return f, errorAt(line, "this changes %s, and no code is run: make the change in line %d", f.name, f.line)
	}
	if len(all) > 1 {
		p.Notes = append(p.Notes, "the "+what+" is "+f.title())
	}
	return f, f.err
}

func (p *program) takeGraph(hints Hints) error {
	var connected, others []finding
	for _, b := range p.bindings {
		f, isOne := b.asGraph()
		_, isDict := entriesOf(b.value)
		isNamed := hints.Edges != "" || graphName.MatchString(b.name)
		switch {
		case !isOne || answerLabel.MatchString(b.name) && !isNamed:
		case !isDict && !isNamed && (!looksLikeEdges(f.facts) || f.facts[0].value == "" || isNumber(f.facts[0].name)):
		case !isDict && hints.Edges == "" && isMatrix(f.facts):
		case connects(f.facts):
			connected = append(connected, f)
		case isNamed || looksLikeEdges(f.facts):
			others = append(others, f)
		}
	}
	if len(connected) == 0 {
		connected = others
	}
	if len(connected) == 0 && p.firstBuilding > 0 || p.firstAddEdge > 0 {
		p.IsSure = true
		return errorAt(cmp.Or(p.firstAddEdge, p.firstBuilding), "this builds a graph, and no code is run: write it as one dict, or as an edge a line")
	}
	if len(connected) == 0 {
		return ErrNoGraph
	}
	f, err := p.only(connected, "graph", "a file holds one")
	_, p.IsSure = entriesOf(f.value)
	p.facts, p.IsSure = f.facts, p.IsSure || f.name != ""
	for _, f := range p.facts {
		p.nodes[f.name] = true
		if f.kind == anEdge {
			p.nodes[f.to] = true
		}
	}
	return err
}

// isMatrix reports whether triples are three rows of numbers with 0 on the diagonal.
func isMatrix(rows []fact) bool {
	return len(rows) == 3 && rows[0].name == "0" && rows[1].to == "0" && rows[2].value == "0"
}

var (
	graphName = regexp.MustCompile(`(?i)graph|edges|links|roads|adj`)
	hName     = regexp.MustCompile(`(?i)heur|estimat|straight|sld|(^|[._])h([\d_]|n?$|val|table|dist)`)
)

// takeH prefers a dict whose name says so to others of numbers, such as a search's own g.
func (p *program) takeH(isOnlyH bool) error {
	var named, others []finding
	for _, b := range p.bindings {
		f, isOne := b.asH()
		known := len(slices.DeleteFunc(namesOf(f.facts), func(name string) bool { return !p.nodes[name] }))
		switch {
		case !isOne:
		case hName.MatchString(b.name):
			named = append(named, f)
		case isOnlyH || known > 0 && slices.ContainsFunc(f.facts, func(f fact) bool { return !isNoEdge(f.value) }):
			others = append(others, f)
		}
	}
	if len(named) == 0 {
		named = others
	}
	if len(named) == 0 {
		p.noteOtherH()
		return nil
	}
	f, err := p.only(named, "table of h", "keep one, or give it with --h")
	if !hName.MatchString(f.name) && f.name != "" && len(others) == 1 {
		p.Notes = append(p.Notes, "took "+f.title()+" for h")
	}
	p.facts = append(p.facts, f.facts...)
	return err
}

// noteOtherH names what looks like h in a program that has no dict of it.
func (p *program) noteOtherH() {
	const advice = "h is read only from a dict of its own"
	for _, b := range p.bindings {
		if items, _ := itemsOf(b.value); len(items) > 1 && hName.MatchString(b.name) && !b.isIndented {
			p.Notes = append(p.Notes, "left out "+b.title()+", since "+advice)
			return
		}
	}
	// Among small letters, h is a node like any other.
	for _, key := range []string{"h", "heuristic"} {
		if p.nodes[key] && !p.nodes["g"] {
			p.Notes = append(p.Notes, "took the key "+key+" for a node, since "+advice)
		}
	}
}

var endSuffix = regexp.MustCompile(`^self\.|_?(node|state|city|vertex)s?$`)

// takeEnds takes the last assignment of those that are least indented. Under the first name it is taken even if it is no node,
// so that a misspelling is refused.
func (p *program) takeEnds(kind factKind, names ...string) {
	var taken []fact
	var from binding
	for _, b := range p.bindings {
		name := endSuffix.ReplaceAllString(strings.ToLower(b.name), "")
		if !slices.Contains(names, name) || b.isIndented && !from.isIndented && taken != nil {
			continue
		}
		items, isList := itemsOf(b.value)
		if !isList {
			items = []syntax.Expr{b.value}
		}
		var ends []fact
		for _, item := range items {
			if text := textOf(item); p.nodes[text] || strings.HasPrefix(name, names[0]) && text != "" && (!isNumber(text) || !b.isIndented && !isList && isNumber(p.facts[0].name)) {
				ends = append(ends, fact{kind: kind, line: b.lineOf(item), name: text})
			}
		}
		if len(ends) > 0 && taken != nil && ends[0].name != taken[0].name {
			p.Notes = slices.DeleteFunc(p.Notes, func(note string) bool { return strings.HasPrefix(note, "the "+names[0]) })
			p.Notes = append(p.Notes, fmt.Sprintf("the %s is that of line %d", names[0], ends[0].line))
		}
		if len(ends) > 0 {
			taken, from = ends, b
		}
	}
	p.facts = append(p.facts, taken...)
}

var placesName = regexp.MustCompile(`(?i)pos|coord|locat|place|xy`)

// takePlaces reads a dict of pairs of numbers, whose y grows upwards as in a plot.
func (p *program) takePlaces() {
	for _, b := range p.bindings {
		entries, _ := entriesOf(b.value)
		for _, e := range entries {
			xy, _ := itemsOf(e.value)
			if len(xy) == 2 && p.nodes[textOf(e.key)] && isNumber(textOf(xy[0])) && isNumber(textOf(xy[1])) && placesName.MatchString(b.name) {
				p.facts = append(p.facts, fact{kind: aPlaceWithYUp, line: b.lineOf(e.key), name: textOf(e.key), value: textOf(xy[0]), y: textOf(xy[1])})
			}
		}
	}
}
