package scene

import (
	"fmt"
	"math"
	"strings"

	"astarlab/internal/world/formula"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// FormulaFlag is that of the one setting which is judged as it is typed.
const FormulaFlag = "formula"

// FormulaName is what the menu of heuristics shows while a formula takes their place.
const FormulaName = "Formula"

func formulaField(given **string, o *pathfind.Options) Value {
	v := Value{Control: Field, Text: o.HeuristicName, Other: "0", Name: "such as dx + dy", tie: tieOf(given, o.HeuristicName, nil)}
	v.parse = func(text string) error { return setFormula(o, text) }
	v.apply = func() error {
		if *given == nil {
			return nil
		}
		return setFormula(o, **given)
	}
	return v
}

// setFormula puts a formula in the place of the heuristic. An empty text takes it away.
func setFormula(o *pathfind.Options, text string) error {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" {
		dropFormula(o)
		return nil
	}
	h, err := formula.Parse(text)
	if err != nil {
		return &pathfind.OptionError{Option: FormulaFlag, Reason: err.Error()}
	}
	o.Heuristic, o.HeuristicFunc, o.HeuristicName, o.KeepClosed = pathfind.AutoHeuristic, h, text, true
	return nil
}

func dropFormula(o *pathfind.Options) {
	o.HeuristicFunc, o.HeuristicName, o.KeepClosed = nil, "", false
}

// usesFormula reports whether the search has one, and a use for it.
func (s Scene) usesFormula() bool {
	return s.Options.HeuristicFunc != nil && s.Options.Resolved().HeuristicFunc != nil
}

// CheckFormula refuses one that is negative, or no number, at any cell on which the unit fits. A search notices only the cells that it reaches.
func (s Scene) CheckFormula() error {
	if s.Graph != nil || s.Goal == Nowhere || !s.usesFormula() {
		return nil
	}
	_, _, err := gridWorld{Scene: s}.heights(nil)
	return err
}

func (s Scene) errValueOfFormula(cell pathfind.Point, h float64) error {
	reason := fmt.Sprintf("at %s the formula gives %.6g, and h cannot be negative", s.Name(cell), h)
	if math.IsNaN(h) {
		reason = "at " + s.Name(cell) + " the formula gives no number: it may divide by 0, take the root of a negative number, or be too large"
	}
	return &pathfind.OptionError{Option: FormulaFlag, Reason: reason}
}

func (s Scene) formulaInWords() string {
	text := s.Options.HeuristicName
	return "With dx columns and dy rows to the goal, h = " + text + "." + words.If(formula.UsesPlaces(text),
		" In it x and y are the cell's column and row, and gx and gy the goal's, counted from 0 at the top left.")
}
