package explain

import (
	"fmt"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// Round says where deepening stands, such as "Round 3: f up to 413". It is empty for any other search.
func Round(run *timeline.Run, m timeline.Moment) string {
	round := run.RoundAt(m)
	return words.If(round.Number > 0, fmt.Sprintf("Round %s: %s up to %s", words.Thousands(round.Number), limited(run), words.Full(round.Limit)))
}

// limited is the score that orders the open set, or that the limit of a round is on.
func limited(run *timeline.Run) string {
	if run.Algorithm.CountsMoves {
		return "depth"
	}
	return string(run.Algorithm.Key)
}

func sayRound(run *timeline.Run, m timeline.Moment) Sentence {
	return Sentence{Round(run, m) + ".", "The last round did not find the goal, and this is the least " + limited(run) + " that it cut off. All else is forgotten, and the start is opened anew."}
}

func sayLimit(run *timeline.Run, t *timeline.Relaxation) Sentence {
	name := NodeName(run, t.To)
	score, limit := words.Apart(t.To.F, run.RoundAt(t.After).Limit)
	if !run.Algorithm.CountsMoves {
		score = fmt.Sprintf("%s + %s = %s", words.Number(t.To.G), words.Number(t.To.H), score)
	}
	if t.Kind == timeline.CutOff {
		return Sentence{
			fmt.Sprintf("Cut off %s: its %s, %s, is above the limit of %s.", name, limited(run), score, limit),
			"It is not opened in this round. The least " + limited(run) + " that is cut off becomes the next limit.",
		}
	}
	return Sentence{fmt.Sprintf("%s is within the limit of %s: its %s is %s.", name, limit, limited(run), score), "So this round goes on through it."}
}

func sayPath(run *timeline.Run, current world.Entry, m timeline.Moment) Sentence {
	const mostNamed = 6
	path, text := run.PathTo(current, m), ""
	if len(path) > mostNamed {
		path, text = path[len(path)-mostNamed:], "… → "
	}
	for i, n := range path {
		text += words.If(i > 0, " → ") + run.Name(n)
	}
	return Sentence{"The path is now " + text + ".", "Only these " + noun(run) + "s are barred. Any other may be entered again, by another way."}
}

// whyOutOfRounds is for a node that deepening never takes out, with its scores by its best way.
func whyOutOfRounds(run *timeline.Run, n world.Entry) string {
	score, limit := words.Apart(n.F, run.RoundAt(run.At(run.Last())).Limit)
	if n.F > run.RoundAt(run.At(run.Last())).Limit {
		return fmt.Sprintf("Its %s, %s, is above the limit of the last round, %s.", limited(run), score, limit)
	}
	return "The last round comes on the goal before it comes to this " + noun(run) + "."
}
