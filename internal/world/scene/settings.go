package scene

import (
	"encoding"

	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/formula"
	"astarlab/pathfind"
)

// Settings are the flags of a command, and the keys of a saved scene. A nil field is not set. describe says all else of each.
type Settings struct {
	From         *Place              `json:"from,omitempty"`
	To           *Place              `json:"to,omitempty"`
	Or           []Place             `json:"or,omitempty" sep:"none"`
	Algo         *pathfind.Algorithm `json:"algo,omitempty"`
	Moves        *pathfind.Moves     `json:"moves,omitempty"`
	Corners      *pathfind.Corners   `json:"corners,omitempty"`
	Heuristic    *pathfind.Heuristic `json:"heuristic,omitempty"`
	Formula      *string             `json:"formula,omitempty"`
	Weight       *float64            `json:"weight,omitempty"`
	Dynamic      *bool               `json:"dynamic,omitempty" negatable:""`
	Prune        *bool               `json:"prune,omitempty" negatable:""`
	Reopen       *bool               `json:"reopen,omitempty" negatable:""`
	Ties         *pathfind.Ties      `json:"ties,omitempty"`
	TurnCost     *float64            `json:"turn-cost,omitempty"`
	Nearest      *bool               `json:"nearest,omitempty" negatable:""`
	StopAtPush   *bool               `json:"stop-at-push,omitempty" negatable:""`
	Tree         *bool               `json:"tree,omitempty" negatable:""`
	GiveUp       *int                `json:"give-up,omitempty"`
	Coords       *Coords             `json:"coords,omitempty"`
	First        *int                `json:"first,omitempty"`
	Order        *Order              `json:"order,omitempty"`
	Lengths      *Lengths            `json:"lengths,omitempty"`
	Costs        *Costs              `json:"costs,omitempty"`
	Unit         *int                `json:"unit,omitempty"`
	Smooth       *bool               `json:"smooth,omitempty" negatable:""`
	TerrainNames *TerrainNames       `json:"terrain-names,omitempty"`
}

// describe lists the settings in the order in which the window shows them, each tied to its field of t and its place in s.
func describe(t *Settings, s *Scene) []Setting {
	o, ends := &s.Options, ends{t, s}
	noun := "node"
	if s.Grid != nil { // the help of the flags has no map, and is for both
		noun = "cell"
	}
	return []Setting{
		{Flag: "from", Placeholder: "X,Y|NAME", Help: "The start, if the file marks none or another: a cell, or the name of a node.", Value: ends.from()},
		{Flag: "to", Placeholder: "X,Y|NAME", Help: "The goal, in place of all that the file marks.", Value: ends.to()},
		{Flag: "or", Since: 2, Placeholder: "X,Y|NAME", Help: "Another goal. May be repeated. The search ends at the first that is taken out.", Value: ends.or()},
		{
			Flag: "algo", Placeholder: "NAME", Help: listed(algorithm.Algorithms) + " ucs is dijkstra.",
			Group: Main, Caption: "Algorithm", Tip: "How the next " + noun + " is chosen.", Value: menu(&t.Algo, &o.Algorithm, algorithm.Algorithms).without(s.isForOtherWorld("algo")),
		},
		{
			Flag: "heuristic", Placeholder: "NAME", Help: listed(algorithm.Heuristics) + " On a graph, auto is its table of h.",
			Group: Main, Caption: "Heuristic", Tip: "h: the guess at the cost from a " + noun + " to the goal.", Value: heuristic(&t.Heuristic, s),
		},
		{
			Flag: "moves", NeedsGrid: true, Placeholder: "KIND", Help: "4, 8 (a diagonal is √2) or 8-unit (it is 1). The default is 4, but 8 for Moving AI maps, jps and theta.",
			Group: Main, Caption: "Moves", Tip: "Which neighbours a cell has.", Value: moves(&t.Moves, o),
		},
		{
			Flag: "corners", NeedsGrid: true, Placeholder: "RULE", Help: "Walls that a diagonal may pass: " + listed(algorithm.Corners),
			Group: Main, Caption: "Cut corners", Tip: "Which walls a diagonal move may pass.", Value: menu(&t.Corners, &o.Corners, algorithm.Corners),
		},
		{
			Flag: "ties", Placeholder: "RULE", Help: "Among equal f: " + listed(algorithm.Ties),
			Group: Main, Caption: "Ties", Tip: "Which of the " + noun + "s with the lowest f comes out first.", Value: ties(&t.Ties, s),
		},
		{
			Flag: "weight", Placeholder: "W", Help: "f = g + W·h, from 0 to 100. The default is 1.",
			Group: Main, Caption: "Weight", Tip: "f = g + weight·h. Above 1 the search is quicker, and the path may cost more.",
			Value: number(Slider, &t.Weight, algorithm.Weight(*o), 1, func(w float64) { o.Weight = &w }),
		},
		{
			Flag: FormulaFlag, NeedsGrid: true, Since: 2, Placeholder: "dx+dy", Help: "An h of your own, in place of --heuristic. It may hold " + formula.Vocabulary + ".",
			Group: Rare, Caption: "Formula", Tip: "Your own h, of " + formula.Vocabulary + ". dx and dy are the columns and rows to the goal.",
			Value: formulaField(&t.Formula, o),
		},
		{
			Flag: "dynamic", NeedsGrid: true, Help: "Let the weight fall to 1 along the way.", Group: Rare, Caption: "Dynamic weight",
			Tip: "Let the weight fall to 1 as the path grows: bold at first, and careful near the goal.", Value: checkbox(&t.Dynamic, &o.Dynamic, true),
		},
		{
			Flag: "reopen", Help: "Open a closed " + noun + " again when a cheaper way to it turns up.",
			Group: Rare, Caption: "Reopen closed " + noun + "s", Value: checkbox(&t.Reopen, &o.Reopen, true),
		},
		{
			Flag: "prune", NeedsGrid: true, Since: 2, Help: "For jps: pass through a jump point that only turns a diagonal into a straight line.",
			Group: Rare, Caption: "Prune jump points", Tip: "JPS passes through a jump point that only turns a diagonal into a straight line. The cost is the same.",
			Value: checkbox(&t.Prune, &o.Prune, true),
		},
		{
			Flag: "nearest", NeedsGrid: true, Help: "If there is no path, go to the reachable cell nearest to the goal.",
			Group: Rare, Caption: "Go to the nearest cell", Tip: "If there is no path, go as near to the goal as can be.", Value: checkbox(&t.Nearest, &o.Nearest, true),
		},
		{
			Flag: "stop-at-push", Help: "The classic mistake: stop when the goal is opened.", Group: Rare, Caption: "Stop at push (a mistake)",
			Tip: "Stop when the goal is opened, before a cheaper way to it can turn up.", Value: checkbox(&t.StopAtPush, &o.StopAtPush, true),
		},
		{
			Flag: "tree", Since: 2, Help: "Tree search: nothing is closed, and each path to a " + noun + " is an entry of its own.",
			Group: Rare, Caption: "Tree search", Value: checkbox(&t.Tree, &o.Tree, true),
		},
		{
			Flag: "give-up", Since: 2, Placeholder: "N", Help: "A tree search, ids and idastar stop after N expansions. The default is 1,000,000.",
			Group: Rare, Caption: "Give up after", Tip: "So many expansions end a tree search, IDS or IDA*.", Value: count(&t.GiveUp, &o.GiveUp, pathfind.DefaultGiveUp),
		},
		{
			Flag: "turn-cost", NeedsGrid: true, Placeholder: "COST", Help: "Added at each change of direction, up to 10,000.",
			Group: Rare, Caption: "Turn cost", Tip: "Added at each change of direction.",
			Value: number(Number, &t.TurnCost, o.TurnCost, 0, func(cost float64) { o.TurnCost = cost }),
		},
		{
			Flag: "coords", NeedsGrid: true, Placeholder: "ORDER", Help: "How cells are typed and shown: x-y (default), row-col, or x-y-up, whose y counts from the bottom.",
			Group: Textbook, Caption: "Cells are", Tip: "How you write a cell.", Value: menu(&t.Coords, &s.Coords, AllCoords),
		},
		{
			Flag: "first", NeedsGrid: true, Since: 2, Placeholder: "N", Help: "The number of the first row and column: 0 (default) or 1.",
			Group: Textbook, Caption: "Count from 1", Tip: "The first row and column are 1, not 0.", Value: checkbox(&t.First, &s.First, 1),
		},
		{
			Flag: "order", NeedsGrid: true, Placeholder: "S,N,E,W", Help: "The order of the neighbours. The default is S,N,E,W,SE,SW,NE,NW.",
			Group: Textbook, Caption: "Neighbours", Tip: "The order in which to try them, such as N,E,S,W. North is up.",
			Value: typed(&t.Order, (*Order)(&o.Order), "S,N,E,W,SE,…"),
		},
		{
			Flag: "lengths", NeedsGrid: true, Placeholder: "10,14", Help: "The lengths of a straight move and of a diagonal.",
			Group: Textbook, Caption: "Lengths", Tip: "Those of a straight move and of a diagonal. Empty means 1 and √2.",
			Value: typed(&t.Lengths, (*Lengths)(&o.Lengths), "such as 10,14"),
		},
		{
			Flag: "costs", NeedsGrid: true, Since: 2, Placeholder: "2=0.5,9=wall", Help: "What terrains cost the unit: 0.001 to 1,000, or wall. The others cost their digit, or what the file says.",
			Group: Game, Caption: "Costs", Tip: "What terrains cost the unit: 0.001 to 1,000, or wall. The others cost their digit.", Value: costs(&t.Costs, &o.Costs),
		},
		{
			Flag: "unit", NeedsGrid: true, Since: 2, Placeholder: "N", Help: "The unit is N cells square, up to 16, and is named by its top left cell.",
			Group: Game, Caption: "Width of the unit", Tip: "The unit is so many cells square, up to 16, and is named by its top left cell.", Value: count(&t.Unit, &o.Unit, 1),
		},
		{
			Flag: "smooth", NeedsGrid: true, Since: 2, Help: "Pull the path straight, and give the waypoints at which it then turns.",
			Group: Game, Caption: "Smooth the path", Value: checkbox(&t.Smooth, &o.Smooth, true),
		},
		{
			Flag: "terrain-names", NeedsGrid: true, Since: 2, Placeholder: "2=road,9=water", Help: "What the legend calls terrains.",
			Value: typed(&t.TerrainNames, &s.TerrainNames, ""),
		},
	}
}

// isForOtherWorld tells the choices of a menu that only a grid has, or only a graph.
func (s *Scene) isForOtherWorld(flag string) func(choice string) bool {
	return func(choice string) bool {
		if s.Graph == nil {
			return flag == "ties" && choice == pathfind.ByName.String()
		}
		var o pathfind.Options
		place := map[string]encoding.TextUnmarshaler{"algo": &o.Algorithm, "heuristic": &o.Heuristic, "ties": &o.Ties}[flag]
		return place.UnmarshalText([]byte(choice)) != nil || o.CheckForGraph() != nil
	}
}

// ties offers a search that has none the one choice that it still has on a graph: the order of the neighbours.
func ties(given **pathfind.Ties, s *Scene) Value {
	o := &s.Options
	v := menu(given, &o.Ties, algorithm.Ties).without(s.isForOtherWorld("ties"))
	if s.Graph != nil && algorithm.Of(o.Algorithm).Ignores["ties"] != "" {
		asListed := algorithm.Choice[string]{Value: v.Text, Name: "As listed", About: "neighbours are tried in the order of their edges"}
		byName := algorithm.Choice[string]{Value: pathfind.ByName.String(), Name: "Name", About: "neighbours are tried in the order of their names"}
		if o.Ties == pathfind.ByName {
			asListed.Value = v.Default
		}
		v.Choices = algorithm.Choices[string]{asListed, byName}
		v.Name = v.Choices.Of(v.Text).Name
	}
	return v
}

// heuristic names the one that auto stands for. To choose any takes a formula away.
func heuristic(given **pathfind.Heuristic, s *Scene) Value {
	o := &s.Options
	v := menu(given, &o.Heuristic, algorithm.Heuristics).without(s.isForOtherWorld("heuristic"))
	if s.Graph != nil {
		v.Choices[0].Name, v.Choices[0].About = "Table", "the h that each node is given"
		v.Name = v.Choices.Of(v.Text).Name
		return v
	}
	v.tie = tieOf(given, o.Heuristic, func(h pathfind.Heuristic) {
		o.Heuristic = h
		dropFormula(o)
	})
	choose := v.parse
	v.parse = func(text string) error {
		dropFormula(o)
		return choose(text)
	}
	if o.HeuristicFunc != nil {
		v.Name = FormulaName
	} else if o.Heuristic == pathfind.AutoHeuristic && algorithm.Ignored(*o, "heuristic") == "" {
		v.Name += ": " + algorithm.Heuristics.Of(o.Resolved().Heuristic).Name
	}
	return v
}

// moves offers those that there really are. Where the automatic choice gives the same, it is kept, which leaves the way open to JPS.
func moves(given **pathfind.Moves, o *pathfind.Options) Value {
	chosen := o.Resolved().Moves
	v := menu(new(*pathfind.Moves), &chosen, algorithm.Moves)
	v.tie = tieOf(given, o.Moves, func(m pathfind.Moves) { o.Moves = m })
	choose := v.parse
	v.parse = func(text string) error {
		err := choose(text)
		o.Moves = pathfind.AutoMoves
		if chosen != pathfind.FourWay || o.Resolved().Moves != chosen {
			o.Moves = chosen
		}
		return err
	}
	return v
}
