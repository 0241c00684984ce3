package panel

import (
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
)

const codeRow = 18

func (p *Side) codeHeight() float64 {
	return cardHeading + codeRow*float64(len(p.App.Run().Code)) + 8
}

func (p *Side) codePane(r draw.Rect) {
	u := &p.UI
	u.Card(r)
	u.Label("Code", r.CutTop(cardHeading).Inset(cardPadding, 0), p.UI.Theme.Title(), draw.Left)
	r.CutBottom(8)
	p.code(r)
}

// code lights the line that just ran and, when a step is a whole expansion, dimly all that it ran.
func (p *Side) code(r draw.Rect) {
	u, run := &p.UI, p.App.Run()
	code := run.Code
	ran := map[algorithm.Line]bool{}
	if p.Step.Whole {
		for _, line := range timeline.Lines(run, p.Step.Number) {
			ran[line.Line] = true
		}
	}
	style := u.Theme.Figures()
	for _, line := range code {
		style.Size = min(style.Size, style.Size*(r.W-44)/u.Width(line.Text, style))
	}
	follow := algorithm.LineNumber(code, p.Step.Line) - 1
	if len(p.Lit) > 0 {
		follow = algorithm.LineNumber(code, p.Lit[0]) - 1
	}
	u.List("Code", r, codeRow, len(code), follow, func(i int, row draw.Rect) {
		row = row.Inset(5, 0)
		if slices.Contains(p.Lit, code[i].Line) {
			u.Round(row, 3, draw.Faded(u.Theme.Accent, 0.3))
		} else if code[i].Line == p.Step.Line && p.Lit == nil {
			u.Round(row, 3, draw.Faded(draw.CurrentColour, 0.24))
		}
		if code[i].Line == p.Step.Line || ran[code[i].Line] {
			u.Fill(draw.Rect{X: row.X, Y: row.Y, W: 3, H: row.H}, draw.CurrentColour)
		}
		u.Label(strconv.Itoa(i+1), row.CutLeft(24), draw.Style{Size: 11, Colour: u.Theme.Dim}, draw.Right)
		statement, comment, _ := strings.Cut(code[i].Text, "#")
		at := draw.Vec{X: row.X + 8, Y: row.Centre().Y}
		u.Text(statement, at, style, draw.Left)
		at.X += u.Width(statement, style)
		if comment != "" {
			u.Text("#"+comment, at, style.In(u.Theme.Dim), draw.Left)
		}
	})
}
