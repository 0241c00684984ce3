package panel

import (
	"fmt"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// resultHeight is room for a usual verdict, so that the panel holds still when it appears.
const resultHeight = 156

// result gives the promise at once, and the verdict when playback has reached it.
func (p *Side) result(r *draw.Rect) {
	u, run := &p.UI, p.App.Run()
	heading, note := draw.Style{Font: draw.Bold, Size: 15, Colour: u.Theme.Dim}, u.Theme.Note()
	verdict, known := run.Verdict()
	cheapest := verdict.Cheapest
	_, noun := run.World.Nouns()
	headline, detail, promise := "Result", "Play on"+u.Either(", or press End,", "")+" to see it.", p.promise()
	isReached := p.App.Player.ResultReached() && known
	switch {
	case run.Err() != nil:
		headline, heading.Colour, detail, promise = "No search", u.Theme.Bad, words.Sentence(explain.Reason(run.Err())), ""
	case p.Hidden:
		detail, isReached = "Hidden. "+p.Control(frame.Hide)+" shows it.", false
	case !run.Done():
		detail = "Searching: " + words.Count(run.Expansions(), noun) + " so far…"
	case !known:
		detail = "Checking it against Dijkstra…"
	case !isReached:
	case verdict.Kind() == timeline.NoPath:
		headline, heading.Colour = explain.Headline(verdict), u.Theme.Bad
		detail, promise = words.Sentence(explain.NoPath(run.World, verdict.Result)), explain.Nearest(run.World, verdict.Result)
	default:
		headline, heading.Colour = explain.Headline(verdict), u.Theme.Good
		if verdict.Kind() == timeline.Dearer {
			heading.Colour = u.Theme.Bad
		}
		detail = fmt.Sprintf("%s  ·  cheapest %s  ·  gap %s", explain.Moves(run.Options, verdict.Result), words.Number(cheapest.Cost), explain.GapText(verdict))
	}
	u.Paragraph(headline, r, heading)
	r.CutTop(2)
	u.Paragraph(detail, r, u.Theme.Body())
	r.CutTop(2)
	if isReached && run.Err() == nil && len(verdict.Result.Waypoints) > 0 {
		u.Paragraph("Smoothed: "+explain.Smoothed(run.World, verdict.Result)+".", r, u.Theme.Body())
		r.CutTop(2)
	}
	u.Paragraph(promise, r, note)
	if run.Err() == nil && p.App.JudgedH().InDoubt {
		r.CutTop(2)
		verdictOnH(p.Frame, r)
	}
	if isReached && verdict.Result.Outcome != pathfind.GoalOnWall { // then only --nearest does any work, and Dijkstra has none to set beside it
		r.CutTop(6)
		u.Paragraph(words.Capital(noun)+"s expanded", r, note)
		most := max(1, verdict.Result.Expanded, cheapest.Expanded)
		bar(u, r.CutTop(19), run.Algorithm.Name, 80, verdict.Result.Expanded, most, u.Theme.Accent)
		if run.Options.Algorithm != pathfind.Dijkstra {
			bar(u, r.CutTop(19), "Dijkstra", 80, cheapest.Expanded, most, u.Theme.Line)
		}
	}
}

// promise waits for the verdict on h, and is not to give that away while it is hidden.
func (p *Side) promise() string {
	judged := p.App.JudgedH()
	if judged.IsPending() || judged.Err != nil || judged.InDoubt && p.Hidden {
		return ""
	}
	return explain.Guarantee(p.App.Run().World)
}

func bar(u *ui.UI, r draw.Rect, name string, nameWidth float64, count, most int, colour draw.Colour) {
	u.Label(name, r.CutLeft(nameWidth), u.Theme.Body(), draw.Left)
	u.Label(words.Thousands(count), r.CutRight(u.Width(words.Thousands(most), u.Theme.Body())+10), u.Theme.Body(), draw.Right)
	r.W = max(2, r.W*float64(count)/float64(most))
	u.Round(r.Inset(0, 4), 3, colour)
}
