package algorithm

import (
	"maps"
	"slices"
	"strings"

	"astarlab/internal/world"
	"astarlab/pathfind"
)

// Line is the job of a line of pseudocode. Each algorithm has its own text for the lines that it has.
type Line uint8

// The lines, in the order in which they stand.
const (
	LineBegin Line = iota
	LineLoop
	LineSide
	LinePop
	LineGoal
	LineClose
	LineFor
	LineSkip
	LineSight
	LineCost
	LineCompare
	LineRecord
	LinePush
	LineMeet
	LineEarlyStop
	LineRound
	LineNoPath
	LineTrace
	LineFollow
	LineReturn
	lineCount
)

// CodeLine is a line of pseudocode.
type CodeLine struct {
	Line Line
	Text string
}

type listing [lineCount]string

var plainAStar = listing{
	LineBegin:   "g[start] = 0; open.push(start)",
	LineLoop:    "while open is not empty:",
	LinePop:     "  cur = open.pop()  # lowest f",
	LineGoal:    "  if cur is goal: go to trace",
	LineClose:   "  closed.add(cur)",
	LineFor:     "  for n in neighbours(cur):",
	LineCost:    "    new = g[cur] + cost(cur, n)",
	LineCompare: "    if new >= g[n]: skip",
	LineRecord:  "    g[n] = new; parent[n] = cur",
	LinePush:    "    open.push(n, f = new + h(n))",
	LineNoPath:  "return no path",
	LineTrace:   "trace: path = [goal]",
	LineFollow:  "  put each parent in front, to start",
	LineReturn:  "  return path",
}

// deepening is the code of a search in rounds, whose limit is on g unless its own lines say otherwise.
func deepening(own map[Line]string) map[Line]string {
	code := map[Line]string{
		LinePop:   popLast,
		LineClose: "  path = the way to cur",
		LinePush:  pushOnTop,
		LineRound: "if any cut: limit = least cut; again",
	}
	maps.Copy(code, own)
	return code
}

const (
	popLast   = "  cur = open.pop()  # the top"
	pushOnTop = "    open.push(n)  # first n on top"
	countMove = "    new = g[cur] + 1  # moves"
)

// Code returns the pseudocode of a world's search.
func Code(w world.World) (code []CodeLine) {
	o, text := w.SearchOptions().Resolved(), plainAStar
	text.applySettings(w, &o)
	for line, statement := range Of(o.Algorithm).Code {
		text[line] = statement
	}
	if IsTree(&o) {
		text[LineRecord] = "    n = entry(n, g = new, parent = cur)"
	}
	if o.Tree {
		text[LineClose], text[LineCompare] = "", ""
	}
	for line, statement := range text {
		if statement != "" {
			code = append(code, CodeLine{Line(line), statement})
		}
	}
	return code
}

// LineNumber returns the number, from 1, under which a line stands, or 0 if it does not.
func LineNumber(code []CodeLine, line Line) int {
	return slices.IndexFunc(code, func(c CodeLine) bool { return c.Line == line }) + 1
}

func (text *listing) applySettings(w world.World, o *pathfind.Options) {
	switch {
	case o.Dynamic:
		text[LinePush] = "    open.push(n, new + w(n)·h(n))"
	case *o.Weight != 1:
		text[LinePush] = "    open.push(n, f = new + w·h(n))"
	}
	if reasons := reasonsToSkip(w, o); len(reasons) > 0 {
		text[LineSkip] = "    if n is " + strings.Join(reasons, " or ") + ": skip"
	}
	if len(w.Goals()) > 1 {
		text[LineGoal] = "  if cur is a goal: go to trace"
	}
	if o.TurnCost > 0 {
		text[LineCost] = "    new = g[cur] + cost + turn cost"
	}
	if o.StopAtPush {
		text[LineEarlyStop] = "    if n is goal: go to trace  # bug"
	}
	if o.Nearest {
		text[LineNoPath] = "return path to the nearest cell"
	}
}

func reasonsToSkip(w world.World, o *pathfind.Options) (reasons []string) {
	d := Of(o.Algorithm)
	if w.HasWalls() && !d.Jumps { // a jump never lands on a wall
		reasons = append(reasons, "blocked")
	}
	switch {
	case d.Deepens:
		return append(reasons, "on path")
	case o.Reopen || o.Tree:
		return reasons
	}
	return append(reasons, "closed")
}
