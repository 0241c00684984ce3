package draw

import (
	"math"
	"slices"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// rows are the heights in a tile, as shares of it, and the letterings of what stands at them.
type rows struct {
	top, middle, bottom float64
	f, scores           lettering
}

func (d *Diagram) holdsParentArrows() bool { return !d.fit.holdsNames && d.tile.Y >= 40 }

func (d *Diagram) hasRoomForScores() bool {
	return d.space != nil && (d.tile.Y >= smallestTileOfRows || !d.fit.holdsNames && d.tile.Y >= 22)
}

// rowsFor chooses letterings that fit every entry. A small tile has only f, and a smaller one no score.
func (d *graphDrawing) rowsFor(entries []timeline.State) rows {
	var f, g, h float64
	var topDecimals, bottomDecimals int
	for _, e := range entries {
		f, g, h = max(f, e.F), max(g, e.G), max(h, e.H)
		if e.F != math.Trunc(e.F) {
			topDecimals = 2
		}
		if e.G != math.Trunc(e.G) || e.H != math.Trunc(e.H) {
			bottomDecimals = 2
		}
	}
	side, r := d.tile.Y, rows{top: 0.2, middle: 0.5, bottom: 0.81}
	fShare, scoreShare, smallestWithF := 0.26, 0.23, 21.0
	if !d.fit.holdsNames {
		r.top, r.middle, r.bottom = 0.26, 0.53, 0.78
		fShare, scoreShare, smallestWithF = 0.35, 0.28, smallestNamedTile
	}
	if side >= smallestWithF {
		r.f = fitLettering(d.Canvas, Bold, min(max(side*fShare, 9), 20), d.tile.X*0.86, topDecimals, f)
	}
	if d.hasRoomForScores() {
		r.scores = fitLettering(d.Canvas, Regular, min(max(side*scoreShare, 8.5), 16), d.tile.X*0.88-3, bottomDecimals, g, h)
	}
	switch {
	case r.scores.size > 0 || r.f.size == 0:
	case d.fit.holdsNames:
		r.top, r.middle = 0.28, 0.7
	default:
		r.top = 0.5
	}
	return r
}

// entryOf has the h of the table, whether or not the node is reached and the search uses it.
func (d *graphDrawing) entryOf(n world.Node) timeline.State {
	e, reached := d.Best(n)
	if !reached {
		e.ID = -1
	}
	e.Node, e.H = n, d.graph.Nodes()[n].H.Float()
	if d.Overlay == ErrorOverlay {
		guess, truth := d.guessAndTruth(n)
		if !math.IsInf(truth, 1) {
			e.F, e.G = guess, truth
		}
	}
	return e
}

func (d *graphDrawing) tiles() {
	entries := d.board.entries[:0]
	if d.space != nil {
		for _, n := range d.Nodes {
			entries = append(entries, d.entryOf(n))
		}
	}
	d.board.entries = entries
	r := d.rowsFor(entries)
	for i, n := range d.Nodes {
		colour, hasOne := d.fixed[n]
		if !hasOne {
			colour, hasOne = d.statusColour(i)
		}
		rim := Mix(colour, Ink, 0.28)
		if !hasOne {
			colour, rim = White, edgeColour
		}
		box := d.tileOf(n)
		if d.space == nil {
			d.Fill(Around(box.Centre(), max(box.W, 3)+1, max(box.H, 3)+1), rim)
			d.Fill(Around(box.Centre(), max(box.W, 3)-1, max(box.H, 3)-1), colour)
			continue
		}
		d.Round(box, d.Radius(), colour)
		if colour == GoalColour && n == d.Run.Start {
			d.Outline(box, d.Radius(), 3, StartColour)
		}
		d.Outline(box, d.Radius(), 1, rim)
		ink := Ink
		if colour == GoalColour || colour == PathColour {
			ink = White
		}
		d.inTile(&entries[i], r, ink)
		if name, isBeside := d.Names[n]; isBeside {
			d.Round(name.Box, 4, FloorColour)
			d.Text(name.Text, name.Box.Centre(), Style{Bold, name.Size, Ink}, Centre)
		}
	}
}

func (d *graphDrawing) inTile(e *timeline.State, r rows, ink Colour) {
	n, box := e.Node, d.tileOf(e.Node)
	at := func(x, y float64) Vec { return Vec{box.X + x*box.W, box.Y + y*box.H} }
	write := func(score float64, l lettering, place Vec, align Align, ink Colour) {
		if l.size > 0 {
			d.Text(words.Round(score, l.decimals), place, Style{l.font, l.size, ink}, align)
		}
	}
	unscored := slices.IndexFunc(d.Unscored, func(u world.Entry) bool { return u.Node == n })
	isScored, inset := e.ID >= 0 && unscored < 0, min(0.12, (1-r.scores.width/box.W)/3.4)
	switch {
	case d.Overlay == ErrorOverlay:
		if !math.IsNaN(d.value(n)) {
			write(e.F, r.f, at(0.5, r.top), Centre, ink)
			write(e.G, r.scores, at(0.5, r.bottom), Centre, ink)
		}
	case unscored == 0:
		d.Disc(at(0.5, r.top), box.H*0.19, PathColour)
		d.Text("?", at(0.5, r.top), Style{Bold, box.H * 0.3, White}, Centre)
	case isScored:
		if !d.HideF {
			write(e.F, r.f, at(0.5, r.top), Centre, ink)
		}
		write(e.G, r.scores, at(inset, r.bottom), Left, ink)
	}
	if hasH := d.graph.Nodes()[n].HasH; d.Overlay != ErrorOverlay && (hasH || d.usesH()) {
		hInk := ink
		if !d.usesH() || !hasH && !isScored { // it does not count, or is only assumed
			hInk = Faded(ink, 0.4)
		}
		write(e.H, r.scores, at(1-inset, r.bottom), Right, hInk)
	}
	d.middleRow(e, at(0.5, r.middle), r, ink)
}

// middleRow has the name or else the arrow to the parent, and beside that the sign of the start or of a goal.
func (d *graphDrawing) middleRow(e *timeline.State, middle Vec, r rows, ink Colour) {
	n, mark := e.Node, d.tile.Y*0.21
	aside, isBare := 0.0, e.ID < 0 && d.Overlay != ErrorOverlay
	switch size := d.NameSize(d.Canvas, n); {
	case size > 0:
		style := Style{Bold, size, ink}
		d.Text(d.graph.Name(n), middle, style, Centre)
		aside = d.Width(d.graph.Name(n), style)/2 + mark*0.75
	case isBare:
		middle.Y, mark = middle.Y-d.tile.Y*0.12, mark*1.7
	case !d.holdsParentArrows() || d.Overlay == ErrorOverlay:
		middle.Y, aside = d.tileOf(n).Y+d.tile.Y*r.top, r.f.width/2+mark*0.75
	case e.ID >= 0 && e.ParentID >= 0:
		d.turnedIcon(ArrowIcon, middle, mark*0.9, d.centre(e.Parent).minus(d.centre(n)).angle(), Faded(ink, 0.55))
		aside = max(mark*1.45, min(r.f.width/2+mark*0.6, d.tile.X/2-mark*0.7))
	}
	if aside+mark*0.4 > d.tile.X/2 {
		return
	}
	if n == d.Run.Start {
		d.Disc(Vec{middle.X - aside, middle.Y}, mark*0.42, ink)
	}
	if d.fixed[n] == GoalColour {
		d.Icon(FlagIcon, Vec{middle.X + aside, middle.Y}, mark*1.25, ink)
	}
}
