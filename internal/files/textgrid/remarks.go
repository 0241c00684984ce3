package textgrid

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"astarlab/internal/host"
)

// words returns the runs of three or more different letters, one of which is no known mark. A byte that is not UTF-8 is a letter.
func words(text string) (found []string) {
	isLetter := func(c rune) bool { return unicode.IsLetter(c) || c == utf8.RuneError }
	if !strings.ContainsFunc(text, func(c rune) bool { return c >= 'A' && isLetter(c) && !strings.ContainsRune("SsGgEeXx", c) }) {
		return nil
	}
	for run := range strings.FieldsFuncSeq(text, func(c rune) bool { return !isLetter(c) }) {
		if len(run) >= 3 && len(lettersOf(strings.ToLower(run))) >= 3 && strings.Trim(run, "SsGgEeXx") != "" || !utf8.ValidString(run) && len(run) >= 3 {
			found = append(found, run)
		}
	}
	return found
}

func hasWord(text string) bool { return len(words(text)) > 0 }

func lettersOf(word string) []rune {
	letters := []rune(word)
	slices.Sort(letters)
	return slices.Compact(letters)
}

// likelyRows returns lines from which to learn the shape of the grid: those that have no word, unless more are
// in a block of letters.
func likelyRows(lines []Line, hints Hints) []Line {
	var plain, block, longest, all []Line
	for _, l := range lines {
		if l.isBlank() {
			continue
		}
		host.Yield()
		all = append(all, l)
		if !slices.ContainsFunc(words(l.Text), func(word string) bool { return !hints.Marks.spell(word) }) {
			plain, block = append(plain, l), nil
			continue
		}
		if len(block) > 0 && len(block[0].Text) != len(l.Text) || holdingInside(" ")(l.Text) {
			block = nil
		}
		block = append(block, l)
		if len(block) > len(longest) && !holdingInside(" ")(block[0].Text) {
			longest = block
		}
	}
	switch {
	case len(longest) > max(1, len(plain)):
		return longest
	case len(plain) == 0:
		return alike(all, hints)
	}
	return plain
}

// alike returns the lines that have the commonest number of cells, if there are several.
func alike(lines []Line, hints Hints) []Line {
	if len(lines) < 2 {
		return nil
	}
	how := chooseRule(lines, hints)
	width := how.usualCount(lines)
	lines = slices.DeleteFunc(lines, func(l Line) bool { return how.count(l.Text) != width })
	if len(lines) < 2 {
		return nil
	}
	return lines
}

// spell reports whether a word is a mark, or a run of them.
func (marks Marks) spell(word string) bool {
	_, isNamed := marks.lookUp(word)
	return isNamed || !strings.ContainsFunc(word, func(c rune) bool {
		_, isNamed := marks.lookUp(string(c))
		return !isNamed && known(string(c)) == Unknown
	})
}

// shape is what the rows of a grid have in common.
type shape struct {
	rule
	width     int
	named     Marks
	rows      []Line // the lines of that width, and those of a maze that have a wall
	hasSpaces bool   // inside its likely rows
	likely    []Line

	owners map[string]int // for each character and each cell, the one line that has it, or 0 where several do
}

func shapeOf(lines, likely []Line, hints Hints) *shape {
	s := &shape{rule: chooseRule(likely, hints), named: hints.Marks, likely: likely, hasSpaces: some(likely, holdingInside(" "))}
	s.keepsSpace = false
	s.width = s.usualCount(likely)
	s.rows = slices.DeleteFunc(slices.Clone(lines), func(l Line) bool {
		isOfMaze := s.isMaze && holdsAny(l.Text, wallMarks+bars) && !hasWord(l.Text)
		return !isOfMaze && !s.fits(l)
	})
	return s
}

func (s *shape) fits(l Line) bool {
	return s.count(l.Text) == s.width && (s.rule != rule{} || s.hasSpaces || !holdingInside(" ")(l.Text))
}

// isPadded reports whether a line of a table begins with no mark and ends with an empty cell, as a spreadsheet's title does.
func (s *shape) isPadded(l Line) bool {
	first, _, _ := cutCell(l.Text, s.separator)
	isMarks := !slices.ContainsFunc(strings.Fields(first), func(field string) bool { return !isOneCell(field) })
	return strings.HasSuffix(strings.TrimRight(l.Text, ` "`), s.separator) && !isMarks
}

// hasEmpties reports whether the rows of a table leave floor empty.
func (s *shape) hasEmpties() bool {
	isNoRow := func(l Line) bool { return strings.Trim(l.Text, s.separator+`" `) == "" || s.isPadded(l) }
	return hasEmptyCell(slices.DeleteFunc(slices.Clone(s.likely), isNoRow), s.rule)
}

// othersHave reports whether a row other than a line has a character or a cell, or the person has named it.
func (s *shape) othersHave(l Line, mark string) bool {
	if s.owners == nil {
		s.owners = map[string]int{}
		for _, row := range s.rows {
			has := charactersOf([]Line{row})
			for cell := range s.cells(row.Text) {
				if len(cell) > 1 && len(s.owners)+len(has) < 4*mostMarks {
					has[cell] = true
				} else if s.separator == "" {
					break
				}
			}
			for mark := range has {
				if _, seen := s.owners[mark]; seen {
					s.owners[mark] = 0
				} else {
					s.owners[mark] = row.Number
				}
			}
		}
	}
	owner, seen := s.owners[mark]
	_, isNamed := s.named.lookUp(mark)
	return isNamed || seen && owner != l.Number
}

// hasStrangeWord reports whether a line has a word, most of whose letters no other row has.
func (s *shape) hasStrangeWord(l Line) bool {
	return slices.ContainsFunc(words(l.Text), func(word string) bool {
		letters, shared := lettersOf(word), 0
		for _, c := range letters {
			if s.othersHave(l, string(c)) {
				shared++
			}
		}
		return 2*shared < len(letters) || s.separator != "" && !s.othersHave(l, word)
	})
}

// isRemark is for a line at the edge of the grid. In doubt it is a row, which is then refused rather than lost.
func (s *shape) isRemark(l Line) bool {
	switch {
	case l.isBlank(), s.rule == rule{} && strings.TrimSpace(l.Text) == "":
		return true
	case !s.fits(l):
		return !s.beginsAsRow(l) && !s.endsAsRow(l) && !s.isRaggedRow(l) && (s.hasStrangeWord(l) || s.isForeign(l))
	case s.separator != "":
		return s.isTitleInCells(l)
	case !s.hasStrangeWord(l):
		return false
	case commentStart.MatchString(l.Text) && unicode.IsLetter(lastOf(l.Text)):
		return true
	}
	for c := range characters(l.Text) {
		first, _ := utf8.DecodeRuneInString(c)
		if c != " " && !unicode.IsLetter(first) && (known(c) != Unknown || s.othersHave(l, c)) {
			return false
		}
	}
	return true
}

var (
	numberedTitle = regexp.MustCompile(`^\s*\pL{3,} #?\d+:?\s*$`)
	noValue       = regexp.MustCompile(`(?i)^(nan|inf|null|nil|none)$`)
)

func (s *shape) isTitleInCells(l Line) bool {
	cells := slices.DeleteFunc(slices.Collect(s.cells(l.Text)), func(cell string) bool { return cell == "" })
	if len(cells) == 0 || len(cells[0]) > 1 && s.othersHave(l, cells[0]) || meaningCalled(cells[0]) != Unknown {
		return false
	}
	restIsRow := len(cells) > 2 && !slices.ContainsFunc(cells[1:], func(cell string) bool { return !isOneCell(cell) })
	if s.isTable() && (s.isPadded(l) && !s.hasEmpties() || strings.Contains(cells[0], " ") && hasWord(cells[0]) && !restIsRow) {
		return true
	}
	if !s.hasStrangeWord(l) {
		return false
	}
	if s.separator == " " && numberedTitle.MatchString(l.Text) && !noValue.MatchString(cells[0]) {
		return true
	}
	return s.areMostlyStrange(l, cells)
}

func (s *shape) areMostlyStrange(l Line, cells []string) bool {
	strange, shared := map[string]bool{}, 0
	for _, cell := range cells {
		if s.othersHave(l, cell) || strange[cell] || meaningCalled(cell) != Unknown && len(cell) > 1 {
			shared++
		} else if strings.ContainsFunc(cell, unicode.IsLetter) && len(cell) > 1 {
			strange[cell] = true
		}
	}
	return shared == 0 && len(strange) > 0 && known(cells[len(cells)-1]) == Unknown || 2*len(strange) > len(cells)
}

// beginsAsRow reports whether a line is a whole row with a remark after it. Markdown's ### is none.
func (s *shape) beginsAsRow(l Line) bool {
	n := 0
	for cell := range s.cells(l.Text) {
		if n == s.width {
			return s.separator != "" || isAmong(cell, quotes) || cell == " " && s.width > 3 || cell == " " && s.width == 3 && !strings.HasPrefix(l.Text, "###")
		}
		n++
		if n == s.width && s.isTable() {
			cell, _, _ = strings.Cut(cell, " ")
		}
		if _, isNumber := numberOf(cell); !isNumber && known(cell) == Unknown && !s.othersHave(l, cell) || s.width < 3 {
			return false
		}
	}
	return false
}

// endsAsRow reports whether a line is a label and then a whole row.
func (s *shape) endsAsRow(l Line) bool {
	label := strings.IndexAny(l.Text, ":=")
	l.Text = strings.TrimLeft(l.Text[label+1:], " "+quotes)
	return label > 0 && s.width > 2 && s.fits(l) && !slices.ContainsFunc(slices.Collect(s.cells(l.Text)), func(cell string) bool {
		return known(cell) != Start && !s.othersHave(l, cell)
	})
}

func lastOf(text string) rune {
	c, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(text))
	return c
}

// isUnderlined reports whether lines begin with a word, and strokes as long as it that no row has.
func (s *shape) isUnderlined(lines []Line) bool {
	if len(lines) < 3 || !hasWord(lines[0].Text) || countCharacters(lines[0].Text) != len(lines[1].Text) {
		return false
	}
	stroke := lines[1].Text[:1]
	return isAmong(stroke, "=-") && strings.Trim(lines[1].Text, stroke) == "" && !s.othersHave(lines[1], stroke)
}

var commentStart = regexp.MustCompile(`^([#%]{1,3} +\S*\pL|[#%]\pL\pL)`)

// isRaggedRow reports whether a line of another width belongs to a maze: it is one mark, or has the maze's walls and is no comment.
func (s *shape) isRaggedRow(l Line) bool {
	text := strings.TrimSpace(l.Text)
	if !s.isMaze || commentStart.MatchString(text) && hasWord(text) {
		return false
	}
	isWall := func(c rune) bool {
		meaning, _ := s.named.lookUp(string(c))
		return (meaning == Wall || known(string(c)) == Wall) && s.othersHave(l, string(c))
	}
	isFramed := strings.IndexFunc(text, isWall) == 0 && strings.TrimRightFunc(text, isWall) != text
	return isOneCharacter(text) || isFramed || strings.ContainsFunc(text, isWall) && !hasWord(text)
}

// isForeign reports whether a line is no row of the wrong length: it has a character that no map has, and
// is not mostly made of the rows' own.
func (s *shape) isForeign(l Line) bool {
	text := strings.TrimSpace(l.Text)
	all, shared, hasForeign := 0, 0, false
	for c := range characters(text) {
		switch {
		case c == " ":
			continue
		case s.othersHave(l, c), s.isMaze && isStroke(c) && s.othersHave(l, "|"):
			shared++
		case c == "*" || known(c) == Unknown && !isAmong(c, "0123456789"):
			hasForeign = true
		}
		all++
	}
	return hasForeign && 2*shared <= all
}

// dropRemarks keeps the lines from the first row to the last. Lines on top that may be sizes are returned apart.
func (p *peeled) dropRemarks(hints Hints) (sizes []Line, err error) {
	lines, sizes := withoutSizes(p.rows)
	likely := likelyRows(lines, hints)
	if len(likely) == 0 {
		lines, sizes, likely = p.rows, nil, likelyRows(p.rows, hints)
	}
	if len(likely) == 0 {
		return nil, errNoMap
	}
	s := shapeOf(lines, likely, hints)
	for len(lines) > 0 && s.isRemark(lines[0]) {
		if s.isUnderlined(lines) {
			lines = lines[1:]
		}
		lines = lines[1:]
	}
	if len(lines) > 0 && len(s.rows) > 0 && s.rows[0].Number < lines[0].Number { // a title as wide as the grid lends no letters
		s = shapeOf(lines, likely, hints)
	}
	for len(lines) > 0 && s.isRemark(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	if len(lines) == 0 && len(sizes) > 0 {
		lines, sizes = sizes, nil
	}
	if len(lines) == 0 {
		return nil, errNoMap
	}
	for _, l := range lines {
		if hasWord(l.Text) && !s.fits(l) && !s.isMaze && s.isRemark(l) {
			return nil, l.Errorf("%.40q stands between rows: a file holds one map, with remarks only above and below it", strings.TrimSpace(l.Text))
		}
	}
	if last := lines[len(lines)-1]; s.isMaze && !s.fits(last) && sizesLine.MatchString(last.Text) && len(lines) > 1 {
		return nil, last.Errorf("%.40q is neither a row of the maze nor a remark", strings.TrimSpace(last.Text))
	}
	p.rows = lines
	return sizes, nil
}

var sizesLine = regexp.MustCompile(`^\s*([1-9]\d{0,3})(?:\s*[\s,;x×X]\s*([1-9]\d{0,3}))?[\s,;]*$`)
