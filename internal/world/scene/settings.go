package scene

import (
	"fmt"
	"slices"

	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// Settings are the flags of a command, and the keys of a saved scene. A nil field is not set.
type Settings struct {
	From       *Pair               `json:"from,omitempty" placeholder:"X,Y" help:"The start, if the file marks none or another."`
	To         *Pair               `json:"to,omitempty" placeholder:"X,Y" help:"The goal."`
	Algo       *pathfind.Algorithm `json:"algo,omitempty" placeholder:"NAME" help:"astar (default), dijkstra, bfs, greedy, bidirectional, jps or theta."`
	Moves      *pathfind.Moves     `json:"moves,omitempty" placeholder:"KIND" help:"4, 8 (a diagonal is √2) or 8-unit (it is 1). The default is 4, but 8 for Moving AI maps, jps and theta."`
	Corners    *pathfind.Corners   `json:"corners,omitempty" placeholder:"RULE" help:"Walls that a diagonal may pass: never (default), one or always."`
	Heuristic  *pathfind.Heuristic `json:"heuristic,omitempty" placeholder:"NAME" help:"auto (default), manhattan, euclidean, chebyshev, octile or zero."`
	Weight     *float64            `json:"weight,omitempty" placeholder:"W" help:"f = g + W·h, from 0 to 100. The default is 1."`
	Dynamic    *bool               `json:"dynamic,omitempty" negatable:"" help:"Let the weight fall to 1 along the way."`
	Reopen     *bool               `json:"reopen,omitempty" negatable:"" help:"Open a closed cell again when a cheaper way to it turns up."`
	Ties       *pathfind.Ties      `json:"ties,omitempty" placeholder:"RULE" help:"Among equal f: low-h (default), fifo, lifo or reading."`
	TurnCost   *float64            `json:"turn-cost,omitempty" placeholder:"COST" help:"Added at each change of direction, up to 10,000."`
	Nearest    *bool               `json:"nearest,omitempty" negatable:"" help:"If there is no path, go to the reachable cell nearest to the goal."`
	StopAtPush *bool               `json:"stop-at-push,omitempty" negatable:"" help:"The classic mistake: stop when the goal is opened."`
	Coords     *Coords             `json:"coords,omitempty" placeholder:"ORDER" help:"How cells are typed and shown: x-y (default), row-col, or x-y-up, whose y counts from the bottom."`
	First      *int                `json:"first,omitempty" placeholder:"N" help:"The number of the first row and column: 0 (default) or 1."`
	Order      *Order              `json:"order,omitempty" placeholder:"S,N,E,W" help:"The order of the neighbours. The default is S,N,E,W,SE,SW,NE,NW."`
	Lengths    *Lengths            `json:"lengths,omitempty" placeholder:"10,14" help:"The lengths of a straight move and of a diagonal."`
}

// Apply returns the scene with each setting that is set. From and To are x,y.
func (t Settings) Apply(s Scene) (Scene, error) {
	o := &s.Options
	take(&s.Start, (*pathfind.Point)(t.From))
	take(&s.Goal, (*pathfind.Point)(t.To))
	take(&o.Algorithm, t.Algo)
	take(&o.Moves, t.Moves)
	take(&o.Corners, t.Corners)
	take(&o.Heuristic, t.Heuristic)
	take(&o.Dynamic, t.Dynamic)
	take(&o.Reopen, t.Reopen)
	take(&o.Ties, t.Ties)
	take(&o.TurnCost, t.TurnCost)
	take(&o.Nearest, t.Nearest)
	take(&o.StopAtPush, t.StopAtPush)
	take(&s.Coords, t.Coords)
	take(&s.First, t.First)
	take(&o.Order, (*[]pathfind.Direction)(t.Order))
	take(&o.Lengths, (*pathfind.Lengths)(t.Lengths))
	if t.Weight != nil {
		o.Weight = t.Weight
	}
	switch {
	case s.First != 0 && s.First != 1:
		return s, &pathfind.OptionError{Option: "first", Reason: fmt.Sprintf("rows and columns count from 0 or from 1, not from %d", s.First)}
	case t.From != nil && !s.Grid.Contains(s.Start):
		return s, s.offMap("from", s.Start)
	case t.To != nil && !s.Grid.Contains(s.Goal):
		return s, s.offMap("to", s.Goal)
	}
	return s, nil
}

// ApplyTyped is Apply for flags, whose From and To are in the person's own convention.
// They change every board of a comparison, and Algo leaves only one.
func (t Settings) ApplyTyped(s Scene) (Scene, error) {
	take(&s.Coords, t.Coords)
	take(&s.First, t.First)
	for _, pair := range []**Pair{&t.From, &t.To} {
		if *pair != nil {
			*pair = new(Pair(s.CellWritten(pathfind.Point(**pair))))
		}
	}
	s.Rivals = slices.Clone(s.Rivals)
	for i, options := range s.Rivals {
		rival, _ := t.Apply(s.WithBoards(options)) // the first board has the same error
		s.Rivals[i] = rival.Options
	}
	if t.Algo != nil {
		s.Rivals = nil
	}
	return t.Apply(s)
}

func take[T any](into, from *T) {
	if from != nil {
		*into = *from
	}
}

func (s Scene) offMap(setting string, cell pathfind.Point) error {
	first := pathfind.Point{X: s.First, Y: s.First}
	last := s.ordered(pathfind.Point{X: s.First + s.Grid.Width() - 1, Y: s.First + s.Grid.Height() - 1})
	return &pathfind.OptionError{Option: setting, Reason: fmt.Sprintf("%s is off the map, which runs from %v to %v", s.Name(cell), first, last)}
}

// Settings returns every setting of the scene, so that applying them to its grid gives it back.
func (s Scene) Settings() Settings {
	o := s.Options
	t := Settings{
		Algo: &o.Algorithm, Moves: &o.Moves, Corners: &o.Corners, Heuristic: &o.Heuristic, Weight: new(algorithm.Weight(o)),
		Dynamic: &o.Dynamic, Reopen: &o.Reopen, Ties: &o.Ties, TurnCost: &o.TurnCost, Nearest: &o.Nearest,
		StopAtPush: &o.StopAtPush, Coords: &s.Coords, First: &s.First, Order: new(Order(o.Order)), Lengths: new(Lengths(o.Lengths)),
	}
	if s.Start != Nowhere {
		t.From = new(Pair(s.Start))
	}
	if s.Goal != Nowhere {
		t.To = new(Pair(s.Goal))
	}
	return t
}
