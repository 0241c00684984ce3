package algorithm

import (
	"slices"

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
	LineSkip:    "    if n is blocked or closed: skip",
	LineCost:    "    new = g[cur] + cost(cur, n)",
	LineCompare: "    if new >= g[n]: skip",
	LineRecord:  "    g[n] = new; parent[n] = cur",
	LinePush:    "    open.push(n, f = new + h(n))",
	LineNoPath:  "return no path",
	LineTrace:   "trace: path = [goal]",
	LineFollow:  "  put each parent in front, to start",
	LineReturn:  "  return path",
}

// Code returns the pseudocode of a search under resolved options.
func Code(o *pathfind.Options) (code []CodeLine) {
	text := plainAStar
	text.applySettings(o)
	for line, statement := range Of(o.Algorithm).Code {
		text[line] = statement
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

func (text *listing) applySettings(o *pathfind.Options) {
	switch {
	case o.Dynamic:
		text[LinePush] = "    open.push(n, new + w(n)·h(n))"
	case *o.Weight != 1:
		text[LinePush] = "    open.push(n, f = new + w·h(n))"
	}
	switch jumps := Of(o.Algorithm).Jumps; { // a jump never lands on a wall
	case jumps && o.Reopen:
		text[LineSkip] = ""
	case jumps:
		text[LineSkip] = "    if n is closed: skip"
	case o.Reopen:
		text[LineSkip] = "    if n is blocked: skip"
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
