package answer

import (
	"cmp"
	"math"
	"slices"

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
		if cell.Number, cell.Name = score.Number, score.Name; score.Name >= G && score.Name <= F {
			d.addScore(cell)
		}
	}
}

// flush puts the draft in its list.
func (r *reader) flush() {
	d := &r.draft
	if d.hasCell && d.role != aside && d.role != pushed {
		r.add(d)
	}
	*d = draft{scores: d.scores[:0]}
}

func (r *reader) add(d *draft) {
	l := r.listFor(d)
	l.isBackwards, l.isPromoted = l.isBackwards || d.isBackwards, l.isPromoted || d.isPromoted
	if d.step.standing == sure {
		r.dropCostsInside(l, d.step.Line)
		if l.sure, r.room = l.sure+1, r.room-1; l.Form == Pairs {
			l.Form = d.form
		}
		if l.label = cmp.Or(d.label, l.label); d.role == Order || d.role == Unlabelled && r.isOwnJSON {
			l.Role = Order
		}
		r.IsCut = r.room <= 0
	} else if r.IsCut = len(l.steps)-l.sure > 8*(l.sure+r.room); l.sure == 0 {
		l.Form = d.form
	}
	for _, score := range d.scores {
		if score.Name >= G && score.Name <= F && d.role != closed {
			r.noteColumn(score.Name.String())
		}
	}
	d.step.index, d.step.firstScore, d.step.scoreCount = int32(len(l.steps)), int32(len(l.scores)), int32(len(d.scores))
	share := float64(len(r.text)) / float64(max(1, r.at))
	l.steps, l.scores = append(grown(l.steps, 1, share), d.step), append(grown(l.scores, len(d.scores), share), d.scores...)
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
func (r *reader) listFor(d *draft) *List {
	role := d.role
	if role == Order {
		role = Unlabelled // until a label says so
	}
	l := r.lists[role]
	if l != nil && l.sure > 0 && d.step.standing == sure && d.step.Cell() == l.steps[slices.IndexFunc(l.steps, isSure)].Cell() {
		isWhole := l.steps[len(l.steps)-1].Cell() == r.scene.Goal && r.scene.Goal != r.scene.Start
		switch {
		case role != Unlabelled && d.label != "" && (!isWhole || role == closed): // it is printed again as it grows
			r.room, l.steps, l.scores, l.sure = r.room+l.sure, l.steps[:0], l.scores[:0], 0
		case isWhole || d.label != "" && d.label != l.label && l.sure > 1 && r.scene.Options.TurnCost == 0:
			if role == Path {
				l.Role = Unlabelled // its label may have been a title
			}
			l = nil
		}
	}
	if l == nil {
		l = r.newList(role, Pairs)
		r.lists[role] = l
	}
	return l
}

func (r *reader) newList(role Role, form Form) *List {
	const most = 20
	l := &List{Role: role, Form: form, ends: [2]pathfind.Point{r.scene.Start, r.scene.Goal}}
	if r.Lists = append(r.Lists, l); len(r.Lists) > most {
		r.fail(r.lineNumber, errTooManyLists)
	}
	return l
}

func isSure(s Step) bool { return s.standing == sure }

// keepWhatIsStated drops the lists that are only remarks, unless there is nothing else.
func (r *reader) keepWhatIsStated() {
	if drawn := r.drawing.steps; len(drawn) > 0 && (!r.drawing.isBare || !r.NoPath && len(r.sureLists()) == 0) {
		l := r.newList(Path, Drawn)
		l.steps, l.sure = drawn, len(drawn)
	}
	all, kept := r.Lists, r.sureLists()
	has := func(isPath bool) bool {
		return slices.ContainsFunc(kept, func(l *List) bool { return (l.Role == Path) == isPath })
	}
	for _, l := range all {
		cells := slices.DeleteFunc(slices.Clone(l.steps[:min(len(l.steps), 100)]), func(s Step) bool { return s.standing == hole })
		hasStart := slices.ContainsFunc(cells, func(s Step) bool { return s.Cell() == r.scene.Start && s.standing != namedEnd })
		named := len(slices.DeleteFunc(slices.Clone(cells), func(s Step) bool { return s.standing != namedEnd }))
		isAlone := len(kept) == 0 && !r.NoPath
		switch {
		case slices.Contains(kept, l) || has(l.Role == Path):
		case l.Form == Directions && len(kept) > 0 && l.steps[len(l.steps)-1].Cell() != r.scene.Goal:
		case len(cells) == 0 && len(l.steps) > 0 && isAlone:
			kept = append(kept, l) // so that its holes are told of
		case l.sure > 0, len(cells) > 2 && len(cells) > named+1 && (hasStart || cells[0].Cell() == r.scene.Start || isAlone), hasStart && isAlone:
			kept = append(kept, l)
		}
	}
	for _, l := range kept {
		if l.Role == closed {
			l.Role, l.IsLoose = Order, true
		}
	}
	r.Lists = kept
}

func (r *reader) sureLists() []*List {
	return slices.DeleteFunc(slices.Clone(r.Lists), func(l *List) bool {
		return l.sure == 0 || l.Role == closed || l.isPromoted && l != r.Lists[0] && l.steps[len(l.steps)-1].Cell() != r.scene.Goal
	})
}
