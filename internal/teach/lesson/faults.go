package lesson

import (
	"cmp"
	"fmt"
	"slices"

	"astarlab/internal/world/words"
)

// Fault is a mistake in a line of a lesson. A warning is of what is doubtful, and lets the lesson open.
type Fault struct {
	Line      int
	Text      string
	IsWarning bool
}

func (f Fault) Error() string {
	return fmt.Sprintf("line %d: %s%s", f.Line, words.If(f.IsWarning, "warning: "), f.Text)
}

// Faults are those of one lesson.
type Faults []Fault

// Errors counts those that keep the lesson from opening.
func (all Faults) Errors() (count int) {
	for _, f := range all {
		if !f.IsWarning {
			count++
		}
	}
	return count
}

// err is the first error, if there is one.
func (all Faults) err() error {
	first := slices.IndexFunc(all, func(f Fault) bool { return !f.IsWarning })
	switch count := all.Errors(); count {
	case 0:
		return nil
	case 1:
		return all[first]
	default:
		return fmt.Errorf("%w (the first of %s: astarlab lessons FILE lists them)", all[first], words.Count(count, "fault"))
	}
}

func (all *Faults) fail(line int, text string) { *all = append(*all, Fault{Line: line, Text: text}) }

func (all *Faults) warn(line int, text string) {
	*all = append(*all, Fault{Line: line, Text: text, IsWarning: true})
}

// add takes an error, if there is one.
func (all *Faults) add(line int, err error) {
	if err != nil {
		all.fail(line, err.Error())
	}
}

func (all Faults) byLine() Faults {
	slices.SortStableFunc(all, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return all
}
