package marking

import (
	"fmt"
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// checkClaims checks the cost, and the claim that there is no path, of an answer whose lists are right. The verdict is empty if they hold.
func (m marker) checkClaims(a answer.Answer, lists []verdict) (fault verdict) {
	if slices.ContainsFunc(lists, func(v verdict) bool { return v.IsPath }) {
		lists = slices.DeleteFunc(slices.Clone(lists), func(v verdict) bool { return !v.IsPath })
	} else if a.NoPath && m.cheapest().Found() {
		claim := "the answer says that there is none"
		if len(lists) == 0 {
			fault.Step, claim = 1, "the answer gives none"
		}
		fault.Reason = fmt.Sprintf("there is a path of cost %s, but %s", words.Number(m.cheapest().Cost), claim)
		return fault
	}
	var paths []pathfind.Result
	for _, v := range lists {
		if len(v.result.Path) > 0 {
			paths = append(paths, v.result)
		}
	}
	if len(paths) == 0 && len(a.Costs) > 0 && len(m.cheapest().Path) > 0 { // to the nearest cell
		paths = m.underEachTieRule()
	}
	for _, cost := range a.Costs {
		isOf := func(r pathfind.Result) bool {
			return cost.Is(r.Cost) || cost.IsLength && (cost.Is(float64(len(r.Path))) || cost.Is(float64(len(r.Path)-1)))
		}
		if len(paths) == 0 || slices.ContainsFunc(paths, isOf) || cost.IsCheapest && isOf(m.cheapest()) {
			continue
		}
		if fault.Reason = fmt.Sprintf("the cost is given as %v, but the path costs %s", cost, words.Full(paths[0].Cost)); cost.IsLength {
			fault.unreadable = answer.Errorf(cost.Line, "%v is not the path's cost, nor its moves or cells: if it is meant for the cost, call it that", cost)
		}
		break
	}
	return fault
}
