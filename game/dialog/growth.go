package dialog

import (
	"fmt"
	"math"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/growth"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/words"
)

// growthChart is the dialog that plots cells expanded against the size of the map.
type growthChart struct {
	*frame.Frame
	kind    string
	series  []growth.Series
	problem string
	job     *app.Job
}

// ShowGrowth opens the chart.
func ShowGrowth(f *frame.Frame) {
	g := &growthChart{Frame: f}
	g.measure(mapgen.Kinds[0])
	f.UI.Dialog("How the work grows", 680, g.body)
}

func (g *growthChart) measure(kind string) {
	g.kind, g.series, g.problem = kind, nil, ""
	options := g.App.Boards.Options()
	g.job.Stop()
	g.job = g.App.Jobs.Start(&app.Job{Work: func(progress world.Progress) func() {
		series, err := growth.Measure(kind, options, progress)
		return func() {
			g.series = series
			if err != nil {
				g.problem = words.Sentence(explain.Reason(err))
			}
		}
	}})
}

func (g *growthChart) body(r *draw.Rect) {
	u := &g.UI
	var kinds []ui.Item
	for _, kind := range mapgen.Kinds {
		kinds = append(kinds, ui.Item{Label: words.Capital(kind), On: kind == g.kind, Do: func() { g.measure(kind) }})
	}
	u.Buttons(r, kinds...)
	r.CutTop(10)
	u.Label("Cells expanded", r.CutTop(20), g.UI.Theme.Title(), draw.Left)
	if plot := r.CutTop(min(320, max(180, u.Bounds.H-260))); g.series != nil {
		g.plot(plot)
	} else {
		u.Label(words.If(g.problem == "", "Measuring…")+g.problem, plot, u.Theme.Body(), draw.Centre)
	}
	u.Paragraph(fmt.Sprintf("The mean over %d generated grids of each size, with the present settings but no tree search, and a unit of one cell that only walls stop. Both scales are logarithmic: "+
		"the steeper a line, the faster the work grows. Dijkstra and BFS often lie on one line.", growth.Maps), r, u.Theme.Note())
}

func (g *growthChart) plot(r draw.Rect) {
	u, last := &g.UI, len(growth.Sides)-1
	r.CutTop(10)
	r.CutBottom(34)
	r.CutLeft(62)
	names := r.CutRight(130)
	decades := 1.0
	for _, s := range g.series {
		decades = max(decades, math.Ceil(math.Log10(s.Expanded[last])))
	}
	at := func(size int, count float64) draw.Vec {
		return draw.Vec{X: r.X + r.W*float64(size)/float64(last), Y: r.Bottom() - r.H*math.Log10(max(1, count))/decades}
	}
	for count := 1.0; count <= math.Pow(10, decades); count *= 10 {
		y := at(0, count).Y
		u.Fill(draw.Rect{X: r.X, Y: y, W: r.W, H: 1}, u.Theme.Line)
		u.Text(words.Thousands(int(count)), draw.Vec{X: r.X - 8, Y: y}, u.Theme.Note(), draw.Right)
	}
	for size, side := range growth.Sides {
		u.Text(fmt.Sprintf("%d×%[1]d", side), draw.Vec{X: at(size, 1).X, Y: r.Bottom() + 14}, u.Theme.Note(), draw.Centre)
	}
	colours := [...]draw.Colour{u.Theme.Accent, u.Theme.Bad, u.Theme.Text, u.Theme.Good}
	for i, s := range g.series {
		above := 0
		for j, other := range g.series {
			if other.Expanded[last] > s.Expanded[last] || other.Expanded[last] == s.Expanded[last] && j < i {
				above++
			}
		}
		for size, count := range s.Expanded {
			if size > 0 && algorithm.Of(s.Algorithm).CountsMoves { // BFS would hide Dijkstra
				u.Dashes(at(size-1, s.Expanded[size-1]), at(size, count), 2, 5, colours[i%len(colours)])
			} else if size > 0 {
				u.Line(at(size-1, s.Expanded[size-1]), at(size, count), 2.5, colours[i%len(colours)])
			}
			u.Disc(at(size, count), 3.5, colours[i%len(colours)])
		}
		name := algorithm.Of(s.Algorithm).Name + "  " + words.Thousands(int(math.Round(s.Expanded[last])))
		u.Text(name, draw.Vec{X: names.X + 16, Y: names.Y + 14 + 22*float64(above)}, g.UI.Theme.Title().In(colours[i%len(colours)]), draw.Left)
	}
}
