package algorithm

import (
	"encoding"
	"testing"

	"astarlab/pathfind"
)

// checkComplete finds the values that the library has by their names.
func checkComplete[T interface {
	~uint8
	encoding.TextMarshaler
}, P interface {
	*T
	encoding.TextUnmarshaler
}](t *testing.T, described Choices[T]) {
	t.Helper()
	count := 0
	for n := range 256 {
		name, _ := T(n).MarshalText()
		if P(new(T)).UnmarshalText(name) == nil {
			count++
		}
	}
	if count != len(described) {
		t.Errorf("the library has %d values of %T, and %d are described", count, T(0), len(described))
	}
}

func TestAllThatTheLibraryHasIsDescribed(t *testing.T) {
	checkComplete(t, Algorithms)
	checkComplete(t, Heuristics)
	checkComplete(t, Corners)
	checkComplete(t, Ties)
	checkComplete(t, append(Moves, Choice[pathfind.Moves]{Value: pathfind.AutoMoves}))
}

func TestWhatIsSaidToBeIgnoredIs(t *testing.T) {
	for _, d := range All {
		o := pathfind.Options{Algorithm: d.Algorithm, Heuristic: pathfind.Chebyshev, Weight: new(0.5), Reopen: true, Ties: pathfind.Reading}.Resolved()
		for flag, isKept := range map[string]bool{
			"heuristic": o.Heuristic == pathfind.Chebyshev, "weight": *o.Weight == 0.5, "reopen": o.Reopen, "ties": o.Ties == pathfind.Reading,
		} {
			if isKept == (d.Ignores[flag] != "") {
				t.Errorf("%s, --%s: the library keeps it: %v; the description says %q", d.Name, flag, isKept, d.Ignores[flag])
			}
		}
	}
}
