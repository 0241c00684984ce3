package graphfile

import (
	"cmp"
	"slices"

	"go.starlark.net/syntax"
)

// collect reads each of so many parts of a value. It is of that shape if no more of them fail than fit, or if its edges connect.
func (b binding) collect(count int, what string, read func(i int, f *finding) (misfit syntax.Expr)) (f finding, isOne bool) {
	f.binding = b
	misfits := 0
	for i := range count {
		misfit := read(i, &f)
		if misfit != nil && f.err == nil {
			f.err = errorAt(b.lineOf(misfit), "%s; no code is run", what)
		}
		if misfit != nil {
			misfits++
		}
	}
	return f, len(f.facts) > 0 && (2*misfits <= count || connects(f.facts) && !b.isIndented)
}

// asGraph reads a dict of each node's neighbours, a dict of costs by pairs of nodes, or a list of edges.
func (b binding) asGraph() (f finding, isOne bool) {
	if items, isList := itemsOf(b.value); isList {
		return b.collect(len(items), "an edge is two names and a number", func(i int, f *finding) syntax.Expr { return f.addEdge(items[i], nil) })
	}
	entries, _ := entriesOf(b.value)
	listed := map[string]bool{}
	f, isOne = b.collect(len(entries), "a neighbour is a name in quotes, and its cost a number", func(i int, f *finding) syntax.Expr {
		name := textOf(entries[i].key)
		if name == "" {
			return f.addEdge(entries[i].key, entries[i].value)
		}
		if listed[name] && f.err == nil {
			f.err = errorAt(b.lineOf(entries[i].key), "%s is a key twice, and Python would drop its first neighbours: join the two", quoted(name))
		}
		listed[name] = true
		return f.addNeighbours(name, entries[i])
	})
	hasEdges := slices.ContainsFunc(f.facts, func(f fact) bool { return f.kind == anEdge })
	return f, hasEdges && (isOne || graphName.MatchString(b.name)) && !placesName.MatchString(b.name)
}

// addEdge reads ('A', 'B', 3) or {"from": "A", "to": "B"}. The cost may stand apart.
func (f *finding) addEdge(e, cost syntax.Expr) (misfit syntax.Expr) {
	fields := fieldsOf(e)
	edge := fact{way: f.way, line: f.lineOf(e), name: fields[fromRole], to: fields[toRole], value: fields[costRole]}
	if items, _ := itemsOf(e); len(items) == 2 || len(items) == 3 && cost == nil {
		edge.name, edge.to = textOf(items[0]), textOf(items[1])
		if len(items) == 3 {
			cost = items[2]
		}
	}
	if cost != nil {
		edge.value = costIn(cost)
	}
	if edge.name == "" || edge.to == "" || cost != nil && !isNumber(edge.value) {
		return e
	}
	f.facts = append(f.facts, edge)
	return nil
}

// costIn reads 3, or {"weight": 3}.
func costIn(e syntax.Expr) string {
	if entries, isDict := entriesOf(e); isDict {
		fields := fieldsOf(e)
		if len(entries) == 0 {
			return "1"
		}
		return fields[costRole]
	}
	return valueOf(e)
}

func (f *finding) addNeighbours(name string, node entry) (misfit syntax.Expr) {
	f.facts = append(f.facts, fact{kind: aNode, line: f.lineOf(node.key), name: name})
	neighbours, isDict := entriesOf(node.value)
	items, isList := itemsOf(node.value)
	if !isDict && !isList && !isNothing(node.value) {
		return node.value
	}
	add := func(at syntax.Expr, to, cost string, hasCost bool) {
		if to == "" || hasCost && !isNumber(cost) {
			misfit = cmp.Or(misfit, at)
		}
		f.facts = append(f.facts, fact{way: f.way, line: f.lineOf(at), name: name, to: to, value: cost})
	}
	for _, neighbour := range neighbours {
		add(neighbour.key, textOf(neighbour.key), costIn(neighbour.value), true)
	}
	// ('A', 1) alone is one neighbour, whose list has been left out.
	if len(items) == 2 && !isNumber(textOf(items[0])) && textOf(items[0]) != "" && isNumber(textOf(items[1])) && !isNumber(name) {
		items = []syntax.Expr{node.value}
	}
	for _, item := range items {
		pair, isPair := itemsOf(item)
		single, isObject := entriesOf(item)
		switch fields := fieldsOf(item); {
		case isPair && len(pair) == 2 && isNumber(textOf(pair[0])) && !isNumber(valueOf(pair[1])): // as a heap takes them
			add(item, textOf(pair[1]), textOf(pair[0]), true)
		case isPair && len(pair) == 2:
			add(item, textOf(pair[0]), costIn(pair[1]), true)
		case isObject && len(single) == 1 && isNumber(valueOf(single[0].value)):
			add(item, textOf(single[0].key), valueOf(single[0].value), true)
		case isObject:
			add(item, cmp.Or(fields[toRole], fields[nodeRole]), fields[costRole], false)
		default:
			add(item, textOf(item), "", false)
		}
	}
	return misfit
}

// asH reads a dict of numbers, or a list of objects such as {"id": "A", "h": 3}.
func (b binding) asH() (f finding, isOne bool) {
	const what = "an h is a number, for a name in quotes"
	add := func(f *finding, at syntax.Expr, name, value string) syntax.Expr {
		if name == "" || !isNumber(value) {
			return at
		}
		f.facts = append(f.facts, fact{kind: anH, line: b.lineOf(at), name: name, value: value})
		return nil
	}
	if items, isList := itemsOf(b.value); isList && isAmong(b.name, "nodes") {
		f, _ = b.collect(len(items), what, func(i int, f *finding) syntax.Expr {
			if fields := fieldsOf(items[i]); fields[hRole] != "" {
				return add(f, items[i], fields[nodeRole], fields[hRole])
			}
			return nil
		})
		f.name = "h"
		return f, len(f.facts) > 0
	}
	entries, _ := entriesOf(b.value)
	f, isOne = b.collect(len(entries), what, func(i int, f *finding) syntax.Expr {
		return add(f, entries[i].key, textOf(entries[i].key), valueOf(entries[i].value))
	})
	// Under such a name, a dict of what is worked out is an h that cannot be read.
	return f, isOne || len(entries) > 1 && textOf(entries[0].key) != "" && hName.MatchString(b.name)
}
