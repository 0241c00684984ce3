package graphfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
)

// Text returns a graph in the product's own form.
func Text(g *graph.Graph) []byte {
	var text []byte
	list := func(key string, names ...string) {
		for i, name := range names {
			names[i] = quoted(name)
		}
		text = append(text, strings.TrimSpace(key+": "+strings.Join(names, ", "))+"\n"...)
	}
	l := g.Listing()
	if l.Start != "" {
		list("start", l.Start)
	}
	for goals := range slices.Chunk(l.Goals, namesOnLine) {
		list("goal", goals...)
	}
	if len(l.Nodes) == 0 {
		list("nodes")
	}
	for names := range slices.Chunk(withoutEdges(g), namesOnLine) {
		list("nodes", names...)
	}
	for _, e := range l.Edges {
		arrow := "->"
		if e.BothWays {
			arrow = "--"
		}
		text = fmt.Appendf(text, "%s %s %s %v\n", quoted(e.From), arrow, quoted(e.To), e.Cost)
	}
	for _, n := range l.Nodes {
		if n.HasH {
			text = fmt.Appendf(text, "h(%s) = %v\n", quoted(n.Name), n.H)
		}
	}
	for _, n := range l.Nodes {
		if n.IsPlaced {
			text = fmt.Appendf(text, "at(%s) = %s, %s\n", quoted(n.Name), decimal(n.At.X), decimal(n.At.Y))
		}
	}
	return text
}

const namesOnLine = 20

func withoutEdges(g *graph.Graph) (names []string) {
	for n := range world.Node(len(g.Nodes())) {
		if len(g.Out(n))+len(g.In(n)) == 0 {
			names = append(names, g.Name(n))
		}
	}
	return names
}

func decimal(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// quoted leaves bare only a name of letters and digits.
func quoted(name string) string {
	if strings.Trim(name, "_") == "" || strings.ContainsFunc(name, func(c rune) bool { return c != '_' && !unicode.IsLetter(c) && !unicode.IsDigit(c) }) {
		return strconv.Quote(name)
	}
	return name
}

var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

// DOT returns a graph for Graphviz, whose y grows upwards.
func DOT(g *graph.Graph) []byte {
	id := func(name string) string { return `"` + dotEscapes.Replace(name) + `"` }
	l, text := g.Listing(), []byte("digraph {\n  rankdir=LR\n")
	for _, name := range withoutEdges(g) {
		text = fmt.Appendf(text, "  %s\n", id(name))
	}
	for _, n := range l.Nodes {
		var attributes []string
		if n.HasH {
			attributes = append(attributes, fmt.Sprintf(`h=%v, xlabel="h=%[1]v"`, n.H))
		}
		if n.IsPlaced {
			attributes = append(attributes, fmt.Sprintf(`pos="%s,%s"`, decimal(n.At.X), decimal(0-n.At.Y)))
		}
		if len(attributes) > 0 {
			text = fmt.Appendf(text, "  %s [%s]\n", id(n.Name), strings.Join(attributes, ", "))
		}
	}
	if l.Start != "" {
		text = fmt.Appendf(text, "  %s [start=true, style=bold]\n", id(l.Start))
	}
	for _, goal := range l.Goals {
		text = fmt.Appendf(text, "  %s [goal=true, peripheries=2]\n", id(goal))
	}
	for _, e := range l.Edges {
		direction := ""
		if e.BothWays {
			direction = ", dir=none"
		}
		text = fmt.Appendf(text, "  %s -> %s [label=%v%s]\n", id(e.From), id(e.To), e.Cost, direction)
	}
	return append(text, "}\n"...)
}
