package app

import (
	"slices"
	"strings"

	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/marking"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
)

// Marked is an answer, and its mark.
type Marked struct {
	marking.Mark
	Nodes      []world.Node // of its Steps; Nowhere for one that is off the map
	Unreadable error        // in place of the mark
	Line       string       // the answer as one line
	CanEdit    bool         // that line holds all of it

	Answer                          string
	File                            string // where the answer came from, if from a file
	Student                         int    // whose row of the class it is, from 1; else 0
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
	if a.reading != nil || a.exercise != nil {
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
	m.Mark, m.Nodes, m.Unreadable, m.isKnown = marking.Mark{}, nil, nil, false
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
	task := marking.Task{World: s.World(), Reader: answer.For(s), IsPath: m.AsPath, StrictTies: m.StrictTies, StrictOrder: m.StrictOrder, Progress: progress}
	m.Mark, m.Unreadable = task.Check(m.Answer)
	m.Nodes = make([]world.Node, len(m.Steps))
	for i, step := range m.Steps {
		m.Nodes[i] = task.Reader.Node(step.Place)
	}
	if m.mayBePath && !m.AsPath && !m.Right && !m.IsPath && m.Unreadable == nil && m.walksToGoal(task) {
		m.AsPath = true
		m.check(s, progress)
	}
}

func (m *Marked) walksToGoal(task marking.Task) bool {
	for i := 1; i < len(m.Steps); i++ {
		if !task.Reader.AreNeighbours(m.Steps[i-1].Place, m.Steps[i].Place) {
			return false
		}
	}
	start, _ := task.World.Ends()
	return len(m.Nodes) > 1 && m.Nodes[0] == start && slices.Contains(task.World.Goals(), m.Nodes[len(m.Nodes)-1])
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

// rightNodes are those before the first wrong one.
func (m *Marked) rightNodes() []world.Node {
	if m.Step > 0 {
		return m.Nodes[:min(len(m.Nodes), m.Step-1)]
	}
	return m.Nodes
}

// answerLine returns the answer as it was typed, or else its steps.
func (m *Marked) answerLine(s scene.Scene) (line string, fits bool) {
	const mostSteps, mostBytes = 200, 4000
	line = strings.TrimSpace(m.Answer)
	if !strings.ContainsAny(line, "\r\n") {
		return line[:min(len(line), mostBytes)], len(line) <= mostBytes
	}
	return m.namesOfSteps(s, mostSteps), m.isKnown && len(m.Steps) <= mostSteps && m.Unreadable == nil
}

func (m *Marked) namesOfSteps(s scene.Scene, most int) string {
	var names []string
	reader := answer.For(s)
	for _, step := range m.Steps[:min(len(m.Steps), most)] {
		names = append(names, reader.Name(step.Place))
	}
	return strings.Join(names, "  ")
}

// answerToExtend is the answer as a line that ends in its last node. Where that takes its steps, it is not known until it is marked.
func (m *Marked) answerToExtend(s scene.Scene) (line string, known bool) {
	if m == nil {
		return "", false
	}
	line = strings.TrimSpace(m.Answer)
	switch _, endsInNode := answer.For(s).CutLast(line); {
	case line == "", endsInNode && !strings.ContainsAny(line, "\r\n"):
		return line, true
	case len(m.Steps) == 0:
		return line, m.isKnown
	}
	return m.namesOfSteps(s, len(m.Steps)), true
}

// AddToAnswer puts a node at the end of the answer that is being marked.
func (a *App) AddToAnswer(node world.Node) {
	if line, known := a.marked.answerToExtend(a.Scene()); known && node != world.Nowhere {
		a.Retype(strings.TrimSpace(line + "  " + a.Scene().World().NodeName(node)))
	}
}

// TakeFromAnswer takes its last node off.
func (a *App) TakeFromAnswer() {
	if line, known := a.marked.answerToExtend(a.Scene()); known {
		line, _ = answer.For(a.Scene()).CutLast(line)
		a.Retype(line)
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
