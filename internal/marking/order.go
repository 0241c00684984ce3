package marking

import (
	"fmt"
	"slices"

	"astarlab/internal/explain"
	"astarlab/internal/scene"
	"astarlab/pathfind"
)

// Mark is the verdict on an answer.
type Mark struct {
	Right  bool
	Step   int // the first wrong or missing cell, from 1; 0 if there is none
	Reason string
	Causes []string         // the known slips under which the whole answer is right
	Doubt  string           // where no slip is the whole cause: another reading of the answer that gets further
	Cells  []pathfind.Point // the answer, as x,y
}

// Order marks the order in which cells were expanded. Any way of breaking ties is right, unless it is strict.
func Order(s scene.Scene, answer Answer, strict bool) (Mark, error) {
	if err := s.Options.Check(s.Grid); err != nil {
		return Mark{}, err
	}
	var searcher pathfind.Searcher
	mark := markOrder(&searcher, s, answer.cells(s), strict)
	if !mark.Right && len(answer) > 0 {
		mark.Causes = causes(s, mark.Cells, func(slipped scene.Scene, cells []pathfind.Point) bool {
			return markOrder(&searcher, slipped, cells, strict).Right
		})
		mark.doubt(s, func(cells []pathfind.Point) Mark { return markOrder(&searcher, s, cells, strict) })
	}
	return mark, nil
}

var tieRules = []pathfind.Ties{pathfind.LowH, pathfind.FIFO, pathfind.LIFO, pathfind.Reading}

// markOrder allows for a turn cost, under which a cell does not say which of its tied headings was meant:
// then the answer gets the best mark that any tie rule's choice of headings gives.
func markOrder(searcher *pathfind.Searcher, s scene.Scene, cells []pathfind.Point, strict bool) Mark {
	best := follow(searcher, s, cells, strict)
	for i := 0; i < len(tieRules) && !best.Right && !strict && s.Options.TurnCost > 0; i++ {
		s.Options.Ties = tieRules[i]
		if mark := follow(searcher, s, cells, false); mark.Right || mark.Step > best.Step {
			best = mark
		}
	}
	return best
}

// follow has the search expand the person's cells, for as long as each is one that it might have chosen.
func follow(searcher *pathfind.Searcher, s scene.Scene, cells []pathfind.Point, strict bool) Mark {
	wrong := func(i int, reason string) Mark { return Mark{Step: i + 1, Reason: reason, Cells: cells} }
	err := searcher.Reset(s.Grid, s.Options)
	if err == nil {
		err = searcher.Begin(s.Start, s.Goal)
	}
	for i := 0; err == nil; i++ {
		best, goesOn := searcher.Peek()
		switch {
		case !goesOn && i == len(cells), !goesOn && s.Options.StopAtPush && i == len(cells)-1 && cells[i] == s.Goal && wasFound(searcher):
			return Mark{Right: true, Reason: rightOrder(searcher, s, len(cells)), Cells: cells}
		case !goesOn:
			return wrong(i, fmt.Sprintf("the search ended after step %d, so %s never comes out", i, s.Name(cells[i])))
		case i == len(cells):
			return wrong(i, "the answer stops too early: "+wasOpen(s, best))
		}
		chosen, isOpen := searcher.Open(cells[i])
		switch {
		case !isOpen:
			return wrong(i, whyNotOpen(s, cells[:i], cells[i])+", but "+wasOpen(s, best))
		case chosen.F != best.F:
			key := explain.KeyName(&s.Options)
			mine, lowest := explain.Apart(chosen.F, best.F)
			return wrong(i, fmt.Sprintf("%s has %s = %s, but %s was open with %s = %s", s.Name(chosen.Cell), key, mine, s.Name(best.Cell), key, lowest))
		case strict && chosen.Cell != best.Cell:
			return wrong(i, fmt.Sprintf("%s ties with %s at %s = %s, but the tie rule takes %s, which is %[2]s",
				s.Name(chosen.Cell), s.Name(best.Cell), explain.KeyName(&s.Options), explain.Number(best.F), explain.TieRuleOf(s.Options)))
		}
		err = searcher.Expand(cells[i])
	}
	return wrong(0, err.Error())
}

func wasFound(searcher *pathfind.Searcher) bool {
	result, _ := searcher.Result() // nothing edits the grid meanwhile
	return result.Found()
}

func rightOrder(searcher *pathfind.Searcher, s scene.Scene, count int) string {
	end := "the search finds that there is no path"
	if wasFound(searcher) {
		end = "the search reaches the goal"
	}
	return fmt.Sprintf("each cell had the lowest %s when it came out, and after %s %s", explain.KeyName(&s.Options), explain.Count(count, "expansion"), end)
}

func wasOpen(s scene.Scene, n pathfind.Node) string {
	return fmt.Sprintf("%s was open with %s = %s", s.Name(n.Cell), explain.KeyName(&s.Options), explain.Number(n.F))
}

func whyNotOpen(s scene.Scene, earlier []pathfind.Point, cell pathfind.Point) string {
	if why := whyNoFloor(s, cell); why != "" {
		return why
	}
	if i := slices.Index(earlier, cell); i >= 0 {
		return fmt.Sprintf("%s came out already, at step %d", s.Name(cell), i+1)
	}
	return s.Name(cell) + " was not in the open set yet"
}

func whyNoFloor(s scene.Scene, cell pathfind.Point) string {
	switch {
	case !s.Grid.Contains(cell):
		return s.Name(cell) + " is off the map"
	case s.Grid.At(cell) == pathfind.Wall:
		return s.Name(cell) + " is a wall"
	}
	return ""
}

// Text says all that a mark holds, in sentences.
func (m Mark) Text() string {
	if m.Right {
		return "Right: " + m.Reason + "."
	}
	return fmt.Sprintf("Wrong at step %d: %s.", m.Step, m.WithCauses())
}

// WithCauses is the reason, and then the likely causes.
func (m Mark) WithCauses() string {
	text := m.Reason
	for i, cause := range m.Causes {
		if i == 0 {
			text += ". Likely cause: " + cause
		} else {
			text += "; or " + cause
		}
	}
	if m.Doubt != "" {
		text += ". " + m.Doubt
	}
	return text
}
