package homework

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"astarlab/internal/files/safefile"
	"astarlab/internal/world/words"
)

// MostStudents is the limit of a class.
const MostStudents = 5000

// line is one that is not blank.
type line struct {
	number int
	text   string
}

// ReadNames reads a name a line or, under headings, the names in a table. The notes say what else was there, or was assumed.
func ReadNames(r io.Reader) (names, notes []string, err error) {
	lines, err := readLines(r)
	if err == nil {
		lines, notes, err = namesIn(lines)
	}
	if err != nil {
		return nil, nil, err
	}
	lineOf := map[string]int{}
	for _, l := range lines {
		given := strings.Join(strings.Fields(l.text), " ")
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
