package textgrid

import (
	"iter"
	"slices"
	"strings"
)

// A comma comes last, since beside the others it is a decimal comma.
var separators = []string{"\t", ";", ","}

// rule is how a row is split into cells.
type rule struct {
	separator  string // a space stands for any run of them; with none, a character is a cell
	isMaze     bool   // a space is floor, and so is the rest of a short row
	keepsSpace bool   // at the ends of a maze's rows, where it squares the maze off
}

func (r rule) isTable() bool { return r.separator != "" && r.separator != " " }

func some(rows []Line, test func(text string) bool) bool {
	return slices.ContainsFunc(rows, func(l Line) bool { return test(l.Text) })
}

func half(rows []Line, test func(text string) bool) bool {
	lead := 0
	for _, l := range rows {
		if test(l.Text) {
			lead++
		} else if !l.isBlank() {
			lead--
		}
	}
	return lead >= 0 && some(rows, test)
}

func holding(part string) func(string) bool {
	return func(text string) bool { return strings.Contains(text, part) }
}

func holdingInside(part string) func(string) bool {
	return func(text string) bool { return strings.Contains(strings.TrimSpace(text), part) }
}

// chooseRule takes the first rule that fits the rows.
func chooseRule(rows []Line, hints Hints) rule {
	for _, separator := range separators {
		_, isMark := hints.Marks[separator]
		if !isMark && half(rows, holding(separator)) && (separator != "\t" || !tabsOnlyIndent(rows)) {
			return rule{separator: separator}
		}
	}
	_, spaceIsMark := hints.Marks[" "]
	switch {
	case !some(rows, holding(" ")):
	case spaceIsMark || (some(rows, isNotSpacedOut) || hasRowOfSpaces(rows)) && spacesMatter(rows) && isDrawn(rows, hints):
		return rule{isMaze: true, keepsSpace: !differ(rows, rule{keepsSpace: true}.count)}
	case half(rows, holdingInside(" ")) && spacesSeparate(rows):
		return rule{separator: " "}
	}
	return rule{}
}

func tabsOnlyIndent(rows []Line) bool {
	return !some(rows, holdingInside("\t")) && some(rows, func(text string) bool { return countCharacters(strings.TrimSpace(text)) > 1 })
}

// isNotSpacedOut reports whether a row fails to go cell, space, cell.
func isNotSpacedOut(text string) bool {
	wantSpace := false
	for c := range characters(rule{isMaze: true}.trimmed(text)) {
		if (c == " ") != wantSpace {
			return true
		}
		wantSpace = !wantSpace
	}
	return false
}

// hasRowOfSpaces reports whether a row is blank, but as wide as the first.
func hasRowOfSpaces(rows []Line) bool {
	width := countCharacters(rows[0].Text)
	return slices.ContainsFunc(rows, func(l Line) bool { return l.isBlank() && len(l.Text) == width && width > 1 })
}

// spacesMatter is false where they only trail rows of one width.
func spacesMatter(rows []Line) bool {
	maze := rule{isMaze: true}
	return some(rows, func(text string) bool { return strings.Contains(maze.trimmed(text), " ") }) || differ(rows, maze.count)
}

func differ(rows []Line, measure func(string) int) bool {
	first := measure(rows[0].Text)
	return some(rows, func(text string) bool { return measure(text) != first })
}

// isDrawn reports whether the rows have a wall, and no mark that stands for all their floor.
func isDrawn(rows []Line, hints Hints) bool {
	hasWall, hasFloor, dotIsFood := false, false, isPacman(rows)
	for c := range charactersOf(rows) {
		meaning, isNamed := hints.Marks.lookUp(c)
		if !isNamed {
			meaning = known(c)
		}
		hasWall = hasWall || meaning == Wall || !isNamed && isAmong(c, "*"+bars)
		hasFloor = hasFloor || (meaning == Floor || meaning == Unknown) && (c == "." && !dotIsFood || c == "0" || isAmong(c, hollowSquares)) || meaning == Floor && c == "1"
	}
	return hasWall && !hasFloor
}

// spacesSeparate is false where most of what stands between the spaces is a run of marks, as in a maze of unknown ones.
func spacesSeparate(rows []Line) bool {
	if !differ(slices.DeleteFunc(slices.Clone(rows), Line.isBlank), rule{separator: " "}.count) {
		return true
	}
	return !half(rows, func(text string) bool {
		return slices.ContainsFunc(strings.Fields(text), func(field string) bool { return !isOneCell(field) })
	})
}

func isOneCell(text string) bool {
	_, isNumber := numberOf(text)
	return isNumber || isOneCharacter(text)
}

// cells yields the cells of a row.
func (r rule) cells(text string) iter.Seq[string] {
	if r.separator != "\t" {
		text = strings.Trim(text, "\t")
	}
	switch {
	case r.isTable() && !holdsAny(text, quotes+" "):
		return strings.SplitSeq(text, r.separator)
	case r.isTable():
		return func(yield func(string) bool) {
			for rest, more := text, true; more; {
				var cell string
				cell, rest, more = cutCell(rest, r.separator)
				if !yield(cell) {
					return
				}
			}
		}
	case r.separator == " ":
		return strings.FieldsSeq(text)
	}
	return characters(r.trimmed(text))
}

// trimmed is the part of a row whose characters are cells.
func (r rule) trimmed(text string) string {
	switch {
	case r.keepsSpace:
		return strings.Trim(text, "\t")
	case r.isMaze:
		return strings.TrimRight(strings.Trim(text, "\t"), " ")
	}
	return strings.TrimSpace(text)
}

const quotes = "\"'`"

// cutCell takes the first cell off a row of a table. A separator in quotes is part of its cell.
func cutCell(text, separator string) (cell, rest string, more bool) {
	for len(text) > 0 && text[0] == ' ' {
		text = text[1:]
	}
	if len(text) > 1 && (text[0] == '"' || text[0] == '\'' || text[0] == '`') {
		if quoted, after, isClosed := strings.Cut(text[1:], text[:1]); isClosed {
			rest, more = strings.CutPrefix(strings.TrimLeft(after, " "), separator)
			if more || rest == "" {
				return strings.Trim(quoted, " "), rest, more
			}
		}
	}
	cell, rest, more = strings.Cut(text, separator)
	return strings.TrimRight(cell, " "), rest, more
}

func (r rule) count(text string) int {
	switch {
	case r.separator == "":
		return countCharacters(r.trimmed(text))
	case r.isTable() && !holdsAny(text, quotes):
		return strings.Count(text, r.separator) + 1
	}
	return countOf(r.cells(text))
}

func (r rule) usualCount(rows []Line) int {
	counts := make([]int, len(rows))
	for i, l := range rows {
		counts[i] = r.count(l.Text)
	}
	return commonest(counts)
}

// commonest returns the value that most share; of several, the largest.
func commonest(values []int) (best int) {
	counts := map[int]int{}
	for _, v := range values {
		counts[v]++
		if counts[v] > counts[best] || counts[v] == counts[best] && v > best {
			best = v
		}
	}
	return best
}
