package homework

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The headings of a column of names: the two parts of one, or the whole.
var (
	firstName = regexp.MustCompile(`(?i)^(first[ _]?name|given[ _]?name|forename|first|vorname|prénom|voornaam|nombre|nome)$`)
	lastName  = regexp.MustCompile(`(?i)^(last[ _]?name|family[ _]?name|surname|last|nachname|familienname|nom|achternaam|apellidos?|cognome)$`)
	wholeName = regexp.MustCompile(`(?i)^(((full|student|student's|pupil)[ _]?)?names?|(student|pupil)s?|naam|姓名|氏名):?$`)
)

var (
	// noStudent is a row that a course's site puts under the headings of its marks, or Markdown under any.
	noStudent = regexp.MustCompile(`(?i)^(points possible|points|date|class average|[-: ]+)$`)
	listMark  = regexp.MustCompile(`^(\d+[.)]|[-*•])\s+`)
	// openQuote ends a row whose last cell goes on in the next line.
	openQuote = regexp.MustCompile(`(^|[,;\t])"([^"]|"")*$`)
)

// namesIn leaves of each line its name.
func namesIn(lines []line) (names []line, notes []string, err error) {
	const mostTitleLines = 5
	for i, l := range lines[:min(len(lines), mostTitleLines+1)] {
		if t, isHeadings := tableUnder(l.text); isHeadings {
			names, err = t.names(lines[i+1:])
			return names, []string{fmt.Sprintf("the names are those under the headings of line %d", l.number)}, err
		}
	}
	if len(lines) > 1 && (strings.HasSuffix(lines[0].text, ":") || strings.HasPrefix(lines[0].text, "# ")) {
		notes, lines = append(notes, fmt.Sprintf("line %d is taken for a title", lines[0].number)), lines[1:]
	}
	hasNoColumns := func(l line) bool {
		name := wholeLine(l.text)
		return !strings.Contains(name, ";") && strings.Count(name, ",") < 2 && (!strings.Contains(name, "@") || !strings.ContainsAny(name, ",\t"))
	}
	if len(lines) > 0 && !slices.ContainsFunc(lines[len(lines)/2:], hasNoColumns) {
		notes = append(notes, "each whole line is taken for a name: if this is a table, give the column of names the heading Name")
	}
	isList := len(lines) > 1 && !slices.ContainsFunc(lines, func(l line) bool { return !listMark.MatchString(l.text) })
	for _, l := range lines {
		if isList {
			l.text = listMark.ReplaceAllString(l.text, "")
		}
		names = append(names, line{l.number, wholeLine(l.text)})
	}
	return names, notes, nil
}

// wholeLine takes a comma for part of the name, as in "Lee, Ann". It drops only a spreadsheet's quotes and empty cells.
func wholeLine(text string) string {
	text = strings.Trim(text, ",;\t ")
	if cells := split(text, ','); len(cells) == 1 {
		return cells[0]
	}
	return text
}

// table is how a register is laid out. With no columns, a name is a whole line.
type table struct {
	separator rune
	width     int
	columns   []int // of the parts of a name
}

func tableUnder(headings string) (t table, isHeadings bool) {
	if wholeName.MatchString(wholeLine(headings)) {
		return t, true
	}
	for _, t.separator = range "\t;,|" {
		cells := split(headings, t.separator)
		whole, first, last := slices.IndexFunc(cells, wholeName.MatchString), slices.IndexFunc(cells, firstName.MatchString), slices.IndexFunc(cells, lastName.MatchString)
		if first >= 0 && last >= 0 || whole >= 0 {
			if first >= 0 && last >= 0 {
				whole = -1
			}
			t.width, t.columns = len(cells), slices.DeleteFunc([]int{first, whole, last}, func(column int) bool { return column < 0 })
			return t, true
		}
	}
	return t, false
}

func (t table) names(rows []line) (names []line, err error) {
	for i := 0; i < len(rows); i++ {
		row := rows[i]
		if openQuote.MatchString(row.text) {
			for closes := slices.IndexFunc(rows[i+1:], func(l line) bool { return strings.Count(l.text, `"`)%2 == 1 }); closes >= 0; closes-- {
				i++
				row.text += " " + rows[i].text
			}
		}
		name, cells := wholeLine(row.text), split(row.text, max(t.separator, '\t'))
		if t.columns != nil {
			if len(cells) > t.width && strings.Join(cells[t.width:], "") != "" {
				return nil, fmt.Errorf("line %d: has more cells than there are headings: put quotes round a name that holds %q", row.number, t.separator)
			}
			name = ""
		}
		for _, column := range t.columns {
			if column < len(cells) {
				name += " " + cells[column]
			}
		}
		if name = strings.TrimSpace(name); !noStudent.MatchString(name) {
			names = append(names, line{row.number, name})
		}
	}
	return names, nil
}

// split reads a row of CSV. One whose quotes are not CSV's keeps them.
func split(row string, separator rune) []string {
	reader := csv.NewReader(strings.NewReader(row))
	reader.Comma, reader.TrimLeadingSpace = separator, separator != '\t'
	cells, err := reader.Read()
	if err != nil {
		cells = strings.Split(row, string(separator))
	}
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}
