package dialog

import (
	"bytes"
	"cmp"
	"fmt"
	"path/filepath"
	"strconv"

	"astarlab/internal/draw"
	"astarlab/internal/draw/table"
	"astarlab/internal/draw/ui"
	"astarlab/internal/teach/grading"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// classTable is the dialog with a row a student.
type classTable struct {
	*Files
	class  *grading.Class
	totals string
	lists  [][]string
	opened int // the row that is on the board, or -1
}

// MarkClass shows the class that was last marked, or else asks for its answers.
func (d *Files) MarkClass() {
	if d.App.Class() == nil {
		d.pickAnswers()
		return
	}
	t := &classTable{Files: d, class: d.App.Class(), totals: d.App.Class().Totals(), lists: d.App.Class().Lists(), opened: -1}
	if m := d.App.Marked(); m != nil {
		t.opened = m.Student - 1
	}
	d.UI.Dialog("The class", 960, t.body)
}

// thenShow lets a picker close, or show the error, before the table opens.
func (d *Files) thenShow(done func(error)) func(error) {
	return func(err error) {
		done(err)
		if err == nil {
			d.MarkClass()
		}
	}
}

func (d *Files) pickAnswers() {
	d.pickFolder("The folder of answers", "It has a file for each student, named after them. Dropping it on the window works too.", func(path string, done func(error)) {
		d.App.GradeFolders([]string{path}, d.thenShow(done))
	})
}

func (t *classTable) pickHomework() {
	t.pickFolder("The folder of homework", "It has a scene for each student, as astarlab homework writes them.", func(path string, done func(error)) {
		task := t.class.Task
		task.Homework = path
		t.App.Grade(task, t.thenShow(done))
	})
}

// change returns an action that marks the class again in another way.
func (t *classTable) change(edit func(*grading.Task)) func() {
	return func() {
		task := t.class.Task
		edit(&task)
		t.App.Grade(task, t.thenShow(func(err error) {
			t.UI.CloseAll()
			t.App.Fail(err)
		}))
	}
}

func (t *classTable) body(r *draw.Rect) {
	u := &t.UI
	t.form(r)
	r.CutTop(10)
	u.Paragraph(cmp.Or(t.JobStatus(), t.totals), r, u.Theme.Title())
	u.Paragraph(t.hint(), r, u.Theme.Note())
	r.CutTop(6)
	t.rows(r)
	for _, list := range t.lists {
		r.CutTop(10)
		u.Paragraph(list[0], r, u.Theme.Title())
		const most = 20
		for _, line := range list[1:min(len(list), most+1)] {
			u.Paragraph(line, r, u.Theme.Body())
		}
		if len(list) > most+1 {
			u.Paragraph(fmt.Sprintf("And %d more, which astarlab grade lists.", len(list)-most-1), r, u.Theme.Note())
		}
	}
}

func (t *classTable) hint() string {
	switch c := t.class; {
	case c.Answers == c.Homework:
		return "This is the homework. If the answers are in another folder, drop that too, or choose it above."
	case c.Homework == "":
		return words.Capital(t.UI.Click()) + " a row to see that student's mistake. If each had an exercise of their own, choose the homework's folder."
	}
	return words.Capital(t.UI.Click()) + " a row to see that student's mistake."
}

func (t *classTable) form(r *draw.Rect) {
	u, c := &t.UI, t.class
	short := func(folder string) string {
		name := []rune(words.Visible(filepath.Base(folder)))
		return string(name[:min(len(name), 24)])
	}
	answers := ui.Item{Label: "Answers: " + short(c.Answers), Tip: "Choose another folder.", Do: t.pickAnswers}
	board := ui.Item{Label: "Against your map", Tip: "All had the map that is open, under its settings.", On: c.Homework == "", Do: t.change(func(task *grading.Task) { task.Homework = "" })}
	homework := ui.Item{Label: "Against homework" + cmp.Or(words.If(c.Homework != "", ": "+short(c.Homework)), "…"), Tip: "Choose the folder with a scene for each student.", On: c.Homework != "", Do: t.pickHomework}
	save := ui.Item{Label: "Save as CSV" + words.If(!t.OnPage(), "…"), Tip: "For a spreadsheet.", Do: t.save}
	if r.W < 760 {
		for _, item := range []ui.Item{answers, board, homework, save} {
			u.Button(r.CutTop(u.RowHeight()), item)
			r.CutTop(4)
		}
	} else {
		u.Buttons(r, answers, board, homework, save)
		r.CutTop(4)
	}
	row := r.CutTop(u.RowHeight())
	u.Checkbox(row.CutLeft(min(row.W/2, 150)), ui.Item{
		Label: "They give paths", Tip: "What has no label is a path, not the order of expansion.", On: c.IsPath, Do: t.change(func(task *grading.Task) { task.IsPath = !task.IsPath }),
	})
	u.Checkbox(row.CutLeft(min(row.W, 180)), ui.Item{
		Label: "Insist on tie rule", Tip: "Otherwise any way of breaking ties is right.", On: c.StrictTies, Do: t.change(func(task *grading.Task) { task.StrictTies = !task.StrictTies }),
	})
}

func (t *classTable) save() {
	csv := func(scene.Scene, world.Progress) ([]byte, string, error) {
		var text bytes.Buffer
		err := table.NamesCSV(&text, t.class.Rows())
		return text.Bytes(), "", err
	}
	t.pickName("Save the marks", "", "-marks", ".csv", func(path string, done func(error)) { done(t.App.Files.Export(path, csv)) })
}

// rows leave room for the commonest mistakes under them.
func (t *classTable) rows(r *draw.Rect) {
	u, students := &t.UI, t.class.Students
	height := u.Side(24)
	t.cells(r.CutTop(20).Inset(4, 0), [5]string{"name", "result", "score", "step", "first mistake"}, u.Theme.Note(), u.Theme.Dim)
	list := r.CutTop(height*float64(min(len(students), max(int((u.Bounds.H-390)/height), 5))) + 8)
	u.Round(list, 6, u.Theme.Background)
	u.List("Students", list.Inset(4, 4), height, len(students), t.opened, func(i int, row draw.Rect) {
		s := &students[i]
		touch := u.Sense(ui.ID(fmt.Sprint("Student ", i+1)), draw.Rect{X: row.X, Y: row.Y, W: row.W - 9, H: row.H})
		if i == t.opened {
			u.Round(row, 4, draw.Faded(u.Theme.Accent, 0.3))
		} else if touch.Hovered || touch.Focused {
			u.Round(row, 4, u.Theme.Button)
		}
		if touch.Clicked {
			u.Do(func() { u.CloseAll(); t.App.MarkStudent(i) })
		}
		u.Tip(touch, row, words.Visible(words.If(s.File != "", t.class.FileOf(*s)+": ")+s.Reason()+"."))
		colour := u.Theme.Bad
		if s.Mark.Right {
			colour = u.Theme.Good
		} else if s.Status != grading.Marked {
			colour = u.Theme.Dim
		}
		mistake := words.If(s.Cause() != "", words.Capital(s.Cause())+": ") + s.FirstMistake()
		t.cells(row, [5]string{s.Name, s.Result(), words.Round(s.Score, 2), words.If(s.Mark.Step > 0, strconv.Itoa(s.Mark.Step)), mistake}, u.Theme.Body(), colour)
	})
}

// cells leaves the mistake out of a narrow row.
func (t *classTable) cells(row draw.Rect, texts [5]string, style draw.Style, ofResult draw.Colour) {
	u := &t.UI
	row = row.Inset(8, 0)
	u.Label(words.Visible(texts[0]), row.CutLeft(min(180, row.W-170)).Inset(2, 0), style, draw.Left)
	u.Label(texts[1], row.CutLeft(76), style.In(ofResult), draw.Left)
	u.Label(texts[2], row.CutLeft(42), style, draw.Right)
	u.Label(texts[3], row.CutLeft(42), style, draw.Right)
	if row.W > 100 {
		row.CutLeft(16)
		u.Label(words.Visible(texts[4]), row, style, draw.Left)
	}
}
