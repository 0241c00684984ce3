package answer

import (
	"regexp"
	"strings"
	"unicode"

	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// keyed is the first half of a cell such as x=1 y=2.
type keyed struct {
	word  string
	value Number
	line  int32
}

var noPath = regexp.MustCompile(`^(?i:(no[ _-]+(\w+ )?(path|route|solution|way)|(path|route|solution|goal)[ :]+(\w+ )?(not |never |cannot be |can't be |could not be )(found|possible|reach\w+)|` +
	`not found|g[ai]ves? up|path does ?n[o']t exist|unreachable|not reachable|cannot be reached|impossible|unsolvable|failure|failed(?: to find \w+)?)\b` +
	`($|[^ ]| +(\W|(exists?|found|path|goal|destination|possible|available|to|from|between|is|was|can|could|because|as|since)\b|$))|(found|success|reachable)["']?\s*[:=]\s*false)`)

func (r *reader) readWord() {
	if !r.isGrid() {
		r.refuseMisspelling()
	}
	from := r.cursor
	word := r.word()
	r.words++
	if r.saysNoPath(word, from) {
		return
	}
	r.hasPlural = r.hasPlural || isAnyOf(word, "cells", "nodes", "states", "number", "count", "total", "expansions")
	switch sense := r.senseOf(word); {
	case r.isGrid() && (word == "heading" && r.readHeading() || r.readNamedEnd(word, from) || sense == axisWord && r.readAxis(word)):
	case (sense == limitWord || word == "f" && r.seesLimit()) && r.readLimit(), sense == scoreWord && r.readScore(word):
	case sense == costWord:
		r.readCost(word)
	case sense == stepWord:
		r.readStepNumber(word)
	case sense == missingWord:
		r.readMissing(word)
	default:
		r.readLabel(word, sense)
		for isDigit(r.peek()) && (sense == remark || strings.HasPrefix(word, "vec")) { // as in HW2 and Vector2i
			r.digits()
			r.word()
		}
	}
}

// senseOf sets the waypoints of a smoothed path aside: they are not marked. Without that setting, and alone, they may be the path itself.
func (r *reader) senseOf(word string) sense {
	hasPath := r.isOwnJSON || r.lists[Path] != nil || len(r.drawing.steps) > 0
	if r.isGrid() && isAnyOf(word, "waypoints", "smoothed") && (r.options.Smooth || hasPath) {
		return asideWord
	}
	return senses[word]
}

func (r *reader) saysNoPath(word string, from cursor) bool {
	if !isAnyOf(word, "no", "not", "gave", "gives", "path", "route", "solution", "goal", "cannot", "unreachable", "impossible", "unsolvable", "failure", "failed", "found", "success", "reachable") {
		return false
	}
	ahead := cursor{text: from.rest()[:min(len(from.rest()), 60)]}
	if !noPath.MatchString(ahead.line()) {
		return false
	}
	r.NoPath = r.NoPath || r.sureCells == 0
	if !r.inRecord() {
		r.hasRole, r.isAside, r.remarks, r.inClause, r.isDenied = true, false, r.remarks+1, r.inClause+1, true
	}
	return true
}

func (r *reader) readLabel(word string, means sense) {
	switch means {
	case orderWord, closedWord, pathWord:
		r.readRole(word, map[sense]Role{orderWord: Order, closedWord: closed, pathWord: Path}[means])
	case asideWord:
		if word == "pushed" && r.inRecord() {
			r.role, r.hasRole = pushed, true
		} else if !r.hasRole {
			r.isAside, r.labelWord, r.remarks = true, word, r.remarks+1
		}
	case movesWord:
		r.isMoves = true
	case endWord:
		r.before = endWord
	case parentWord:
		r.hasFrom = true
		if !r.hasRole || r.role == Path || senses[r.after(spaces).word()] == remark {
			r.before = parentWord
		}
	case leastWord:
		r.isLeast = true
	case remark, axisWord, limitWord:
		r.isBackwards = r.isBackwards || r.role == Path && isAnyOf(word, "reverse", "reversed", "backwards")
		r.remarks, r.inClause = r.remarks+1, r.inClause+1
	default:
		if word == "to" {
			r.readTo()
		}
	}
}

// readTo reads from the start to the goal, the other way round, or a first move, which begins at the start.
func (r *reader) readTo() {
	switch next := r.after(spaces); {
	case r.before == endWord && next.word() == "start":
		r.isBackwards = true
	case r.hasFrom && r.cells <= 1:
		r.before = endWord
	case r.isGrid() && len(r.Lists) == 0 && !r.draft.hasCell && r.remarks == 0 && r.after(spaces).seesCell():
		step := stepAt(r.scene.Start)
		step.standing = namedEnd
		r.addStep(step, Pairs)
	}
}

func (r *reader) readRole(word string, role Role) {
	if r.hasRole || r.role == pushed || r.role == aside && len(r.scopes) > 0 {
		return
	}
	if !r.isAside && !r.isDenied {
		r.remarks = 0
	}
	if r.before == parentWord || r.cells > 0 {
		r.before = remark
	}
	r.hasOrderWord = r.hasOrderWord || role == Order
	r.role, r.labelWord, r.hasRole, r.isAside, r.inClause = role, word, !r.isAside, false, 0
}

// readNamedEnd reads S and G, or start and goal, as cells of a list.
func (r *reader) readNamedEnd(word string, from cursor) bool {
	if !isAnyOf(word, "s", "g", "start", "goal") {
		return false
	}
	next, previous := r.after(markup), strings.TrimRight(r.text[max(0, from.at-8):from.at], markup)
	isInList := func(arrow, comma bool) bool { return arrow || comma && len(word) == 1 && unicode.IsUpper(from.peek()) }
	cell := r.scene.Start
	if word[0] == 'g' {
		cell = r.scene.Goal
		if !isInList(strings.HasSuffix(previous, ">") || strings.HasSuffix(previous, "→"), true) || r.cells == 0 || !next.sees(lineEnd+".,;)]") {
			return false
		}
	} else if !isInList(next.sees("-→"), next.sees(",(")) {
		return false
	}
	if next.sees("(") {
		r.before = endWord
	} else if try := next.after(spaces + "->→"); word[0] == 'g' || try.sees("([,") || try.seesNumber() {
		step := stepAt(cell)
		step.standing = namedEnd
		r.addStep(step, Pairs)
	}
	return true
}

// readAxis reads half of a cell, or two words that say which number is which.
func (r *reader) readAxis(word string) bool {
	try := r.after(markup + ":=,;|")
	value, found := try.number()
	if !found {
		return r.readAxes(word, r.after(markup+":="))
	}
	first, how := r.axis, axesOf(r.axis.word, word)
	r.cursor, r.axis = *try, (keyed{word, value, r.lineNumber})
	if how == byFlags {
		return true
	}
	r.axis = (keyed{})
	if r.addPair(first.value, value, how) && r.draft.role <= Path {
		r.noteColumn(first.word)
		r.noteColumn(word)
	}
	return true
}

func (r *reader) readAxes(word string, try *cursor) bool {
	if r.inRecord() {
		r.axis.word = word // with no number, it is a hole
		return true
	}
	try.skip(markup + ",/-;")
	second := try.word()
	if isAnyOf(second, "then", "and", "first") {
		try.skip(spaces + ",")
		second = try.word()
		if second == "then" {
			second = try.after(spaces).word()
		}
	}
	how := axesOf(word, second)
	if near := r.text[max(0, r.at-60):r.at]; how == byFlags || strings.Contains(strings.ToLower(near[strings.LastIndexAny(near, lineEnd+".;")+1:]), "tie") {
		return false
	}
	r.cursor, r.axes = *try, how
	r.noteColumn(word)
	r.noteColumn(second)
	return true
}

// takeKeyEnd passes what stands between a key and its value, as in g(n) = and "g_score":.
func (c *cursor) takeKeyEnd() {
	if suffix := *c.after(" _-"); isAnyOf(suffix.word(), "score", "cost", "value", "val", "is") {
		*c = suffix
	}
	if inner := *c; inner.take("([") && inner.word() != "" && inner.take(")]") {
		*c = inner
	}
	c.skip(markup + ":=")
}

func (r *reader) readScore(word string) bool {
	try, name := r.cursor, nameOfScore(word)
	try.takeKeyEnd()
	if name == G && try.take("+") {
		try.skip(spaces)
		if try.word() == "h" {
			try.takeKeyEnd()
			name = F
		}
	}
	if !r.isGrid() {
		r.readNodeOfScore(&try)
	} else if of := r.cursor; of.sees("(") { // as in f(1,2) = 4
		if _, _, kind := of.pair(); kind == wholePair {
			if r.cells == 0 || r.draft.step.Line != r.lineNumber {
				r.readPair()
			}
			try = *of.after(markup + ":=")
		}
	}
	found := try.scores(name, r.addScore)
	if found {
		r.cursor = try
	} else if try.after(markup).word() == "nan" && r.role <= Path {
		r.fail(r.lineNumber, errNaN)
	}
	return found
}

// readStepNumber ends a list that is not marked, since a new step begins.
func (r *reader) readStepNumber(word string) {
	try := r.after(markup + "#.:=")
	if _, found := try.number(); !found || try.sees(",") && try.after(",").seesNumber() && word[len(word)-1] == 's' {
		if word == "no" {
			r.remarks, r.inClause = r.remarks+1, r.inClause+1
		}
		return
	}
	r.cursor = *try
	r.beginStep()
}

// seesLimit holds after the f of a line such as "f = 7: S A B", in a search that has rounds.
func (r *reader) seesLimit() bool {
	try := r.after(spaces + "=")
	_, found := try.number()
	return found && try.sees(":") && r.cells == 0 && algorithm.Of(r.options.Algorithm).Deepens
}

// readLimit keeps that of a round for the step that begins it.
func (r *reader) readLimit() bool {
	try := r.cursor
	try.takeKeyEnd()
	value, found := try.number()
	if !found || r.inRecord() {
		return false
	}
	r.cursor = try
	r.noteLimit(value)
	r.take(":")
	r.remarks = 0
	r.beginStep()
	return true
}

// noteLimit passes over limits that follow their rounds.
func (r *reader) noteLimit(value Number) {
	r.limitsLead = r.limitsLead || len(r.Lists) == 0 && !r.draft.hasCell
	if r.limitsLead {
		r.limit = &Score{Number: value, Name: Limit}
	}
}

func (r *reader) beginStep() {
	main := r.lists[Unlabelled]
	isBack := r.section > Path || r.section == Path && r.heading == "" && main != nil && main.sure > 0
	r.isCounted = true
	if r.cells == 0 && len(r.scopes) == 0 && isBack && r.labelWord == "" {
		r.section, r.role = Unlabelled, Unlabelled
	}
}

func (r *reader) readMissing(word string) {
	switch {
	case r.role > Path || r.before == parentWord || r.inRecord() && r.axis.word == "" && r.draft.hasCell:
		r.before = remark
	case word == "nan":
		r.hasNaN = true
	case len(r.Lists) == 0 && !r.draft.hasCell && r.words == 1 && len(r.scopes) == 0 && r.after(markup+".").sees(lineEnd):
		r.NoPath = true
	default:
		r.addHole()
	}
}

// readHeading reads the direction of the move into a cell.
func (r *reader) readHeading() bool {
	try := r.after(markup + ":=")
	moves := try.direction(true)
	if len(moves) != 1 {
		return false
	}
	r.cursor = *try
	if r.draft.hasCell && r.draft.step.Heading == pathfind.NoDirection {
		r.draft.step.Heading = moves[0]
	}
	return true
}
