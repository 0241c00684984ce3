package answer

import (
	"cmp"
	"math"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// draft is a cell whose scores may still be to come.
type draft struct {
	hasCell bool
	step    Step
	role    Role
	form    Form
	label   string // the word, if this is the first cell after it
	scores  []Score

	isBackwards, isPromoted bool
}

// addScore keeps the first that is stated under each name.
func (d *draft) addScore(score Score) {
	const most = 100
	isSame := func(other Score) bool { return other.Name == score.Name && !other.IsPushed }
	if len(d.scores) < most && (score.IsPushed || score.Name == Unnamed || score.Name == Term || !slices.ContainsFunc(d.scores, isSame)) {
		d.scores = append(d.scores, score)
	}
}

// addPushed takes in another draft as a cell that this one pushed.
func (d *draft) addPushed(child *draft) {
	short := func(n int32) int16 { return int16(max(math.MinInt16, min(n, math.MaxInt16))) }
	cell := Score{Name: NoScore, IsPushed: true, x: short(child.step.X), y: short(child.step.Y)}
	d.addScore(cell)
	for _, score := range child.scores {
		cell.Number, cell.Name = score.Number, score.Name
		if score.Name >= G && score.Name <= F {
			d.addScore(cell)
		}
	}
}

// flush puts the draft in its list.
func (r *reader) flush() {
	d := &r.draft
	if d.hasCell && d.role != aside && d.role != pushed {
		r.add(d, r.lineNumber, float64(len(r.text))/float64(max(1, r.at)))
	}
	*d = draft{scores: d.scores[:0]}
}

// collector builds the answer from the cells and costs that a reader finds.
type collector struct {
	Answer
	ends
	scene     scene.Scene // on a grid
	noun      string      // cell or node
	options   pathfind.Options
	isOwnJSON bool
	lists     map[Role]*List
	room      int // for more steps
	progress  world.Progress
	turns     int
	err       error
}

// add takes a draft on some line of a text, which is so many times as long as what has been read.
func (c *collector) add(d *draft, line int32, wholeToRead float64) {
	l := c.listFor(d, line)
	l.isBackwards, l.isPromoted = l.isBackwards || d.isBackwards, l.isPromoted || d.isPromoted
	if d.step.standing == sure {
		c.dropCostsInside(l, d.step.Line)
		l.sure, c.room = l.sure+1, c.room-1
		if l.Form == Pairs {
			l.Form = d.form
		}
		l.label = cmp.Or(d.label, l.label)
		if d.role == Order || d.role == Unlabelled && c.isOwnJSON {
			l.Role = Order
		}
		c.IsCut = c.room <= 0
	} else if c.IsCut = len(l.steps)-l.sure > 8*(l.sure+c.room); l.sure == 0 {
		l.Form = d.form
	}
	for _, score := range d.scores {
		if score.Name >= G && score.Name <= F && d.role != closed {
			c.noteColumn(score.Name.String())
		}
	}
	d.step.index, d.step.firstScore, d.step.scoreCount = int32(len(l.steps)), int32(len(l.scores)), int32(len(d.scores))
	l.steps, l.scores = append(grown(l.steps, 1, wholeToRead), d.step), append(grown(l.scores, len(d.scores), wholeToRead), d.scores...)
}

// grown makes room at once for what the rest of a long text is likely to hold, which spares copies.
func grown[T Step | Score](items []T, more int, wholeToRead float64) []T {
	const few, mostGrowth = 1 << 12, 16
	if len(items) < few || len(items)+more <= cap(items) {
		return items
	}
	return slices.Grow(items, more+int(float64(len(items))*min(1.05*wholeToRead-1, mostGrowth)))
}

// listFor begins another list where the first cell comes again, after the goal or under a new label.
func (c *collector) listFor(d *draft, line int32) *List {
	role := d.role
	if role == Order {
		role = Unlabelled // until a label says so
	}
	l := c.lists[role]
	if l != nil && l.sure > 0 && d.step.standing == sure && d.step.Place == l.steps[slices.IndexFunc(l.steps, isSure)].Place {
		isWhole := c.goals[l.steps[len(l.steps)-1].Place] && !c.goals[c.start]
		switch {
		case role != Path && l.hasRounds && (!isWhole || slices.ContainsFunc(d.scores, func(s Score) bool { return s.Name == Limit })): // a new round
		case role != Unlabelled && d.label != "" && (!isWhole || role == closed): // it is printed again as it grows
			c.room, l.steps, l.scores, l.sure = c.room+l.sure, l.steps[:0], l.scores[:0], 0
		case isWhole || d.label != "" && d.label != l.label && l.sure > 1 && c.options.TurnCost == 0:
			if role == Path {
				l.Role = Unlabelled // its label may have been a title
			}
			l = nil
		}
	}
	if l == nil {
		l = c.newList(role, Pairs, line)
		c.lists[role] = l
	}
	return l
}

func (c *collector) newList(role Role, form Form, line int32, steps ...Step) *List {
	const most = 20
	l := &List{Role: role, Form: form, ends: c.ends, noun: c.noun, hasRounds: algorithm.Of(c.options.Algorithm).Deepens, steps: steps, sure: len(steps)}
	c.Lists = append(c.Lists, l)
	if len(c.Lists) > most {
		c.fail(line, errTooManyLists)
	}
	return l
}

func isSure(s Step) bool { return s.standing == sure }

// keepWhatIsStated drops the lists that are only remarks, unless there is nothing else.
func (c *collector) keepWhatIsStated(d drawing, line int32) {
	if drawn := d.steps; len(drawn) > 0 && (!d.isBare || !c.NoPath && len(c.sureLists()) == 0) {
		c.newList(Path, Drawn, line, drawn...)
	}
	all, kept := c.Lists, c.sureLists()
	has := func(isPath bool) bool {
		return slices.ContainsFunc(kept, func(l *List) bool { return (l.Role == Path) == isPath })
	}
	for _, l := range all {
		cells := slices.DeleteFunc(slices.Clone(l.steps[:min(len(l.steps), 100)]), func(s Step) bool { return s.standing == hole })
		hasStart := slices.ContainsFunc(cells, func(s Step) bool { return s.Place == c.start && s.standing != namedEnd })
		named := len(slices.DeleteFunc(slices.Clone(cells), func(s Step) bool { return s.standing != namedEnd }))
		isAlone := len(kept) == 0 && !c.NoPath
		switch {
		case slices.Contains(kept, l) || has(l.Role == Path):
		case l.Form == Directions && len(kept) > 0 && !c.goals[l.steps[len(l.steps)-1].Place]:
		case len(cells) == 0 && len(l.steps) > 0 && isAlone:
			kept = append(kept, l) // so that its holes are told of
		case l.sure > 0, len(cells) > 2 && len(cells) > named+1 && (hasStart || cells[0].Place == c.start || isAlone), hasStart && isAlone:
			kept = append(kept, l)
		}
	}
	for _, l := range kept {
		if l.Role == closed {
			l.Role, l.IsLoose = Order, true
		}
	}
	c.Lists = kept
}

func (c *collector) sureLists() []*List {
	return slices.DeleteFunc(slices.Clone(c.Lists), func(l *List) bool {
		return l.sure == 0 || l.Role == closed || l.isPromoted && l != c.Lists[0] && !c.goals[l.steps[len(l.steps)-1].Place]
	})
}

// hasFailed is asked at each turn of a loop that may be long, and so hears of a stop.
func (c *collector) hasFailed() bool {
	const often = 256
	c.turns++
	if c.turns%often == 0 && c.err == nil {
		c.err = c.progress.Report(0, 0)
	}
	return c.err != nil
}

func (c *collector) fail(line int32, err error) {
	if c.err == nil {
		c.err = Errorf(line, "%w", err)
	}
}

// cellOf reads two numbers as the headings say, or else as the flags do.
func (c *collector) cellOf(a, b Number, how axes) (pathfind.Point, Form) {
	pair := pathfind.Point{X: int(a.Value), Y: int(b.Value)}
	switch {
	case c.isOwnJSON:
		return pair, OwnJSON
	case how == rowFirst:
		return c.scene.CellNumbered(pathfind.Point{X: pair.Y, Y: pair.X}), Headed
	case how == columnFirst:
		return c.scene.CellNumbered(pair), Headed
	}
	return c.scene.CellWritten(pair), Pairs
}

func (c *collector) noteColumn(name string) {
	const most = 12
	if len(c.Columns) < most && !slices.Contains(c.Columns, name) {
		c.Columns = append(c.Columns, name)
	}
}

func (c *collector) addCost(cost Cost) {
	const most = 100
	if len(c.Costs) < most {
		c.Costs = append(c.Costs, cost)
	}
}

// dropCostsInside takes back those that turn out to stand between two steps of a list.
func (c *collector) dropCostsInside(l *List, line int32) {
	if l.sure > 0 {
		c.Costs = slices.DeleteFunc(c.Costs, func(cost Cost) bool { return cost.Line > l.steps[len(l.steps)-1].Line && cost.Line < line })
	}
}
