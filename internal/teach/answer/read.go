package answer

import (
	"errors"
	"io"
	"io/fs"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"astarlab/internal/files/safefile"
	"astarlab/internal/world"
	"astarlab/pathfind"
)

// Text returns all the text of a file.
func Text(r io.Reader) (string, error) {
	var text strings.Builder
	if file, isFile := r.(fs.File); isFile {
		if info, err := file.Stat(); err == nil {
			text.Grow(int(min(info.Size(), safefile.MaxBytes)))
		}
	}
	_, err := io.Copy(&text, safefile.Text(r))
	return text.String(), err
}

// reader goes through a text once. Its parts are in the files that are named for what they read.
type reader struct {
	cursor
	collector

	names         *names // nil on a grid
	stepEnd       int    // where the last step ended
	isFolded      bool   // the last name had another letter case
	hasBareScore  bool   // and it had a number with no key
	limit         *Score // of a round, until its first step
	limitsLead    bool   // they stand before their rounds
	hasDiagonals  bool
	axes          axes
	table         *table
	drawing       drawing
	section       Role   // that of a line with no label
	heading       string // the word of the heading that gave it, if one did
	newHeading    string // the same, until its first cell
	isWrapped     bool   // the section is a list that broke off
	scoresAbove   bool   // a line of scores stands above its cell
	axis          keyed
	triedUpTo     int // no directions begin before this
	headingsTried int
	walk          *List // of directions

	lineState
	label
	scopes  []scope
	draft   draft
	counted counted
	sawForm bool // the heading of a table
}

var (
	onlyBrackets   = regexp.MustCompile("^[\\s\\[\\](){}`]*$")
	terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)
)

// Read knows cells in pairs, tables and JSON, directions, and a path drawn on the map.
func (g Grid) Read(text string, most int, progress world.Progress) (Answer, error) {
	s := g.Scene
	r := &reader{collector: collector{scene: s, options: s.Options, ends: ends{start: placeOf(s.Start), goals: map[Place]bool{}}, noun: "cell", room: most, progress: progress}}
	for _, goal := range s.Goals() {
		r.goals[placeOf(goal)] = true
	}
	r.hasDiagonals = s.Options.Resolved().Moves != pathfind.FourWay
	return r.read(text, "cells such as (1, 2), directions,")
}

func (r *reader) isGrid() bool { return r.names == nil }

// read is told what to ask for if it finds nothing.
func (r *reader) read(text, forms string) (Answer, error) {
	if strings.Contains(text[:min(len(text), 4096)], "\x00") || strings.HasPrefix(text, "%PDF-") || strings.HasPrefix(text, `{\rtf`) {
		return Answer{}, Errorf(1, "this is not plain text: save the answer as text or CSV")
	}
	if strings.Contains(text, "\x1b") {
		text = terminalColour.ReplaceAllString(text, "")
	}
	text = width.Fold.String(withoutHTML(text)) // as an East Asian keyboard types brackets and digits
	if r.isGrid() {
		text = withLoneNumbersJoined(text)
		r.drawing = findDrawing(text, r.scene)
	} else {
		text = r.names.withoutLetterTags(text)
	}
	r.text, r.isOwnJSON, r.lists = text, isOwnJSON(text), map[Role]*List{}
	for r.at < len(text) && !r.hasFailed() && !r.IsCut {
		r.readLine()
	}
	r.closeScopes(0)
	r.flush()
	if r.counted.lines == 1 {
		r.fail(r.counted.firstLine, errNoPartner)
	}
	if r.err != nil {
		return Answer{}, r.err
	}
	r.keepWhatIsStated(r.drawing, r.lineNumber)
	if len(r.Lists) == 0 && !r.NoPath {
		r.NoPath = r.sawForm && r.isGrid() || onlyBrackets.MatchString(text)
		if !r.NoPath {
			return Answer{}, Errorf(firstLineOf(text), "no order and no path can be read here: write %s or \"no path\"", forms)
		}
	}
	return r.Answer, nil
}

// withLoneNumbersJoined makes one line of a text that has a whole number a line, so that they pair up.
func withLoneNumbersJoined(text string) string {
	numbers := 0
	for line := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == '\r' || c == '\n' }) {
		line = strings.TrimSpace(line)
		if strings.Trim(line, "0123456789") != "" {
			return text
		} else if line != "" {
			numbers++
		}
	}
	if numbers%2 == 1 {
		return text
	}
	return strings.NewReplacer("\r", " ", "\n", " ").Replace(text)
}

// isOwnJSON recognises what solve and trace print, in which a cell is always x,y from 0,0.
func isOwnJSON(text string) bool {
	has := func(key string) bool { return strings.Contains(text, `"`+key+`"`) }
	return strings.ContainsAny(text[:min(len(text), 200)], "{") &&
		(has("pushed") && (has("cell") || has("node")) || has("found") && has("path") && has("expanded") && (has("optimal_cost") || has("reason")))
}

func firstLineOf(text string) int32 {
	return int32(1 + strings.Count(text[:len(text)-len(strings.TrimLeft(text, spaces+lineEnd))], "\n"))
}

var (
	errNoPartner = errors.New("a number has no partner: a cell is two whole numbers, and other columns need headings such as g, h and f")
	errNaN       = errors.New("NaN stands where a number should")
)

func (r *reader) readLine() {
	line := r.line()
	r.beginLine(line)
	switch {
	case r.drawing.holds(r.at), len(r.scopes) == 0 && r.readTableLine(line):
		r.at += len(line)
	default:
		r.readProse()
		r.endLine(line)
	}
	r.takeLineEnd()
}
