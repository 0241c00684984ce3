package panel

import (
	"cmp"
	"math"

	"astarlab/game/dialog"
	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/practice"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
)

// Sentence is the card under the board.
type Sentence struct {
	*frame.Frame
	Files   *dialog.Files
	stepped bool // the person has found playback, and needs the first hint no more
}

// Current says what the step at the playhead did, unless something else is more pressing.
func (p *Sentence) Current() explain.Sentence {
	if p.IsPlainGame() {
		return p.ofGame()
	}
	run, agent := p.App.Run(), p.App.Agent.Pose
	said := explain.Say(run, p.Step)
	switch {
	case p.OnGraph() && run.Start == world.Nowhere:
		return explain.Sentence{Title: "The graph has no start.", Detail: "Pick Start in the toolbar, and " + p.UI.Click() + " a node."}
	case p.OnGraph() && run.Goal == world.Nowhere:
		return explain.Sentence{Title: "The graph has no goal.", Detail: "Pick Goal in the toolbar, and " + p.UI.Click() + " a node."}
	case run.Err() != nil:
	case p.App.Boards.IsWaiting():
		return explain.Sentence{Title: "Preparing the landmarks…", Detail: "Their true costs are worked out once a map, so an edit means working them out anew."}
	case p.App.IsAsking():
		return p.practiceSentence()
	case p.Hidden && p.Step.Number > run.Expansions():
		return explain.Sentence{Title: "The search has ended.", Detail: "What did it find? " + p.Control(frame.Hide) + " shows the result again."}
	case p.Hidden && (p.Step.Whole || p.Step.Line <= algorithm.LinePop) && p.Step.Number > 0:
		said.Detail = "Which " + p.Noun() + " comes out next? " + p.Control(frame.Hide) + " shows the reasons and the order again."
	case !run.Done() && p.App.Player.Step() >= run.Last():
		return explain.Sentence{Title: "Searching…", Detail: words.Count(run.Expansions(), p.Noun()) + " expanded so far."}
	case agent.State != app.Away && p.Step.Number >= run.Last():
		return cmp.Or(p.ofAgent(), said)
	case p.App.Player.Step() == 0 && p.hint() != "":
		return explain.Sentence{Title: p.hint(), Detail: said.Title + " " + said.Detail}
	}
	return said
}

// ofAgent has nothing to say while the agent simply walks the path from the start.
func (p *Sentence) ofAgent() explain.Sentence {
	run, agent := p.App.Run(), p.App.Agent.Pose
	shown := words.If(agent.Rerouted, "All that is shown is its search from "+run.Name(run.Start)+": "+words.Count(run.Result().Expanded, p.Noun())+" expanded. Step back to watch that.")
	switch {
	case agent.State == app.Stuck:
		return explain.Sentence{Title: "The agent has stopped. " + agent.Says, Detail: "Open a way or move the goal, and it walks on. " + shown}
	case agent.Paused:
		return explain.Sentence{Title: "The agent waits.", Detail: p.Control(frame.Play) + " sends it on. " + shown}
	case agent.State == app.Arrived && agent.Rerouted:
		return explain.Sentence{Title: "The agent has arrived. Move the goal to send it on.", Detail: shown}
	case agent.Rerouted:
		return explain.Sentence{Title: "After that change, the agent searched again from where it stood.", Detail: shown}
	}
	return explain.Sentence{}
}

// hint says what to do first, to someone who has not found it yet.
func (p *Sentence) hint() string {
	switch g := p.App.Scene().Graph; {
	case g != nil && len(g.Arcs()) == 0:
		return p.Click() + " the board to add nodes. Then pick Edge, and drag from one node to another."
	case p.stepped:
		return ""
	case p.UI.ForFingers && g != nil:
		return "Tap Play to watch the search, or tap a name, an h or a cost to change it."
	case p.UI.ForFingers:
		return "Tap Play to watch the search. Drag to draw walls, and hold a cell to ask about it."
	case g != nil:
		return "Press Space to watch the search, or click a name, an h or a cost to change it."
	}
	return "Press Space to watch the search, or drag on the map to draw walls."
}

// narrowCard has no room for the fog's counter beside the sentence, or for a notice's buttons beside its text.
const narrowCard = 420

// Height is what it takes where the panels are stacked. It is the same whatever it says, so that they hold still.
func (p *Sentence) Height(width float64) float64 {
	switch {
	case width < narrowCard && p.App.Game.Fog.Walker != nil:
		return 170
	case width < 600:
		return 108
	}
	return 72
}

// counterRoom is the height that the fog's counter takes under the sentence, if that is where it is.
func (p *Sentence) counterRoom(width float64) float64 {
	if p.App.Game.Fog.Walker != nil && width < narrowCard && p.Stacked {
		return 78
	}
	return 0
}

// Draw sets a long text smaller.
func (p *Sentence) Draw(card draw.Rect) {
	p.stepped = p.stepped || p.App.Player.Step() > 0 || p.Page() != nil || p.App.Marked() != nil
	u := &p.UI
	if p.App.Jobs.Shown() != nil {
		p.progress(card)
		return
	}
	if w := p.App.Game.Fog.Walker; p.counterRoom(card.W) > 0 {
		under := card.CutBottom(p.counterRoom(card.W))
		under.CutTop(6)
		p.counter(under, w.Work)
	} else if w != nil {
		p.counter(card.CutRight(min(400, card.W*0.48)), w.Work)
		card.CutRight(8)
	}
	if p.App.Notice.Text != "" {
		p.notice(card)
		return
	}
	u.Card(card)
	if p.App.Agent.Rerouted && !p.IsPlainGame() {
		back := ui.Item{Label: "Back to the start", Tip: "Show the search from the start again.", Keys: "Esc", Do: p.App.Agent.Dismiss}
		u.Button(draw.Around(card.CutRight(u.ButtonWidth(back, 10)+14).Centre(), u.ButtonWidth(back, 10), u.RowHeight()), back)
		if !u.AnyFocus() && u.Take("Escape") {
			u.Do(back.Do)
		}
	}
	said := p.Current()
	title, detail := u.Theme.Heading(), u.Theme.Body().In(u.Theme.Dim)
	if p.App.IsAsking() && p.App.Exercise().IsWrong {
		title.Colour = u.Theme.Bad
	}
	inner := card.Inset(14, 6)
	height := func() float64 { return u.Height(said.Title, title, inner.W) + u.Height(said.Detail, detail, inner.W) }
	for height() > inner.H && detail.Size > 10.5 {
		title.Size, detail.Size = title.Size-0.5, detail.Size-0.5
	}
	u.Scroll("Sentence", card.Inset(0, 6), draw.Vec{X: 14, Y: max(0, inner.H-height()) / 2}, func(r *draw.Rect) {
		u.Paragraph(said.Title, r, title)
		u.Paragraph(said.Detail, r, detail)
	})
}

// progress stands in the sentence's place while a job keeps the person waiting.
func (p *Sentence) progress(card draw.Rect) {
	u, job := &p.UI, p.App.Jobs.Shown()
	u.Card(card)
	if !job.Unstoppable {
		stop := ui.Item{Label: "Stop", Keys: "Esc", Do: p.App.Jobs.StopShown}
		u.Button(draw.Around(card.CutRight(78).Centre(), 56, u.RowHeight()), stop)
	}
	inner := draw.Around(card.Centre(), card.W-28, 32)
	u.Label(p.JobStatus(), inner.CutTop(20), u.Theme.Body(), draw.Left)
	track := inner.CutBottom(4)
	u.Round(track, 2, u.Theme.Line)
	if share := job.Share(); share > 0 && share < 1 {
		track.W *= share
	} else { // it only shows that the work goes on
		track.W /= 5
		track.X += 2 * track.W * (1 - math.Cos(2*job.Age().Seconds()))
	}
	u.Round(track, 2, u.Theme.Accent)
}

func (p *Sentence) practiceSentence() explain.Sentence {
	return cmp.Or(p.App.Exercise().Said, explain.Sentence{
		Title:  p.Click() + " the " + p.Noun() + " that comes out first.",
		Detail: practice.Opening(p.App.Run()) + p.UI.Either(" K puts a cursor on the board, for the arrow keys and Enter.", ""),
	})
}
