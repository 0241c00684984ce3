package graphfile

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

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
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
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

var (
	units      = []string{"km", "m", "mi", "miles", "min"}
	infinities = []string{"inf", "infinity", "∞", "nan"}
)

func isAmong(word string, among ...string) bool {
	return slices.ContainsFunc(among, func(other string) bool { return strings.EqualFold(word, other) })
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// isNumber reports whether a text is meant as one, even if it can be no cost.
func isNumber(text string) bool {
	digits := strings.TrimLeft(text, "+-−$€")
	if digits == "" || !isDigit(digits[0]) && digits[0] != '.' {
		return isAmong(digits, infinities...)
	}
	_, err := strconv.ParseFloat(strings.ReplaceAll(withoutUnit(digits), ",", "."), 64)
	return err == nil || thousands.MatchString(digits)
}

func withoutUnit(text string) string {
	number := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	if isAmong(text[len(number):], units...) {
		return strings.TrimSpace(number)
	}
	return text
}

var thousands = regexp.MustCompile(`^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$`)

// numberOf takes a decimal comma, unless that could as well set thousands apart.
func numberOf(text string) (float64, error) {
	plain := withoutUnit(strings.TrimLeft(strings.Replace(text, "−", "-", 1), "$€"))
	if strings.Contains(plain, ",") && thousands.MatchString(plain) {
		if strings.Count(plain, ",") == 1 && !strings.Contains(plain, ".") {
			return 0, fmt.Errorf("%s could be %s or %s: write one of those", text, strings.Replace(plain, ",", "", 1), strings.Replace(plain, ",", ".", 1))
		}
		plain = strings.ReplaceAll(plain, ",", "")
	}
	n, err := strconv.ParseFloat(strings.Replace(plain, ",", ".", 1), 64)
	switch {
	case isAmong(strings.TrimLeft(plain, "+-"), infinities...):
		return 0, fmt.Errorf("%s is no number up to 1,000,000,000", text)
	case err != nil:
		return 0, fmt.Errorf("%.40q is no number", text)
	}
	return n, nil
}

// checkPoints refuses 1.200 among decimal commas, where it may mean 1200.
func checkPoints(facts []fact) error {
	if !slices.ContainsFunc(facts, func(f fact) bool { return strings.Contains(f.value, ",") && !thousands.MatchString(f.value) }) {
		return nil
	}
	for _, f := range facts {
		if !strings.Contains(f.value, ",") && thousands.MatchString(strings.ReplaceAll(f.value, ".", ",")) {
			return errorAt(f.line, "among decimal commas, %s could be %s or %s: write one of those", f.value, strings.ReplaceAll(f.value, ".", ""), strings.ReplaceAll(f.value, ".", ","))
		}
	}
	return nil
}

// ParseCost reads a cost or an h as a person types it.
func ParseCost(text string) (graph.Cost, error) {
	n, err := numberOf(text)
	if err != nil {
		return 0, err
	}
	return graph.CostOf(n)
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
