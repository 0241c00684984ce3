package graphfile

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"
	"gonum.org/v1/gonum/graph/formats/dot/ast"

	"astarlab/internal/world/graph"
)

var (
	dotStart  = regexp.MustCompile(`(?im)(?:^|\r)[ \t]*(?:/\*.*\*/\s*)?((?:strict\s+)?(?:di)?graph(?:\s*"[^"\n]*"|\s+[\pL\d_.]+)?\s*\{)`)
	dotError  = regexp.MustCompile(`(?s)^(\d+):\d+: error: .*got: (.*)`)
	dotArrow  = regexp.MustCompile(`->`)
	unescapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`, standIn, "\ufffd")
)

// BeginsAsDOT reports whether the first bytes of a text hold the head of a graph in DOT.
func BeginsAsDOT(head []byte) bool { return dotStart.Match(head) }

// standIn is in no name. It takes the place of the replacement character, which the parser refuses.
const standIn = "\x01"

// attributes are those of a node or an edge, by their keys.
type attributes map[string]string

// dotKeys are those that count.
var dotKeys = []string{"cost", "label", "weight", "dir", "h", "pos", "start", "goal"}

func (a attributes) with(more []*ast.Attr) attributes {
	if len(more) == 0 {
		return a
	}
	all := make(attributes, len(a)+1)
	maps.Copy(all, a)
	for _, attribute := range more {
		if key := strings.ToLower(dotText(attribute.Key)); slices.Contains(dotKeys, key) {
			all[key] = strings.TrimSpace(dotText(attribute.Val))
		}
	}
	return all
}

// dotText takes off the quotes, or the angle brackets.
func dotText(id string) string {
	switch id[0] {
	case '"':
		return unescapes.Replace(id[1 : len(id)-1])
	case '<':
		return id[1 : len(id)-1]
	}
	return id
}

// dotReader walks the statements. They do not know their lines, so a bad value is looked for in the source.
type dotReader struct {
	draft
	isSeen map[string]bool
	h      map[string]int // the index of each node's fact, since a later statement replaces it
}

// dotScope is the defaults that hold in a graph or a subgraph.
type dotScope struct {
	defaults [3]attributes // by ast.Kind
	depth    int
}

func readDOT(source string) (draft, error) {
	r := &dotReader{draft: draft{source: source}, isSeen: map[string]bool{}, h: map[string]int{}}
	r.IsSure, r.IsDOT = true, true
	const spare = 10_000 // in comments and labels
	if strings.Count(source, "->")+strings.Count(source, " -- ") > graph.MaxEdges+spare || strings.Count(source, "{") > graph.MaxEdges {
		return r.draft, graph.ErrTooManyEdges
	}
	start := 0
	if found := dotStart.FindStringSubmatchIndex(source); found != nil {
		start = found[2]
	}
	file, err := dot.ParseString(strings.Repeat("\n", strings.Count(source[:start], "\n")) + strings.ReplaceAll(source[start:], "\ufffd", standIn) + "\n")
	switch {
	case err != nil:
		err = r.explain(err)
	case len(file.Graphs) > 1:
		err = errors.New("the DOT holds several graphs: keep one")
	default:
		_, err = r.statements(file.Graphs[0].Stmts, dotScope{})
	}
	return r.draft, err
}

func (r *dotReader) explain(err error) error {
	if parts := dotError.FindStringSubmatch(err.Error()); parts != nil {
		line, _ := strconv.Atoi(parts[1]) // it is digits
		if parts[2] == "end-of-file" {
			return errors.New("the DOT is cut short: a } is missing")
		}
		return errorAt(int32(line), "the DOT cannot be read at %.60s", strings.TrimPrefix(parts[2], "unknown/invalid token "))
	}
	if strings.Contains(err.Error(), "contains directed edge") {
		return errorAt(r.lineOf(dotArrow), "in DOT a graph has only -- edges: write digraph for ->")
	}
	return errorAt(0, "the DOT cannot be read: %.200s", err)
}

func (r *dotReader) lineOf(pattern *regexp.Regexp) int32 {
	found := pattern.FindStringIndex(r.source)
	if found == nil {
		return 0
	}
	return 1 + int32(strings.Count(r.source[:found[0]], "\n"))
}

// add fails at once for a value that is no cost, while its key is known.
func (r *dotReader) add(f fact, key string) error {
	r.facts = append(r.facts, f)
	if f.value == "" || f.kind == aPlaceWithYUp {
		return r.checkSize()
	}
	_, err := ParseCost(f.value)
	if err == nil {
		return r.checkSize()
	}
	value := regexp.QuoteMeta(strings.ToValidUTF8(f.value[:min(len(f.value), 20)], ""))
	return errorAt(r.lineOf(regexp.MustCompile(`(?i)\b`+key+`"?\s*=\s*"?\s*`+value)), "the %s of %s: %w", key, inWords(endsOf(f)), err)
}

func endsOf(f fact) []string {
	if f.kind == anEdge {
		return []string{"the edge between " + quoted(f.name), quoted(f.to)}
	}
	return []string{quoted(f.name)}
}

// statements returns the nodes that they name, which are the ends of an edge to a subgraph.
func (r *dotReader) statements(all []ast.Stmt, scope dotScope) (names []string, err error) {
	const deepest = 50
	if scope.depth++; scope.depth > deepest {
		return nil, errorAt(0, "the limit of subgraphs inside each other is %d", deepest)
	}
	for _, statement := range all {
		var named []string
		switch s := statement.(type) {
		case *ast.AttrStmt:
			scope.defaults[s.Kind] = scope.defaults[s.Kind].with(s.Attrs)
		case *ast.NodeStmt:
			own := attributes{}.with(s.Attrs)
			named, err = r.vertex(s.Node, scope)
			if own["h"] == "" { // with one, the name may be a misspelling
				r.facts = append(r.facts, fact{kind: aNode, name: dotText(s.Node.ID)})
			}
			err = cmp.Or(err, r.describe(dotText(s.Node.ID), own))
		case *ast.EdgeStmt:
			named, err = r.edges(s, scope)
		case *ast.Subgraph:
			named, err = r.statements(s.Stmts, scope)
		}
		if err != nil {
			return nil, err
		}
		if scope.depth > 1 {
			names = append(names, named...)
		}
	}
	return names, nil
}

func (r *dotReader) vertex(v ast.Vertex, scope dotScope) ([]string, error) {
	node, isNode := v.(*ast.Node)
	if !isNode {
		return r.statements(v.(*ast.Subgraph).Stmts, scope)
	}
	name := dotText(node.ID)
	if r.isSeen[name] {
		return []string{name}, nil
	}
	r.isSeen[name] = true
	if len(r.isSeen) > graph.MaxNodes {
		return nil, graph.ErrTooManyNodes
	}
	return []string{name}, r.describe(name, scope.defaults[ast.NodeKind])
}

func (r *dotReader) describe(name string, a attributes) (err error) {
	if a["h"] != "" {
		if earlier, isGiven := r.h[name]; isGiven {
			r.facts[earlier].value = a["h"]
		}
		r.h[name] = len(r.facts)
		err = r.add(fact{kind: anH, name: name, value: a["h"]}, "h")
	}
	if a["pos"] != "" {
		x, y, _ := strings.Cut(strings.TrimSuffix(a["pos"], "!"), ",")
		y, _, _ = strings.Cut(y, ",")
		r.facts = append(r.facts, fact{kind: aPlaceWithYUp, name: name, value: strings.TrimSpace(x), y: strings.TrimSpace(y)})
	}
	if isAmong(a["start"], "true") {
		r.facts = append(r.facts, fact{kind: aStart, name: name})
	}
	if isAmong(a["goal"], "true") {
		r.facts = append(r.facts, fact{kind: aGoal, name: name})
	}
	return cmp.Or(err, r.checkSize())
}

func (r *dotReader) edges(s *ast.EdgeStmt, scope dotScope) (names []string, err error) {
	a, key := scope.defaults[ast.EdgeKind].with(s.Attrs), "weight"
	if a["cost"] != "" {
		key = "cost"
	} else if isNumber(a["label"]) {
		key = "label"
	}
	sources, err := r.vertex(s.From, scope)
	names = sources
	for e := s.To; e != nil && err == nil; e = e.To {
		var targets []string
		targets, err = r.vertex(e.Vertex, scope)
		edge := fact{way: bothWays, value: a[key]}
		if dir := a["dir"]; dir == "forward" || dir == "back" || e.Directed && dir != "both" && dir != "none" {
			edge.way = oneWay
		}
		for i := 0; i < len(sources)*len(targets) && err == nil; i++ {
			edge.name, edge.to = sources[i/len(targets)], targets[i%len(targets)]
			if a["dir"] == "back" {
				edge.name, edge.to = edge.to, edge.name
			}
			err = r.add(edge, key)
		}
		sources, names = targets, append(names, targets...)
	}
	return names, err
}
