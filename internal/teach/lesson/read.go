package lesson

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
)

// newestVersion is that of the format. Each older one reads as it always did.
const newestVersion = 2

// directives has the version that brought each.
var directives = map[string]int{
	"map": 1, "search": 1, "step": 1, "by": 1, "play": 1, "overlay": 1, "expect": 1, "question": 1, "answer": 1, "show": 2, "game": 2,
}

var (
	header   = regexp.MustCompile(`(?i)^astarlab\s+lesson\s+(\S+)$`)
	heading  = regexp.MustCompile(`^(##?)\s+(.*\pL.*)$`)
	labelled = regexp.MustCompile(`(?i)^([a-z]+)\s*:\s*(.*)$`)
	// word tells a heading from a row of a map, which may begin with # and a space too.
	word = regexp.MustCompile(`\pL{3}`)
)

// item is a heading, a directive or a paragraph, with the lines that carry it on.
type item struct {
	line      int
	key, text string // the key is "#" or "##" for a heading, and "" for a paragraph
	more      []string
	moreLine  int // of the first of those
}

// joined has its lines with a space between them.
func (it item) joined() string { return strings.Join(append([]string{it.text}, it.more...), " ") }

// lineAt returns the line that an offset in joined lies in.
func (it item) lineAt(offset int) int {
	line, end := it.line, len(it.text)
	for i := 0; i < len(it.more) && offset > end; i++ {
		line, end = it.moreLine+i, end+1+len(it.more[i])
	}
	return line
}

// source is a lesson as it is written.
type source struct {
	version        int
	title, summary string
	pages          [][]item // each begins with its heading
}

// Read reads a lesson, and runs its searches. The map files that it names are looked for from folder.
func Read(h host.Host, r io.Reader, folder string) (*Lesson, error) {
	l, faults, err := Check(h, r, folder)
	if err != nil {
		return nil, err
	}
	return l, faults.err()
}

// Check is Read that gives all faults, in the order of their lines. There is a lesson unless one of them is an error.
// Its own error is that of a text which cannot be checked at all.
func Check(h host.Host, r io.Reader, folder string) (*Lesson, Faults, error) {
	const mostBytes = 4 << 20
	text, err := io.ReadAll(&safefile.Limited{Reader: safefile.Text(r), Left: mostBytes, Err: errors.New("past the limit of 4 MiB for a lesson")})
	if err != nil {
		return nil, nil, err
	}
	s, faults, err := parse(string(text))
	if err != nil {
		return nil, nil, err
	}
	l, b := &Lesson{Title: s.title, Summary: s.summary}, builder{Faults: faults, host: h, folder: folder, version: s.version}
	for _, items := range s.pages {
		l.Pages = append(l.Pages, b.build(items))
	}
	if b.Errors() > 0 {
		l = nil
	}
	return l, b.byLine(), nil
}

func parse(text string) (s source, faults Faults, err error) {
	lines := strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), "\n")
	s.title = "Lesson"
	s.version, err = takeHeader(lines, &faults)
	if err != nil {
		return s, nil, err
	}
	for _, it := range itemsOf(lines, s.version, &faults) {
		switch {
		case it.key == "##":
			s.pages = append(s.pages, []item{it})
		case len(s.pages) > 0:
			s.pages[len(s.pages)-1] = append(s.pages[len(s.pages)-1], it)
		case it.key == "#":
			s.title = it.text
		case it.key == "":
			s.summary = strings.TrimSpace(s.summary + " " + it.joined())
		default:
			faults.fail(it.line, fmt.Sprintf("%q stands before the first page, which begins with ## and its title", it.key+":"))
		}
	}
	if len(s.pages) == 0 {
		faults.fail(1, "the lesson has no page: each begins with ## and its title")
	}
	return s, faults, nil
}

// takeHeader blanks the first line that has text, if it gives the version. Without one, the rest is checked as of the newest.
func takeHeader(lines []string, faults *Faults) (version int, err error) {
	first := 0
	for first < len(lines)-1 && strings.TrimSpace(lines[first]) == "" {
		first++
	}
	parts := header.FindStringSubmatch(strings.TrimSpace(lines[first]))
	if parts == nil {
		faults.fail(first+1, fmt.Sprintf(`a lesson begins with the line "astarlab lesson %d"`, newestVersion))
		return newestVersion, nil
	}
	lines[first] = ""
	for version := 1; version <= newestVersion; version++ {
		if parts[1] == strconv.Itoa(version) {
			return version, nil
		}
	}
	return 0, safefile.LineError{Line: first + 1, Err: fmt.Errorf("a lesson of version %.10s, but this astarlab reads only up to version %d: get a newer one", parts[1], newestVersion)}
}

func itemsOf(lines []string, version int, faults *Faults) (items []item) {
	goesOn, isText := false, true
	for i, raw := range lines {
		host.YieldAt(i)
		line := strings.TrimSpace(raw)
		if version > 1 {
			line = plainSpaces(line)
		}
		if isText && !utf8.ValidString(line) {
			isText = false
			faults.fail(i+1, "this is not UTF-8 text: save the file as UTF-8")
		}
		inMap := goesOn && items[len(items)-1].key == "map"
		key, value, isDirective := directiveIn(line, version)
		switch {
		case line == "":
			goesOn = inMap && len(items[len(items)-1].more) == 0
		case isDirective:
			items, goesOn = append(items, item{line: i + 1, key: key, text: value}), key == "question" || key == "answer" || key == "map" && value == ""
		case heading.MatchString(line) && (!inMap || word.MatchString(line)):
			parts := heading.FindStringSubmatch(line)
			items, goesOn = append(items, item{line: i + 1, key: parts[1], text: parts[2]}), false
		default:
			if doubt := doubtOf(line, version, inMap); doubt != "" {
				faults.warn(i+1, doubt)
			}
			if !goesOn {
				items, goesOn = append(items, item{line: i + 1, text: line}), true
				continue
			}
			if inMap {
				line = raw
			}
			last := &items[len(items)-1]
			last.moreLine, last.more = i+1-len(last.more), append(last.more, line)
		}
	}
	return items
}

// plainSpaces mends what a word processor or a web page leaves.
func plainSpaces(line string) string { return strings.ReplaceAll(line, "\u00a0", " ") }

func directiveIn(line string, version int) (key, value string, isDirective bool) {
	parts := labelled.FindStringSubmatch(line)
	if parts == nil {
		return "", "", false
	}
	key = strings.ToLower(parts[1])
	since, isKnown := directives[key]
	return key, parts[2], isKnown && since <= version
}
