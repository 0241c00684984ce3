package panel

import (
	"cmp"
	"fmt"
	"slices"

	"astarlab/internal/draw"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// openSetCache spares sorting the open set in frames that show the same moment.
type openSetCache struct {
	run        *timeline.Run
	generation int
	moment     timeline.Moment
	ids        []int
	count      int // of all, where the ids are only the first
}

func (c *openSetCache) at(run *timeline.Run, m timeline.Moment) []int {
	m.Traced = 0
	if c.run != run || c.generation != run.Generation() || c.moment != m {
		*c = openSetCache{run, run.Generation(), m, run.AppendOpenIDs(c.ids[:0], m), run.OpenCount(m)}
	}
	return c.ids
}

// openSetPane lists the open set in the order in which it will come out.
func (p *Side) openSetPane(r draw.Rect) {
	u, run := &p.UI, p.App.Run()
	ids := p.openSet.at(run, p.Step.Moment)
	order := "in the order it will come out"
	if len(ids) < p.openSet.count {
		order = cmp.Or(words.If(len(ids) > 0, "of which the next to come out are"), "too many to list")
	}
	if p.HidesAnswers() {
		order, ids = cmp.Or(words.If(p.OnGraph(), "by name"), "in reading order"), slices.SortedFunc(slices.Values(ids), func(first, second int) int {
			a, b := run.Entry(first), run.Entry(second)
			return cmp.Or(int(a.Node-b.Node), int(a.Heading)-int(b.Heading), cmp.Compare(b.G, a.G))
		})
	}
	u.Label(explain.Entries(run, p.openSet.count)+", "+order, r.CutTop(listRow-2).Inset(cardPadding, 0), u.Theme.Note(), draw.Left)
	note := u.Theme.Note()
	p.openSetRow(r.CutTop(listRow), [5]string{p.Noun(), "f", "g", "h", ""}, note, note)
	r.CutBottom(6)

	firstNew := p.Step.Moment.Pushes
	if p.Step.Number > 0 && p.Step.Number <= run.Expansions() {
		firstNew = run.At(p.Step.Number - 1).Pushes
	}
	follow := 0
	if p.Step.Line == algorithm.LinePush && !p.Step.Whole {
		follow = slices.Index(ids, p.Step.Moment.Pushes-1)
	}
	u.List("Open set", r, listRow, len(ids), follow, func(i int, row draw.Rect) {
		n, remark := run.Entry(ids[i]), ""
		if n.ID >= firstNew {
			remark = "new"
			u.Round(row.Inset(5, 0.5), 3, draw.Faded(u.Theme.Score, 0.13))
		}
		if i == 0 && p.Step.Number < run.Expansions() && !p.HidesAnswers() {
			remark = "next"
		}
		if u.Hovers(row) {
			p.pointed = n.Node
			u.Outline(row.Inset(5, 0), 3, 1.5, draw.Mix(draw.GoalColour, draw.White, 0.3))
		}
		cells := [5]string{shortName(run, n), words.Number(n.F), words.Number(n.G), words.Number(n.H), remark}
		p.openSetRow(row, cells, u.Theme.Body(), draw.Style{Font: draw.Bold, Size: 13, Colour: u.Theme.Score})
	})
}

// shortName is a node's name, with a sign of its heading or side.
func shortName(run *timeline.Run, n world.Entry) string {
	switch {
	case n.Backward:
		return run.Name(n.Node) + " back"
	case n.Heading != pathfind.NoDirection:
		return fmt.Sprint(run.Name(n.Node), " ", n.Heading)
	}
	return run.Name(n.Node)
}

func (p *Side) openSetRow(row draw.Rect, cells [5]string, style, fStyle draw.Style) {
	u := &p.UI
	row = row.Inset(cardPadding, 0)
	u.Label(cells[4], row.CutRight(32), u.Theme.Note(), draw.Right)
	column := row.W * 0.235
	u.Label(cells[3], row.CutRight(column), style, draw.Right)
	u.Label(cells[2], row.CutRight(column), style, draw.Right)
	u.Label(cells[1], row.CutRight(column), fStyle, draw.Right)
	row.W += max(0, column-u.Width(cells[1], fStyle)-6) // a name takes the room that f leaves
	u.Label(cells[0], row, style, draw.Left)
}
