package panel

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/search/explain"
	"astarlab/internal/world/fog"
	"astarlab/internal/world/words"
)

// ofGame says what is going on in a game, and what to try.
func (p *Sentence) ofGame() explain.Sentence {
	g, s := &p.App.Game, p.App.Boards.Search()
	switch err := g.Err(); {
	case err != nil:
		return explain.Sentence{Title: "The settings do not allow this.", Detail: words.Sentence(explain.Reason(err))}
	case g.Kind == app.CrowdGame && !slices.ContainsFunc(s.Goals(), s.Fits):
		return explain.Sentence{Title: "The unit cannot stand on the goal.", Detail: "Move the goal to where it fits, or change its width or its costs."}
	case g.Kind != app.CrowdGame && p.App.Pose().Walked == 0 && !s.Fits(s.Start):
		return explain.Sentence{Title: "The unit cannot stand on the start.", Detail: "Move the start to where it fits, or change its width or its costs."}
	case g.Kind == app.AgentGame:
		return p.ofSending()
	case g.Kind == app.FogGame:
		return p.ofFog()
	case g.Flow.Field == nil:
		return explain.Sentence{Title: "Filling the field…"}
	case g.Kind == app.RangeGame:
		return explain.Sentence{
			Title:  "Each coloured cell can be reached from the start" + words.If(!math.IsInf(g.Within, 1), " for "+words.Full(g.Within)+" or less") + ".",
			Detail: "One search outward finds them all, and looks no further. " + p.Click() + " to put the unit elsewhere, or " + p.UI.Either("point at", "hold") + " a cell for the way there.",
		}
	}
	return explain.Sentence{
		Title: "One search from the goal gives every cell its next step. Draw walls, or drag the goal.",
		Detail: words.Count(len(g.Crowd.Members), "agent") + ", " + words.Count(g.Crowd.Arrivals, "arrival") + " so far. One that arrives begins again somewhere else." +
			words.If(g.Crowd.Waiting > 0 && !g.Flow.IsBusy(), " With no way to a goal: "+words.Thousands(g.Crowd.Waiting)+"."),
	}
}

func (p *Sentence) ofSending() explain.Sentence {
	run, agent := p.App.Run(), p.App.Agent.Pose
	said := explain.Sentence{Title: p.Click() + " to send the agent somewhere. Pick Wall to block its way, and it finds another."}
	if agent.Paused {
		said.Title = "The agent waits. " + p.Control(frame.Play) + " sends it on."
	}
	switch {
	case run.Err() != nil:
		return explain.Say(run, p.Step)
	case !run.Done():
		said.Detail = "Searching: " + words.Count(run.Expansions(), "cell") + " so far…"
	case agent.State == app.Stuck:
		return explain.Sentence{Title: "The agent has stopped. " + agent.Says, Detail: "Open a way or send it elsewhere, and it walks on."}
	default:
		said.Detail = fmt.Sprintf("Its search from %s expanded %s, %s. %s shows that step by step.", run.Name(run.Start), words.Count(run.Result().Expanded, "cell"),
			cmp.Or(words.If(run.Result().Found(), "for a cost of "+words.Number(run.Result().Cost)), "and found no way"), p.Control(frame.Fold))
	}
	return said
}

func (p *Sentence) ofFog() explain.Sentence {
	f := &p.App.Game.Fog
	if f.Walker == nil {
		return explain.Sentence{Title: "The walk begins again when you let go."}
	}
	walk := words.Count(len(f.Walker.Trail)-1, "move") + " for a cost of " + words.Number(f.Walker.Cost) + ", and " + words.Count(f.Walker.Replans, "new plan") + "."
	if work := f.Walker.Work; f.Walker.Replans > 0 && work[fog.Repair].Total > work[fog.Fresh].Total {
		walk += " Repair pays among dead ends, as in a maze."
	}
	switch again := " " + p.Control(frame.Play) + " begins again."; f.State {
	case app.Arrived:
		return explain.Sentence{Title: "The agent has arrived. Move the goal to send it on.", Detail: walk + again}
	case app.Stuck:
		return explain.Sentence{Title: "It has stopped: " + f.Walker.WhyStuck() + ".", Detail: walk + again}
	}
	return explain.Sentence{Title: "It takes the unknown for floor.", Detail: walk}
}

// counter sets the work of the two ways to plan side by side.
func (p *Sentence) counter(card draw.Rect, work map[fog.Method]fog.Work) {
	u := &p.UI
	u.Card(card)
	r := card.Inset(14, max(3, (card.H-57)/2))
	row := r.H / 3
	line := func(latest string) draw.Rect {
		place := r.CutTop(row)
		u.Label(latest, place.CutRight(64), u.Theme.Note(), draw.Right)
		return place
	}
	heading := line("last plan")
	u.Label("Expanded on this walk", heading, u.Theme.Note(), draw.Left)
	u.Label("in all", heading, u.Theme.Note(), draw.Right)
	most := max(1, work[fog.Repair].Total, work[fog.Fresh].Total)
	bar(u, line(words.Thousands(work[fog.Repair].Latest)), methodName(fog.Repair), 104, work[fog.Repair].Total, most, u.Theme.Accent)
	bar(u, line(words.Thousands(work[fog.Fresh].Latest)), methodName(fog.Fresh), 104, work[fog.Fresh].Total, most, u.Theme.Dim)
}
