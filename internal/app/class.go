package app

import (
	"cmp"
	"path/filepath"

	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/grading"
	"astarlab/internal/world"
)

// Class returns the class that was last marked, or nil.
func (a *App) Class() *grading.Class { return a.class }

// Grade marks a folder of answers. Without a folder of homework, the question is the person's own map.
func (a *App) Grade(task grading.Task, done func(error)) {
	a.grade(task, func(*grading.Task) {}, done)
}

// GradeFolders takes each folder for the homework, if that is what it holds, or else for the answers.
// What they leave open stays as it was for the last class, or else the homework is looked for.
func (a *App) GradeFolders(folders []string, done func(error)) {
	last, ownPath := cmp.Or(a.class, &grading.Class{}).Task, a.ownWork().origin.path
	a.grade(last, func(task *grading.Task) {
		var homework, answers string
		for _, folder := range folders {
			if grading.Exercises(task.Host, folder) > 0 {
				homework = folder
			} else {
				answers = folder
			}
		}
		if task.Homework == "" { // else they were answers to other homework
			answers = cmp.Or(answers, task.Answers)
		}
		task.Answers = cmp.Or(answers, homework)
		task.Homework = cmp.Or(homework, homeworkAround(task.Host, answers), task.Homework, homeworkAround(task.Host, ownPath))
	}, done)
}

// homeworkAround returns the folder that a path is in, if that is a class's homework. One exercise may be only a quiz and its worksheet.
func homeworkAround(h host.Host, path string) string {
	if folder := filepath.Dir(path); folder != "." && grading.Exercises(h, folder) > 1 {
		return folder
	}
	return ""
}

// grade completes the task in its job, since that may read the disk.
func (a *App) grade(task grading.Task, complete func(*grading.Task), done func(error)) {
	task.Host, task.Question, task.QuestionFile = a.Files.Host(), a.OwnSearch().Snapshot(), a.ownWork().origin.path
	a.replaceBy("marking the class", done, func(progress world.Progress) (func(), error) {
		complete(&task)
		if err := task.Question.World().Check(); err != nil && task.Homework == "" {
			return nil, err
		}
		task.Progress = progress
		class, err := task.Grade()
		return func() {
			a.class = class
			if a.marked != nil { // its row was one of the last class
				a.marked.Student = 0
			}
		}, err
	})
}

// MarkStudent puts a student's exercise on the board, beside their answer, at their first mistake. The person's own work is set aside.
func (a *App) MarkStudent(row int) {
	class := a.class
	s := class.Students[row]
	a.replaceBy("opening the answer of "+s.Name, a.Fail, func(progress world.Progress) (func(), error) {
		if !s.HasQuestion() {
			return nil, s.Err
		}
		m := Marked{File: s.File, Student: row + 1, AsPath: class.IsPath, StrictTies: class.StrictTies, StrictOrder: class.StrictOrder}
		var err error
		if s.File != "" {
			m.Answer, err = safefile.Read(Watched(class.Host, progress), s.File, answer.Text)
		}
		question := prepared(s.Scene.Snapshot())
		return func() {
			a.borrow(question)
			a.Mark(m)
		}, err
	})
}
