package answer

// readCost tells the cost of the path from that of a cell, and from remarks on what a move costs.
func (r *reader) readCost(word string) {
	previous := wordsOf(r.text[max(0, r.at-len(word)-6):r.at-len(word)], 3)
	isOfAMove := len(previous) > 0 && isAnyOf(previous[len(previous)-1], "move", "step", "moves", "steps", "cell", "tile")
	try := r.cursor
	value, lines, found := try.costValue()
	isLength := word[0] != 'c'
	if !found || r.inClause > 0 || isOfAMove || r.isAside || r.role > closed || isLength && r.role != Path && r.words > 2 && r.cells == 0 {
		r.remarks, r.inClause = r.remarks+1, r.inClause+1
		return
	}
	cost := Cost{value, r.isLeast, isLength, r.lineNumber}
	r.cursor, r.lineNumber = try, r.lineNumber+lines
	switch {
	case r.insideRecord() && r.isOfStep(), !r.insideRecord() && r.cells > 0 && r.draft.role == r.role && r.labelWord == "":
		r.addScore(Score{Number: value})
		r.costs++
		if !r.insideRecord() {
			r.costOfCell = &cost
		}
	case !isLength || r.role != Order:
		r.addCost(cost)
	}
}

// costValue takes what follows the word: "of the path is 6", or a number alone on a later line.
func (c *cursor) costValue() (value Number, lines int32, found bool) {
	for range 5 {
		next := c.after(markup + ":=|,;(")
		if sense := senses[next.word()]; sense != filler && sense != pathWord && sense != leastWord {
			break
		}
		*c = *next
	}
	c.skip(markup + ":=|,;)")
	if !c.seesNumber() {
		c.skip(spaces + "-–>→")
	}
	for ; c.sees(lineEnd) && lines < 3; lines++ {
		c.takeLineEnd()
		c.skip(markup)
	}
	value, found = c.value()
	return value, lines, found && (lines == 0 || c.after(markup).sees(lineEnd) && (value.Decimals == 0 || c.text[c.at-int(value.Decimals)-1] == '.'))
}

// isOfStep reports whether a record is that of one cell, and not of the whole answer.
func (r *reader) isOfStep() bool {
	if r.draft.hasCell && r.draft.role != r.scopes[len(r.scopes)-1].label.role {
		return false
	}
	return len(r.scopes) > 1 || r.draft.hasCell && r.cells == 1
}
