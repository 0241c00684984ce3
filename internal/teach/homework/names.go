package homework

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"astarlab/internal/files/safefile"
	"astarlab/internal/world/words"
)

// MostStudents is the limit of a class.
const MostStudents = 5000

// The headings of a column of names, the likeliest first: the whole name, or else its two parts.
var (
	firstName = regexp.MustCompile(`(?i)^(first[ _]?name|given[ _]?name|forename|first)$`)
	lastName  = regexp.MustCompile(`(?i)^(last[ _]?name|family[ _]?name|surname|last)$`)
	wholeName = regexp.MustCompile(`(?i)^((full|student|student's|pupil)[ _]?)?names?:?$|^(student|pupil)s?:?$`)
)

// line is one that is not blank.
type line struct {
	number int
	text   string
}

// ReadNames reads a name a line or, under headings, the names in a table. The notes say what else was there, or was assumed.
func ReadNames(r io.Reader) (names, notes []string, err error) {
	lines, err := readLines(r)
	if err != nil {
		return nil, nil, err
	}
	nameIn := wholeLine
	const mostTitleLines = 5
	for i, l := range lines[:min(len(lines), mostTitleLines+1)] {
		if inColumns := columnsUnder(l.text); inColumns != nil {
			notes = append(notes, fmt.Sprintf("the names are those under the headings of line %d", l.number))
			nameIn, lines = inColumns, lines[i+1:]
			break
		}
	}
	if len(lines) > 1 && notes == nil && (strings.HasSuffix(lines[0].text, ":") || strings.HasPrefix(lines[0].text, "# ")) {
		notes, lines = append(notes, fmt.Sprintf("line %d is taken for a title", lines[0].number)), lines[1:]
	}
	lineOf := map[string]int{}
	for _, l := range lines {
		given := strings.TrimSpace(nameIn(l.text))
		if given == "" {
			notes = append(notes, fmt.Sprintf("line %d has no name", l.number))
			continue
		}
		name := given
		for n := 2; lineOf[Folded(name)] > 0; n++ {
			name = fmt.Sprintf("%s (%d)", given, n)
		}
		if name != given {
			notes = append(notes, fmt.Sprintf("line %d repeats the name of line %d, and is called %q", l.number, lineOf[Folded(given)], name))
		}
		names, lineOf[Folded(name)] = append(names, name), l.number
	}
	if len(names) == 0 {
		return nil, nil, errors.New("has no names: write one a line")
	}
	return names, notes, nil
}

// Folded is the same for two names that some system takes for one file.
func Folded(name string) string { return strings.ToLower(strings.ToUpper(norm.NFC.String(name))) }

func readLines(r io.Reader) (lines []line, err error) {
	text, err := io.ReadAll(&safefile.Limited{Reader: safefile.Text(r), Left: 4 << 20, Err: errors.New("past the limit of 4 MiB for a list of names")})
	if err != nil {
		return nil, err
	}
	for i, raw := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n") {
		switch {
		case !utf8.ValidString(raw) || strings.Contains(raw, "\x00"):
			return nil, fmt.Errorf("line %d: this is not UTF-8 text: save the names as text or CSV, in UTF-8", i+1)
		case strings.Trim(strings.TrimSpace(raw), `,;" `+"\t") == "":
		case len(lines) == MostStudents:
			return nil, fmt.Errorf("past the limit of %s lines for a list of names", words.Thousands(MostStudents))
		default:
			lines = append(lines, line{i + 1, strings.Trim(raw, " ")})
		}
	}
	return lines, nil
}

// wholeLine takes a comma for part of the name, as in "Lee, Ann". It drops only a spreadsheet's quotes and empty cells.
func wholeLine(text string) string {
	text = strings.Trim(text, ",;\t ")
	if cells := split(text, ','); len(cells) == 1 {
		text = cells[0]
	}
	return strings.ReplaceAll(text, "\t", " ")
}

// columnsUnder returns what takes the name from a row, if a line is of headings.
func columnsUnder(headings string) func(row string) string {
	if wholeName.MatchString(wholeLine(headings)) {
		return wholeLine
	}
	for _, separator := range "\t;,|" {
		cells := split(headings, separator)
		columns := []int{slices.IndexFunc(cells, wholeName.MatchString)}
		switch first, last := slices.IndexFunc(cells, firstName.MatchString), slices.IndexFunc(cells, lastName.MatchString); {
		case first >= 0 && last >= 0:
			columns = []int{first, last}
		case columns[0] < 0:
			continue
		case last >= 0:
			columns = append(columns, last)
		case first >= 0:
			columns = []int{first, columns[0]}
		}
		return func(row string) (name string) {
			cells := split(row, separator)
			for _, column := range columns {
				if column < len(cells) && strings.Trim(cells[column], "-:") != "" { // Markdown has a rule under its headings
					name += " " + cells[column]
				}
			}
			return name
		}
	}
	return nil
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
