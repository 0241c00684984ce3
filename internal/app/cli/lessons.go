package cli

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"astarlab/internal/draw/table"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/words"
)

type lessonsCommand struct {
	File *string `arg:"" optional:"" help:"A lesson to check, or - for standard input."`
}

func (cmd *lessonsCommand) Run(c *console) error {
	if cmd.File != nil {
		return checkLesson(c, *cmd.File)
	}
	var rows [][]string
	for _, l := range lesson.BuiltIn() {
		rows = append(rows, []string{l.Name, l.Title})
	}
	return table.Aligned(c.out, slices.Values(rows))
}

func checkLesson(c *console, path string) error {
	var faults lesson.Faults
	l, err := readInput(c, path, func(r io.Reader) (l *lesson.Lesson, err error) {
		l, faults, err = lesson.Check(c.host, r, filepath.Dir(path))
		return l, err
	})
	if err != nil {
		return err
	}
	name := displayName(path)
	var lines []string
	for _, f := range faults {
		c.printf("%s: %v\n", name, f)
		if !f.IsWarning {
			lines = append(lines, fmt.Sprint("line ", f.Line))
		}
	}
	warnings := words.If(len(faults) > faults.Errors(), ", "+words.Count(len(faults)-faults.Errors(), "warning"))
	if l == nil {
		return fmt.Errorf("%s does not open: %s (%s)%s", name, words.Count(faults.Errors(), "fault"), strings.Join(slices.Compact(lines), ", "), warnings)
	}
	questions, expects := 0, 0
	for _, page := range l.Pages {
		expects += page.Expects
		if page.Question != "" {
			questions++
		}
	}
	c.printf("%q opens: %s, %s, %s checked%s.\n", l.Title, words.Count(len(l.Pages), "page"), words.Count(questions, "question"), words.Count(expects, "claim"), warnings)
	return nil
}
