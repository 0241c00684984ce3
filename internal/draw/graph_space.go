package draw

import (
	"iter"

	"astarlab/internal/world"
)

// space remembers what is drawn where, in buckets, so that a free place is quick to find.
type space struct {
	bounds        Rect
	columns, rows int
	boxes         [][]box
	pieces        [][]piece
}

// box is the tile of a node, or with world.Nowhere a label or an arrowhead.
type box struct {
	Rect
	node world.Node
}

// piece is a straight part of a link.
type piece struct {
	a, b Vec
	link int
}

const (
	bucketSide = 64
	noLink     = -1
)

func newSpace(area Rect) *space {
	s := &space{bounds: area.Inset(-offstage, -offstage)}
	s.columns, s.rows = int(s.bounds.W/bucketSide)+1, int(s.bounds.H/bucketSide)+1
	s.boxes, s.pieces = make([][]box, s.columns*s.rows), make([][]piece, s.columns*s.rows)
	return s
}

// buckets yields those that a rectangle touches, with their squares.
func (s *space) buckets(r Rect) iter.Seq2[int, Rect] {
	index := func(offset float64, count int) int { return int(min(max(offset/bucketSide, 0), float64(count-1))) }
	return func(yield func(int, Rect) bool) {
		for y := index(r.Y-s.bounds.Y, s.rows); y <= index(r.Bottom()-s.bounds.Y, s.rows); y++ {
			for x := index(r.X-s.bounds.X, s.columns); x <= index(r.Right()-s.bounds.X, s.columns); x++ {
				if !yield(y*s.columns+x, Rect{s.bounds.X + float64(x)*bucketSide, s.bounds.Y + float64(y)*bucketSide, bucketSide, bucketSide}) {
					return
				}
			}
		}
	}
}

func (s *space) addBox(r Rect, node world.Node) {
	for i := range s.buckets(r) {
		s.boxes[i] = append(s.boxes[i], box{r, node})
	}
}

func (s *space) addLine(line curve, link int) {
	for k, a := range line[:len(line)-1] {
		for i, square := range s.buckets(spanning(a, line[k+1])) {
			if square.Inset(-1, -1).isCrossedBy(a, line[k+1]) {
				s.pieces[i] = append(s.pieces[i], piece{a, line[k+1], link})
			}
		}
	}
}

// isTaken reports whether any box reaches into r.
func (s *space) isTaken(r Rect) bool {
	for i := range s.buckets(r) {
		for _, b := range s.boxes[i] {
			if b.overlaps(r) {
				return true
			}
		}
	}
	return false
}

// hasOtherTile reports whether the tile of any node but one reaches into r.
func (s *space) hasOtherTile(r Rect, own world.Node) bool {
	for i := range s.buckets(r) {
		for _, b := range s.boxes[i] {
			if b.node != own && b.node != world.Nowhere && b.overlaps(r) {
				return true
			}
		}
	}
	return false
}

// isCrossed reports whether any link but one runs through r.
func (s *space) isCrossed(r Rect, own int) bool {
	for i := range s.buckets(r) {
		for _, p := range s.pieces[i] {
			if p.link != own && r.isCrossedBy(p.a, p.b) {
				return true
			}
		}
	}
	return false
}

// isBlocked reports whether a line comes within a margin of any tile but those of its own ends.
func (s *space) isBlocked(line curve, margin float64, from, to world.Node) bool {
	for k, a := range line[:len(line)-1] {
		for i := range s.buckets(spanning(a, line[k+1]).Inset(-margin, -margin)) {
			for _, b := range s.boxes[i] {
				if b.node != from && b.node != to && b.node != world.Nowhere && b.Inset(-margin, -margin).isCrossedBy(a, line[k+1]) {
					return true
				}
			}
		}
	}
	return false
}
