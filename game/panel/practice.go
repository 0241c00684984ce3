package panel

import (
	"fmt"
	"strings"

	"astarlab/game/dialog"
	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/practice"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// practiceCard asks the question of an exercise, and gives the score.
type practiceCard struct {
	*frame.Frame
	form  *dialog.Practice
	board *Board

	g, h  string
	about question // that g and h are typed for
}

type question struct {
	exercise *app.Exercise
	entry    world.Entry
}

func (c *practiceCard) draw(r *draw.Rect) {
	u, e, run := &c.UI, c.App.Exercise(), c.App.Run()
	name := run.Algorithm.Name + ": " + strings.ToLower(e.Level)
	if e.IsGenerated {
		name += fmt.Sprint(", seed ", e.Seed)
	}
	activityHeading(c.Frame, r, name, "Leave the exercise")
	heading := draw.Style{Font: draw.Bold, Size: 15, Colour: u.Theme.Text}
	switch {
	case !c.App.IsAsking():
		u.Paragraph(fmt.Sprintf("Score: %d%%", e.Percent()), r, heading.In(u.Theme.Good))
		paragraphs(u, r, fmt.Sprintf("%d of %d right at the first try. %s", e.Right, e.Asked, c.form.BestScore(e.Kind)))
		r.CutTop(10)
		u.Buttons(r, ui.Item{Label: "Another", On: true, Do: c.form.Another},
			ui.Item{Label: "Change level…", Do: c.form.Show})
		return
	case len(e.Unscored) > 0:
		u.Paragraph("Work out "+practice.Scores(run.Algorithm)+" of "+explain.NodeName(run, e.Unscored[0])+".", r, heading)
		c.scoreFields(r)
	default:
		u.Paragraph("Which "+c.Noun()+" comes out next?", r, heading)
	}
	paragraphs(u, r, fmt.Sprintf("Right at the first try: %d of %s.", e.Right, words.Count(e.Asked, "question")))
	conventions := []string{practice.Rule(run.Algorithm, c.Noun()), run.World.Conventions().Costs, explain.Scoring(run.World)}
	if run.Algorithm.Deepens {
		paragraphs(u, r, explain.Round(run, c.Step.Moment)+".")
	}
	for _, convention := range conventions {
		r.CutTop(6)
		u.Paragraph(convention, r, u.Theme.Note())
	}
}

func (c *practiceCard) scoreFields(r *draw.Rect) {
	u, e := &c.UI, c.App.Exercise()
	if n := (question{e, e.Unscored[0]}); c.about != n {
		u.Do(func() { c.g, c.h, c.about = "", "", n; u.Focus("g") })
	}
	then := func(answer func()) func() {
		return func() {
			answer()
			switch {
			case len(e.Unscored) == 0 && c.board.UsesCursor:
				u.Focus(BoardID)
			case len(e.Unscored) == 0:
				u.Focus("")
			case e.IsWrong && e.GIsRight:
				u.Focus("h")
			case e.IsWrong:
				u.Focus("g")
			}
		}
	}
	check := then(func() { e.Score(c.App.Run(), c.g, c.h) })
	r.CutTop(4)
	row := r.CutTop(18 + u.RowHeight())
	if c.App.Run().Algorithm.UsesH() {
		dialog.Field(u, row.CutLeft(70), "g", &c.g, "", func() { u.Focus("h") })
		dialog.Field(u, row.CutLeft(70), "h", &c.h, "", check)
	} else {
		dialog.Field(u, row.CutLeft(70), "g", &c.g, "", check)
	}
	r.CutTop(8)
	u.Buttons(r, ui.Item{Label: "Check", Keys: "Enter", On: true, Do: check}, ui.Item{Label: "Tell me", Do: then(func() { e.GiveUp(c.App.Run()) })})
}
