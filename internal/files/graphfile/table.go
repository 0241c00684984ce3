package graphfile

import (
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"
)

// separatorOf returns what stands between the cells of a line: a space, if nothing else does.
func separatorOf(text string) rune {
	if strings.Contains(text, `"`) {
		text = inQuotes.ReplaceAllString(text, "")
	}
	for _, separator := range "\t|;," {
		if strings.ContainsRune(text, separator) {
			return separator
		}
	}
	return ' '
}

var (
	inQuotes = regexp.MustCompile(`"[^"]*"`)
	wideGap  = regexp.MustCompile(`\s{2,}`)
)

// cellsOf splits a line, less the bars around a Markdown row and the empty cells at its end.
func cellsOf(text string, separator rune) (cells []string) {
	switch separator {
	case '|':
		text = strings.ReplaceAll(strings.TrimPrefix(strings.TrimSpace(text), "|"), "**", "")
	case ' ':
		text = strings.TrimSpace(text)
	}
	switch {
	case strings.Contains(text, `"`):
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.LazyQuotes, r.TrimLeadingSpace = separator, true, separator != '\t'
		cells, _ = r.Read() // with lazy quotes, a line has no errors
	case separator == ' ':
		cells = strings.Fields(text)
	default:
		cells = strings.Split(text, string(separator))
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	return cells
}

// role is what a column holds, or a key of a JSON object.
type role uint8

const (
	unknownRole role = iota
	idleRole         // known to be no cost
	fromRole
	toRole
	costRole
	lesserCostRole
	wayRole
	nodeRole
	hRole
	xRole
	yRole
	roles
)

var roleOfHeading = func() map[string]role {
	byHeading := map[string]role{"": idleRole}
	for r, headings := range [roles]string{
		idleRole:       "id no nr index edge road comment note notes remark colour color",
		fromRole:       "from source src start origin u node1 nodea city1 vertex1 tail parent fromnode sourcenode startnode fromcity",
		toRole:         "to target dst dest destination end v node2 nodeb city2 vertex2 head child neighbour neighbor successor tonode targetnode endnode tocity",
		costRole:       "cost costs edgecost stepcost",
		lesserCostRole: "weight weights distance dist length km miles w c d value time",
		wayRole:        "type direction",
		nodeRole:       "node nodes name state city vertex n",
		hRole:          "h hn heuristic heuristics hvalue heuristicvalue estimate hsld sld",
		xRole:          "x",
		yRole:          "y",
	} {
		for heading := range strings.FieldsSeq(headings) {
			byHeading[heading] = role(r)
		}
	}
	return byHeading
}()

// roleOf passes over letter case, spaces and a unit in brackets.
func roleOf(heading string) role {
	heading, _, _ = strings.Cut(strings.ToLower(heading), "(")
	if strings.TrimSpace(heading) == "h*" { // the true cost
		return idleRole
	}
	return roleOfHeading[strings.Map(func(c rune) rune {
		if isLetterOrDigit(c) {
			return c
		}
		return -1
	}, heading)]
}

// table is the headings of edges, of nodes, or of both side by side.
type table struct {
	separator rune
	width     int
	columns   [roles]int // counted from 1, so that 0 is none
	unused    []string
}

// tableOf reads a line of headings, if it is one.
func tableOf(cells []string, separator rune) (t table, isOne bool) {
	if len(cells) < 2 || slices.ContainsFunc(cells, isNumber) {
		return t, false
	}
	t = table{separator: separator, width: len(cells)}
	var unknown []int
	for i, cell := range cells {
		if r := roleOf(cell); r == unknownRole {
			unknown = append(unknown, i+1)
		} else if t.columns[r] == 0 {
			t.columns[r] = i + 1
		}
	}
	t.settleColumns(unknown)
	c := &t.columns
	for i, cell := range cells {
		if cell != "" && !slices.Contains(c[:], i+1) {
			t.unused = append(t.unused, cell)
		}
	}
	// Words that are set apart only by spaces may be a sentence, and single letters an edge.
	isProse := separator == ' ' && len(unknown) > 1
	areNodes := !slices.ContainsFunc(cells, func(cell string) bool { return !isShort(cell) }) && !isAmong(strings.Join(cells, ""), "uvw", "uvc", "nh")
	return t, c[fromRole]+c[nodeRole] > 0 && !isProse && !areNodes
}

// settleColumns keeps those that make an edge, or say something of a node. A single unknown one is the cost.
func (t *table) settleColumns(unknown []int) {
	c := &t.columns
	if c[toRole] > 0 && c[fromRole] == 0 {
		c[fromRole], c[nodeRole] = c[nodeRole], 0
	}
	if c[costRole] = cmp.Or(c[costRole], c[lesserCostRole]); c[costRole] == 0 && len(unknown) == 1 {
		c[costRole] = unknown[0]
	}
	hasEdges := c[fromRole] > 0 && c[toRole] > 0
	if !hasEdges {
		c[fromRole], c[toRole], c[costRole] = 0, 0, 0
		c[nodeRole] = cmp.Or(c[nodeRole], 1)
	}
	hasNodes := c[nodeRole] > 0 && (c[hRole] > 1 || c[hRole] == 1 && c[nodeRole] > 1 || c[xRole] > 1 && c[yRole] > 1)
	if !hasNodes {
		c[nodeRole], c[hRole], c[xRole], c[yRole] = 0, 0, 0, 0
	}
	c[idleRole], c[lesserCostRole] = 0, 0
}

// row returns the facts of a line, if it fits under the headings.
func (t *table) row(text string) (facts []fact, fits bool) {
	cells := cellsOf(text, t.separator)
	if t.separator == ' ' && len(cells) > t.width {
		cells = wideGap.Split(strings.TrimSpace(text), -1)
	}
	cell := func(r role) string {
		if i := t.columns[r]; i > 0 && i <= len(cells) {
			return cells[i-1]
		}
		return ""
	}
	if len(cells) > t.width || len(cells) < 2 || t.separator == ' ' && (len(cells) < t.width || strings.ContainsAny(text, "=:>")) {
		return nil, false
	}
	if from, to := cell(fromRole), cell(toRole); from != "" || to != "" {
		edge := fact{spelling: inTable, name: from, to: to, value: cell(costRole), way: wayCalled(cell(wayRole))}
		if edge.value == "" && t.columns[costRole] > 0 && isAmong(from, "start", "goal") {
			edge.spelling = asTwoCell
		}
		facts = append(facts, edge)
	}
	if name := cell(nodeRole); name != "" && cell(hRole) != "" {
		facts = append(facts, fact{kind: anH, spelling: inTable, name: name, value: cell(hRole)})
	}
	if name := cell(nodeRole); name != "" && cell(xRole) != "" {
		facts = append(facts, fact{kind: aPlace, spelling: inTable, name: name, value: cell(xRole), y: cell(yRole)})
	}
	return facts, len(facts) > 0
}

func wayCalled(text string) way {
	switch {
	case isAmong(text, "directed", "one-way", "one way"):
		return oneWay
	case isAmong(text, "undirected", "both", "both-ways", "both ways", "two-way"):
		return bothWays
	}
	return unsaid
}

// headlessRow reads A;B;3 or A;B. Its cells may hold what a typed name cannot, such as a hyphen and a number.
func headlessRow(cells []string) (f fact, isOne bool) {
	if len(cells) < 2 || len(cells) > 3 || len(cells) == 3 && !isNumber(cells[2]) {
		return f, false
	}
	for _, name := range cells[:2] {
		isTyped := strings.ContainsAny(name, ":=[{"+rightHeads+leftHeads) || len(cells) == 2 && strings.ContainsAny(name, `,;"`) && !isNumber(name) || strings.Contains(name, "--") || strings.Count(name, "(") != strings.Count(name, ")")
		isEdge := len(cells) == 2 && (strings.ContainsAny(name, dashes+"(") || strings.Count(name, " ") > 1 && isDigit(name[len(name)-1]))
		if isTyped || isEdge || name != "" && name[0] == '\'' || !strings.ContainsFunc(name, isLetterOrDigit) {
			return f, false
		}
	}
	if len(cells) == 2 {
		return fact{spelling: asTwoCell, name: cells[0], to: cells[1]}, true
	}
	return fact{spelling: asCells, name: cells[0], to: cells[1], value: cells[2]}, true
}
