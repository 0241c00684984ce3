package answer

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"astarlab/pathfind"
)

const (
	arrows     = "↓↑→←↘↙↗↖" // in the order of the directions
	boldArrows = "⬇⬆➡⬅"
	typed      = "v^><"
)

var directionWords = map[string]pathfind.Direction{
	"south": pathfind.South, "north": pathfind.North, "east": pathfind.East, "west": pathfind.West,
	"down": pathfind.South, "up": pathfind.North, "right": pathfind.East, "left": pathfind.West,
}

// diagonal joins two moves at a right angle.
func diagonal(a, b pathfind.Direction) (d pathfind.Direction, isOne bool) {
	var origin pathfind.Point
	to := origin.Step(a).Step(b)
	return origin.Toward(to), to.X*to.X == 1 && to.Y*to.Y == 1
}

// direction takes a word, an arrow, or a run of letters such as LUUR. Two parts at a right angle may be one diagonal.
func (c *cursor) direction(hasDiagonals bool) (moves []pathfind.Direction) {
	for _, set := range []string{arrows, boldArrows} {
		if i := strings.IndexRune(set, c.peek()); i >= 0 {
			c.advance()
			return []pathfind.Direction{pathfind.Direction(utf8.RuneCountInString(set[:i]))}
		}
	}
	try := *c
	for unicode.IsLetter(try.peek()) || try.sees("-_") && isDirectionWord(c.text[c.at:try.at]) && isDirectionWord(try.after("-_").word()) {
		try.advance()
	}
	text := strings.ToLower(c.text[c.at:try.at])
	for i := len("up"); i <= min(len(text), len("right")); i++ {
		first, begins := directionWords[text[:i]]
		if !begins {
			continue
		}
		if second, isOne := directionWords[strings.TrimLeft(text[i:], "-_")]; isOne {
			moves, hasDiagonals = []pathfind.Direction{first, second}, hasDiagonals || text[i] != '-'
		} else if i == len(text) {
			moves = []pathfind.Direction{first}
		}
	}
	for _, letters := range []string{"snew", "durl"} {
		if moves == nil && text != "" && strings.Trim(text, letters) == "" {
			moves = make([]pathfind.Direction, len(text))
			for j := range moves {
				moves[j] = pathfind.Direction(strings.IndexByte(letters, text[j]))
			}
		}
	}
	if len(moves) == 2 && hasDiagonals {
		if d, isOne := diagonal(moves[0], moves[1]); isOne {
			moves = []pathfind.Direction{d}
		}
	}
	if moves != nil {
		*c = try
	}
	return moves
}

func isDirectionWord(word string) bool {
	_, isOne := directionWords[strings.ToLower(word)]
	return isOne
}

// leg is moves, and the number before or after them.
type leg struct {
	moves         []pathfind.Direction
	before, after int
}

// legs takes the rest of a line, or of a list, if it is all directions. It stops before a cost or a remark in brackets.
// With none, it is left where it found that out.
func (c *cursor) legs(hasDiagonals bool, most int, hasFailed func() bool) (legs []leg) {
	const between = markup + "\ufe0f,;.[]|/–-×"
	try, count, hasLetters := *c, 0, false
	defer func() { *c = try }()
	for try.skip(between); !try.sees(lineEnd+"}") && len(legs) < most && !hasFailed(); try.skip(between) {
		if _, _, kind := try.after("").pair(); kind == wholePair {
			return nil
		}
		if try.at > 0 && try.text[try.at-1] == '-' && try.take(">") || hasLetters && try.take("→>") || count == 0 && try.takeMarker() {
			continue
		}
		if n, found := try.number(); found {
			if !n.isWhole() || count != 0 || n.Value < 1 {
				return nil
			}
			count = int(n.Value)
			if len(legs) > 0 && legs[0].before == 0 {
				legs[len(legs)-1].after, count = count, 0
			}
			continue
		}
		from := try
		moves := try.typedArrows()
		if moves == nil {
			moves = try.direction(hasDiagonals)
			hasLetters = hasLetters || moves != nil && unicode.IsLetter(from.peek())
		}
		if moves != nil {
			legs, count = append(legs, leg{moves: moves, before: count}), 0
			continue
		}
		isFiller, ends := try.takeFiller(legs)
		if ends {
			try = from
			break
		} else if !isFiller {
			return nil
		}
	}
	return legs
}

func (c *cursor) typedArrows() (moves []pathfind.Direction) {
	try := *c
	for try.sees(typed) {
		moves = append(moves, pathfind.Direction(strings.IndexRune(typed, try.peek())))
		try.advance()
	}
	if unicode.IsLetter(try.peek()) {
		return nil
	}
	*c = try
	return moves
}

// takeFiller takes a word that may stand among directions. Some end them.
func (c *cursor) takeFiller(legs []leg) (isFiller, ends bool) {
	if c.take("()") {
		sense := senses[c.after(markup).word()]
		return true, len(legs) > 0 && c.text[c.at-1] == '(' && (sense == costWord || c.seesNumber() && !c.isCount())
	}
	word := c.word()
	if times := slices.Index([]string{"once", "twice", "thrice"}, word); times >= 0 && len(legs) > 0 {
		legs[len(legs)-1].after = times + 1
		return true, false
	}
	if len(legs) > 0 && (senses[word] == costWord || word == "total" || c.after(markup).sees(":")) {
		return false, true
	}
	return isAnyOf(word, "x", "g", "times", "time", "stop", "step", "steps", "moves", "cell", "cells", "square", "squares", "tile", "tiles", "from", "walk", "directions", "direction", "action") ||
		senses[word] == filler || senses[word] == endWord, false
}

// isCount reports whether a number has its bracket closed at once, as in up (2).
func (c cursor) isCount() bool { return c.digits() > 0 && c.take(")") }

func (c cursor) seesCell() bool {
	_, _, kind := c.cell()
	return kind == wholePair
}

// readDirections adds to the path that directions give. A number before a line's one move may be that of the step.
func (r *reader) readDirections() {
	if !r.isGrid() || r.at < r.triedUpTo || r.after(spaces).seesCell() {
		return
	}
	try := r.cursor
	legs := try.legs(r.hasDiagonals, r.room, r.hasFailed)
	r.triedUpTo = try.at
	isRowOfMap := strings.Contains(r.text[r.at:try.at], "..") || strings.Contains(r.text[r.at:try.at], "S*")
	if len(legs) == 0 || r.role > Path || isRowOfMap || isEachDirection(legs) {
		return
	}
	if first := r.after(markup + "["); len(legs) > 1 && first.sees("S") && first.word() == "s" && strings.ContainsAny(r.text[first.at:try.at], "UDLRudl") && !strings.ContainsAny(r.text[first.at:try.at], "NWnw") {
		legs = legs[1:] // it is the start, not south
	}
	r.cursor = try
	if r.walk == nil {
		r.walk = r.newList(Path, Directions, r.lineNumber)
		r.walk.steps, r.walk.other = []Step{stepAt(r.scene.Start)}, []Step{stepAt(r.scene.Start)}
	}
	if r.role == Path || r.isMoves {
		r.walk.sure = 1
	}
	for _, leg := range legs {
		r.walk.steps = r.walked(r.walk.steps, leg.moves, max(1, leg.before)*max(1, leg.after))
		if len(legs) == 1 {
			leg.before = 1
		}
		r.walk.other = r.walked(r.walk.other, leg.moves, max(1, leg.before)*max(1, leg.after))
	}
}

// isEachDirection holds for an order of neighbours, which leads nowhere.
func isEachDirection(legs []leg) bool {
	var end pathfind.Point
	seen := map[pathfind.Direction]bool{}
	for _, leg := range legs {
		for _, d := range leg.moves {
			if seen[d] || leg.before+leg.after > 0 {
				return false
			}
			end, seen[d] = end.Step(d), true
		}
	}
	return len(seen) >= 4 && end == pathfind.Point{}
}

func (r *reader) walked(steps []Step, moves []pathfind.Direction, times int) []Step {
	for i := 0; i < len(moves)+times-1 && len(steps) < r.room && !r.hasFailed(); i++ {
		step := stepAt(steps[len(steps)-1].Cell().Step(moves[min(i, len(moves)-1)]))
		step.Line = r.lineNumber
		steps = append(steps, step)
	}
	r.IsCut = r.IsCut || len(steps) >= r.room
	return steps
}
