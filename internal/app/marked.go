package app

import (
	"regexp"
	"strings"

	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/marking"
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
}

// Marked returns the answer that is being marked, or nil.
func (a *App) Marked() *Marked { return a.marked }

// Mark marks an answer against the selected board, and goes to the step before the first wrong one.
func (a *App) Mark(m Marked) {
	if a.setAside != nil {
		a.Leave()
	}
	a.marked, a.Notice = &m, Notice{}
	a.Agent.Dismiss()
	a.searchAgain()
}

// markAgain follows each edit, so that a change of settings shows at once whether that was the mistake.
func (a *App) markAgain(s scene.Scene) {
	m := a.marked
	m.Mark, m.Unreadable = marking.Check(marking.Question{Scene: s, IsPath: m.AsPath, StrictTies: m.StrictTies, StrictOrder: m.StrictOrder}, m.Answer)
	m.Line, m.CanEdit = a.answerLine()
	if a.Player.Last(); m.Unreadable != nil || !m.Right && !m.IsPath && m.Step > 0 || m.IsPath && m.IsUnfinished || m.IsEmpty() {
		a.Player.step = 0
		if !m.IsPath {
			a.Player.step = len(m.rightCells())
		}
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
func (a *App) answerLine() (line string, fits bool) {
	const mostCells, mostBytes = 200, 4000
	m := a.marked
	if line = strings.TrimSpace(m.Answer); !strings.ContainsAny(line, "\r\n") {
		return line[:min(len(line), mostBytes)], len(line) <= mostBytes
	}
	return a.cellsOfAnswer(mostCells), len(m.Steps) <= mostCells && m.Unreadable == nil
}

func (a *App) cellsOfAnswer(most int) string {
	var names []string
	for _, step := range a.marked.Steps[:min(len(a.marked.Steps), most)] {
		names = append(names, a.Editor.scene.Name(step.Cell()))
	}
	return strings.Join(names, "  ")
}

var lastCell = regexp.MustCompile(`\s*\(?\d+, ?\d+\)?$`)

// answerToExtend is the answer as a line that ends in its last cell.
func (a *App) answerToExtend() string {
	m := a.marked
	if line := strings.TrimSpace(m.Answer); len(m.Steps) == 0 || !strings.ContainsAny(line, "\r\n") && lastCell.MatchString(line[max(0, len(line)-20):]) {
		return line
	}
	return a.cellsOfAnswer(len(m.Steps))
}

// AddToAnswer puts a cell at the end of the answer that is being marked.
func (a *App) AddToAnswer(cell pathfind.Point) {
	if a.marked != nil && a.Editor.scene.Grid.Contains(cell) {
		a.Retype(strings.TrimSpace(a.answerToExtend() + "  " + a.Editor.scene.Name(cell)))
	}
}

// TakeFromAnswer takes its last cell off.
func (a *App) TakeFromAnswer() {
	if a.marked != nil {
		a.Retype(lastCell.ReplaceAllString(a.answerToExtend(), ""))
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
