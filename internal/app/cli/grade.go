package cli

import (
	"cmp"
	"path/filepath"

	"astarlab/internal/draw/table"
	"astarlab/internal/host"
	"astarlab/internal/teach/grading"
)

type gradeCommand struct {
	Question string   `arg:"" help:"The map that all were given, or the folder that homework wrote."`
	Answers  string   `arg:"" help:"A folder with a file for each student, named after them."`
	Flags    mapFlags `embed:""`
	Path     bool     `help:"Cells or nodes with no label are a path, not the order of expansion."`
	Format   string   `enum:"table,jsonl,csv,markdown" default:"table" help:"table, jsonl, csv or markdown."`
	JSON     bool     `help:"Print one JSON object."`
}

func (cmd *gradeCommand) Run(c *console) (err error) {
	given := cmd.Flags.Settings
	task := grading.Task{Host: c.host, Answers: cmd.Answers, IsPath: cmd.Path, StrictTies: given.Ties != nil, StrictOrder: given.Order != nil}
	if cmd.Question != "-" && host.IsFolder(c.host, cmd.Question) {
		task.Homework, task.Settings = cmd.Question, given
	} else {
		task.QuestionFile = cmd.Question
		task.Question, err = (&searchInput{cmd.Question, cmd.Flags}).scene(c)
	}
	if err != nil {
		return err
	}
	task.Progress = c.progress.ofShare("marking")
	class, err := task.Grade()
	if err != nil {
		return err
	}
	return cmd.print(c, class)
}

// print keeps what is no row out of CSV and JSON lines, whose readers expect only rows.
func (cmd *gradeCommand) print(c *console, class *grading.Class) (err error) {
	switch {
	case cmd.JSON:
		return printNotedJSON(c, classObjectOf(class))
	case cmd.Format == "table":
		err = table.Aligned(c.out, class.Rows())
		printAfterRows(c, class, "  ", func(text string) string { return text })
		return err
	case cmd.Format == "markdown":
		err = table.Markdown(c.out, class.Rows())
		printAfterRows(c, class, "- ", table.MarkdownText)
		return err
	case cmd.Format == "csv":
		err = table.NamesCSV(c.out, class.Rows())
	default:
		for _, student := range classObjectOf(class).Students {
			err = cmp.Or(err, printJSON(c, student))
		}
	}
	c.note(class.Totals())
	for _, list := range class.Lists() {
		c.note(list[0])
		for _, line := range list[1:] {
			c.note("  " + line)
		}
	}
	return err
}

func printAfterRows(c *console, class *grading.Class, bullet string, escape func(string) string) {
	c.printf("\n%s\n", class.Totals())
	for _, list := range class.Lists() {
		c.printf("\n%s\n", list[0])
		for _, line := range list[1:] {
			c.printf("%s%s\n", bullet, escape(line))
		}
	}
}

type classObject struct {
	Students  []studentObject   `json:"students"`
	Mistakes  []grading.Fault   `json:"mistakes"`
	Unmatched []unmatchedObject `json:"unmatched"`
}

type studentObject struct {
	Name   string   `json:"name"`
	Right  bool     `json:"right"`
	Score  float64  `json:"score"`
	Step   int      `json:"step,omitempty"`
	Reason string   `json:"reason"`
	Causes []string `json:"causes,omitempty"`
	Result string   `json:"result"`
	File   string   `json:"file,omitempty"`
}

type unmatchedObject struct {
	File   string `json:"file"`
	Reason string `json:"reason"`
}

func classObjectOf(class *grading.Class) classObject {
	object := classObject{[]studentObject{}, class.Faults(), []unmatchedObject{}}
	for _, s := range class.Students {
		object.Students = append(object.Students, studentObject{s.Name, s.Mark.Right, s.Score, s.Mark.Step, s.Reason(), s.Mark.Causes, s.Result(), class.FileOf(s)})
	}
	for _, u := range class.Unmatched {
		object.Unmatched = append(object.Unmatched, unmatchedObject{filepath.ToSlash(u.File), u.Reason()})
	}
	return object
}
