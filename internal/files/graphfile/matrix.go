package graphfile

import (
	"slices"
	"strconv"
	"strings"
)

// matrix is the headings of a table of costs, whose rows are where edges come from.
type matrix struct {
	separator rune
	names     []string
	hasRow    map[string]bool // of each name
}

func isNoEdge(cell string) bool {
	n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return err == nil && n == 0 || isAmong(cell, "", "-", "–", "—", "--", ".", "x", "_", "none", "null", "n/a", "na") || isAmong(cell, infinities...)
}

func areCosts(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isNumber(cell) && !isNoEdge(cell) })
}

// matrixOf reads a line of names, if the next is a row of one of them.
func matrixOf(cells, next []string, separator rune) (m matrix, isOne bool) {
	if len(cells) < 2 || len(next) == 0 {
		return m, false
	}
	hasCorner := len(next) <= len(cells) && cells[0] != next[0]
	hasEmptyCorner := cells[0] == ""
	if hasCorner {
		if cells[0] != "" && len(cells) <= 3 && slices.ContainsFunc(cells, isNumber) || isNumber(cells[0]) {
			return m, false // these are edges
		}
		cells = cells[1:]
	}
	isFull := len(next) == len(cells)+1 || hasCorner && separator != ' ' && len(next) <= len(cells)
	label := strings.TrimSuffix(next[0], ":")
	isRow := slices.Contains(cells, label) && areCosts(next[1:])
	// Under an empty corner, a row with a slip in it is one too, so that the slip is named.
	isBadRow := hasEmptyCorner && isAmong(label, cells...) && kindOfWord(label) == word && slices.ContainsFunc(next, isNumber)
	if !isFull || !isRow && !isBadRow || slices.Contains(cells, "") {
		return m, false
	}
	if len(cells) == 2 && isNumber(cells[0]) && !hasCorner && !isNoEdge(next[1]) {
		return m, false // a line of sizes, and an edge
	}
	m = matrix{separator, cells, map[string]bool{}}
	for _, name := range cells {
		m.hasRow[name] = false
	}
	return m, len(m.hasRow) == len(cells)
}

// row returns the facts of a line. It is no row if it neither begins with a name of the columns nor holds only costs.
func (m *matrix) row(l line) (facts []fact, isOne bool, err error) {
	cells := cellsOf(l.text, m.separator)
	from := strings.TrimSuffix(cells[0], ":")
	hasRow, isNamed := m.hasRow[from]
	isFull := len(cells) == len(m.names)+1
	switch {
	case !isNamed && isFull && roleOf(from) == hRole:
		return hAcross(m.names, cells[1:]), true, nil
	case !isNamed && isFull && areCosts(cells[1:]):
		return nil, true, errorAt(l.number, "the matrix has a row for %.40q, and no column", from)
	case !isNamed || hasRow && !isFull:
		return nil, false, nil
	case hasRow:
		return nil, true, errorAt(l.number, "the matrix has a second row for %s", quoted(from))
	case len(cells) > len(m.names)+1 || !isFull && m.separator == ' ':
		return nil, true, errorAt(l.number, "the matrix has %d columns, and the row of %s has %d", len(m.names), quoted(from), len(cells)-1)
	}
	m.hasRow[from] = true
	facts = append(facts, fact{kind: aNode, spelling: inTable, name: from})
	for i, cell := range cells[1:] {
		switch to := m.names[i]; {
		case m.isH(i) && cell != "":
			facts = append(facts, fact{kind: anH, spelling: inTable, name: from, value: cell})
		case cell != "0" && !isNoEdge(cell):
			facts = append(facts, fact{spelling: inTable, name: from, to: to, value: cell})
		}
	}
	return facts, true, nil
}

// isH reports whether a column is the last, and holds h. Among small letters, h is a node.
func (m *matrix) isH(column int) bool {
	name := m.names[column]
	return column == len(m.names)-1 && name != "H" && roleOf(name) == hRole && (name != "h" || strings.ToLower(m.names[0]) != m.names[0])
}

// nodes are those of the columns, which need have no row.
func (m *matrix) nodes() (facts []fact) {
	for i, name := range m.names {
		if !m.isH(i) {
			facts = append(facts, fact{kind: aNode, spelling: inTable, name: name})
		}
	}
	return facts
}

// hAcross reads h that stands in a row under a row of names.
func hAcross(names, values []string) (facts []fact) {
	for i, value := range values {
		facts = append(facts, fact{kind: anH, spelling: inTable, name: names[i], value: value})
	}
	return facts
}

// hUnder reads two lines such as "Node S A G" and "h 5 3 0". In a file of h alone they need no labels.
func hUnder(names, values []string, isOnlyH bool) []fact {
	isLabelled := len(values) > 2 && values[0] != "H" && roleOf(values[0]) == hRole
	if isLabelled {
		values = values[1:]
		if len(names) == len(values)+1 {
			names = names[1:]
		}
	}
	areNumbered := slices.ContainsFunc(names, isNumber) && (!isLabelled || len(names) <= 2)
	if !isLabelled && !isOnlyH || len(names) != len(values) || areNumbered || slices.ContainsFunc(values, func(v string) bool { return !isNumber(v) }) {
		return nil
	}
	return hAcross(names, values)
}
