// Package practice lets a person be the algorithm: they choose each node, and may work out its scores too.
package practice

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
)

// Session is one exercise. Its run is the search that expands Chosen first, and then goes on by itself.
type Session struct {
	Hard     bool // f is hidden, and g is asked for, with h if the search has one
	Chosen   []world.Node
	Unscored []world.Entry // the nodes just opened whose g and h are still to give
	Said     explain.Sentence
	IsWrong  bool // the last try was
	GIsRight bool // of the last g and h

	Asked, Right int // the questions answered, and those at the first try
	missed       bool
}

// Percent is the score.
func (p *Session) Percent() int { return 100 * p.Right / max(1, p.Asked) }

// IsOver reports whether the person has taken the search to its end.
func (p *Session) IsOver(run *timeline.Run) bool {
	return run.Done() && len(p.Chosen) >= run.Expansions() && len(p.Unscored) == 0
}

func (p *Session) miss(title, hint string) {
	p.Said, p.IsWrong, p.missed = explain.Sentence{Title: title, Detail: hint}, true, true
}

func (p *Session) pass(title, detail string) {
	p.Asked++
	if !p.missed {
		p.Right++
	}
	p.Said, p.IsWrong, p.missed = explain.Sentence{Title: title, Detail: detail}, false, false
}

// Choose reports whether a node may come out next. If so, the run must be restarted, and then Took called.
func (p *Session) Choose(run *timeline.Run, node world.Node) bool {
	step := len(p.Chosen)
	_, noun := run.World.Nouns()
	if step >= run.Expansions() || len(p.Unscored) > 0 || node == world.Nowhere {
		return false
	}
	next, name, key := run.Expanded(step+1), run.Name(node), run.Algorithm.Key
	ofSide := words.If(run.HasTwoSides(), " of its side")
	title, hint := "Not "+name+": it has not been reached.", fmt.Sprintf("Only an open %s can come out: one that has been put in the open set, and is still there.", noun)
	switch beginsRound := run.Algorithm.Deepens && next.ParentID < 0; {
	case beginsRound && node == next.Node:
		p.Chosen = append(p.Chosen, node)
		p.pass("Right: each round begins at "+name+".", "")
		return true
	case beginsRound:
		title, hint = "Not "+name+": it is not open.", "A round is about to begin. Where?"
	case world.IsBlocked(run.World, node):
		title, hint = "Not "+name+": it "+run.World.ObstacleAt(node).Predicate()+".", cmp.Or(run.World.WhyCost(node), hint)
	case run.Algorithm.Deepens:
		title, hint = "Not "+name+": it is not open.", explain.Round(run, run.At(step))+fmt.Sprintf(". No %s is opened that is past that, or on the path.", noun)
	}
	for _, e := range run.States(node, run.At(step)) {
		switch {
		case e.Closed && run.Algorithm.Deepens:
		case e.Closed && run.IsTree:
			title, hint = "Not "+name+": it is not open.", "It has come out already, and comes out again only when another path has put it in."
		case e.Closed:
			title, hint = "Not "+name+": it is closed.", fmt.Sprintf("It has come out already, with g = %s. Choose among the open %ss.", words.Number(e.G), noun)
		case e.Backward != next.Backward:
			title, hint = "Not "+name+": it is the other side's turn.", "The search from the start and the one from the goal take turns."
		case run.Algorithm.DepthFirst && e.ParentID == next.ParentID:
			p.Chosen = append(p.Chosen, node)
			p.pass("Right: "+name+" is among the last that were put in.", "")
			return true
		case run.Algorithm.DepthFirst:
			p.miss("Not "+name+": it has to wait.", fmt.Sprintf("%s is last in, first out. Some open %s was put in at a later step. Which?", run.Algorithm.Name, noun))
			return false
		case isQueue(run.Algorithm) && e.ParentID == next.ParentID:
			p.Chosen = append(p.Chosen, node)
			p.pass("Right: "+name+" is among those that have waited longest.", "")
			return true
		case isQueue(run.Algorithm):
			p.miss("Not "+name+": it has to wait.", fmt.Sprintf("%s is first in, first out. Some open %s was put in at an earlier step. Which?", run.Algorithm.Name, noun))
			return false
		case e.F == next.F:
			p.Chosen = append(p.Chosen, node)
			p.pass(fmt.Sprintf("Right: %s has the lowest %s%s, %s.", name, key, ofSide, words.Number(e.F)), "")
			return true
		default:
			gap, _ := words.Apart(e.F-next.F, 0)
			score := words.Number(e.F)
			if key == algorithm.F {
				score = explain.WorkedF(run, e.Entry, words.Number)
			}
			p.miss(fmt.Sprintf("Not %s: its %s is %s.", name, key, score), fmt.Sprintf("The %s of some open %s%s is lower by %s. Which?", key, noun, ofSide, gap))
			return false
		}
	}
	p.miss(title, hint)
	return false
}

// Took takes note of what the chosen node opened.
func (p *Session) Took(run *timeline.Run) {
	pushed := run.Pushed(len(p.Chosen))
	_, noun := run.World.Nouns()
	p.Said.Detail = "It opened" + words.If(!run.Algorithm.CountsMoves && !run.IsTree, " or improved") + " " + words.Count(len(pushed), noun) + "."
	if run.Algorithm.Deepens {
		p.Said.Detail += " " + explain.Round(run, run.At(len(p.Chosen))) + "."
	}
	if p.Hard {
		p.Unscored = pushed
	}
}

// Score takes the g and h of the first unscored node, as typed. One decimal is near enough. A search with no heuristic needs no h.
func (p *Session) Score(run *timeline.Run, g, h string) {
	if len(p.Unscored) == 0 {
		return
	}
	n := p.Unscored[0]
	if !run.Algorithm.UsesH() {
		h = "0"
	}
	typedG, errG := parseScore(g)
	typedH, errH := parseScore(h)
	name := run.Name(n.Node)
	p.GIsRight = errG == nil && isNear(typedG, n.G)
	switch {
	case errG != nil || errH != nil:
		p.Said, p.IsWrong = explain.Sentence{Title: "Type a number for g" + words.If(run.Algorithm.UsesH(), ", and one for h") + ".", Detail: "One decimal is enough."}, true
	case !isNear(typedG, n.G):
		parent := run.Entry(n.ParentID)
		p.miss(fmt.Sprintf("g of %s is not %s.", name, strings.TrimSpace(g)),
			fmt.Sprintf("It is reached from %s, whose g is %s. Add %s.", run.Name(parent.Node), words.Number(parent.G), whatGGains(run.Algorithm)))
	case !isNear(typedH, n.H):
		p.miss(fmt.Sprintf("g is right, but h of %s is not %s.", name, strings.TrimSpace(h)), words.If(run.World.HasWalls(), "h pays no heed to walls. ")+"Here it is "+explain.SumOfH(run, n)+".")
	default:
		p.Unscored = p.Unscored[1:]
		p.pass(fmt.Sprintf("Right: %s has g = %s%s.", name, words.Number(n.G), words.If(run.Algorithm.UsesH(), " and h = "+words.Number(n.H))), "")
	}
}

// GiveUp tells the g and h that were asked for, and counts a miss.
func (p *Session) GiveUp(run *timeline.Run) {
	if len(p.Unscored) > 0 {
		n := p.Unscored[0]
		p.Unscored, p.missed = p.Unscored[1:], true
		p.pass(fmt.Sprintf("%s has g = %s.", run.Name(n.Node), words.Number(n.G)), words.If(run.Algorithm.UsesH(), "h = "+explain.WorkedH(run, n)+"."))
	}
}

func parseScore(text string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
}

// isNear allows a whole number no slack, and any other the rounding of its own g and of its parent's.
func isNear(typed, right float64) bool {
	return typed == right || right != math.Trunc(right) && math.Abs(typed-right) < 0.1
}
