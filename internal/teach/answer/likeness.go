package answer

import (
	"regexp"
	"slices"
	"strings"

	"astarlab/internal/world/scene"
)

// Likeness is how much a text that may be a map looks like an answer.
type Likeness uint8

// The degrees.
const (
	Unlike Likeness = iota
	Possible
	Certain
)

var (
	bracketedCell = regexp.MustCompile(`\( *\d+ *, *\d+ *\)[^(]*\( *\d+ *, *\d+ *\)`)
	twoNumbers    = regexp.MustCompile(`^[^\d#.]*(\d+[.)] +)?\d+[ \t,;]+\d+[^\d#]*$`)
	onlyPairs     = regexp.MustCompile(`^[\s\[\]\d,;>-]*\d, ?\d[\s\[\]\d,;>-]*$`)
)

// enoughSteps are so many as tell an answer from a map.
const enoughSteps = 1000

// LikenessOf goes by the beginning of a text.
func LikenessOf(head string, s scene.Scene) Likeness { return For(s).Likeness(head) }

// Likeness tells cells from the numbers of a map, and directions from its marks.
func (g Grid) Likeness(head string) Likeness {
	a, err := g.Read(head, enoughSteps, nil)
	isCertain := func(l *List) bool {
		switch l.Form {
		case Drawn:
			return strings.Contains(head, "*")
		case Pairs:
			return l.sure > 1 && l.Role != Unlabelled || bracketedCell.MatchString(head) || l.beginsWell()
		}
		return l.Form != Directions || l.sure > 0
	}
	lines := strings.FieldsFunc(head, func(c rune) bool { return c == '\r' || c == '\n' })
	pairs := len(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !twoNumbers.MatchString(line) }))
	isPossible := func(l *List) bool { // rows of S, E and W are no directions
		return l.Form == Drawn || l.Form == Directions && len(l.steps) > 2 && (len(lines) == 1 || len(l.other) == len(lines)+1 || strings.ContainsAny(head, "LURlur"))
	}
	switch {
	case slices.ContainsFunc(a.Lists, isCertain):
		return Certain
	case err == nil && a.NoPath && len(lines) > 0, 2*pairs > len(lines), len(lines) == 1 && onlyPairs.MatchString(head),
		slices.ContainsFunc(a.Lists, isPossible):
		return Possible
	}
	return Unlike
}

// beginsWell reports whether the list has the start and then some other cells, as the numbers of a map hardly would.
func (l *List) beginsWell() bool {
	const several = 5
	seen := map[Place]bool{}
	for _, step := range l.steps[:min(len(l.steps), several)] {
		seen[step.Place] = true
	}
	return len(seen) == several && l.steps[0].Place == l.start
}
