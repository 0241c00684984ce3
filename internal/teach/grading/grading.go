// Package grading marks a folder of answers against one question, or against the homework of each student.
// No one file stops it: what cannot be marked is listed.
package grading

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/homework"
	"astarlab/internal/teach/marking"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
)

// Task is what a class was asked.
type Task struct {
	Host    host.Host
	Answers string // the folder

	// Homework is the folder with a scene for each student. Without one, all had the Question, which has a start and a goal.
	Homework     string
	Settings     scene.Settings // for each scene of the homework
	Question     scene.Scene
	QuestionFile string // is no answer, should it be among them

	IsPath, StrictTies, StrictOrder bool // as in marking.Task
	Progress                        world.Progress
}

// Class is the marks, in the order of the names.
type Class struct {
	Task
	Students  []Student
	Unmatched []Unmatched
}

// Status says whether there is a mark.
type Status uint8

// The statuses.
const (
	Missing Status = iota
	Unreadable
	Marked
)

// Student is a row of the table.
type Student struct {
	Name   string
	Scene  scene.Scene // the zero one if theirs cannot be read
	File   string      // the path of their answer, if there is one
	Status Status
	Err    error // why it is unreadable
	Mark   marking.Mark
	Score  float64
	// IsOtherAnswer marks a right path where the order was asked for, or the reverse. Marking takes either, so the row says so.
	IsOtherAnswer bool
}

// HasQuestion reports whether their scene could be read.
func (s Student) HasQuestion() bool { return s.Scene.Grid != nil || s.Scene.Graph != nil }

// Unmatched is a file that is in no row.
type Unmatched struct {
	File    string   // within the folder of answers
	MayBe   []string // the students whose it could be, if it is not for want of any
	IsSpare bool     // that one student has another file, which counts
}

// Grade fails only if a folder cannot be listed, or Progress says so.
func (t Task) Grade() (*Class, error) {
	handedIn, err := t.submissions()
	if err != nil {
		return nil, err
	}
	class := &Class{Task: t}
	files, err := class.enrol(handedIn)
	if err != nil {
		return nil, err
	}
	for i := range class.Students {
		whole := len(class.Students)
		class.mark(&class.Students[i], files[i], func(float64) error { return t.Progress.Report(i, whole) })
		if err := t.Progress.Report(i+1, whole); err != nil {
			return nil, err
		}
	}
	slices.SortStableFunc(class.Students, func(a, b Student) int { return compareNames(a.Name, b.Name) })
	slices.SortStableFunc(class.Unmatched, func(a, b Unmatched) int { return compareNames(a.File, b.File) })
	return class, nil
}

// enrol makes the rows, and returns the files of each.
func (c *Class) enrol(handedIn []submission) (files [][]string, err error) {
	if c.Homework == "" {
		stems := map[string]int{}
		for _, s := range handedIn {
			stems[s.stem]++
		}
		for _, s := range handedIn {
			if stems[s.stem] > 1 {
				s.stem = s.name
			}
			c.Students, files = append(c.Students, Student{Name: homework.NameOf(s.stem), Scene: c.Question}), append(files, s.files)
		}
		return files, nil
	}
	scenes, err := scenesIn(c.Host, c.Homework)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, file := range scenes {
		student := Student{Name: homework.NameOf(strings.TrimSuffix(file, homework.SceneEnding))}
		student.Scene, student.Err = c.readScene(filepath.Join(c.Homework, file))
		c.Students, names = append(c.Students, student), append(names, student.Name)
	}
	if !slices.ContainsFunc(c.Students, func(s Student) bool { return s.Err == nil }) {
		return nil, c.Students[0].Err
	}
	return c.match(newRoster(names), handedIn), nil
}

func (t Task) readScene(path string) (scene.Scene, error) {
	file, err := mapfile.Open(t.Host, path, mapfile.Hints{})
	if err != nil {
		return scene.Scene{}, err
	}
	s, err := t.Settings.ApplyTyped(file.Scene)
	if err == nil {
		err = s.World().Check()
	}
	if start, goal := file.Scene.World().Ends(); err == nil && (start == world.Nowhere || goal == world.Nowhere) {
		err = errors.New("marks no start, or no goal")
	}
	if err != nil {
		return scene.Scene{}, safefile.Named(path, err)
	}
	return s.WithBoards(s.Options), nil
}

// match gives each student the files that have their name, and lists the rest.
func (c *Class) match(r roster, handedIn []submission) [][]string {
	files := make([][]string, len(c.Students))
	for _, s := range handedIn {
		owners := c.ownersOf(r, s)
		if len(owners) == 1 {
			files[owners[0]] = append(files[owners[0]], s.files...)
			continue
		}
		unmatched := Unmatched{File: s.name}
		for _, owner := range owners {
			unmatched.MayBe = append(unmatched.MayBe, c.Students[owner].Name)
		}
		c.Unmatched = append(c.Unmatched, unmatched)
	}
	return files
}

// ownersOf goes by a file in a student's folder where that says more: only it tells Ann Lee (2) from Ann Lee.
func (c *Class) ownersOf(r roster, s submission) []int {
	owners := r.find(homework.NameOf(s.stem))
	if len(s.files) == 1 {
		inner := r.byName[homework.Folded(homework.NameOf(ending.ReplaceAllString(filepath.Base(s.files[0]), "")))]
		if len(inner) == 1 && (len(owners) != 1 || strings.HasPrefix(c.Students[inner[0]].Name, c.Students[owners[0]].Name+" (")) {
			return inner
		}
	}
	return owners
}

// mark takes the best of a student's files, and lists the others.
func (c *Class) mark(s *Student, files []string, progress world.Progress) {
	if s.Err != nil {
		s.Status, s.Err = Unreadable, fmt.Errorf("the question: %w", s.Err)
		return
	}
	blank := *s
	for _, file := range files {
		if next := c.markFile(blank, file, progress); next.merit() > s.merit() {
			*s = next
		}
	}
	for _, file := range files {
		if filepath.Join(c.Answers, file) != s.File {
			c.Unmatched = append(c.Unmatched, Unmatched{File: file, MayBe: []string{s.Name}, IsSpare: true})
		}
	}
}

// merit puts an answer to what was asked above any other, and then goes by the score.
func (s Student) merit() float64 {
	if s.Status == Marked && !s.IsOtherAnswer {
		return 4 + s.Score
	}
	return float64(s.Status) + s.Score
}

// savedScene is the beginning of one, in which marking would find a start and a goal.
var savedScene = regexp.MustCompile(`^\s*\{\s*"version"\s*:\s*\d+,\s*"(from|to)"`)

func (t Task) markFile(s Student, file string, progress world.Progress) Student {
	s.File, s.Status = filepath.Join(t.Answers, file), Unreadable
	if info, err := t.Host.Stat(s.File); err == nil && !info.Mode().IsRegular() && !info.IsDir() { // a pipe would never end
		s.Err = errors.New("it is no ordinary file")
		return s
	}
	task := marking.Task{World: s.Scene.World(), Reader: answer.For(s.Scene), IsPath: t.IsPath, StrictTies: t.StrictTies, StrictOrder: t.StrictOrder, Progress: progress}
	text, err := safefile.Read(t.Host, s.File, answer.Text)
	if err != nil {
		s.Err = cmp.Or(errors.Unwrap(err), err) // the row names the file
		return s
	}
	if savedScene.MatchString(text) {
		s.Err = errors.New("it is the scene of an exercise, and no answer")
		return s
	}
	s.Mark, s.Score, s.Err = task.Grade(text)
	if s.Err == nil {
		s.Status, s.IsOtherAnswer = Marked, s.Mark.Right && s.Mark.IsPath != t.IsPath
	}
	return s
}
