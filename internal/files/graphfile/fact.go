package graphfile

import (
	"fmt"
	"regexp"
	"slices"

	"astarlab/internal/files/safefile"
	"astarlab/internal/world/graph"
)

// fact is one thing that a text states. Its numbers are as they were written.
type fact struct {
	kind     factKind
	way      way
	spelling spelling
	line     int32 // 0 if that is not known
	name     string
	to       string // of an edge
	value    string // the cost, which may be empty; the h; or x
	y        string
}

type factKind uint8

const (
	anEdge factKind = iota
	anH
	aPlace
	aPlaceWithYUp
	aNode // that is one even if no edge has it
	aStart
	aGoal
)

// way is which way an edge goes.
type way uint8

const (
	unsaid way = iota
	oneWay
	bothWays
)

func errorAt(line int32, format string, args ...any) error {
	if line == 0 {
		return fmt.Errorf(format, args...)
	}
	return safefile.LineError{Line: int(line), Err: fmt.Errorf(format, args...)}
}

// draft is what a reader has found, before the graph is made of it.
type draft struct {
	Reading
	facts  []fact
	source string // of DOT, which is whole if it is as it would be written
}

// mostFacts allows for all that can be said of each node.
const mostFacts = graph.MaxEdges + 4*graph.MaxNodes

func (d *draft) checkSize() error {
	if len(d.facts) > mostFacts {
		return graph.ErrTooManyEdges
	}
	return nil
}

// connects reports whether some edge goes on from where another ends, as a list of other things seldom does.
func connects(facts []fact) bool {
	sources := map[string]bool{}
	for _, f := range facts {
		if f.kind != anH && f.name != f.to {
			sources[f.name] = true
		}
	}
	return slices.ContainsFunc(facts, func(f fact) bool { return f.kind == anEdge && f.name != f.to && sources[f.to] })
}

// answerLabel is what the lines of an answer to an exercise begin with.
var answerLabel = regexp.MustCompile(`(?i)\b(path|route|order|expan\w+|visited|explored|closed|open|frontier|fringe|queue|stack|answer|solution|result|steps?)\b`)

// looksLikeEdges reports whether bare names and numbers are more like a graph than like a grid or an answer.
func looksLikeEdges(facts []fact) bool {
	hasEdges, areAlike := false, true
	for _, f := range facts {
		if f.kind != anEdge {
			continue
		}
		if f.name == f.to && len(f.name) == 1 && (f.value == "" || isNumber(f.name)) {
			return false
		}
		hasEdges = true
		areAlike = areAlike && f.value != "" && isNumber(f.name) == isNumber(f.to) && !answerLabel.MatchString(f.name)
	}
	return hasEdges && (areAlike || connects(facts))
}
