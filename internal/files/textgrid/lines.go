package textgrid

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/pathfind"
)

// LongestLine allows for the widest map with every cell written as a long decimal.
const LongestLine = pathfind.MaxSide * 32

// Line is a line of a file, or a row of an array, numbered from 1.
type Line struct {
	Number int
	Text   string
	IsRow  bool // of an array
}

func (l Line) place() string {
	if l.IsRow {
		return fmt.Sprint("row ", l.Number)
	}
	return fmt.Sprint("line ", l.Number)
}

// Errorf makes an error that names the line.
func (l Line) Errorf(format string, args ...any) error {
	err := fmt.Errorf(format, args...)
	if l.IsRow {
		return fmt.Errorf("%s: %w", l.place(), err)
	}
	return safefile.LineError{Line: l.Number, Err: err}
}

// CheckSizeSoFar refuses a map as soon as the part that has been read is too large.
func (l Line) CheckSizeSoFar(width, height int) error {
	if err := pathfind.CheckSize(max(1, width), max(1, height)); err != nil {
		return l.Errorf("read this far, %w", err)
	}
	return nil
}

func (l Line) isBlank() bool { return strings.Trim(l.Text, " ") == "" }

var errLongLine = errors.New("too long for a map, whose limit is 8,192 cells a side")

// EachLine calls take for every line, until it fails. Only a line with a bracket, which may hold a whole
// array, can be longer than LongestLine.
func EachLine(r io.Reader, take func(Line) error) error {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, safefile.MaxBytes+1)
	scanner.Split(new(lineSplitter).split)
	var l Line
	for scanner.Scan() {
		l = Line{Number: l.Number + 1, Text: scanner.Text()}
		host.YieldAt(l.Number)
		if err := take(l); err != nil {
			return err
		}
	}
	if errors.Is(scanner.Err(), errLongLine) {
		return Line{Number: l.Number + 1}.Errorf("%w", errLongLine)
	}
	return scanner.Err()
}

// lineSplitter remembers how far it has looked, so that a long line takes linear time.
type lineSplitter struct{ searched int }

// split ends a line at LF, CR, CR LF, or the CR CR LF that a CSV writer in text mode leaves on Windows.
func (s *lineSplitter) split(data []byte, atEOF bool) (advance int, token []byte, err error) {
	end := len(data)
	if i := bytes.IndexAny(data[s.searched:], "\r\n"); i >= 0 {
		end = s.searched + i
	}
	s.searched = 0
	switch {
	case end > LongestLine && !bytes.ContainsAny(data[:LongestLine], openers):
		return 0, nil, errLongLine
	case !atEOF && len(data)-end < 3 || len(data) == 0:
		s.searched = end
		return 0, nil, nil
	case bytes.HasPrefix(data[end:], []byte("\r\r\n")):
		return end + 3, data[:end], nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return min(end+1, len(data)), data[:end], nil
}

// gather reads the lines from the first that is not blank. It fails as soon as they are too many for a map
// and all that may surround it.
func gather(r io.Reader) (lines []Line, err error) {
	const spareLines, spareCells, mostOfArray = 1000, 1 << 20, 1 << 20
	blanks, cells, widest, mostLines := 0, 0, 0, pathfind.MaxSide+spareLines
	err = EachLine(r, func(l Line) error {
		l.Text = plainSpaces(l.Text)
		if l.isBlank() {
			if len(lines) > 0 && blanks < 2*pathfind.MaxSide {
				lines, blanks = append(lines, l), blanks+1
			}
			return nil
		}
		lines = append(lines, l)
		if holdsAny(l.Text, openers) {
			mostLines = mostOfArray // whose rows may wrap
		}
		width := FewestCells(l.Text)
		cells, widest = cells+width, max(widest, width)
		if cells > pathfind.MaxCells+spareCells || len(lines)-blanks > mostLines {
			return l.CheckSizeSoFar(widest, len(lines)-blanks)
		}
		return nil
	})
	return lines, err
}

func plainSpaces(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "\u00a0", " "), "\u3000", " ")
}

// FewestCells is about what a line holds at least, however it is split.
func FewestCells(text string) int {
	for _, separator := range separators {
		if n := strings.Count(text, separator); n > 0 {
			return n
		}
	}
	if strings.Contains(text, " ") {
		return rule{separator: " "}.count(text)
	}
	return countCharacters(text)
}
