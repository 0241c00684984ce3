package scene

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/world"
	"astarlab/pathfind"
)

// MaxGoals is the most that a grid has, since h is worked out for each.
const MaxGoals = 1000

// Place is a start or a goal as it is given: a cell, or the name of a node. Only the scene tells which.
type Place struct {
	text   string
	isCell bool // so JSON has it as [x, y]
}

// PlaceOf is that of a cell.
func PlaceOf(cell pathfind.Point) Place { return Place{fmt.Sprintf("[%d,%d]", cell.X, cell.Y), true} }

// Place is that of a node: its cell, or its name.
func (s Scene) Place(n world.Node) Place {
	if s.Graph != nil {
		return Place{text: s.Graph.Name(n)}
	}
	return PlaceOf(s.Cell(n))
}

// UnmarshalText takes any text.
func (p *Place) UnmarshalText(text []byte) error {
	*p = Place{text: string(text)}
	return nil
}

// MarshalJSON writes [x,y], or a name.
func (p Place) MarshalJSON() ([]byte, error) {
	if p.isCell {
		return []byte(p.text), nil
	}
	return json.Marshal(p.text)
}

// UnmarshalJSON reads a string, or else takes the value as it stands.
func (p *Place) UnmarshalJSON(data []byte) error {
	*p = Place{text: strings.Join(strings.Fields(strings.ReplaceAll(string(data), `"`, "")), " ")}
	if data[0] == '"' {
		return json.Unmarshal(data, &p.text)
	}
	return nil
}

// Goals returns those of a grid.
func (s Scene) Goals() []pathfind.Point {
	if s.Goal == Nowhere {
		return nil
	}
	return append([]pathfind.Point{s.Goal}, s.OtherGoals...)
}

// IsGoal reports whether a cell is one.
func (s Scene) IsGoal(cell pathfind.Point) bool {
	return cell == s.Goal || slices.Contains(s.OtherGoals, cell)
}

// ends are the settings from, to and or.
type ends struct {
	t *Settings
	s *Scene
}

func (e ends) from() Value {
	return Value{tie: tie{
		apply: func() error { return e.set("from", e.t.From, e.setStart) },
		store: func() { e.t.From, _ = e.places() },
	}}
}

// to replaces all the goals.
func (e ends) to() Value {
	return Value{tie: tie{
		apply: func() error {
			return e.set("to", e.t.To, func(p Place) error { return e.addGoal(p, false) })
		},
		store: func() {
			if _, goals := e.places(); len(goals) > 0 {
				e.t.To = &goals[0]
			}
		},
	}}
}

func (e ends) or() Value {
	return Value{tie: tie{
		apply: func() (err error) {
			for i := 0; i < len(e.t.Or) && err == nil; i++ {
				err = e.set("or", &e.t.Or[i], func(p Place) error { return e.addGoal(p, true) })
			}
			return err
		},
		store: func() {
			if _, goals := e.places(); len(goals) > 1 {
				e.t.Or = goals[1:]
			}
		},
	}}
}

func (ends) set(flag string, given *Place, set func(Place) error) error {
	if given == nil {
		return nil
	}
	err := set(*given)
	if err != nil {
		return &pathfind.OptionError{Option: flag, Reason: err.Error()}
	}
	return nil
}

func (e ends) places() (start *Place, goals []Place) {
	if g := e.s.Graph; g != nil {
		for _, name := range g.Names(g.Goals()) {
			goals = append(goals, Place{text: name})
		}
		if g.Start() != world.Nowhere {
			start = &Place{text: g.Name(g.Start())}
		}
		return start, goals
	}
	for _, cell := range e.s.Goals() {
		goals = append(goals, PlaceOf(cell))
	}
	if e.s.Start != Nowhere {
		start = new(PlaceOf(e.s.Start))
	}
	return start, goals
}

func (e ends) setStart(p Place) (err error) {
	g := e.s.Graph
	if g == nil {
		e.s.Start, err = e.s.cellAt(p)
		return err
	}
	_, err = g.Find(p.text)
	if err == nil {
		e.s.Graph, err = g.WithEnds(p.text, g.Names(g.Goals()))
	}
	return err
}

func (e ends) addGoal(p Place, keepsOthers bool) (err error) {
	if g := e.s.Graph; g != nil {
		goals := []string{p.text}
		if keepsOthers {
			goals = append(g.Names(g.Goals()), p.text)
		}
		_, err = g.Find(p.text)
		if err == nil {
			e.s.Graph, err = g.WithEnds(g.Name(g.Start()), goals)
		}
		return err
	}
	switch cell, err := e.s.cellAt(p); {
	case err != nil:
		return err
	case !keepsOthers || e.s.Goal == Nowhere:
		e.s.Goal, e.s.OtherGoals = cell, nil
	case e.s.IsGoal(cell):
	case len(e.s.Goals()) == MaxGoals:
		return fmt.Errorf("the limit of a grid is %d goals", MaxGoals)
	default:
		e.s.OtherGoals = append(slices.Clip(e.s.OtherGoals), cell)
	}
	return nil
}

// cellAt reads a place as x,y.
func (s Scene) cellAt(p Place) (pathfind.Point, error) {
	var pair Pair
	err := pair.UnmarshalText([]byte(p.text))
	if cell := pathfind.Point(pair); err != nil || s.Grid.Contains(cell) {
		return cell, err
	}
	first := pathfind.Point{X: s.First, Y: s.First}
	last := s.ordered(pathfind.Point{X: s.First + s.Grid.Width() - 1, Y: s.First + s.Grid.Height() - 1})
	return Nowhere, fmt.Errorf("%s is off the map, which runs from %v to %v", s.Name(pathfind.Point(pair)), first, last)
}

// untyped turns a cell in the person's own convention into x,y. What is none is left for Apply to refuse.
func (s Scene) untyped(p Place) Place {
	var pair Pair
	if s.Graph != nil || pair.UnmarshalText([]byte(p.text)) != nil {
		return p
	}
	return PlaceOf(s.CellWritten(pathfind.Point(pair)))
}
