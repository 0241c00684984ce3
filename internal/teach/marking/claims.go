package marking

import (
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
)

// checkClaims checks the cost, and the claim that there is no path, of an answer whose lists are right. It is nil if they hold.
func (m marker) checkClaims(a answer.Answer, lists []verdict) *verdict {
	if slices.ContainsFunc(lists, func(v verdict) bool { return v.isPath }) {
		lists = slices.DeleteFunc(slices.Clone(lists), func(v verdict) bool { return !v.isPath })
	} else if a.NoPath && m.cheapest().Found() && !slices.ContainsFunc(lists, func(v verdict) bool { return v.Kind == GivesUp }) {
		if len(lists) == 0 {
			return wrongAt(0, Finding{Kind: PathNotGiven, Against: m.cheapest().Cost})
		}
		return &verdict{Finding: Finding{Kind: PathDenied, Against: m.cheapest().Cost}}
	}
	var paths []world.Result
	for _, v := range lists {
		if len(v.result.Path) > 0 {
			paths = append(append(paths, v.result), v.others...)
		}
	}
	if len(paths) == 0 && len(a.Costs) > 0 && len(m.cheapest().Path) > 0 { // to the nearest node
		paths = m.underEachTieRule()
	}
	for _, cost := range a.Costs {
		isOf := func(r world.Result) bool {
			return cost.Is(r.Cost) || cost.IsLength && (cost.Is(float64(len(r.Path))) || cost.Is(float64(len(r.Path)-1)))
		}
		if len(paths) == 0 || slices.ContainsFunc(paths, isOf) || cost.IsCheapest && isOf(m.cheapest()) {
			continue
		}
		v := &verdict{Finding: Finding{Kind: WrongCost, Value: paths[0].Cost, Score: answer.Score{Number: cost.Number}}}
		if cost.IsLength {
			v.Kind, v.line = unknownLength, cost.Line
		}
		return v
	}
	return nil
}
