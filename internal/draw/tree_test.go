package draw

import (
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/oracle"
)

func TestASearchTreeKeepsItsBoxesApartAndInOrder(t *testing.T) {
	var c Canvas
	for seed := range 150 {
		run, err := timeline.Record(oracle.AnyScene(seed).World())
		if err != nil {
			t.Fatal(err)
		}
		for _, step := range []int{0, run.Last() / 3, run.Expansions(), run.Last()} {
			lines := timeline.Lines(run, step)
			c.Begin(400, 400, 1, &Dark)
			tree := LayOutTree(&c, run, lines[seed%len(lines)], 400)
			tree.Draw(&c, TreeView{Scale: 1})
			for i, box := range tree.Boxes {
				for _, other := range tree.Boxes[:i] {
					if !box.Intersect(other).Empty() {
						t.Fatalf("seed %d, step %d: %v lies on %v", seed, step, box, other)
					}
				}
				for n, child := range tree.Entries[i].Children {
					if tree.Boxes[child].Y <= box.Bottom() || n > 0 && tree.Boxes[child].X < tree.Boxes[tree.Entries[i].Children[n-1]].X {
						t.Fatalf("seed %d, step %d: child %d of entry %d is out of place", seed, step, n, i)
					}
				}
			}
		}
	}
}
