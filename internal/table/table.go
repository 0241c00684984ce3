// Package table writes rows of text as aligned columns.
package table

import (
	"io"
	"iter"
	"strconv"
	"strings"
	"unicode/utf8"

	"astarlab/internal/explain"
	"astarlab/internal/timeline"
)

// Rows yields a header and then each row. It may be read twice.
type Rows = iter.Seq[[]string]

// Steps is a run as a table done by hand.
func Steps(run *timeline.Run) Rows {
	return func(yield func([]string) bool) {
		more := yield([]string{"step", "cell taken out", "f", "g", "h", "cells pushed", "why"})
		for step := 1; more && step <= run.Expansions(); step++ {
			row := explain.RowOf(run, step)
			more = yield([]string{strconv.Itoa(step), row.Cell, row.F, row.G, row.H, row.Pushed, row.Why})
		}
	}
}

// Aligned writes columns that line up, and holds only a row at a time.
func Aligned(w io.Writer, rows Rows) error {
	var widths []int
	for row := range rows {
		if widths == nil {
			widths = make([]int, len(row))
		}
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-utf8.RuneCountInString(cell)+2))
		}
		if _, err := io.WriteString(w, strings.TrimRight(line.String(), " ")+"\n"); err != nil {
			return err
		}
	}
	return nil
}
