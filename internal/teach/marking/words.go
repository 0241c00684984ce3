package marking

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
)

// Headline is the mark in a few words.
func (m Mark) Headline() string {
	switch {
	case m.Right:
		return "Right"
	case m.Step == 0:
		return "Wrong"
	}
	return "Wrong at step " + fmt.Sprint(m.Step)
}

// Text says all that a mark holds, in sentences.
func (m Mark) Text() string { return m.Headline() + ": " + m.Explanation() + "." }

// Explanation is the reason, the likely causes, and what was read.
func (m Mark) Explanation() string {
	text := m.Reason
	if len(m.Causes) > 0 {
		text += ". Likely cause: " + strings.Join(m.Causes, "; or ")
	}
	if m.Doubt != "" {
		text += ". " + m.Doubt
	}
	return text + ". " + m.Read
}

// Fault says what sort of mistake it is, in words that hold for every answer with that mistake: its likely causes, or else its kind.
func (m Mark) Fault() string {
	if len(m.Causes) > 0 {
		return strings.Join(m.Causes, "; or ")
	}
	return strings.ReplaceAll(faults[m.Kind], "{score}", m.Score.Name.String())
}

var faults = map[Kind]string{
	StopsEarly: "stopping too early", GoesOn: "going on after the search has ended",
	NoNode: "taking out a wall, or what is not on the map", Closed: "taking out what is closed already",
	NotReached: notOpen, NotOpen: notOpen, WrongHeading: notOpen,
	NotLowest: "not taking out the lowest", NotFirstIn: "not taking out the first in", NotLastIn: "not taking out the last in",
	OnPath: "going back into the current path", PastLimit: "going past the round's limit",
	AgainstOrder: "another order of neighbours", AgainstTies: "breaking a tie against the rule",

	EmptyPath: noPathGiven, PathDenied: noPathGiven, PathNotGiven: noPathGiven,
	WrongStart: "a path from elsewhere than the start", IllegalMove: "a move that is not allowed",
	NotNearest: "a path that ends short", EndsShort: "a path that ends short", TooDear: tooDear, TooDearToNearest: tooDear,

	NotPushed: "pushing what is no neighbour", WrongScore: "a wrong {score}", WrongLimit: "a wrong limit", WrongCost: "a wrong cost",
}

const (
	notOpen     = "taking out what is not open"
	noPathGiven = "no path, where there is one"
	tooDear     = "a path that is not the cheapest"
)

// reasons has the sentence of each kind of finding. What stands in braces is filled in by say.
var reasons = map[Kind]string{
	NoPath:       "there is no path",
	ReachesGoal:  "each {noun} {came first} when it came out, and after {expansions} the search reaches the goal",
	FindsNoPath:  "each {noun} {came first} when it came out, and after {expansions} the search finds that there is no path",
	GivesUp:      "each {noun} {came first} when it came out, and after {expansions} the search gives up",
	NotFound:     "the search gives up before it finds a path",
	CheapestPath: "the path is legal, and at cost {value in full} none on the {world} is cheaper",
	ReturnedPath: "the path costs {value in full}, against the cheapest {against in full}, but is what {algorithm} returns",

	StopsEarly:   "the answer stops too early: {other} was {next}",
	GoesOn:       "the search ended after step {at}, so {place} never comes out",
	NoNode:       "{why no move}, but {other} was {next}",
	Closed:       "{node} came out already, at step {at}, but {other} was {next}",
	NotReached:   "{node} was not in the open set yet, but {other} was {next}",
	NotOpen:      "{node} was not in the open set, but {other} was {next}",
	WrongHeading: "{node} was open, but not with that heading",
	NotLowest:    "{node} has {key} = {value apart}, but {other} was open with {key} = {against apart}",
	NotFirstIn:   "BFS is first in, first out: {other} was put in at step {other at}, so it comes out before {node}, which was put in at step {at}",
	NotLastIn:    "{algorithm} is last in, first out: {other} was put in at step {other at}, so it comes out before {node}, which was put in at step {at}",
	OnPath:       "{node} is on the path to {other}, and {algorithm} never enters such a {noun} again",
	PastLimit:    "by way of {other}, {node} has {key} = {value apart}, which is past the round's limit of {against apart}",
	AgainstOrder: "in the order of neighbours that was asked for, {other} {goes} before {node}, and so comes out first",
	AgainstTies:  "{node} ties with {other} at {key} = {against}, but the tie rule takes {tie rule}, which is {other}",

	EmptyPath:        "the path is empty",
	WrongStart:       "the path begins at {place}, not at the start, {other}",
	IllegalMove:      "{why no move}",
	NotNearest:       "the path ends at {node}, but {other} is nearer to the goal",
	EndsShort:        "the path ends at {node}, not at {the goal}",
	TooDear:          "the path is legal, but costs {value apart}, which is {gap} more than the cheapest, {against apart}: it goes astray at {node}",
	TooDearToNearest: "the path is legal, but costs {value apart}, which is {gap} more than the cheapest, {against apart} to the nearest {noun}: it goes astray at {node}",

	NotPushed:    "{place} cannot be pushed from {other}",
	WrongScore:   "{node}{if pushed} has {score} = {value as stated}, not {stated}",
	WrongLimit:   "round {at} has the limit {value as stated}, not {stated}",
	WrongCost:    "the cost is given as {stated}, but the path costs {value in full}",
	PathDenied:   "there is a path of cost {against}, but the answer says that there is none",
	PathNotGiven: "there is a path of cost {against}, but the answer gives none",

	unnamedNumber: "{stated} has no name, and is none of g, h and f at {node}: write it as g={stated}, or give the columns headings",
	unknownLength: "{stated} is not the path's cost, nor its moves or cells: if it is meant for the cost, call it that",
}

func (t Task) say(f Finding) string {
	w, o := t.World, t.World.SearchOptions()
	a := algorithm.Of(o.Algorithm)
	place, noun := w.Nouns()
	value, against := words.Apart(f.Value, f.Against)
	gap, _ := words.Apart(f.Value-f.Against, 0)
	cameFirst, next, goes := "had the lowest "+string(a.Key), "open with "+string(a.Key)+" = "+words.Number(f.Against), "is put in"
	if a.DepthFirst {
		cameFirst, next, goes = "could be on top of the stack", "on top of the stack", "is tried"
	}
	goal := "the goal, " + w.NodeName(f.Other)
	if len(w.Goals()) > 1 {
		goal = "a goal, such as " + w.NodeName(f.Other)
	}
	return strings.NewReplacer(
		"{came first}", cameFirst, "{next}", next, "{goes}", goes, "{the goal}", goal,
		"{world}", place, "{noun}", noun, "{algorithm}", a.Name, "{key}", string(a.Key), "{tie rule}", algorithm.TieRule(o),
		"{place}", t.Reader.Name(f.Place), "{node}", w.NodeName(f.Node), "{other}", w.NodeName(f.Other), "{why no move}", t.Reader.WhyNoMove(f.Other, f.Place),
		"{at}", strconv.Itoa(f.At), "{other at}", strconv.Itoa(f.OtherAt), "{expansions}", words.Count(f.At, "expansion"),
		"{against}", words.Number(f.Against), "{value apart}", value, "{against apart}", against, "{gap}", gap,
		"{value in full}", words.Full(f.Value), "{against in full}", words.Full(f.Against),
		"{score}", f.Score.Name.String(), "{stated}", f.Score.Number.String(), "{value as stated}", words.Round(f.Value, max(2, min(int(f.Score.Decimals), 9))),
		"{if pushed}", map[bool]string{true: ", as this step pushes it,"}[f.Score.IsPushed],
	).Replace(reasons[f.Kind])
}

func (t Task) sayMistake(m answer.Mistake) string {
	if m.Which != nil {
		return m.Which.String()
	}
	_, noun := t.World.Nouns()
	return map[answer.MistakeKind]string{
		answer.StartLeftOut:  "the start is left out",
		answer.GoalToStart:   "the path is written from the goal to the start",
		answer.StopAtPush:    "stopping when the goal is pushed, not when it comes out",
		answer.ByHAlone:      "ordering by h alone, as greedy search does",
		answer.ByGAlone:      "ordering by g alone, as Dijkstra does",
		answer.AgainstArrows: "following an edge against its arrow",
		answer.NotReopening:  "leaving a " + noun + " closed when a cheaper way to it turns up",
		answer.Reopening:     "opening a closed " + noun + " again for a cheaper way (see --reopen)",
		answer.ClosedSet:     "keeping a closed set, which a tree search does not",
		answer.NoClosedSet:   "keeping no closed set (see --tree)",
		answer.Queue:         "first in, first out, as BFS is",
		answer.Stack:         "last in, first out, as DFS is",
		answer.LastRoundOnly: "listing only the last round, where all of them count",
	}[m.Kind]
}

// inWords makes the mark of a verdict.
func (t Task) inWords(v verdict, c causes) Mark {
	mark := Mark{Right: v.isRight(), Finding: v.Finding, Reason: t.say(v.Finding), Mistakes: c.mistakes, Steps: v.steps, IsPath: v.isPath, IsUnfinished: v.isUnfinished()}
	for _, mistake := range c.mistakes {
		mark.Causes = append(mark.Causes, t.sayMistake(mistake))
	}
	if len(c.mistakes) == 0 && c.doubtStep > 0 {
		mark.Doubt = fmt.Sprintf("Perhaps it is written with %s: read so, it first goes wrong at step %d", t.sayMistake(c.doubt), c.doubtStep)
	}
	return mark
}

func (t Task) sayWhatWasRead(a answer.Answer, lists []verdict) string {
	_, noun := t.World.Nouns()
	var parts []string
	for _, v := range lists {
		kind := map[bool]string{true: "a path", false: "an order"}[v.isPath]
		parts = append(parts, kind+" of "+words.Count(len(v.steps), noun))
	}
	if len(parts) == 0 {
		parts = append(parts, "no "+noun+"s")
	}
	if a.IsCut {
		parts[len(parts)-1] += ", and no further"
	}
	if len(a.Columns) > 0 {
		parts = append(parts, "the columns "+strings.Join(a.Columns, ", "))
	}
	if i := slices.IndexFunc(a.Costs, func(c answer.Cost) bool { return !c.IsLength }); i >= 0 {
		parts = append(parts, "the cost "+a.Costs[i].String())
	}
	return "Read: " + strings.Join(parts, "; ")
}
