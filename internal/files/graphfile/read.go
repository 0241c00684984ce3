// Package graphfile reads a graph as people type, save and program it, and writes it as text and as DOT.
//
// Each form has a reader that lists the facts of a text: its edges, its h, its start and its goals. One builder checks
// those, makes the graph, and says what was assumed.
package graphfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	"astarlab/internal/world/graph"
)

// The values of Hints.Edges.
const (
	OneWay   = "one-way"
	BothWays = "both-ways"
)

// Hints settle what a text leaves open.
type Hints struct {
	// Edges is the way of those that do not say. With it, a text is taken for a graph however little it looks like one.
	Edges string
	// H stands in for the text's own.
	H *HTable
}

// Reading is a graph that has been read.
type Reading struct {
	Graph *graph.Graph
	Notes []string // on what was read, assumed and left out
	IsDOT bool
	// IsSure is false for bare names and numbers, which could as well be a grid, or the answer to an exercise.
	IsSure bool
	// HasChoice reports whether some edge does not say which way it goes.
	HasChoice bool
	// IsWhole reports whether writing the Title and the graph would keep all that the text holds.
	IsWhole bool
	Title   string // the comments on top, each line with its end
}

// ErrNoGraph is the error for a text that does not look like one.
var ErrNoGraph = errors.New("holds no graph: that has an edge a line, such as A -> B 3, or is a table, DOT, Python or JSON")

// Read reads a graph in any form. With an error, the reading says only whether the text is sure to be meant as one.
func Read(r io.Reader, hints Hints) (Reading, error) {
	d, err := draftOf(r, hints, false)
	if err != nil {
		return Reading{IsSure: d.IsSure}, err
	}
	return d.build(hints)
}

// draftOf knows a form by the beginning of the text, and takes in no more of what is no graph.
func draftOf(r io.Reader, hints Hints, isOnlyH bool) (draft, error) {
	text := bufio.NewReaderSize(r, 1<<18)
	head, _ := text.Peek(text.Size()) // an error comes up again when the reader gets there
	isDOT, isAutograders := !isOnlyH && BeginsAsDOT(head), !isOnlyH && autograderStart.MatchString(lineEnds.Replace(string(head)))
	if beginsAsOwn(head) || !isDOT && !isAutograders && !pythonStart.Match(head) && (hints.Edges == "" || !listStart.Match(head)) {
		if len(head) == text.Size() {
			_, err := readText(bytes.NewReader(head), hints, isOnlyH)
			if errors.Is(err, ErrNoGraph) {
				return draft{}, err
			}
		}
		return readText(text, hints, isOnlyH)
	}
	source, err := sourceOf(text)
	if err != nil {
		return draft{Reading: Reading{IsSure: isDOT}}, err
	}
	if isDOT {
		return readDOT(source)
	}
	if isAutograders {
		return readAutograder(source)
	}
	d, err := readPython(source, hints, isOnlyH)
	if errors.Is(err, ErrNoGraph) {
		return readText(strings.NewReader(source), hints, isOnlyH)
	}
	return d, err
}

var (
	lineEnds  = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	hardSpace = regexp.MustCompile(`"(?:[^"\\\n]|\\.)*"|\x{a0}`) // or a string, which keeps its own
	fence     = regexp.MustCompile("(?m)^```.*")
)

// asCode takes out what a copy from a web page brings along.
func asCode(source string) string {
	source = lineEnds.Replace(source)
	if strings.Contains(source, "```") {
		source = fence.ReplaceAllString(source, "")
	}
	if strings.Contains(source, "\u00a0") {
		source = hardSpace.ReplaceAllStringFunc(source, func(found string) string { return cmp.Or(strings.TrimPrefix(found, "\u00a0"), " ") })
	}
	return source
}

// sourceOf returns a text for a parser that takes it whole. One that cannot be within the limits is refused unparsed.
func sourceOf(r io.Reader) (string, error) {
	const mostParts = 24 * graph.MaxEdges // words and signs
	var text strings.Builder
	parts, isInWord := 0, false
	for chunk := make([]byte, 1<<16); ; {
		n, err := r.Read(chunk)
		for _, c := range chunk[:n] {
			isLetter := c >= 0x80 || unicode.IsLetter(rune(c)) || unicode.IsDigit(rune(c))
			if c > ' ' && c != '"' && c != '\'' && (!isLetter || !isInWord) {
				parts++
			}
			isInWord = isLetter
		}
		text.Write(chunk[:n])
		switch {
		case parts > mostParts:
			return "", fmt.Errorf("too long: %w", graph.ErrTooManyEdges)
		case errors.Is(err, io.EOF):
			return asCode(text.String()), nil
		case err != nil:
			return "", err
		}
	}
}
