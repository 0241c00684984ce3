package cli

import (
	"slices"

	"astarlab/internal/draw/table"
	"astarlab/internal/teach/lesson"
)

type lessonsCommand struct{}

func (*lessonsCommand) Run(c *console) error {
	var rows [][]string
	for _, l := range lesson.BuiltIn() {
		rows = append(rows, []string{l.Name, l.Title})
	}
	return table.Aligned(c.out, slices.Values(rows))
}
