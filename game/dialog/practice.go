package dialog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/practice"
	"astarlab/internal/world/words"
)

// Practice is the dialog that sets an exercise.
type Practice struct {
	*frame.Frame
	size          int // in practice.Sizes, or just past them for the person's own map
	hard          bool
	seed, problem string
}

func (d *Practice) isOwnMap() bool { return d.size == len(practice.Sizes) }

func (d *Practice) kind() string {
	kind := "My map"
	if !d.isOwnMap() {
		kind = practice.Sizes[d.size].Name
	}
	if d.hard {
		kind += ", hard"
	}
	return kind
}

// Show opens it, with a new seed.
func (d *Practice) Show() {
	u := &d.UI
	d.seed, d.problem = d.RandomSeed(), ""
	if d.OnGraph() && d.App.Exercise() == nil { // who has a graph open most likely wants to practise that
		d.size = len(practice.Sizes)
	}
	u.Dialog("Be the algorithm", 460, func(r *draw.Rect) {
		u.Paragraph("Click the cell or node that comes out next. Where several tie, any of them is right.", r, u.Theme.Body())
		var sizes []ui.Item
		for i, size := range slices.Concat(practice.Sizes, []practice.Size{{Name: "My map"}}) {
			sizes = append(sizes, ui.Item{Label: size.Name, On: d.size == i, Do: func() { d.size = i }})
		}
		r.CutTop(12)
		u.Buttons(r, sizes...)
		r.CutTop(8)
		u.Checkbox(r.CutTop(u.RowHeight()), ui.Item{Label: "Harder: f is hidden, and I type g and h", On: d.hard, Do: func() { d.hard = !d.hard }})
		row := r.CutTop(18 + u.RowHeight())
		Field(u, row.CutLeft(140), "Seed", &d.seed, words.If(d.isOwnMap(), "Your own map needs no seed."), d.begin)
		row.CutTop(18)
		u.Label(d.BestScore(d.kind()), row, u.Theme.Body(), draw.Left)
		formEnd(d.Frame, r, d.problem, "A class that types the same seed gets the same exercise.", ui.Item{Label: "Begin", On: true, Do: d.begin})
	})
	u.Focus("Begin")
}

// BestScore says that of a kind of exercise, if there is one.
func (d *Practice) BestScore(kind string) string {
	if best, has := d.App.Files.Preferences().BestScores[kind]; has {
		return fmt.Sprintf("Best score (%s): %d%%", strings.ToLower(kind), best)
	}
	return ""
}

func (d *Practice) begin() {
	s := d.App.OwnSearch()
	exercise := app.Exercise{Session: practice.Session{Hard: d.hard}, Kind: d.kind(), IsGenerated: !d.isOwnMap()}
	err := s.World().Check()
	if !d.isOwnMap() {
		if exercise.Seed, err = strconv.ParseUint(strings.TrimSpace(d.seed), 10, 64); err != nil {
			err = fmt.Errorf("%q is not a whole number", d.seed)
		} else {
			s, err = practice.Sizes[d.size].Exercise(exercise.Seed, s)
		}
	}
	if err != nil {
		d.problem = words.Sentence(explain.Reason(err))
		return
	}
	d.UI.CloseAll()
	d.App.Practise(s, exercise)
}

// Another begins one like the last.
func (d *Practice) Another() {
	d.seed = d.RandomSeed()
	d.begin()
}
