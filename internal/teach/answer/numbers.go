package answer

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

type pairKind uint8

const (
	noPair pairKind = iota
	wholePair
	emptyPair // such as (1, ) and [null, null]
	nanPair
)

// pair takes two numbers in brackets, which may span lines.
func (c *cursor) pair() (a, b Number, kind pairKind) {
	const padding = spaces + lineEnd + `"'`
	try := *c
	if !try.take("([{<") {
		return a, b, noPair
	}
	kind = wholePair
	letters := 0
	element := func() (n Number) {
		try.skip(padding)
		if strings.HasPrefix(try.rest(), `\,`) { // a space in LaTeX
			try.at += 2
			try.skip(padding)
		}
		n, found := try.number()
		if missing := try; found {
			try.take(".")
		} else if word := missing.word(); word == "nan" {
			try, kind = missing, nanPair
		} else if kind = max(kind, emptyPair); senses[word] == missingWord {
			try = missing
		} else if len(word) == 1 && letters == 0 { // as in (2, y), but not (x, y)
			try, letters = missing, 1
		} else {
			try.skip("?_-")
		}
		try.skip(padding)
		return n
	}
	a = element()
	hasSeparator := try.take(",;|/")
	b = element()
	if !try.take(")]}>") || kind == emptyPair && !hasSeparator {
		return a, b, noPair
	}
	*c = try
	return a, b, kind
}

func (r *reader) readPair() bool {
	from := r.at
	a, b, kind := r.pair()
	switch kind {
	case noPair:
		return false
	case wholePair:
		r.addPair(a, b, r.axes)
	case emptyPair:
		r.addHole()
	case nanPair:
		r.hasNaN = r.hasNaN || r.role <= Path
	}
	r.lineNumber += int32(strings.Count(r.text[from:r.at], "\n"))
	r.afterBracket = true
	return true
}

// addPair reports whether two numbers are a cell. In a remark they need not be.
func (r *reader) addPair(a, b Number, how axes) bool {
	for _, n := range []Number{a, b} {
		if !n.isWhole() {
			if r.remarks == 0 && r.role <= Path {
				r.fail(r.lineNumber, notACoordinate(n))
			}
			return false
		}
	}
	cell, form := r.cellOf(a, b, how)
	r.addCell(placeOf(cell), form)
	return true
}

func notACoordinate(n Number) error {
	return fmt.Errorf("%.20s is no coordinate: a cell is two whole numbers", n.String())
}

// counted follows lines of three numbers, of which the first counts them.
type counted struct {
	lines     int
	last      float64
	firstLine int32
}

func (c *counted) goesOn(n Number, line int32) bool {
	if n.Value == c.last+1 && c.lines > 0 {
		c.lines, c.last = c.lines+1, n.Value
		return true
	}
	if n.Value > 1 || c.lines == 1 {
		return false
	}
	*c = counted{1, n.Value, line}
	return true
}

// takeMarker takes the number of an item: 2. 2) or 2: before a space or a bracket.
func (c *cursor) takeMarker() bool {
	try := *c
	if try.digits() == 0 || !try.take(".):") || isDigit(try.peek()) && try.text[try.at-1] == '.' {
		return false
	}
	*c = try
	return true
}

// run is numbers with only separators between them. A group is those that commas join.
type run struct {
	numbers, groups, oddGroups int
	largest                    float64
	end                        cursor
}

// nextNumber goes on from one number of a run to the next.
func (c *cursor) nextNumber() (isJoined, found bool) {
	try := c.after(spaces + `"'`)
	isJoined = try.take(",") && (isDigit(try.peek()) || !c.sees(`"'`) && !c.endsTightPair())
	for !try.seesNumber() {
		if !try.take(spaces + `;/|>→"'-–`) {
			return false, false
		}
	}
	if marker := *try; !isJoined && marker.takeMarker() && (marker.after(spaces).sees("([") || marker.after(spaces).seesNumber()) {
		return false, false
	}
	*c = *try
	return isJoined, true
}

// endsTightPair reports whether the place is after such as 1,2 or 1-2, so that a comma and a space begin the next.
func (c *cursor) endsTightPair() bool {
	before := strings.TrimRight(c.text[max(0, c.at-12):c.at], "0123456789")
	return before != "" && strings.ContainsAny(before[len(before)-1:], ",-/;") && isDigit(rune(before[max(0, len(before)-2)]))
}

func (c cursor) run(hasFailed func() bool) (r run) {
	for inGroup, more := 0, true; more && !hasFailed(); {
		n, found := c.number()
		if !found {
			break
		}
		r.numbers, r.largest, r.end, inGroup = r.numbers+1, max(r.largest, n.Value), c, inGroup+1
		var isJoined bool
		isJoined, more = c.nextNumber()
		if !isJoined {
			r.groups, r.oddGroups, inGroup = r.groups+1, r.oddGroups+inGroup%2, 0
		}
	}
	return r
}

var timeOrDate = regexp.MustCompile(`^(\d?\d:\d\d:\d\d([.,]\d+)?|\d{4}-\d\d-\d\d)`)

// skipTime passes over what a log begins its lines with.
func (c *cursor) skipTime() bool {
	rest := c.rest()
	if len(rest) < 8 || rest[1] != ':' && rest[2] != ':' && rest[4] != '-' {
		return false
	}
	size := len(timeOrDate.FindString(rest[:min(len(rest), 24)]))
	c.at += size
	return size > 0
}

// readNumbers reads numbers that have no brackets and no keys.
func (r *reader) readNumbers() bool {
	if !r.isGrid() {
		return r.readBareNumber()
	}
	if len(r.scopes) == 0 && r.takeMarker() {
		r.beginStep()
		r.readDirections()
		return true
	}
	run := r.run(r.hasFailed)
	if run.numbers == 0 {
		return false
	}
	switch {
	case r.readTuple(run), r.isNoCells(run):
	case r.afterBracket && r.remarks == 0 && r.labelWord == "" && r.before == remark && (run.numbers != 2 || run.groups == 2):
		r.readGroups(run, false)
	case run.numbers == 1:
		r.readLoneNumber(run)
	case run.oddGroups == 0 || run.groups == run.numbers && run.numbers%2 == 0:
		r.readPairs(run.numbers)
	case run.groups > 1 && run.groups < run.numbers:
		r.readGroups(run, true)
	default:
		first, _ := r.number()
		r.nextNumber()
		if run.numbers == 3 && r.cells == 0 && r.remarks == 0 && r.counted.goesOn(first, r.lineNumber) {
			r.readPairs(2)
		} else {
			r.isOdd = r.isOdd || r.role <= Path
		}
	}
	r.cursor = run.end
	return true
}

// readTuple reads the numbers that stand in brackets with a cell, as in a heap's (4, (1, 2)), or with a path, as its cost.
func (r *reader) readTuple(run run) bool {
	if len(r.scopes) == 0 || r.scopes[len(r.scopes)-1].opener != '(' || run.numbers > 3 {
		return false
	}
	next, before := run.end.after(spaces+","), strings.TrimRight(r.text[max(0, r.at-4):r.at], ", ")
	first, _ := r.after("").number()
	switch {
	case run.numbers == 1 && (next.sees("[") && next.after("[").sees("(") || strings.HasSuffix(before, ")]") || strings.HasSuffix(before, "]]")):
		r.addCost(Cost{Number: first, IsLength: true, Line: r.lineNumber})
	case next.sees("([") && next.seesCell() && strings.HasSuffix(before, "("):
		r.waiting = append(r.waiting, Score{Number: first}) // the others may count the pushes
	default:
		return false
	}
	return true
}

// isNoCells holds for a count with its thousands set off, the value of an unknown key, and a date or the like on top.
func (r *reader) isNoCells(run run) bool {
	text, next := r.text[r.at:run.end.at], run.end.after(spaces).word()
	isThousands := run.groups == 1 && run.numbers > 1 && len(text) > 4 && text[len(text)-4] == ','
	isCount := isAnyOf(next, "cells", "nodes", "moves", "expansions", "straight", "steps") || r.hasPlural && r.cells == 0 && run.end.after(markup+".").sees(lineEnd)
	isOffMap := run.largest > float64(max(r.scene.Grid.Width(), r.scene.Grid.Height()))+1 || strings.Count(text, ".") > 1 && run.numbers == 1
	isOnTop := len(r.Lists) == 0 && !r.draft.hasCell && run.numbers <= 3 && (run.groups == run.numbers && run.numbers != 2 || strings.ContainsAny(text, "-/"))
	return isThousands && isCount || r.inRecord() && !strings.Contains(text, ",") || isOnTop && (isOffMap || run.numbers == 1 && !run.end.sees(",;\t"))
}

// readLoneNumber passes over that of a step, a count, and one in a remark. Another is half of a cell.
func (r *reader) readLoneNumber(run run) {
	switch next := run.end.after(markup + ",;|-–.)]>→"); {
	case r.words > 0 || unicode.IsLetter(next.peek()):
	case next.sees("([{") || len(r.scopes) > 0 && next.seesNumber():
		r.beginStep()
	default:
		r.isOdd = r.isOdd || r.role <= Path
	}
}

func (r *reader) readPairs(numbers int) {
	if r.axis.word != "" && r.remarks == 0 {
		r.fail(r.lineNumber, fmt.Errorf("more than one number follows %s: write a cell a line, or cells such as (1, 2)", r.axis.word))
	}
	for ; numbers > 1 && !r.hasFailed() && !r.IsCut; numbers -= 2 {
		a, _ := r.number()
		r.nextNumber()
		b, _ := r.number()
		r.nextNumber()
		r.addPair(a, b, r.axes)
	}
}

// readGroups takes a number that stands alone after a cell for one of its scores.
func (r *reader) readGroups(run run, pairsAreCells bool) {
	next, isValue := run.end.after(spaces), strings.ContainsAny(r.text[max(0, r.at-2):r.at], ":=")
	if next.sees("([") && run.numbers == 1 && !isValue || unicode.IsLetter(next.peek()) && senses[next.word()] != scoreWord {
		pairsAreCells = pairsAreCells || run.oddGroups == 0
		if !pairsAreCells {
			return
		}
	}
	for left := run.numbers; left > 0 && !r.hasFailed() && !r.IsCut; {
		size := 1
		for try := r.cursor; !r.hasFailed(); size++ {
			try.number()
			if isJoined, _ := try.nextNumber(); !isJoined {
				break
			}
		}
		left -= size
		if size%2 == 0 && (pairsAreCells || size == 2) {
			r.readPairs(size)
			continue
		}
		r.isOdd = r.isOdd || pairsAreCells && size > 1 && r.role <= Path
		for range size {
			n, _ := r.number()
			r.nextNumber()
			if r.cells > 0 && r.remarks == 0 {
				r.draft.addScore(Score{Number: n})
			}
		}
	}
}
