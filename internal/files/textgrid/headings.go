package textgrid

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// counter is a heading such as 3, C or col3.
type counter struct {
	prefix   string
	n        int // A is 1
	isLetter bool
}

var (
	counterText = regexp.MustCompile(`^(?:([\pL]*[ _.]?)(\d{1,4})|([A-Za-z]|[A-Z]{2,3}))$`)
	rowHeading  = regexp.MustCompile(`^ *"?((?:\pL+[ _]?)?\d{1,4}|[A-Za-z])"?(?: *[,;\t]|[:)]? *\||[:)]? +|[:)])`)
)

func counterOf(text string) (c counter, isOne bool) {
	match := counterText.FindStringSubmatch(text)
	if match == nil {
		return c, false
	}
	c.prefix, c.isLetter = match[1], match[3] != ""
	c.n, _ = strconv.Atoi(match[2])
	for _, letter := range strings.ToUpper(match[3]) {
		c.n = 26*c.n + int(letter-'A') + 1
	}
	return c, true
}

func (c counter) plus(by int) counter {
	c.n += by
	return c
}

// follows reports whether c is next in a count, up or down, that has come from first to last.
func (c counter) follows(first, last counter) bool {
	return last.n >= first.n && c == last.plus(1) || last.n <= first.n && c == last.plus(-1)
}

// heading is a line that counts columns.
type heading struct {
	first   counter
	columns int
	corner  string // what stands before the count
	// isInset is set where the line leaves room for the numbers of the rows. With digits that are not set apart,
	// that room is the same in every row.
	isInset bool
	inset   int
}

// headingOf reads a line that counts two or more columns, from 0, 1 or A.
func headingOf(text string) (h heading, isOne bool) {
	text = strings.TrimRight(text, " \t,;|")
	how := rule{separator: " "}
	if i := slices.IndexFunc(separators, func(s string) bool { return strings.Count(strings.TrimSpace(text), s) > 0 }); i >= 0 {
		how.separator = separators[i]
	}
	var cells []string
	for cell := range how.cells(strings.ReplaceAll(text, "|", " ")) {
		if len(cells) > 1 && slices.Contains(cells[max(1, len(cells)-2):], cell) { // a count never repeats itself
			return h, false
		}
		cells = append(cells, cell)
	}
	if len(cells) == 1 && how.separator == " " {
		return rulerOf(text)
	}
	for len(cells) > 0 {
		c, isCounter := counterOf(cells[len(cells)-1])
		if !isCounter || h.columns > 0 && c.plus(1) != h.first {
			break
		}
		h.first, h.columns, cells = c, h.columns+1, cells[:len(cells)-1]
	}
	h.corner = strings.Join(cells, " ")
	h.isInset = len(cells) > 0 || !how.isTable() && (strings.HasPrefix(text, "  ") || strings.HasPrefix(text, "\t"))
	_, isNumber := numberOf(h.corner)
	return h, h.columns >= 2 && h.first.n <= 1 && len(cells) <= 1 && !isNumber && (known(h.corner) == Unknown || isAmong(h.corner, "#x") && h.columns > 2)
}

// rulerOf reads a heading such as "  0123456789012", over rows whose cells are not set apart.
func rulerOf(text string) (h heading, isOne bool) {
	digits := strings.TrimLeft(text, " ")
	if len(digits) < 3 || digits[0] != '0' && digits[0] != '1' {
		return h, false
	}
	h = heading{first: counter{n: int(digits[0] - '0')}, columns: len(digits), inset: len(text) - len(digits)}
	for i := range len(digits) {
		if int(digits[i]-'0') != (h.first.n+i)%10 {
			return h, false
		}
	}
	h.isInset = h.inset > 0
	return h, true
}

var (
	firstColumnOfR = regexp.MustCompile(`^\s+\[,1\]`)
	headingOfR     = regexp.MustCompile(`\[,?(\d+),?\]`)
)

// unbracketHeadings makes plain numbers of the headings that R prints, such as [,1] and [2,].
func (p *peeled) unbracketHeadings() {
	if some(p.rows, func(text string) bool { return strings.Contains(text, "[,1]") && firstColumnOfR.MatchString(text) }) {
		for i, l := range p.rows {
			p.rows[i].Text = headingOfR.ReplaceAllString(l.Text, "$1")
		}
	}
}

// cutLabel takes the heading off a row.
func (h heading) cutLabel(text string) (label counter, rest string, found bool) {
	if h.inset > 0 && len(text) >= h.inset {
		label, found = counterOf(strings.Trim(text[:h.inset], " :|"))
		return label, text[h.inset:], found
	}
	match := rowHeading.FindStringSubmatch(text)
	if match == nil {
		return label, text, false
	}
	label, found = counterOf(match[1])
	return label, text[len(match[0]):], found
}

// dropNumberedHeadings drops headings that count the columns, above or below rows that are numbered.
func (p *peeled) dropNumberedHeadings(hints Hints) error {
	const mostRemarks = 200
	for range 2 {
		for i, l := range p.rows[:min(len(p.rows), mostRemarks)] {
			h, isHeading := headingOf(l.Text)
			if !isHeading || !h.isInset && h.first.prefix == "" { // R leaves no room, but names its columns
				continue
			}
			rows, taken, err := h.numberedRows(p.rows[i+1:], hints)
			if err != nil || len(rows) > 0 {
				rest := p.rows[i+1+taken:]
				if len(rest) > 0 && strings.TrimSpace(rest[0].Text) == strings.TrimSpace(l.Text) {
					rest = rest[1:]
				}
				p.rows, p.isReshaped = inOrder(slices.Concat(p.rows[:i], rows, rest)), true
				p.notes = append(p.notes, "the first column numbers the rows")
				return err
			}
		}
		slices.Reverse(p.rows)
	}
	return nil
}

// countedRows returns the rows whose numbers count from or to 0 or 1, less those numbers, and how many lines they take.
// Its error is for a number that ends the count.
func (h heading) countedRows(lines []Line) (rows []Line, taken int, err error) {
	var first, last counter
	for _, l := range lines {
		if strings.Trim(l.Text, "\t;, \"") == "" || isRule(l.Text) {
			taken++
			continue
		}
		label, rest, found := h.cutLabel(l.Text)
		if len(rows) == 0 {
			first = label
		} else if found && !label.follows(first, last) {
			found = false
			if label.prefix == last.prefix && label.isLetter == last.isLetter {
				err = l.Errorf("the numbers of the rows do not count on here")
			}
		}
		if !found {
			break
		}
		l.Text, last, taken = rest, label, taken+1
		rows = append(rows, l)
	}
	if min(first.n, last.n) > 1 {
		return nil, 0, nil
	}
	return rows, taken, err
}

// numberedRows is countedRows, but returns none where the lines are as well read as a grid of numbers.
func (h heading) numberedRows(lines []Line, hints Hints) (rows []Line, taken int, err error) {
	if rows, taken, err = h.countedRows(lines); len(rows) == 0 {
		return nil, 0, nil
	}
	how := chooseRule(rows, hints)
	inner, _ := withoutLastSeparator(rows, how)
	isOff := func(l Line) bool { return how.count(l.Text) != h.columns && (!how.isMaze || h.inset == 0) }
	i := slices.IndexFunc(rows, isOff)
	switch isSure := h.isInset && len(rows) > 1 && (how.isTable() || i != 0 || how.count(rows[0].Text)+1 != h.columns || how.isMaze); {
	case err != nil && isSure:
		return nil, 0, err
	case err != nil, how.isMaze && h.inset == 0 && !isSure:
		return nil, 0, nil
	case how.isMaze && h.inset == 0:
		return nil, 0, rows[0].Errorf("under headings that are set apart, a space cannot be floor: write . for it")
	case i < 0, how.isTable() && !slices.ContainsFunc(inner, isOff) && h.isInset:
		return rows, taken, nil
	case isSure:
		return nil, 0, rows[i].Errorf("%d cells, where the headings count %d", how.count(rows[i].Text), h.columns)
	}
	return nil, 0, nil
}

// dropColumnHeadings drops a first line that counts the columns, unless it is as well read as a row.
func (p *peeled) dropColumnHeadings(hints Hints) {
	h, isHeading := headingOf(p.rows[0].Text)
	rows := slices.DeleteFunc(slices.Clone(p.rows[1:]), Line.isBlank)
	if !isHeading || h.corner != "" || h.columns < 3 && h.first.prefix == "" || len(rows) == 0 {
		return
	}
	how := chooseRule(rows, hints)
	t, err := split(rows, how, hints.Marks)
	if err != nil || t.width != h.columns || h.first.prefix == "" && h.mayBeRow(t, hints) {
		return
	}
	for p.rows, p.isReshaped = p.rows[1:], true; p.rows[0].isBlank(); {
		p.rows = p.rows[1:]
	}
}

// mayBeRow reports whether the counting line could as well be cells of the table under it.
func (h heading) mayBeRow(t *table, hints Hints) bool {
	has := func(mark string) bool {
		_, stands := t.index[mark]
		_, isNamed := hints.Marks.lookUp(mark)
		return stands || isNamed
	}
	hasAll := func(marks ...string) bool {
		return !slices.ContainsFunc(marks, func(mark string) bool { return !has(mark) })
	}
	hasCosts := slices.ContainsFunc(t.marks, func(m Mark) bool { return m.isNumber() && !isAmong(m.Text, "01") })
	switch last := h.first.n + h.columns - 1; {
	case h.first.isLetter:
		return hasAll("A", "B", "C") || hasAll("a", "b", "c")
	case h.first.n == 0:
		return h.columns < 5 && (has("0") || hints.Zero != "") && (hasCosts && !has("-1") || has("2") || hints.Zero == "wall" && !has("0"))
	case t.separator == "":
		return !has("0") || hasCosts // in the product's own form they are costs
	case last > 9:
		return false
	}
	return hasCosts && !has("-1") || has("2") || !has("0") && (has("1") || !has(".") && !has(" "))
}
