package answer

import (
	"regexp"
	"slices"
	"strings"
)

// The parts of a table's row that only a graph needs.

var markdownEscape = regexp.MustCompile(`\\([[:punct:]])`)

// plain undoes what CSV and Markdown do to a field of names.
func (w *row) plain(i int) cursor {
	text := w.field(i)
	switch {
	case w.table.separator == '|':
		text = markdownEscape.ReplaceAllString(text, "$1")
	case len(text) > 2 && text[0] == '"' && text[len(text)-1] == '"' && w.table.separator != ' ' && w.table.separator != wideSpace:
		text = strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	return cursor{text: text}
}

// isLabelled holds for a line under a table, such as "Path: S, B, G", that only has as many parts as a row.
func (w *row) isLabelled() bool {
	first := slices.IndexFunc(w.fields, func(field string) bool { return field != "" })
	if first < 0 || first >= len(w.columns) {
		return false
	}
	words, isNode := phrase(wordsOf(w.fields[first], 4)), w.names.isListedAt(w.plain(first))
	if w.columns[first].kind == stepColumn {
		isWhole := w.table.separator != ' ' && len(w.fields) == len(w.columns) && !strings.Contains(w.fields[first], ":") && !words.has(pathWord, costWord, orderWord, closedWord)
		return w.table.separator != '|' && !isWhole && len(words) > 0 && !words.has(stepWord, limitWord) && !isNode
	}
	return words.has(pathWord, costWord, orderWord, closedWord) && (!isNode || strings.Contains(w.fields[first], ":") && !strings.Contains(w.fields[first], "=")) && w.columns[first].kind == cellColumn
}

// joinName makes one field of a name with spaces, among fields that spaces part.
func (w *row) joinName(cell int) {
	for end := cell + 1 + len(w.fields) - len(w.columns); cell >= 0 && end > cell+1; end-- {
		if name, isOne := w.names.called(strings.Join(w.fields[cell:end], " "), cursor{}); isOne {
			w.fields = slices.Replace(slices.Clone(w.fields), cell, end, name.text)
			return
		}
	}
}

// readNodes reads names, each with its scores, up to the first word that is neither.
func (w *row) readNodes(field cursor) (nodes []draft) {
	for field.rest() != "" && !w.hasFailed() {
		m, isName := w.names.at(field)
		run, key := w.names.runTogether(field), field
		word := key.word()
		key.takeKeyEnd()
		isKey := len(nodes) > 0 && senses[word] == scoreWord && (!isName || m.isFolded || strings.ContainsAny(field.text[field.at:key.at], "=:") || field.text[field.at-1] == '(')
		if isKey && key.scores(nameOfScore(word), nodes[len(nodes)-1].addScore) {
			field = key
			continue
		}
		if isName {
			run = []mention{m}
		}
		for _, m := range run {
			nodes, field = append(nodes, draft{step: placeOfNode(m.node).Step()}), m.end
		}
		switch {
		case run != nil:
			w.names.takeScores(&field, nodes[len(nodes)-1].addScore)
		case field.seesWord() || field.sees("(") && senses[field.after("(").word()] != scoreWord && len(nodes) > 0:
			return nodes
		default:
			field.advance()
		}
	}
	return nodes
}

// readNodeField reads a node, or the path to it, or all of a round.
func (w *row) readNodeField(i int) error {
	field := w.plain(i)
	nodes := w.readNodes(field)
	isOwnColumn := w.columns[i].kind == cellColumn && len(w.fields) >= len(w.columns)
	switch word, _ := wordAt(*field.after(markup)); {
	case len(nodes) > 0:
		last := len(nodes) - 1
		w.hasCell, w.own, w.earlier = true, nodes[last], nodes[:last]
		w.own.form, w.own.role = Names, w.columns[i].role
	case isOwnColumn && word != "" && !isBlank(word) && (senses[strings.ToLower(word)] == remark || len(word) == 1) && (w.table.separator != ' ' || w.names.shapes[shapeOf(word)]):
		return w.names.noNode(strings.Trim(field.text, markup))
	}
	return nil
}

// isList holds for a line such as "C, F, G, H" or "Expand G", which is no line of headings.
func (r *reader) isList(line string, t *table) bool {
	var others phrase
	hasNode := false
	for c := (cursor{text: line}); c.rest() != ""; {
		m, isName := r.names.at(c)
		word, end := wordAt(c)
		lower := strings.ToLower(word)
		switch {
		case isName && (!m.isFolded || senses[lower] == remark || len(lower) == 1):
			c, hasNode = m.end, hasNode || !m.isFolded && (senses[lower] != scoreWord || r.draft.hasCell || m.node == r.names.graph.Start())
		case word == "":
			c.advance()
		case len(word) == 1 || senses[lower] == remark && r.names.shapes[shapeOf(word)]:
			c = end
		default:
			others, c = append(others, lower), end
		}
	}
	isProse := t.separator == ' ' || t.separator == ',' && strings.Contains(line, ", ")
	return len(others) == 0 || hasNode && isProse && (r.draft.hasCell || !others.has(stepWord, cellWord)) || hasNode && strings.Contains(line, ":")
}

// withoutNames leaves out the fields that are names, whose digits do not keep a line from being headings.
func (n *names) withoutNames(line string) string {
	fields := strings.FieldsFunc(line, func(c rune) bool { return c == '|' || c == '\t' })
	return strings.Join(slices.DeleteFunc(fields, func(field string) bool { _, isName := n.exact[strings.TrimSpace(field)]; return isName }), "|")
}

// fitTable leaves the fields their markup, and sets aside the columns of a table that has one for each node, of which G is then no score.
func (n *names) fitTable(t *table, line string) {
	headings, _ := fieldsOf(line, t.separator, markup)
	var ofNodes []*column
	for i, heading := range headings {
		if _, isName := n.exact[heading]; isName && t.columns[i].kind != cellColumn {
			ofNodes = append(ofNodes, &t.columns[i])
		}
	}
	if slices.ContainsFunc(ofNodes, func(c *column) bool { return c.kind != scoreColumn }) && len(ofNodes) > 2 {
		for _, c := range ofNodes {
			c.kind = asideColumn
		}
	}
	t.trimmed = spaces
}
