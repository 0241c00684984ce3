package answer

import (
	"cmp"
	"errors"
	"regexp"
	"strings"
	"unicode"
)

// label is what the words so far say of the cells that follow.
type label struct {
	role      Role
	labelWord string // that gave the role, until its first cell
	hasRole   bool   // in this clause, so that a later word of it changes nothing
	isAside   bool   // a colon would begin a list that is not marked
	isMoves   bool
	isLeast   bool
	remarks   int   // words that are not known, since the label
	inClause  int   // the same, since the last stop or cell
	before    sense // endWord or parentWord, for the next cell
}

// lineState is what a line has held so far.
type lineState struct {
	lineNumber                int32
	lineKind                  uint16
	words                     int
	cells, sureCells          int
	isCounted                 bool // it has the number of a step
	hasOrderWord, isBackwards bool
	indent                    uint8
	hasFrom                   bool
	scoresLead                bool // they stand before their cells
	isOdd                     bool // it has a number with no partner
	hasNaN                    bool
	costOfCell                *Cost // the total, if the line ends after several cells and this
	costs                     int
	waiting                   []Score
	lastRole                  Role
	afterBracket              bool // a cell in brackets has stood on it
	hasPlural                 bool // as in nodes expanded, which a count may follow
	isDenied                  bool // it says that there is no path
	hasScores                 bool
}

// scope is a pair of brackets. A record, in braces, has a cell of its own.
type scope struct {
	opener rune
	label  label
	draft  draft
	axis   keyed
	score  *Score // of its last node, as in (4, ['S', 'A'])
}

var errTooManyLists = errors.New("the run begins again too often: an answer holds one order and one path")

func (r *reader) inRecord() bool { return len(r.scopes) > 0 && r.scopes[len(r.scopes)-1].opener == '{' }

func (r *reader) beginLine(line string) {
	r.lineState = lineState{lineNumber: r.lineNumber + 1, waiting: r.waiting[:0]}
	r.indent = uint8(min(len(line)-len(strings.TrimLeft(line, spaces)), 99))
	for _, word := range wordsOf(line[:min(len(line), 200)], 1) {
		r.lineKind = hash(word, true)
	}
	if strings.Trim(line, spaces) == "" {
		r.closeScopes(0)
		if r.section > Path {
			r.section = Unlabelled
		}
	}
	if len(r.scopes) == 0 {
		r.label = label{role: r.section}
	}
}

// hash sums up either the letters and digits of a text, or the signs between them.
func hash(text string, ofWords bool) (sum uint16) {
	for _, c := range text {
		if isWordPart(c) == ofWords {
			sum = 31*sum + uint16(c)
		}
	}
	return sum
}

// readProse reads a line that is no row of a table.
func (r *reader) readProse() {
	if !r.isGrid() {
		r.skipTitle()
	}
	r.readDirections()
	for !r.sees(lineEnd) && !r.hasFailed() && !r.IsCut {
		switch c := r.peek(); {
		case r.seesNumber() && r.skipTime(), !r.isGrid() && r.readName(), r.seesNumber() && r.readNumbers():
		case unicode.IsLetter(c):
			r.readWord()
		case c == '(' || c == '[' || c == '{' || c == '<':
			r.readBracket(c)
		default:
			r.advance()
			r.readStop(c)
		}
	}
}

func (r *reader) readStop(c rune) {
	switch c {
	case ')', ']', '}':
		if len(r.scopes) > 0 && strings.IndexRune("([{", r.scopes[len(r.scopes)-1].opener) == strings.IndexRune(")]}", c) {
			r.closeScopes(len(r.scopes) - 1)
		}
	case ':', '=':
		r.readColon()
	case ',', ';', '.', '|':
		r.hasRole, r.isAside, r.inClause = false, false, 0
		if c == ',' && r.inRecord() {
			r.label = label{role: r.scopes[len(r.scopes)-1].label.role}
		}
	case '#', '/':
		if r.cells > 0 && r.sees(" /") {
			r.remarks++
		}
	case '←':
		r.isBackwards = r.isBackwards || r.cells > 0 && r.words <= 2
	case '~': // struck out
		if end := strings.Index(r.rest()[:min(len(r.rest()), 80)], "~~"); r.sees("~") && end > 0 {
			r.at += len((&cursor{text: r.rest()[:end+2]}).line())
		}
	case '?':
		if r.cells > 0 && r.words == 0 {
			r.addHole()
		}
	}
}

var (
	longString = regexp.MustCompile(`^\s*"[^"\d(\[]*[a-z] [a-z]+[ ,][^"\n]*"`)
	nothing    = regexp.MustCompile(`^[\s"'*]*(?i:\[\s*\]|\(\s*\)|none\b|null\b|nil\b)`)
)

// readColon ends a label or a key.
func (r *reader) readColon() {
	ahead := r.rest()[:min(len(r.rest()), 400)]
	switch {
	case r.isAside && r.role != pushed:
		r.role = aside
	case r.hasRole && !r.isDenied || r.inRecord():
		r.remarks = 0
	}
	if r.role == Path && r.hasRole && nothing.MatchString(ahead) {
		r.NoPath, r.role = true, aside
	}
	r.hasRole, r.isAside, r.inClause = false, false, 0
	if r.inRecord() && r.after(spaces).sees(`"`) && r.role != Path && !r.isMoves && (r.isGrid() || !r.names.isListedAt(r.cursor)) {
		r.at += len(longString.FindString(ahead))
	}
	if r.role != aside && r.cells == 0 || r.role == Path || r.isMoves {
		r.readDirections()
	}
}

// deepest is how many brackets may be open.
const deepest = 40

func (r *reader) readBracket(opener rune) {
	if r.isGrid() && r.readPair() {
		return
	}
	r.advance()
	if opener == '<' || len(r.scopes) == deepest {
		r.isBackwards = r.isBackwards || r.cells > 0 && r.sees("-")
		return
	}
	if opener == '{' && r.role == closed {
		r.role = aside // a set has no order
	}
	if r.after(spaces).sees(")]") && r.role != aside && r.role != pushed && r.cells > 0 && r.words == 0 {
		r.addHole()
	}
	if r.isAside && r.cells > 0 && r.role != pushed {
		r.isAside = false
		r.remarks++
	}
	s := scope{opener: opener, label: r.label}
	if opener == '{' {
		if r.before == parentWord {
			r.role, s.label.role, s.label.before = aside, aside, remark
		}
		if !r.insideRecord() {
			r.flush()
		}
		s.draft, s.axis, r.draft, r.axis = r.draft, r.axis, draft{}, keyed{}
		r.hasRole, s.label.labelWord = false, ""
	}
	r.scopes = append(r.scopes, s)
}

func (r *reader) insideRecord() bool {
	for i := range r.scopes {
		if r.scopes[i].opener == '{' {
			return true
		}
	}
	return false
}

// closeScopes leaves so many open. What the words in one have said ends with it.
func (r *reader) closeScopes(left int) {
	for len(r.scopes) > left {
		s := r.scopes[len(r.scopes)-1]
		r.scopes = r.scopes[:len(r.scopes)-1]
		if s.score != nil {
			r.addScore(*s.score)
		}
		if s.opener == '{' {
			if r.axis.word != "" {
				r.addHole()
			}
			switch inner := r.draft; {
			case !inner.hasCell && s.label.role <= Path: // as in {"(1, 2)": {"g": 0}}
				for _, score := range inner.scores {
					s.draft.addScore(score)
				}
			case !inner.hasCell:
			case !r.insideRecord(): // scores may follow it
				s.draft, r.draft = inner, draft{}
			case inner.role == pushed:
				s.draft.addPushed(&inner)
			case r.inRecord() && !s.draft.hasCell && isSure(inner.step) && inner.role != aside: // as in {"cell": {"x": 1, "y": 2}, "g": 0}
				inner.scores = append(inner.scores, s.draft.scores...)
				s.draft, r.draft = inner, draft{}
			}
			r.flush()
			r.draft, r.axis = s.draft, s.axis
		}
		if r.labelWord == "" {
			s.label.labelWord, s.label.before = "", r.before
		}
		r.label = s.label
	}
}

// addCell takes a cell in the role that the words before it give.
func (r *reader) addCell(cell Place, form Form) {
	step, before := cell.Step(), r.before
	isEnd := cell == r.start || r.goals[cell]
	isPromoted := r.remarks > 0 && r.cells == 0 && cell == r.start && !r.isAside && before == remark && r.seesList()
	if isPromoted {
		r.remarks = 0 // the words were a label, in whatever language
	}
	r.before, r.hasRole, r.isAside, r.inClause = remark, false, false, 0
	switch {
	case before == parentWord && (r.cells > 0 || r.insideRecord() || cell != r.start):
		return
	case before != remark && isEnd:
		step.standing = namedEnd
	case r.remarks > 0 || before != remark && r.cells == 0:
		step.standing = doubtful
	}
	r.addStep(step, form)
	r.draft.isPromoted = isPromoted
}

// seesList reports whether two more cells follow, or one more name, with no word between.
func (r *reader) seesList() bool {
	c := r.cursor
	if !r.isGrid() {
		_, goesOn := r.names.listedAfter(c)
		return goesOn
	}
	for range 2 {
		c.skip(spaces + ",;、->→")
		if _, _, kind := c.cell(); kind != wholePair {
			return false
		}
	}
	return true
}

func (r *reader) addHole() {
	if r.before != parentWord && r.remarks == 0 {
		r.addStep(Step{standing: hole}, Pairs)
	}
	r.before = remark
}

func (r *reader) addStep(step Step, form Form) {
	if r.draft.hasCell || !r.insideRecord() {
		r.flush()
	}
	step.Line, step.lineKind, r.costOfCell = r.lineNumber, r.lineKind, nil
	step.indent, step.gap, r.stepEnd = r.indent, hash(r.text[min(r.stepEnd, r.at):r.at], false), r.at
	step.isLabelled = r.role == Order && r.hasOrderWord
	r.draft.hasCell, r.draft.step, r.draft.role, r.draft.form, r.draft.isBackwards = true, step, r.role, form, r.isBackwards
	r.cells++
	if r.limit != nil && step.Place == r.start && r.role <= closed {
		r.draft.addScore(*r.limit)
		r.limit = nil
	}
	if step.standing == sure {
		r.draft.label, r.labelWord, r.lastRole = cmp.Or(r.labelWord, r.newHeading), "", r.role
		r.newHeading = ""
		r.sureCells++
		if r.sureCells == 1 && r.role <= Path && len(r.scopes) <= 1 && !r.insideRecord() {
			if r.role != r.section {
				r.heading = ""
			}
			r.section = r.role
		}
	}
	r.scoresLead = r.scoresLead || len(r.waiting) > 0
	if r.scoresLead {
		for _, score := range r.waiting {
			r.draft.addScore(score)
		}
		r.waiting = r.waiting[:0]
	}
}

// addScore gives a score to the cell before it, or keeps it for the next. One in a remark is passed over.
func (r *reader) addScore(score Score) {
	r.hasScores = true
	switch {
	case r.insideRecord() || r.cells > 0 && !r.scoresLead && r.inClause < 2 && !r.isAside && r.draft.role == r.role:
		r.draft.addScore(score)
	case (r.cells == 0 || r.scoresLead) && r.remarks == 0 && len(r.waiting) < 8:
		r.waiting = append(r.waiting, score)
	}
}

func (r *reader) endLine(line string) {
	line = strings.TrimRight(line, markup)
	switch {
	case line != "" && strings.Trim(line, ",;\t ") == "" && r.draft.hasCell && len(r.scopes) == 0:
		r.addHole()
	case r.isOdd && r.remarks == 0:
		r.fail(r.lineNumber, errNoPartner)
	case r.hasNaN && r.remarks == 0:
		r.fail(r.lineNumber, errNaN)
	}
	if r.costOfCell != nil && r.costs == 1 && (r.cells > 1 || r.goals[r.draft.step.Place] || !isSure(r.draft.step)) {
		r.Costs = append(r.Costs, *r.costOfCell)
		r.draft.scores = withoutUnnamed(r.draft.scores)
	}
	r.placeLoneScores(line)
	for len(r.scopes) > 0 && r.scopes[len(r.scopes)-1].opener == '(' && !strings.HasSuffix(line, ",") && !strings.HasSuffix(line, "(") {
		r.closeScopes(len(r.scopes) - 1)
	}
	if r.axis.word != "" && !r.insideRecord() && r.axis.line < r.lineNumber {
		r.axis = keyed{}
	}
	r.setSection(line)
}

// placeLoneScores gives those on a line of their own to the cell above, unless such a line came first.
func (r *reader) placeLoneScores(line string) {
	if len(r.waiting) == 0 || r.cells > 0 || r.remarks > 0 || r.role != r.section {
		return
	}
	r.scoresAbove = r.scoresAbove || !r.draft.hasCell || r.isCounted || strings.HasSuffix(line, ":")
	for i := 0; i < len(r.waiting) && !r.scoresAbove; i++ {
		r.draft.addScore(r.waiting[i])
	}
}

// setSection lets a heading give the role of the lines under it, and a list that breaks off go on.
func (r *reader) setSection(line string) {
	const shortHeading = 3 // words
	switch isHeading := r.cells == 0 && r.labelWord != "" && len(r.scopes) == 0; {
	case isHeading && r.role <= Path && (strings.HasSuffix(line, ":") || r.words <= shortHeading && !strings.ContainsAny(line, "0123456789")),
		isHeading && r.words <= shortHeading && (strings.HasSuffix(line, ":") || r.role == closed && !strings.ContainsAny(line, ":=")):
		r.section, r.heading, r.newHeading, r.table = r.role, r.labelWord, r.labelWord, nil
	case r.cells > 0 && r.lastRole > Path && len(r.scopes) == 0 && strings.ContainsAny(line[max(0, len(line)-1):], ",>"):
		r.section, r.isWrapped = r.lastRole, true
	case r.isWrapped:
		r.section, r.isWrapped = Unlabelled, false
	}
}

func withoutUnnamed(scores []Score) []Score {
	if last := len(scores) - 1; last >= 0 && scores[last].Name == Unnamed {
		return scores[:last]
	}
	return scores
}
