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
		return w.table.separator != '|' && len(words) > 0 && !words.has(stepWord, limitWord) && !isNode
	}
	return words.has(pathWord, costWord, orderWord, closedWord) && (!isNode || strings.HasSuffix(w.fields[first], ":")) && w.columns[first].kind == cellColumn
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
	isOwnColumn := w.columns[i].kind == cellColumn && len(w.fields) >= len(w.columns) && w.table.separator != ' '
	switch word, _ := wordAt(*field.after(markup)); {
	case len(nodes) > 0:
		last := len(nodes) - 1
		w.hasCell, w.own, w.earlier = true, nodes[last], nodes[:last]
		w.own.form, w.own.role = Names, w.columns[i].role
	case isOwnColumn && word != "" && !isBlank(word) && (senses[strings.ToLower(word)] == remark || len(word) == 1):
		return w.names.noNode(strings.Trim(field.text, markup))
	}
	return nil
}

// isListOfNames holds for a line such as "C, F, G, H", which is no line of headings.
func (n *names) isListOfNames(t *table) bool {
	return !slices.ContainsFunc(t.columns, func(c column) bool {
		return c.heading != "" && !n.isListedAt(cursor{text: c.heading}) && (len(c.heading) > 1 || c.kind == scoreColumn)
	})
}
