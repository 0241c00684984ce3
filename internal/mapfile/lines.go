package mapfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"astarlab/pathfind"
)

// longestLine allows for the widest map with every cell written as a long decimal.
const longestLine = pathfind.MaxSide * 32

// line is a line of a file, or a row of an array, numbered from 1.
type line struct {
	number int
	text   string
	unit   string
}

func (l line) errorf(format string, args ...any) error {
	return fmt.Errorf("%s %d: %w", l.unit, l.number, fmt.Errorf(format, args...))
}

// checkSizeSoFar refuses a map as soon as the part that has been read is too large.
func (l line) checkSizeSoFar(width, height int) error {
	if err := pathfind.CheckSize(max(1, width), max(1, height)); err != nil {
		return l.errorf("read this far, %w", err)
	}
	return nil
}

// eachLine calls take for every line, until it fails.
func eachLine(r io.Reader, take func(line) error) error {
	scanner := bufio.NewScanner(r)
	scanner.Buffer(nil, longestLine)
	scanner.Split(splitLines)
	var l line
	for scanner.Scan() {
		l = line{l.number + 1, scanner.Text(), "line"}
		if err := take(l); err != nil {
			return err
		}
	}
	if errors.Is(scanner.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("line %d: too long for a map, whose limit is 8,192 cells a side", l.number+1)
	}
	return scanner.Err()
}

// splitLines ends a line at LF, CR, CR LF, or the CR CR LF that a CSV writer in text mode leaves on Windows.
func splitLines(data []byte, atEOF bool) (advance int, token []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case !atEOF && (end < 0 || len(data)-end < 3) || len(data) == 0:
		return 0, nil, nil
	case end < 0:
		return len(data), data, nil
	case bytes.HasPrefix(data[end:], []byte("\r\r\n")):
		return end + 3, data[:end], nil
	case bytes.HasPrefix(data[end:], []byte("\r\n")):
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}
