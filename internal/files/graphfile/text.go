package graphfile

import (
	"io"
	"regexp"
	"slices"
	"strings"

	"astarlab/internal/files/textgrid"
	"astarlab/internal/world/words"
)

// line is one that is not blank.
type line struct {
	number int32
	text   string
}

// textReader reads typed lines, tables and matrices, which one text may mix.
type textReader struct {
	draft
	isOnlyH bool
	parser  parser
	table   *table // that the next line may be a row of
	matrix  *matrix

	unread      []line           // sift decides whether they are remarks or mistakes
	spaced      map[string]int32 // the names of several words that had no quotes, with a line of each
	isEmpty     bool             // as the product writes a graph with no nodes
	hasHeadings bool             // of edges
}

func readText(r io.Reader, hints Hints, isOnlyH bool) (draft, error) {
	t := &textReader{isOnlyH: isOnlyH, spaced: map[string]int32{}}
	t.IsWhole, t.parser.isInH = true, isOnlyH
	var title strings.Builder
	var held line // until the next is known, which may show it to be headings
	isOnTop := true
	err := textgrid.EachLine(r, func(raw textgrid.Line) error {
		l := line{int32(raw.Number), strings.ReplaceAll(raw.Text, "\u00a0", " ")}
		bare := strings.TrimSpace(l.text)
		isOnTop = isOnTop && (bare == "" || isComment(bare))
		switch {
		case isOnTop:
			title.WriteString(raw.Text + "\n")
			return nil
		case isBlank(bare):
			t.IsWhole = t.IsWhole && bare == ""
			return nil
		}
		tookNext, err := t.read(held, l)
		held = l
		if tookNext {
			held = line{}
		}
		return err
	})
	if err == nil {
		_, err = t.read(held, line{})
	}
	t.Title = title.String()
	if err != nil {
		if t.IsSure = t.hasHeadings || slices.ContainsFunc(t.facts, fact.isSure); hints.Edges == "" && !isOnlyH && (!t.IsSure && !looksLikeEdges(t.facts) || t.isMostlyStrange()) {
			err = ErrNoGraph
		}
		return t.draft, err
	}
	err = t.sift(hints)
	return t.draft, err
}

func isComment(text string) bool {
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "% ")
}

// isBlank holds for an empty row of a table, a rule and a code fence too.
func isBlank(text string) bool {
	return strings.Trim(text, " \t,;|-=+:_\"") == "" || strings.HasPrefix(text, "```") || len(text) == 5 && strings.HasPrefix(text, "sep=")
}

var (
	hHeading = regexp.MustCompile(`(?i)^\W*((?-i:h)|h\s*\(\w+\)|h[- ]values?|(the )?(table of )?(heuristics?|straight[- ]line)\b[^\d=]*)\W*$`)
	// isTyped is a line that stands among the rows of a table and is none.
	isTyped      = regexp.MustCompile(`(?i)^\s*(h\(|at\(|(start|goals?)([ _]nodes?|[ _]states?)?\s*[:=])`)
	edgesHeading = regexp.MustCompile(`(?i)^\W*(edges?|arcs|roads|graph|costs|edge costs|edge list|adjacency list)\W*$`)
)

// read takes a line, and reports whether it has taken the next with it.
func (t *textReader) read(l, next line) (tookNext bool, err error) {
	if l.number == 0 {
		return false, nil
	}
	first, text := len(t.facts), strings.TrimSpace(l.text)
	hasDigit := strings.ContainsAny(text, "0123456789")
	switch {
	case t.matrix == nil && t.parser.own(text):
		t.facts, t.isEmpty = append(t.facts, t.parser.facts...), t.isEmpty || text == "nodes:"
	case !hasDigit && hHeading.MatchString(text) && !strings.Contains(text, "=") && (isComment(text) || separatorOf(strings.Trim(text, "\t|;,")) == ' '):
		t.parser.isInH, t.table, t.matrix, t.IsWhole = true, nil, nil, false
	case !hasDigit && edgesHeading.MatchString(text):
		t.parser.isInH, t.table, t.matrix, t.IsWhole = t.isOnlyH, nil, nil, false
	case isComment(text):
		t.IsWhole = false
	default:
		tookNext, err = t.readFacts(l, next)
	}
	for i := first; i < len(t.facts); i++ {
		t.facts[i].line = l.number
	}
	if err == nil && len(t.unread) > mostRemarks {
		err = errorAt(t.unread[0].number, "%s", notUnderstood(t.unread[0].text))
	}
	if err == nil {
		err = t.checkSize()
	}
	return tookNext, err
}

func (t *textReader) readFacts(l, next line) (tookNext bool, err error) {
	if t.matrix != nil {
		facts, isRow, err := t.matrix.row(l)
		t.facts = append(t.facts, facts...)
		if isRow {
			return false, err
		}
	}
	if t.readH(l, next) {
		return true, nil
	}
	if t.readHeadings(l, next) {
		return false, nil
	}
	if strings.Count(l.text, `"`)%2 == 1 && t.table != nil {
		return false, errorAt(l.number, "a quote is not closed, and a name cannot hold a line break")
	}
	if t.table != nil && !isTyped.MatchString(l.text) {
		facts, fits := t.table.row(l.text)
		if fits {
			t.facts = append(t.facts, facts...)
			return false, nil
		}
		if t.table.separator != ' ' && len(cellsOf(l.text, t.table.separator)) > t.table.width {
			return false, errorAt(l.number, "more cells than the %d headings above: a name or a number with a %q in it needs quotes", t.table.width, t.table.separator)
		}
	}
	if !t.readRow(l) && !t.readTyped(l) {
		t.unread, t.IsWhole = append(t.unread, l), false
	}
	return false, nil
}

// readH takes a row of names with a row of h under it.
func (t *textReader) readH(l, next line) bool {
	label := strings.TrimLeft(next.text, " \t|*\"")
	if label == "" || !t.isOnlyH && label[0] != 'h' && label[0] != 'H' || strings.Contains(label, "=") {
		return false
	}
	separator := separatorOf(next.text)
	facts := hUnder(cellsOf(l.text, separator), cellsOf(next.text, separator), t.isOnlyH)
	t.facts = append(t.facts, facts...)
	return len(facts) > 0
}

// readHeadings begins a table or a matrix.
func (t *textReader) readHeadings(l, next line) bool {
	if strings.ContainsAny(l.text, "=>") && !strings.Contains(l.text, "\t") || strings.Contains(l.text, " -- ") {
		return false
	}
	separator := separatorOf(l.text)
	cells := cellsOf(l.text, separator)
	// After the first edge, a line that ends in a number is another.
	if len(cells) < 2 || isNumber(cells[len(cells)-1]) && len(t.facts) > mostBeforeNumberedMatrix {
		return false
	}
	if m, isOne := matrixOf(cells, cellsOf(next.text, separator), separator); isOne && !t.isOnlyH {
		t.matrix, t.table, t.hasHeadings = &m, nil, true
		t.facts = append(t.facts, m.nodes()...)
		return true
	}
	if separator == ' ' && wideGap.MatchString(strings.TrimSpace(l.text)) {
		if wide := wideGap.Split(strings.TrimSpace(l.text), -1); len(wide) > 1 && !slices.ContainsFunc(wide, func(cell string) bool { return roleOf(cell) == unknownRole }) {
			cells = wide
		}
	}
	headings, isOne := tableOf(cells, separator)
	// In a table, a row such as Start,End is an edge.
	if !isOne || t.table != nil && t.table.columns[fromRole] > 0 && headings.columns[fromRole] > 0 && headings.columns[costRole] == 0 && !isAmong(cells[0], "from") {
		return false
	}
	t.table, t.matrix, t.IsWhole = &headings, nil, false
	t.parser.isInH = t.isOnlyH || headings.columns[fromRole] == 0 && headings.columns[hRole] > 0
	t.hasHeadings = t.hasHeadings || headings.columns[fromRole] > 0
	if note := "left out the column" + words.If(len(headings.unused) > 1, "s") + " " + someNames(headings.unused); len(headings.unused) > 0 && !slices.Contains(t.Notes, note) {
		t.Notes = append(t.Notes[:min(len(t.Notes), 3)], note)
	}
	return true
}

const (
	mostRemarks              = 1000
	mostBeforeNumberedMatrix = 8
)

// readRow takes cells under no headings.
func (t *textReader) readRow(l line) bool {
	separator := separatorOf(strings.TrimSpace(l.text))
	if separator == ' ' {
		return false
	}
	cells := cellsOf(l.text, separator)
	for len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	f, isOne := headlessRow(cells)
	if t.parser.isInH && len(cells) == 2 && isNumber(cells[1]) && !strings.ContainsAny(cells[0], "(=:") && (separator != ',' || isOne && !isDigit(cells[0][len(cells[0])-1]) || !strings.Contains(cells[0], " ")) {
		f, isOne = fact{kind: anH, spelling: inTable, name: cells[0], value: cells[1]}, true
	} else if t.isOnlyH || t.parser.isInH && len(cells) == 2 {
		return false
	}
	if isOne {
		t.facts = append(t.facts, f)
	}
	return isOne
}

func (t *textReader) readTyped(l line) bool {
	text := strings.TrimSpace(l.text)
	if strings.HasPrefix(text, `"`) {
		if cells := cellsOf(text, separatorOf(text)); len(cells) == 1 {
			text = cells[0] // a spreadsheet has put the whole line in quotes
		}
	}
	fits, isWhole := t.parser.parse(text)
	if !fits {
		return false
	}
	t.facts = append(t.facts, t.parser.facts...)
	t.IsWhole = t.IsWhole && isWhole
	for _, name := range t.parser.spaced {
		if t.spaced[name] == 0 {
			t.spaced[name] = l.number
		}
	}
	return true
}
