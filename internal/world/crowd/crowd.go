package crowd

import (
	"math"
	"math/rand/v2"
	"slices"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// MaxSize is as many as can be told apart on a screen.
const MaxSize = 5000

// Member is on a move from one cell to the next, or stands while both are the same.
type Member struct {
	From, To pathfind.Point
	Gone     float64 // the share of that move
	Facing   float64 // radians, clockwise from right
	Walked   float64 // cells

	haste          float64 // so that they do not march in step
	asideX, asideY float64 // nor hide each other
}

// Place is in cells. Whole numbers are their centres.
func (m *Member) Place() (x, y float64) {
	return float64(m.From.X) + float64(m.To.X-m.From.X)*m.Gone + m.asideX, float64(m.From.Y) + float64(m.To.Y-m.From.Y)*m.Gone + m.asideY
}

// Cell is the one that it is in.
func (m *Member) Cell() pathfind.Point {
	if m.Gone < 0.5 {
		return m.From
	}
	return m.To
}

// Crowd walks to the goals. Its members may overlap, and one that arrives, or is built over, begins again somewhere else.
type Crowd struct {
	Members  []Member
	Arrivals int
	Waiting  int // the members that have no way to a goal

	random *rand.Rand
}

// Resize adds members, or takes some away. It reports whether it did.
func (c *Crowd) Resize(size int, s *scene.Scene, field *pathfind.Field) bool {
	if c.random == nil {
		c.random = rand.New(rand.NewPCG(1, 1))
	}
	before := len(c.Members)
	for c.Members = c.Members[:min(size, before)]; len(c.Members) < size; {
		c.Members = append(c.Members, c.newMember(s, field))
	}
	return size != before
}

// newMember stands on a random cell that has a way to a goal or, if those are too few to be found, on one that fits it.
func (c *Crowd) newMember(s *scene.Scene, field *pathfind.Field) Member {
	const tries, mostAside = 200, 0.2
	at, fits := s.Start, false
	for range tries {
		cell := pathfind.Point{X: c.random.IntN(s.Grid.Width()), Y: c.random.IntN(s.Grid.Height())}
		_, hasNext := field.Next(cell)
		if (hasNext || !fits) && s.Fits(cell) && !s.IsGoal(cell) {
			if at, fits = cell, true; hasNext {
				break
			}
		}
	}
	around := func(most float64) float64 { return most * (2*c.random.Float64() - 1) }
	return Member{From: at, To: at, Facing: around(math.Pi), haste: 1 + around(0.2), asideX: around(mostAside), asideY: around(mostAside)}
}

// Avoid answers an edit: a member that is built over leaves, for Resize to replace, and one whose move is blocked turns round.
func (c *Crowd) Avoid(s *scene.Scene) {
	c.Members = slices.DeleteFunc(c.Members, func(m Member) bool { return !s.Fits(m.Cell()) })
	for i := range c.Members {
		if m := &c.Members[i]; m.Cell() != m.To && !s.Fits(m.To) {
			m.From, m.To, m.Gone, m.Facing = m.To, m.From, 1-m.Gone, m.Facing+math.Pi
		}
	}
}

// Walk lets each member go about so many cells of plain floor.
func (c *Crowd) Walk(cells float64, s *scene.Scene, field *pathfind.Field) {
	c.Waiting = 0
	for i := range c.Members {
		m := &c.Members[i]
		switch hasWay := m.walk(cells*m.haste, s, field); {
		case hasWay:
		case s.IsGoal(m.To):
			if m.Walked > 0 { // else there may be nowhere but the goal to begin
				c.Arrivals++
			}
			*m = c.newMember(s, field)
		default:
			c.Waiting++
		}
	}
}

// walk reports false if it ends on a cell that has no next step.
func (m *Member) walk(cells float64, s *scene.Scene, field *pathfind.Field) bool {
	for {
		if m.From == m.To {
			next, hasNext := field.Next(m.From)
			if !hasNext {
				return false
			}
			m.To, m.Facing = next, math.Atan2(float64(next.Y-m.From.Y), float64(next.X-m.From.X))
		}
		length, ease := math.Hypot(float64(m.To.X-m.From.X), float64(m.To.Y-m.From.Y)), s.Ease(m.To)
		left := (1 - m.Gone) * length
		if stride := cells * ease; stride < left {
			m.Gone, m.Walked = m.Gone+stride/length, m.Walked+stride
			return true
		}
		m.From, m.Gone, m.Walked, cells = m.To, 0, m.Walked+left, cells-left/ease
	}
}
