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
func (w *App) Marked() *Marked { return w.marked }

// Mark marks an answer against the selected board, and goes to the step before the first wrong one.
func (w *App) Mark(m Marked) {
	if w.setAside != nil {
		w.Leave()
	}
	w.marked, w.Notice = &m, Notice{}
	w.agent.dismiss()
	w.searchAgain()
}

// markAgain follows each edit, so that a change of settings shows at once whether that was the mistake.
func (w *App) markAgain(s scene.Scene) {
	m := w.marked
	m.Mark, m.Unreadable = marking.Check(marking.Question{Scene: s, IsPath: m.AsPath, StrictTies: m.StrictTies, StrictOrder: m.StrictOrder}, m.Answer)
	m.Line, m.CanEdit = w.answerLine()
	if w.Last(); m.Unreadable != nil || !m.Right && !m.IsPath && m.Step > 0 || m.IsPath && m.IsUnfinished || m.IsEmpty() {
		w.step = 0
		if !m.IsPath {
			w.step = len(m.rightCells())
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
func (w *App) answerLine() (line string, fits bool) {
	const mostCells, mostBytes = 200, 4000
	m := w.marked
	if line = strings.TrimSpace(m.Answer); !strings.ContainsAny(line, "\r\n") {
		return line[:min(len(line), mostBytes)], len(line) <= mostBytes
	}
	return w.cellsOfAnswer(mostCells), len(m.Steps) <= mostCells && m.Unreadable == nil
}

func (w *App) cellsOfAnswer(most int) string {
	var names []string
	for _, step := range w.marked.Steps[:min(len(w.marked.Steps), most)] {
		names = append(names, w.scene.Name(step.Cell()))
	}
	return strings.Join(names, "  ")
}

var lastCell = regexp.MustCompile(`\s*\(?\d+, ?\d+\)?$`)

// answerToExtend is the answer as a line that ends in its last cell.
func (w *App) answerToExtend() string {
	m := w.marked
	if line := strings.TrimSpace(m.Answer); len(m.Steps) == 0 || !strings.ContainsAny(line, "\r\n") && lastCell.MatchString(line[max(0, len(line)-20):]) {
		return line
	}
	return w.cellsOfAnswer(len(m.Steps))
}

// AddToAnswer puts a cell at the end of the answer that is being marked.
func (w *App) AddToAnswer(cell pathfind.Point) {
	if w.marked != nil && w.scene.Grid.Contains(cell) {
		w.Retype(strings.TrimSpace(w.answerToExtend() + "  " + w.scene.Name(cell)))
	}
}

// TakeFromAnswer takes its last cell off.
func (w *App) TakeFromAnswer() {
	if w.marked != nil {
		w.Retype(lastCell.ReplaceAllString(w.answerToExtend(), ""))
	}
}

// Retype marks another text in the same way, if an answer is being marked.
func (w *App) Retype(text string) {
	if w.marked != nil {
		edited := *w.marked
		edited.Answer = text
		w.Mark(edited)
	}
}
