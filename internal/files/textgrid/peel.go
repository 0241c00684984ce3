package textgrid

import (
	"errors"
	"regexp"
	"slices"
	"strings"
)

// peeled is the rows of a grid, and what was taken off to get at them.
type peeled struct {
	lines       []Line // all, as they were
	rows        []Line
	first, last int  // the lines on which the grid begins and ends
	isArray     bool // of source code
	areLists    bool // a tab stands between the cells, even where a row has one cell
	isReshaped  bool // more than whole lines and white space has been taken off
	notes       []string
}

var errNoMap = errors.New("holds no map: a text grid has a row a line, of . # S G and 1 to 9")

// peel takes off what surrounds the grid, from the outside in.
func peel(lines []Line, hints Hints) (p peeled, err error) {
	p.lines = lines
	p.rows = unfenced(lines)
	p.unwrapString()
	p.unbracketHeadings()
	if a, found := findArray(p.rows); found {
		p.rows, p.first, p.last, p.areLists, p.isArray, p.isReshaped = a.rows, a.first, a.last, a.areLists, true, true
		return p, a.err
	}
	p.unquote()
	p.unrule()
	if err := p.dropNumberedHeadings(hints); err != nil {
		return p, err
	}
	sizes, err := p.dropRemarks(hints)
	if err != nil {
		return p, err
	}
	p.dropTabs(hints)
	p.dropSpacers(hints)
	p.dropLastSeparator(hints)
	p.dropColumnHeadings(hints)
	p.dropIndent(hints)
	p.closeUp()
	if err := p.dropSizes(sizes, hints); err != nil {
		return p, err
	}
	p.first, p.last = p.rows[0].Number, p.rows[len(p.rows)-1].Number
	return p, nil
}

// dropTabs drops those around the rows, unless tabs separate the cells.
func (p *peeled) dropTabs(hints Hints) {
	if some(p.rows, holding("\t")) && chooseRule(p.rows, hints).separator != "\t" {
		for i := range p.rows {
			p.rows[i].Text = strings.Trim(p.rows[i].Text, "\t")
		}
	}
}

var spacedWall = regexp.MustCompile(`^\S( \S){3,} ?$`)

// closeUp takes out the spaces that were put between the cells of a framed maze whose floor is a space too.
func (p *peeled) closeUp() {
	top, bottom := p.rows[0].Text, p.rows[len(p.rows)-1].Text
	isWall := func(text string) bool {
		return spacedWall.MatchString(text) && 2*strings.Count(text, strings.Fields(top)[0]) > len(strings.Fields(text))+1 && known(strings.Fields(top)[0]) == Wall
	}
	if len(p.rows) < 3 || !isWall(top) || !isWall(bottom) || !some(p.rows, holdingInside("   ")) {
		return
	}
	rows := slices.Clone(p.rows)
	for i := range rows {
		var cells strings.Builder
		for pair := range slices.Chunk(slices.Collect(characters(p.rows[i].Text)), 2) {
			cells.WriteString(pair[0])
			if len(pair) == 2 && pair[1] != " " {
				return
			}
		}
		rows[i].Text = cells.String()
	}
	p.rows, p.isReshaped, p.notes = rows, true, append(p.notes, "every other space only sets the cells apart")
}

// dropSpacers drops the empty rows that a spreadsheet saves. Where floor is left empty elsewhere, or is never
// written, they are rows of floor instead.
func (p *peeled) dropSpacers(hints Hints) {
	how := chooseRule(p.rows, hints)
	isSpacer := func(l Line) bool { return strings.Trim(l.Text, how.separator+`" `) == "" }
	if !how.isTable() || !slices.ContainsFunc(p.rows, isSpacer) {
		return
	}
	filled := slices.DeleteFunc(slices.Clone(p.rows), isSpacer)
	writesFloor := some(filled, func(text string) bool { return strings.ContainsAny(text, ".01"+hollowSquares) }) || len(hints.Marks) > 0
	if inner, _ := withoutLastSeparator(filled, how); writesFloor && len(filled) > 0 && !hasEmptyCell(inner, how) {
		p.rows = filled
	}
}

func hasEmptyCell(rows []Line, how rule) bool {
	return some(rows, func(text string) bool {
		for cell := range how.cells(text) {
			if cell == "" {
				return strings.Trim(text, " ") != ""
			}
		}
		return false
	})
}

// withoutLastSeparator cuts off a separator that ends every row, or every row but the last. Without one it returns the rows as they are.
func withoutLastSeparator(rows []Line, how rule) (cut []Line, found bool) {
	for i, l := range rows {
		text, has := strings.CutSuffix(strings.TrimRight(l.Text, " "), how.separator)
		if !has && !l.isBlank() && (i == 0 || i < len(rows)-1 || how.count(text) != how.count(cut[0].Text)) {
			return rows, false
		}
		l.Text = text
		cut = append(cut, l)
	}
	return cut, true
}

func (p *peeled) dropLastSeparator(hints Hints) {
	how := chooseRule(p.rows, hints)
	if !how.isTable() {
		return
	}
	cut, found := withoutLastSeparator(p.rows, how)
	if found && !hasEmptyCell(cut, how) && !slices.EqualFunc(cut, p.rows, func(a, b Line) bool { return a == b }) &&
		!slices.ContainsFunc(p.rows, func(l Line) bool { return strings.Trim(l.Text, " ") == how.separator }) {
		p.rows, p.notes = cut, append(p.notes, "the separator that ends each row makes no column")
	}
}

// dropIndent drops the spaces that all rows begin with. A single one is a column of a maze's floor.
func (p *peeled) dropIndent(hints Hints) {
	indent := LongestLine
	for _, l := range p.rows {
		if !l.isBlank() {
			indent = min(indent, len(l.Text)-len(strings.TrimLeft(l.Text, " ")))
		}
	}
	if indent < 2 || hints.KeepsIndent {
		return
	}
	how := chooseRule(p.rows, hints)
	if how.isTable() {
		return
	}
	for i, l := range p.rows {
		p.rows[i].Text = l.Text[min(indent, len(l.Text)):]
	}
	if how.isMaze {
		p.notes = append(p.notes, "the spaces before each row are taken for indentation")
	}
}
