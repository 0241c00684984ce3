package dialog

import (
	"regexp"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/graphfile"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/words"
)

// graphPicture is a graph as the window would open it, before the first step.
type graphPicture struct {
	state  draw.BoardState
	board  draw.Board
	camera draw.Camera
}

// takeGraph does here, in the job, what would hold up the first frame.
func (f *reading) takeGraph() {
	s, run := mapgen.WithEnds(f.file.Scene), &timeline.Run{}
	s.Graph.Places()
	run.Restart(s.World())
	f.graph = &graphPicture{state: draw.BoardState{Scene: s, Run: run, Step: timeline.WholeStep(run, 0), HideVerdict: true}}
}

func (p *graphPicture) show(u *ui.UI, r draw.Rect) {
	p.board.Draw(&u.Canvas, p.camera.View(&u.Canvas, r, p.state.Scene), p.state)
}

// flagAdvice is what a note says of a flag, for which the dialog has buttons.
var flagAdvice = regexp.MustCompile(` \(--[^)]*\)`)

func (f *reading) graphSummary() string {
	var sentences []string
	for _, note := range f.file.Notes {
		sentences = append(sentences, words.Sentence(flagAdvice.ReplaceAllString(note, "")))
	}
	return strings.Join(sentences, " ")
}

// edgeChoices offers the grid too, where the text could be one.
func (f *preview) edgeChoices(r *draw.Rect) {
	edges := &f.input.Hints.Graph.Edges
	choice := func(way, label string, isOn bool) ui.Item {
		return ui.Item{Label: label, On: isOn, Do: func() { *edges = way; f.read() }}
	}
	isGraph := f.file.Graph != nil
	items := []ui.Item{
		choice(graphfile.OneWay, "Edges go one way, as listed", isGraph && *edges != graphfile.BothWays),
		choice(graphfile.BothWays, "Edges go both ways", isGraph && *edges == graphfile.BothWays),
	}
	if f.mayBeGrid {
		items = append(items, choice("", "It is a grid", !isGraph))
	}
	f.UI.Buttons(r, items...)
	r.CutTop(4)
}

// textChoices are those of a graph, of a grid of marks, or of both.
func (f *preview) textChoices(r *draw.Rect) {
	if f.mayBeGrid || f.file.Graph != nil {
		f.edgeChoices(r)
	}
	if f.file.Graph == nil {
		f.markChoices(r)
	}
}
