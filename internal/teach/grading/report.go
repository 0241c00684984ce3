package grading

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/draw/table"
	"astarlab/internal/world/words"
)

// Result is the row in a word.
func (s Student) Result() string {
	switch {
	case s.Status == Missing:
		return "missing"
	case s.Status == Unreadable:
		return "unreadable"
	case s.Mark.Right:
		return "right"
	}
	return "wrong"
}

// Reason is all that check would say, or why there is no mark.
func (s Student) Reason() string {
	if s.Status == Marked {
		return s.Mark.Explanation()
	}
	return s.FirstMistake()
}

// FirstMistake is empty for a right answer to what was asked.
func (s Student) FirstMistake() string {
	switch s.Status {
	case Missing:
		return "missing: no answer was handed in under this name"
	case Unreadable:
		return "unreadable: " + s.Err.Error()
	}
	if s.IsOtherAnswer {
		return "none, but it gives only " + map[bool]string{true: "a path, and no order", false: "an order, and no path"}[s.Mark.IsPath]
	}
	return words.If(!s.Mark.Right, s.Mark.Reason)
}

// Cause is empty where none is known.
func (s Student) Cause() string { return cmp.Or(strings.Join(s.Mark.Causes, "; or "), s.Mark.Doubt) }

// FileOf names a student's file within the folder of answers.
func (c *Class) FileOf(s Student) string {
	file, _ := filepath.Rel(c.Answers, s.File) // it was joined to that
	return words.If(s.File != "", filepath.ToSlash(file))
}

// Reason says why a file is in no row.
func (u Unmatched) Reason() string {
	switch {
	case u.IsSpare:
		return u.MayBe[0] + " has another file, which counts"
	case len(u.MayBe) > 0:
		return "it could be of " + strings.Join(u.MayBe, ", or of ")
	}
	return "no student has this name"
}

// Rows are a header and a row a student.
func (c *Class) Rows() table.Rows {
	return func(yield func([]string) bool) {
		more := yield([]string{"name", "result", "score", "step", "file", "first mistake", "cause"})
		for i := 0; more && i < len(c.Students); i++ {
			s := c.Students[i]
			row := []string{s.Name, s.Result(), words.Round(s.Score, 2), words.If(s.Mark.Step > 0, strconv.Itoa(s.Mark.Step)), c.FileOf(s), s.FirstMistake(), s.Cause()}
			for i, text := range row {
				row[i] = words.Visible(text)
			}
			more = yield(row)
		}
	}
}

// Fault is a sort of mistake, and how many students made it first.
type Fault struct {
	What     string `json:"mistake"`
	Students int    `json:"students"`
}

// Faults are those of the class, the commonest first.
func (c *Class) Faults() []Fault {
	faults := []Fault{}
	for _, s := range c.Students {
		if s.Status != Marked || s.Mark.Right {
			continue
		}
		i := slices.IndexFunc(faults, func(f Fault) bool { return f.What == s.Mark.Fault() })
		if i < 0 {
			i, faults = len(faults), append(faults, Fault{What: s.Mark.Fault()})
		}
		faults[i].Students++
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return b.Students - a.Students })
	return faults
}

// Totals is the class in a sentence or two.
func (c *Class) Totals() string {
	counts, sum, marked, onlyPaths := map[string]int{}, 0.0, 0, 0
	for _, s := range c.Students {
		counts[s.Result()]++
		if s.Status == Marked {
			sum, marked = sum+s.Score, marked+1
		}
		if s.IsOtherAnswer && s.Mark.IsPath {
			onlyPaths++
		}
	}
	var parts []string
	for _, result := range []string{"right", "wrong", "unreadable", "missing"} {
		if counts[result] > 0 {
			parts = append(parts, fmt.Sprint(counts[result], " ", result))
		}
	}
	return words.Count(len(c.Students), "student") + words.If(parts != nil, ": ") + strings.Join(parts, ", ") + "." +
		words.If(marked > 0, " The mean score of those marked is "+words.Round(sum/float64(max(1, marked)), 2)+".") +
		words.If(onlyPaths > 0, fmt.Sprintf(" Of those that are right, %d gave only a path, and no order.", onlyPaths))
}

// Lists are what follows the totals, each a heading and its lines. None is empty.
func (c *Class) Lists() (lists [][]string) {
	faults, unmatched := []string{"The first mistakes, the commonest first:"}, []string{"Unmatched files, which are not marked:"}
	for _, f := range c.Faults() {
		faults = append(faults, fmt.Sprintf("%d × %s", f.Students, f.What))
	}
	for _, u := range c.Unmatched {
		unmatched = append(unmatched, words.Visible(filepath.ToSlash(u.File)+": "+u.Reason()))
	}
	return slices.DeleteFunc([][]string{faults, unmatched}, func(list []string) bool { return len(list) == 1 })
}
