package lesson

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
)

// version is the newest that is read.
const version = "1"

var (
	header    = regexp.MustCompile(`(?i)^astarlab\s+lesson\s+(\S+)$`)
	heading   = regexp.MustCompile(`^(##?)\s+(.*\pL.*)$`)
	directive = regexp.MustCompile(`(?i)^(map|search|step|by|play|overlay|expect|question|answer)\s*:\s*(.*)$`)
)

// item is a heading, a directive or a paragraph, with the lines that carry it on.
type item struct {
	line      int
	key, text string // the key is "#" or "##" for a heading, and "" for a paragraph
	more      []string
}

func (it item) joined() string { return strings.TrimSpace(it.text + " " + strings.Join(it.more, " ")) }

func (it item) errorf(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", it.line, fmt.Sprintf(format, args...))
}

// Read reads a lesson, and runs its searches. The map files that it names are looked for from folder.
func Read(h host.Host, r io.Reader, folder string) (*Lesson, error) {
	items, err := readItems(r)
	if err != nil {
		return nil, err
	}
	l, b := &Lesson{Title: "Lesson"}, builder{host: h, folder: folder}
	var pages [][]item
	for _, it := range items {
		switch {
		case it.key == "##":
			pages = append(pages, []item{it})
		case len(pages) > 0:
			pages[len(pages)-1] = append(pages[len(pages)-1], it)
		case it.key == "#":
			l.Title = it.text
		case it.key == "":
			l.Summary = strings.TrimSpace(l.Summary + " " + it.joined())
		default:
			return nil, it.errorf("%q stands before the first page, which begins with ## and its title", it.key+":")
		}
	}
	if len(pages) == 0 {
		return nil, errors.New("the lesson has no page: each begins with ## and its title")
	}
	for _, items := range pages {
		page, err := b.build(items)
		if err != nil {
			return nil, err
		}
		l.Pages = append(l.Pages, page)
	}
	return l, nil
}

func readItems(r io.Reader) (items []item, err error) {
	const mostBytes = 4 << 20
	text, err := io.ReadAll(&safefile.Limited{Reader: safefile.Text(r), Left: mostBytes, Err: errors.New("past the limit of 4 MiB for a lesson")})
	if err != nil {
		return nil, err
	}
	hasHeader, goesOn := false, false
	for i, raw := range strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n") {
		line := strings.TrimSpace(raw)
		it := item{line: i + 1, text: line}
		switch {
		case !utf8.ValidString(line):
			return nil, it.errorf("this is not UTF-8 text: save the file as UTF-8")
		case line == "":
			goesOn = goesOn && items[len(items)-1].key == "map" && items[len(items)-1].joined() == ""
		case !hasHeader:
			if err := checkHeader(it); err != nil {
				return nil, err
			}
			hasHeader = true
		case directive.MatchString(line):
			parts := directive.FindStringSubmatch(line)
			it.key, it.text = strings.ToLower(parts[1]), parts[2]
			items, goesOn = append(items, it), it.key == "question" || it.key == "answer" || it.key == "map" && it.text == ""
		case heading.MatchString(line) && (!goesOn || items[len(items)-1].key != "map" || word.MatchString(line)):
			parts := heading.FindStringSubmatch(line)
			items, goesOn = append(items, item{line: it.line, key: parts[1], text: parts[2]}), false
		case goesOn && items[len(items)-1].key == "map":
			items[len(items)-1].more = append(items[len(items)-1].more, raw)
		case goesOn:
			items[len(items)-1].more = append(items[len(items)-1].more, line)
		default:
			items, goesOn = append(items, it), true
		}
	}
	return items, nil
}

// word tells a heading from a row of a map, which may begin with # and a space too.
var word = regexp.MustCompile(`\pL{3}`)

func checkHeader(first item) error {
	parts := header.FindStringSubmatch(first.text)
	switch {
	case parts == nil:
		return first.errorf("a lesson begins with the line %q", "astarlab lesson "+version)
	case parts[1] != version:
		return fmt.Errorf("is a lesson of version %.10s, but this astarlab reads only version %s: get a newer one", parts[1], version)
	}
	return nil
}
