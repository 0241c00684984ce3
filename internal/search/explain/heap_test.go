package explain

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
)

func TestTheHeapsCodeIsTheLibrarys(t *testing.T) {
	source, err := os.ReadFile("../../../pathfind/heap.go")
	for _, code := range []string{pushCode, siftUpCode, popCode, siftDownCode} {
		if err != nil || !strings.Contains(strings.ReplaceAll(string(source), "\r", ""), code) {
			t.Errorf("%v, or heap.go does not have\n%s", err, code)
		}
	}
}

// By hand: step 1 leaves 2,1 (f 2) over 1,2 and 1,0 and 0,1 (f 4).
func TestAPopAndAPushInWords(t *testing.T) {
	run, err := timeline.Record(scene.MustParse("..#.\n.S.G\n..#.").World())
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, step := range timeline.Sifts(run, 2) {
		lines, ran := HeapCode(step.Sift)
		got = append(got, Say(run, step).Title+" | "+strings.TrimSpace(lines[ran]))
	}
	want := []string{
		"Pop 2,1, the root. | taken, last := h.Tree[i], len(h.Tree)-1",
		"The last leaf, 1,2, moves from [3] to [0]. | h.Tree[i] = h.Tree[last]",
		"1,2 swaps with 0,1, the best of those under it, and sinks to [1]. | h.swap(i, child)",
		"1,2 stays at [1]. | for 2*i+1 < len(h.Tree) {",
		"Push 3,1: it goes at the end of the array, [3]. | h.Tree = append(h.Tree, e)",
		"3,1 swaps with 1,2, above it, and rises to [1]. | h.swap(i, parent)",
		"3,1 swaps with 0,1, above it, and rises to [0]. | h.swap(i, parent)",
		"3,1 stays at [0]. | for i > 0 {",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
