package panel

import (
	"cmp"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// editFormula goes to its field, which is under More.
func (p Settings) editFormula() {
	p.UI.CloseAll()
	p.UI.OpenPopup(moreID)
	p.UI.ShowSection(moreID, searchTab)
	p.UI.Focus(scene.FormulaName)
}

// formula draws its field, and under that what is wrong with the text, or else the verdict on it.
func (p Settings) formula(r *draw.Rect, s scene.Setting) {
	u, row := &p.UI, r.CutTop(p.UI.RowHeight())
	text, err := p.App.TypedFormula()
	disabled := p.whyDisabled(s)
	u.Label(s.Caption, row.CutLeft(u.Width(s.Caption, u.Theme.Body())+12), u.Theme.Body(), draw.Left)
	u.Field(ui.ID(s.Caption), row, ui.Field{Text: text, Hint: s.Name, Tip: words.If(text == "", s.Tip), Disabled: disabled, Changed: p.App.TypeFormula})
	if disabled != "" || err == nil && s.Text == "" {
		return
	}
	r.CutTop(4)
	if err != nil {
		u.Paragraph(words.Sentence(explain.Reason(err)), r, u.Theme.Note().In(u.Theme.Bad))
	} else {
		verdictOnH(p.Frame, r)
	}
	r.CutTop(2)
}

// verdictOnH says whether h is admissible and consistent, with a witness if it is not.
func verdictOnH(f *frame.Frame, r *draw.Rect) {
	u, judged, note := &f.UI, f.App.JudgedH(), f.UI.Theme.Note()
	switch {
	case !judged.InDoubt:
	case judged.IsPending():
		u.Paragraph("Judging h…", r, note)
	case judged.Err != nil:
		u.Paragraph(words.Sentence(explain.Reason(cmp.Or(f.App.Run().Err(), judged.Err))), r, note.In(u.Theme.Bad))
	case f.HidesAnswers():
	case judged.Verdict.Consistent():
		u.Paragraph(explain.HeadlineOfH(judged.Verdict)+".", r, note.In(u.Theme.Good))
	default:
		u.Paragraph(explain.HeadlineOfH(judged.Verdict)+":", r, note.In(u.Theme.Bad))
		u.Paragraph(explain.FirstWitness(f.App.Run().World, judged.Verdict)+".", r, note.In(u.Theme.Text))
	}
}
