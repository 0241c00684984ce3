package answer

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"astarlab/pathfind"
)

func (r *reader) readRow(line string) bool {
	var firstErr error
	isHole := false
	for _, fields := range r.table.splits(line) {
		row := row{reader: r, columns: r.table.columns, fields: fields}
		if !r.isGrid() && row.isLabelled() {
			return false
		}
		row.fit()
		switch err := row.read(); {
		case err == nil && row.hasCell:
			row.add()
			return true
		case err != nil && firstErr == nil:
			firstErr = err
		}
		isHole = isHole || row.isHole()
	}
	if firstErr != nil {
		r.fail(r.lineNumber, firstErr)
	} else if isHole {
		r.addHole()
	}
	return isHole || firstErr != nil
}

// row is one way to read a line of a table.
type row struct {
	*reader
	columns []column
	fields  []string

	hasCell bool
	used    []int // the columns of its cell
	own     draft
	earlier []draft // the nodes that stand before it in its field
}

// fit allows for a first column with no heading, and for a cell such as 1,2 that has no quotes among commas.
func (w *row) fit() {
	if len(w.fields) <= len(w.columns) {
		return
	}
	isWhole := func(i int) bool { return w.fields[i] != "" && strings.Trim(w.fields[i], "0123456789") == "" }
	cell := slices.IndexFunc(w.columns, func(c column) bool { return c.kind == cellColumn })
	switch isSpaced := w.table.separator == ' ' || w.table.separator == wideSpace; {
	case !w.isGrid():
		w.joinName(cell)
	case cell >= 0 && isWhole(cell) && isWhole(cell+1):
		w.fields = slices.Replace(slices.Clone(w.fields), cell, cell+2, w.fields[cell]+","+w.fields[cell+1])
	case len(w.fields) == len(w.columns)+1 && w.columns[0].kind != stepColumn && strings.ContainsAny(w.fields[len(w.columns)], "0123456789") && (isSpaced || cell < 0):
		w.columns = slices.Concat([]column{{}}, w.columns)
	}
}

func (w *row) field(i int) string {
	if i < len(w.fields) {
		return w.fields[i]
	}
	return ""
}

func isBlank(field string) bool {
	return strings.Trim(field, "-–—?_") == "" || senses[strings.ToLower(field)] == missingWord && !isNaN(field) || strings.EqualFold(field, "n/a")
}

func isNaN(field string) bool {
	return strings.Contains(strings.ToLower(field), "nan") || field == "#N/A"
}

// isHole holds for a row that lacks its cell, and has no words but in the columns that are not read.
func (w *row) isHole() bool {
	for i, c := range w.columns {
		if field := w.field(i); c.kind >= stepColumn && c.kind != pushedColumn && !isBlank(field) && strings.Trim(field, "0123456789.,()[] ") != "" {
			return false
		}
	}
	return len(w.used) > 0 && slices.ContainsFunc(w.used, func(i int) bool {
		return strings.Trim(w.field(i), "0123456789") == "" && isBlank(w.field(i)) || len(w.used) == 1
	}) &&
		!strings.Contains(strings.Join(w.fields, ""), "--")
}

func (w *row) read() error {
	if err := w.readCell(); err != nil {
		return err
	}
	if !w.hasCell {
		return w.faultOfCell()
	}
	for i, c := range w.columns {
		switch field := (cursor{text: strings.Trim(w.field(i), markup)}); {
		case c.kind == pushedColumn && !w.isGrid():
			for _, child := range w.readNodes(w.plain(i)) {
				w.own.addPushed(&child)
			}
		case c.kind == pushedColumn:
			w.readPushed(field)
		case c.kind == scoreColumn && !isBlank(field.text):
			if key := field; senses[key.word()] == scoreWord && key.after(spaces).sees("=:") {
				field = *key.after(spaces + "=:")
			}
			if !w.readScores(field, c.names) {
				return fmt.Errorf("%.20q is no number, in the column %.20s", field.text, c.heading)
			}
		}
	}
	return nil
}

func (w *row) readScores(field cursor, names []Name) (found bool) {
	if len(names) == 1 {
		return field.scores(names[0], w.own.addScore)
	}
	for _, name := range names {
		field.skip(spaces + "([,;/")
		value, found := field.number()
		if !found {
			return false
		}
		w.own.addScore(Score{Number: value, Name: name})
	}
	return true
}

// faultOfCell tells a row whose cell is garbled from a remark or a label: its other fields are numbers.
func (w *row) faultOfCell() error {
	numbers, garbled := 0, ""
	for i, c := range w.columns {
		field := cursor{text: w.field(i)}
		if _, found := field.value(); found && field.rest() == "" && c.kind >= stepColumn && c.kind != cellColumn {
			numbers++
		} else if slices.Contains(w.used, i) && !isBlank(field.text) {
			garbled = field.text
		}
	}
	isLabel := phrase(wordsOf(garbled, 4)).has(costWord, pathWord, orderWord, cellWord, stepWord, filler) && len(garbled) > 2
	if garbled == "" || numbers == 0 || isLabel || len(w.fields) < len(w.columns) {
		return nil
	}
	return fmt.Errorf("%.20q stands where a %s should", garbled, w.noun)
}

// readCell takes the first two columns of axes, or else the first column of cells. With neither it takes any that holds one.
func (w *row) readCell() error {
	for _, kind := range []columnKind{axisColumn, cellColumn, unknownColumn} {
		w.used = w.used[:0]
		for i, c := range w.columns {
			if c.kind == kind {
				w.used = append(w.used, i)
			}
		}
		if kind == axisColumn && len(w.used) >= 2 && w.isGrid() {
			w.used = w.used[:2]
			return w.readAxes(w.used[0], w.used[1])
		}
		for _, i := range w.used {
			if err := w.readCellField(i); err != nil || w.hasCell {
				w.used = append(w.used[:0], i)
				return err
			}
		}
		if kind == cellColumn && len(w.used) > 0 {
			return nil
		}
	}
	w.used = nil
	if len(w.fields) >= len(w.columns) && isDigit(firstOf(w.fields[0])) && isDigit(firstOf(w.fields[len(w.fields)-1])) {
		return errors.New("this table has scores, but no column called " + map[bool]string{true: "cell, or x and y", false: "node"}[w.isGrid()])
	}
	return nil
}

func firstOf(text string) rune { return (&cursor{text: text}).peek() }

func (w *row) readAxes(i, j int) error {
	a, b := cursor{text: w.field(i)}, cursor{text: w.field(j)}
	first, hasFirst := a.value()
	second, hasSecond := b.value()
	switch {
	case isNaN(a.text) && len(a.text) < 5 || isNaN(b.text) && len(b.text) < 5:
		return errNaN
	case !hasFirst || !hasSecond || a.rest()+b.rest() != "" || w.table.separator != ';' && w.table.separator != '\t' && strings.Contains(a.text+b.text, ","):
		return nil
	}
	return w.setCell(first, second, axesOf(w.columns[i].heading, w.columns[j].heading), i)
}

func (w *row) readCellField(i int) error {
	if !w.isGrid() {
		return w.readNodeField(i)
	}
	field := cursor{text: w.field(i)}
	name := field
	end, isNamed := map[string]pathfind.Point{"s": w.scene.Start, "start": w.scene.Start, "g": w.scene.Goal, "goal": w.scene.Goal}[name.word()]
	name.skip(spaces + "=:")
	if isNamed {
		field = name
	}
	a, b, kind := field.cell()
	switch {
	case kind == nanPair || isNaN(field.text) && len(field.text) < 9:
		return errNaN
	case kind == noPair && isNamed && field.rest() == "" && w.columns[i].kind == cellColumn && strings.ContainsAny(strings.Join(w.fields, ""), "0123456789"):
		w.hasCell, w.own.step, w.own.role = true, stepAt(end), w.columns[i].role
		return nil
	case kind != wholePair:
		return nil
	}
	err := w.setCell(a, b, max(w.columns[i].axes, w.axes), i)
	field.skip(spaces)
	if field.word() == "heading" {
		if moves := field.after(spaces).direction(true); len(moves) == 1 {
			w.own.step.Heading = moves[0]
		}
	}
	return err
}

// cell takes two numbers, with or without brackets.
func (c *cursor) cell() (a, b Number, kind pairKind) {
	a, b, kind = c.pair()
	if kind != noPair {
		return a, b, kind
	}
	try := *c
	a, hasFirst := try.number()
	try.skip(spaces + ",;/")
	b, hasSecond := try.number()
	if !hasFirst || !hasSecond {
		return a, b, noPair
	}
	*c = try
	return a, b, wholePair
}

func (w *row) setCell(a, b Number, how axes, column int) error {
	for _, n := range []Number{a, b} {
		if !n.isWhole() {
			return notACoordinate(n)
		}
	}
	cell, form := w.cellOf(a, b, how)
	w.hasCell, w.own.step, w.own.form, w.own.role = true, stepAt(cell), form, w.columns[column].role
	return nil
}

// readPushed reads cells such as 2,2 (f 4).
func (w *row) readPushed(field cursor) {
	for a, b, kind := field.cell(); kind == wholePair && a.isWhole() && b.isWhole(); a, b, kind = field.cell() {
		cell, _ := w.cellOf(a, b, w.axes)
		child := draft{step: stepAt(cell)}
		if key := field.after(spaces + "("); senses[key.after("").word()] == scoreWord {
			name := nameOfScore(key.word())
			key.takeKeyEnd()
			if value, found := key.number(); found {
				child.addScore(Score{Number: value, Name: name})
				field = *key
			}
		}
		w.own.addPushed(&child)
		field.skip(spaces + "),;")
	}
}

func (w *row) readLimitField(i int) {
	field := cursor{text: w.field(i)}
	limit, found := field.value()
	if found {
		w.noteLimit(limit)
	}
}

func (w *row) add() {
	for i, c := range w.columns {
		if c.heading != "" && (slices.Contains(w.used, i) || c.kind == pushedColumn) {
			w.noteColumn(c.heading)
		}
		if c.isLimit {
			w.readLimitField(i)
		}
	}
	if w.own.role != Unlabelled {
		w.role = w.own.role
	} else if w.role > Path {
		w.role = Unlabelled
	}
	w.lineKind = 0 // all rows are alike
	for _, d := range append(w.earlier, w.own) {
		w.addStep(d.step, w.own.form)
		w.draft.scores = append(w.draft.scores, d.scores...)
	}
}
