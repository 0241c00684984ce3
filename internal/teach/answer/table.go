package answer

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// column is what a heading says of the fields under it.
type column struct {
	heading string
	kind    columnKind
	names   []Name
	axes    axes
	role    Role
	isLimit bool // of the round
	offset  int  // in the line of headings
}

type columnKind uint8

const (
	unknownColumn columnKind = iota
	asideColumn
	stepColumn
	cellColumn
	axisColumn
	scoreColumn
	pushedColumn
)

// table is the headings that the rows stand under.
type table struct {
	columns   []column
	separator rune
	trimmed   string // off each field. A name may end in markup, as A' does
}

// wideSpace stands for two or more spaces as a separator.
const wideSpace = '␣'

// phrase is the words of a heading.
type phrase []string

func (p phrase) find(s sense) int {
	return slices.IndexFunc(p, func(word string) bool { return senses[word] == s })
}

func (p phrase) has(some ...sense) bool {
	return slices.ContainsFunc(some, func(s sense) bool { return p.find(s) >= 0 })
}

func (p phrase) isAside() bool {
	return p.has(asideWord, parentWord) && p.find(orderWord) != 0 || p.has(closedWord) && slices.Contains(p, "list") || slices.Contains(p, "set")
}

// scores returns those that a column holds, if any: several for such as g/h/f.
func (p phrase) scores(heading string) (names []Name) {
	switch whole, isSum := strings.Join(p, " "), strings.ContainsAny(heading, "+="); {
	case len(whole) == 2*len(p)-1 && strings.Trim(whole, "ghf ") == "" && !isSum:
		for _, word := range p {
			names = append(names, nameOfScore(word))
		}
	case strings.Contains(whole, "so far") && p.has(costWord):
		names = []Name{G}
	case p.find(scoreWord) == 0, p.has(scoreWord) && !p.has(cellWord, orderWord, remark):
		names = []Name{nameOfScore(p[p.find(scoreWord)])}
		if names[0] == G && strings.Contains(heading, "+") {
			names[0] = F
		}
	case p.has(costWord), isAnyOf(whole, "total", "estimate"):
		names = []Name{Unnamed}
	}
	return names
}

func columnOf(heading string) column {
	const longest = 6 // words
	c, words := column{heading: fmt.Sprintf("%.20s", strings.ToLower(strings.Join(strings.Fields(heading), " ")))}, phrase(wordsOf(heading, longest+1))
	for i := 1; i < len(words) && c.axes == byFlags; i++ {
		c.axes = axesOf(words[i-1], words[i])
	}
	c.names = words.scores(heading)
	switch whole := strings.Join(words, " "); {
	case len(words) > longest:
	case whole == "", whole == "order", words.find(stepWord) == 0, words.has(limitWord):
		c.kind, c.isLimit = stepColumn, words.has(limitWord) && !words.has(filler, remark)
	case whole == "cells pushed", whole == "nodes pushed":
		c.kind = pushedColumn
	case words.isAside():
		c.kind = asideColumn
	case c.names != nil:
		c.kind = scoreColumn
	case c.axes == byFlags && words.has(axisWord) && !words.has(remark), isAnyOf(whole, "i", "j"):
		c.kind, c.heading = axisColumn, words[max(0, words.find(axisWord))]
	case words.has(orderWord):
		c.kind, c.role = cellColumn, Order
	case words.has(pathWord):
		c.kind, c.role = cellColumn, Path
	case words.has(cellWord, closedWord), c.axes != byFlags:
		c.kind = cellColumn
	}
	return c
}

// fieldsOf splits a line, but not inside brackets or quotes. It trims each field of some characters, and gives its offset too.
func fieldsOf(line string, separator rune, trimmed string) (fields []string, offsets []int) {
	const most = 200
	depth, inQuotes, from := 0, false, 0
	fields, offsets = make([]string, 0, 8), make([]int, 0, 8)
	isSpaces := separator == ' ' || separator == wideSpace
	add := func(to int) {
		if field := strings.TrimLeft(line[from:to], " "); !isSpaces || strings.Trim(field, spaces) != "" {
			fields, offsets = append(fields, strings.Trim(field, trimmed)), append(offsets, to-len(field))
		}
	}
	for i, c := range line {
		switch {
		case c == '"':
			inQuotes = !inQuotes
		case c == '(' || c == '[' || c == '{':
			depth++
		case c == ')' || c == ']' || c == '}':
			depth = max(0, depth-1)
		case len(fields) == most, c == '|' && i > 0 && line[i-1] == '\\', (depth > 0 || inQuotes) && separator != '\t' && separator != '|':
		case c == separator && (c != ' ' || i == 0 || line[i-1] != ','), separator == '|' && c == '│', isSpaces && c == '\t', separator == wideSpace && strings.HasPrefix(line[i:], "  "):
			add(i)
			from = i + len(string(c))
		}
	}
	add(len(line))
	return fields, offsets
}

// tableOf reads a line of headings.
func tableOf(line string) *table {
	if len((&cursor{text: line}).legs(false, len(line), func() bool { return false })) > 1 {
		return nil // such as R,R,N
	}
	for _, separator := range []rune{'|', '\t', ';', ',', wideSpace, ' '} {
		t := &table{separator: separator, trimmed: markup}
		fields, offsets := fieldsOf(line, separator, markup)
		for i, field := range fields {
			t.columns = append(t.columns, columnOf(field))
			t.columns[i].offset = offsets[i]
		}
		axes, scores, cells := t.count(axisColumn), t.count(scoreColumn), t.count(cellColumn)
		isWords := separator == ' ' || separator == ',' && strings.Contains(line, ", ")
		isPlain := !isWords || t.count(unknownColumn) <= scores/2
		if len(fields) > 1 && isPlain && (axes >= 2 || scores >= 2 || scores == 1 && cells > 0 || cells > 0 && !isWords && cells+t.count(stepColumn)+t.count(asideColumn) > 1 || scores == 1 && !isWords) {
			return t
		}
	}
	return nil
}

// hasCellOrValue is false for headings, whose only numbers are such as that of x1 or g + 2h.
func hasCellOrValue(line string) bool {
	for i, c := range line {
		if c == '{' || isDigit(c) && (i == 0 || strings.IndexByte(" \t([,;|=:\"'-#", line[i-1]) >= 0) && !strings.HasPrefix(strings.TrimLeft(line[i:], "0123456789.*·"), "h") {
			return true
		}
	}
	return strings.HasSuffix(strings.TrimRight(line, spaces), ":") || strings.Contains(line, `":`)
}

func (t *table) count(kind columnKind) (n int) {
	for _, c := range t.columns {
		if c.kind == kind {
			n++
		}
	}
	return n
}

// readTableLine reports whether a line is headings, or a row under them.
func (r *reader) readTableLine(line string) bool {
	if r.table != nil && r.readRow(line) {
		return true
	}
	const mostTried = 10_000 // lines that have no cell
	if r.headingsTried == mostTried || len(line) > 400 || r.hasValue(line) || !strings.ContainsFunc(line, unicode.IsLetter) {
		return false
	}
	r.headingsTried++
	t := tableOf(line)
	if t != nil && !r.isGrid() {
		if r.isList(line, t) {
			return false
		}
		r.names.fitTable(t, line)
	}
	if t != nil {
		r.table, r.sawForm = t, true
		for i := 1; i < len(t.columns); i++ {
			if how := axesOf(t.columns[i-1].heading, t.columns[i].heading); how != byFlags && r.axes == byFlags {
				r.axes = how // for lists that are no rows
			}
		}
	}
	return t != nil
}

func (r *reader) hasValue(line string) bool {
	if !r.isGrid() && r.table == nil && !r.draft.hasCell {
		line = r.names.withoutNames(line)
	}
	return hasCellOrValue(line)
}

// splits returns the ways in which a row may be cut into its columns.
func (t *table) splits(line string) (ways [][]string) {
	fields, _ := fieldsOf(line, t.separator, t.trimmed)
	if t.separator != ' ' && t.separator != wideSpace {
		if len(fields) < 2 {
			return nil
		}
		return [][]string{fields}
	}
	if i, extra := slices.IndexFunc(t.columns, func(c column) bool { return c.kind == pushedColumn }), len(fields)-len(t.columns); i >= 0 && extra > 0 {
		fields = slices.Replace(fields, i, i+extra+1, strings.Join(fields[i:i+extra+1], "  "))
	}
	single, _ := fieldsOf(line, ' ', t.trimmed)
	for _, way := range [][]string{fields, t.byOffsets(line), single} {
		if len(way) == len(t.columns) {
			ways = append(ways, way)
		}
	}
	// The last columns may be remarks, of any number of words.
	last := len(t.columns)
	for last > 0 && t.columns[last-1].kind <= asideColumn {
		last--
	}
	if len(single) >= last && len(single) > 1 {
		ways = append(ways, single)
	}
	return ways
}

// byOffsets cuts a row whose fields begin under their headings.
func (t *table) byOffsets(line string) (fields []string) {
	for i, c := range t.columns {
		from, to := min(c.offset, len(line)), len(line)
		if i+1 < len(t.columns) {
			to = min(t.columns[i+1].offset, to)
		}
		if from > 0 && from < len(line) && line[from-1] != ' ' {
			return nil
		}
		fields = append(fields, strings.Trim(line[from:to], t.trimmed))
	}
	return fields
}
