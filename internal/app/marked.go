package app

import (
	"regexp"
	"strings"

	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/marking"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Marked is an answer, and its mark.
type Marked struct {
	marking.Mark
	Unreadable error  // in place of the mark
	Line       string // the answer as one line
	CanEdit    bool   // that line holds all of it

	Answer                          string
	File                            string // where the answer came from, if from a file
	AsPath, StrictTies, StrictOrder bool

	mayBePath bool // it is marked as one if it is no right order, but walks from the start to the goal
	job       *Job
	isKnown   bool
}

// State reports whether the mark is known, and if not whether it is being worked out.
func (m *Marked) State() (known, running bool) { return m.isKnown, m.job.Running() }

// Marked returns the answer that is being marked, or nil.
func (a *App) Marked() *Marked { return a.marked }

// Mark marks an answer against the selected board, and then goes to the step before the first wrong one.
func (a *App) Mark(m Marked) {
	if a.setAside != nil {
		a.Leave()
	}
	a.marked.stop()
	a.marked, a.Notice = &m, Notice{}
	a.Agent.Dismiss()
	a.markAgain()
}

// stop ends the job of an answer, if there is one.
func (m *Marked) stop() {
	if m != nil {
		m.job.Stop()
	}
}

// markAgain follows each edit, so that a change of settings shows at once whether that was the mistake.
func (a *App) markAgain() {
	m := a.marked
	a.marked.stop()
	m.Mark, m.Unreadable, m.isKnown = marking.Mark{}, nil, false
	m.Line, m.CanEdit = m.answerLine(a.Scene())
	a.searchAgain()
	s, given := a.Editor.Snapshot().WithBoards(a.Boards.Options()), *m
	m.job = a.Jobs.Start(&Job{Title: "marking", Work: func(progress world.Progress) func() {
		given.check(s, progress)
		return func() {
			given.isKnown, given.mayBePath = true, false
			*m = given
			a.showMark()
		}
	}})
}

func (m *Marked) check(s scene.Scene, progress world.Progress) {
	task := marking.Task{World: s.World(), Reader: answer.Grid{Scene: s}, IsPath: m.AsPath, StrictTies: m.StrictTies, StrictOrder: m.StrictOrder, Progress: progress}
	m.Mark, m.Unreadable = task.Check(m.Answer)
	if m.mayBePath && !m.AsPath && !m.Right && !m.IsPath && m.Unreadable == nil && walksToGoal(s, answer.Cells(m.Steps)) {
		m.AsPath = true
		m.check(s, progress)
	}
}

func walksToGoal(s scene.Scene, cells []pathfind.Point) bool {
	for i := 1; i < len(cells); i++ {
		if from, to := cells[i-1], cells[i]; from.Step(from.Toward(to)) != to {
			return false
		}
	}
	return len(cells) > 1 && cells[0] == s.Start && cells[len(cells)-1] == s.Goal
}

func (a *App) showMark() {
	m := a.marked
	m.Line, m.CanEdit = m.answerLine(a.Scene())
	a.searchAgain()
	a.Player.Last()
	if m.Unreadable != nil || !m.Right && !m.IsPath && m.Step > 0 || m.IsPath && m.IsUnfinished || m.IsEmpty() {
		a.Player.step = len(a.chosen())
	}
}

// IsEmpty reports whether nothing has been given yet.
func (m *Marked) IsEmpty() bool { return m.File == "" && strings.TrimSpace(m.Answer) == "" }

func (m *Marked) rightCells() []pathfind.Point {
	steps := m.Steps
	if m.Step > 0 {
		steps = steps[:min(len(steps), m.Step-1)]
	}
	return answer.Cells(steps)
}

// answerLine returns the answer as it was typed, or else its cells.
func (m *Marked) answerLine(s scene.Scene) (line string, fits bool) {
	const mostCells, mostBytes = 200, 4000
	line = strings.TrimSpace(m.Answer)
	if !strings.ContainsAny(line, "\r\n") {
		return line[:min(len(line), mostBytes)], len(line) <= mostBytes
	}
	return m.cellsOfAnswer(s, mostCells), m.isKnown && len(m.Steps) <= mostCells && m.Unreadable == nil
}

func (m *Marked) cellsOfAnswer(s scene.Scene, most int) string {
	var names []string
	for _, step := range m.Steps[:min(len(m.Steps), most)] {
		names = append(names, s.Name(step.Cell()))
	}
	return strings.Join(names, "  ")
}

var lastCell = regexp.MustCompile(`\s*\(?\d+, ?\d+\)?$`)

// answerToExtend is the answer as a line that ends in its last cell. Where that takes its steps, it is not known until it is marked.
func (m *Marked) answerToExtend(s scene.Scene) (line string, known bool) {
	if m == nil {
		return "", false
	}
	line = strings.TrimSpace(m.Answer)
	switch {
	case line == "", !strings.ContainsAny(line, "\r\n") && lastCell.MatchString(line[max(0, len(line)-20):]):
		return line, true
	case len(m.Steps) == 0:
		return line, m.isKnown
	}
	return m.cellsOfAnswer(s, len(m.Steps)), true
}

// AddToAnswer puts a cell at the end of the answer that is being marked.
func (a *App) AddToAnswer(cell pathfind.Point) {
	if line, known := a.marked.answerToExtend(a.Scene()); known && a.Scene().Grid.Contains(cell) {
		a.Retype(strings.TrimSpace(line + "  " + a.Scene().Name(cell)))
	}
}

// TakeFromAnswer takes its last cell off.
func (a *App) TakeFromAnswer() {
	if line, known := a.marked.answerToExtend(a.Scene()); known {
		a.Retype(lastCell.ReplaceAllString(line, ""))
	}
}

// Retype marks another text in the same way, if an answer is being marked.
func (a *App) Retype(text string) {
	if a.marked != nil {
		edited := *a.marked
		edited.Answer = text
		a.Mark(edited)
	}
}
