package textgrid

import (
	"regexp"
	"strconv"
	"strings"

	"astarlab/pathfind"
)

const openers, closers = "[{(", "]})"

// array is a grid in source code.
type array struct {
	rows        []Line
	areLists    bool // its rows are lists, with a tab between their cells, and not strings
	first, last int  // lines
	err         error
}

// rank is higher the likelier an array is to be the map. Pairs are mostly cells or directions, and words names.
func (a *array) rank() int {
	switch {
	case a.areLists && strings.Count(a.rows[0].Text, "\t") < 2 || !a.areLists && countCharacters(a.rows[0].Text) < 3:
		return 1
	case half(a.rows, hasWord):
		return 2
	}
	return 3
}

// findArray returns the array that is the map, if the lines are source code.
func findArray(lines []Line) (best array, found bool) {
	if !some(lines, func(text string) bool { return strings.ContainsAny(text, openers) }) {
		return best, false
	}
	s := scanArrays(lines)
	if s.best == nil || hasPlainRows(lines, s.best) {
		return best, false
	}
	best = *s.best
	if s.rival != 0 && best.err == nil {
		best.err = Line{Number: s.rival}.Errorf("a second array, after that of line %d: a file holds one map", best.first)
	}
	return best, true
}

// hasPlainRows reports whether a grid stands outside an array, which is then part of a remark.
func hasPlainRows(lines []Line, a *array) bool {
	isRow := func(l Line) bool {
		return (l.Number < a.first || l.Number > a.last) && strings.Trim(l.Text, "#/*-=\"' \t") != "" && !hasWord(l.Text) &&
			!strings.ContainsAny(l.Text, openers+closers+"=/:")
	}
	isSure := a.rank() == 3 || a.last > a.first && a.rank() == 1
	for i, l := range lines {
		if isRow(l) && !sizesLine.MatchString(l.Text) && (!isSure || i > 0 && isRow(lines[i-1]) && len(lines[i-1].Text) == len(l.Text)) {
			return true
		}
	}
	return false
}

// group is what stands between two brackets.
type group struct {
	opener      byte
	line        Line
	isPlaced    bool   // it opens where an array would: first on its line, or after = or another bracket
	declared    string // what stands before it on its line
	isOneLine   bool
	items       strings.Builder // with a tab before each
	breaks      []rowStart      // where a line or a semicolon begins a row of them
	isBroken    bool            // the next item does
	count       int
	quoted      int  // of the items
	long        int  // of those, the ones of more than one character
	words       int  // the items that are neither quoted nor numbers
	hasBranches bool // it holds groups that hold groups
	leaves      []leaf
}

type rowStart struct{ offset, line int }

// leaf is a group that holds no other.
type leaf struct {
	row      Line
	isString bool
	last     int
	own      *array // the grid that it would be alone
}

func (g *group) add(item string, line int, isQuoted bool) {
	if (g.isBroken || g.count == 0) && len(g.breaks) <= pathfind.MaxSide {
		g.breaks = append(g.breaks, rowStart{g.items.Len(), line})
	}
	g.isBroken, g.count = false, g.count+1
	g.items.WriteString("\t" + strings.ReplaceAll(item, "\t", " "))
	if isQuoted {
		g.quoted++
		if !isOneCharacter(item) && item != "" {
			g.long++
		}
	} else if _, isNumber := numberOf(item); !isNumber {
		g.words++
	}
}

var declaredSizes = regexp.MustCompile(`\[(\d+)\]\[(\d+)\]`)

// ownArray is the grid that the items of a group make: a row a string, a line, or what ends in a semicolon.
func (g *group) ownArray(last int) *array {
	a, text := &array{first: g.line.Number, last: last}, g.items.String()
	areStrings := g.long == g.count
	if g.words > 0 || !areStrings && (len(g.breaks) < 2 || g.count < 2*len(g.breaks) || g.long > 0) {
		return nil
	}
	for i, from := range g.breaks {
		row := Line{Number: from.line, Text: text[from.offset+1:]}
		if i+1 < len(g.breaks) {
			row.Text = text[from.offset+1 : g.breaks[i+1].offset]
		}
		if !areStrings {
			a.rows, a.areLists = append(a.rows, row), true
			continue
		}
		for item := range strings.SplitSeq(row.Text, "\t") {
			a.rows = append(a.rows, rowsOfString(row, item)...)
			if len(a.rows) > pathfind.MaxSide {
				break
			}
		}
	}
	if len(a.rows) < 2 && g.opener == '(' || len(a.rows) == 0 {
		return nil
	}
	if sizes := declaredSizes.FindStringSubmatch(g.declared); sizes != nil && a.areLists && sizes[1] != strconv.Itoa(len(a.rows)) {
		a.err = g.line.Errorf("the array is declared with %s rows, but is written in %d: give each row a line", sizes[1], len(a.rows))
	}
	return a
}

// rowsOfString splits a string at the line ends that it holds.
func rowsOfString(l Line, text string) (rows []Line) {
	for l.Text = range strings.SplitSeq(strings.Trim(text, "\n"), "\n") {
		rows = append(rows, l)
		if len(rows) > pathfind.MaxSide {
			break
		}
	}
	return rows
}

func unescaped(text string) string {
	if plain, err := strconv.Unquote(`"` + text + `"`); err == nil {
		return plain
	}
	return text
}

// arrayOfLeaves is the grid that has a row for each leaf.
func (g *group) arrayOfLeaves(last int) *array {
	if len(g.leaves) == 0 || len(g.leaves) == 1 && (g.leaves[0].own != nil || g.opener != '[' && g.opener != '{') || g.hasBranches {
		return nil
	}
	a := &array{first: g.line.Number, last: last, areLists: !g.leaves[0].isString}
	for _, each := range g.leaves {
		a.rows = append(a.rows, each.row)
		if each.isString == a.areLists || g.count > g.words {
			a.err = each.row.Errorf("the rows must all be strings, or all lists")
		}
	}
	if a.areLists && !some(a.rows, holding("\t")) && (g.words > 0 || g.opener == 0) {
		return nil // calls or indices
	}
	return a
}
