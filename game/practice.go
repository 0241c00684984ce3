package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/practice"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// practiceForm is what the person has chosen and typed.
type practiceForm struct {
	size          int // in practice.Sizes, or just past them for the person's own map
	hard          bool
	seed, problem string

	g, h  string
	about world.Entry // the cell that g and h are typed for
}

func (f *practiceForm) isOwnMap() bool { return f.size == len(practice.Sizes) }

func (f *practiceForm) kind() string {
	kind := "My map"
	if !f.isOwnMap() {
		kind = practice.Sizes[f.size].Name
	}
	if f.hard {
		kind += ", hard"
	}
	return kind
}

func (w *window) askPractice() {
	u, form := &w.ui, &w.practiceForm
	form.seed, form.problem = w.randomSeed(), ""
	u.Dialog("Be the algorithm", 460, func(r *draw.Rect) {
		u.Paragraph("Click the tile that comes out next. Any open tile with the lowest f is right.", r, u.Theme.Body())
		var sizes []ui.Item
		for i, size := range slices.Concat(practice.Sizes, []practice.Size{{Name: "My map"}}) {
			sizes = append(sizes, ui.Item{Label: size.Name, On: form.size == i, Do: func() { form.size = i }})
		}
		r.CutTop(12)
		u.Buttons(r, sizes...)
		r.CutTop(8)
		u.Checkbox(r.CutTop(ui.RowHeight), ui.Item{Label: "Harder: f is hidden, and I type g and h", On: form.hard, Do: func() { form.hard = !form.hard }})
		row := r.CutTop(18 + ui.RowHeight)
		w.formField(row.CutLeft(140), "Seed", &form.seed, words.If(form.isOwnMap(), "Your own map needs no seed."), w.beginPractice)
		row.CutTop(18)
		u.Label(w.bestScore(form.kind()), row, u.Theme.Body(), draw.Left)
		w.formEnd(r, form.problem, "A class that types the same seed gets the same exercise.", ui.Item{Label: "Begin", On: true, Do: w.beginPractice})
	})
	u.Focus("Begin")
}

func (w *window) bestScore(kind string) string {
	if best, has := w.app.Preferences().BestScores[kind]; has {
		return fmt.Sprintf("Best score (%s): %d%%", strings.ToLower(kind), best)
	}
	return ""
}

func (w *window) beginPractice() {
	form, s := &w.practiceForm, w.app.OwnSearch()
	exercise := app.Exercise{Session: practice.Session{Hard: form.hard}, Kind: form.kind()}
	err := s.Options.Check(s.Grid)
	if !form.isOwnMap() {
		if exercise.Seed, err = strconv.ParseUint(strings.TrimSpace(form.seed), 10, 64); err != nil {
			err = fmt.Errorf("%q is not a whole number", form.seed)
		} else {
			s, err = practice.Sizes[form.size].Exercise(exercise.Seed, s)
		}
	}
	if err != nil {
		form.problem = words.Sentence(explain.Reason(err))
		return
	}
	w.ui.CloseAll()
	w.app.Practise(s, exercise)
	form.about = world.Entry{}
}

func (w *window) practiceSentence() explain.Sentence {
	e := w.app.Exercise()
	said := e.Said
	if said.Title == "" {
		said = explain.Sentence{Title: "Click the tile that comes out first.", Detail: "Only the start is open so far. K puts a cursor on the board, for the arrow keys and Enter."}
	}
	return said
}

func (w *window) practiceCard(r *draw.Rect) {
	u, e, form := &w.ui, w.app.Exercise(), &w.practiceForm
	name := "Practice: " + strings.ToLower(e.Kind)
	if !strings.HasPrefix(e.Kind, "My map") {
		name += fmt.Sprint(", seed ", e.Seed)
	}
	w.activityHeading(r, name, "Leave the exercise")
	heading := draw.Style{Font: draw.Bold, Size: 15, Colour: u.Theme.Text}
	switch {
	case !w.app.IsAsking():
		u.Paragraph(fmt.Sprintf("Score: %d%%", e.Percent()), r, heading.In(u.Theme.Good))
		w.paragraphs(r, fmt.Sprintf("%d of %d right at the first try. %s", e.Right, e.Asked, w.bestScore(e.Kind)))
		r.CutTop(10)
		u.Buttons(r, ui.Item{Label: "Another", On: true, Do: func() { form.seed = w.randomSeed(); w.beginPractice() }},
			ui.Item{Label: "Change level…", Do: w.askPractice})
		return
	case len(e.Unscored) > 0:
		u.Paragraph("What are g and h of "+explain.NodeName(w.app.Run(), e.Unscored[0])+"?", r, heading)
		w.scoreFields(r)
	default:
		u.Paragraph("Which tile comes out next?", r, heading)
	}
	w.paragraphs(r, fmt.Sprintf("Right at the first try: %d of %s.", e.Right, words.Count(e.Asked, "question")))
	for _, convention := range []string{w.app.Boards.Search().Conventions().Costs, explain.Scoring(w.app.Boards.Search())} {
		r.CutTop(6)
		u.Paragraph(convention, r, u.Theme.Note())
	}
}

func (w *window) scoreFields(r *draw.Rect) {
	u, e, form := &w.ui, w.app.Exercise(), &w.practiceForm
	if n := e.Unscored[0]; form.about != n {
		u.Do(func() { form.g, form.h, form.about = "", "", n; u.Focus("g") })
	}
	then := func(answer func()) func() {
		return func() {
			switch answer(); {
			case len(e.Unscored) == 0 && w.usesCursor:
				u.Focus(boardID)
			case len(e.Unscored) == 0:
				u.Focus("")
			case e.IsWrong && e.GIsRight:
				u.Focus("h")
			case e.IsWrong:
				u.Focus("g")
			}
		}
	}
	check := then(func() { e.Score(w.app.Run(), form.g, form.h) })
	r.CutTop(4)
	row := r.CutTop(18 + ui.RowHeight)
	w.formField(row.CutLeft(70), "g", &form.g, "", func() { u.Focus("h") })
	w.formField(row.CutLeft(70), "h", &form.h, "", check)
	r.CutTop(8)
	u.Buttons(r, ui.Item{Label: "Check", Keys: "Enter", On: true, Do: check}, ui.Item{Label: "Tell me", Do: then(func() { e.GiveUp(w.app.Run()) })})
}
