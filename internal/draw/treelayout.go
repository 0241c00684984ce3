package draw

import "astarlab/internal/search/timeline"

// outline is how far a subtree reaches to the left and to the right of its root, at each level.
type outline struct{ left, right []float64 }

// tidyTree returns the centre of each entry, with y counted in levels. As Reingold and Tilford have it, subtrees
// stand as close as their outlines allow, and a parent is centred over its children.
func tidyTree(tree *timeline.SearchTree, widths []float64, gap float64) []Vec {
	centres := make([]Vec, len(tree.Entries)) // at first from the parent's
	var pack func(siblings []int) outline
	pack = func(siblings []int) (all outline) {
		for _, i := range siblings {
			below := pack(tree.Entries[i].Children)
			own := outline{append([]float64{-widths[i] / 2}, below.left...), append([]float64{widths[i] / 2}, below.right...)}
			for level := range min(len(all.right), len(own.left)) {
				centres[i].X = max(centres[i].X, all.right[level]+gap-own.left[level])
			}
			all.join(own, centres[i].X)
		}
		if len(siblings) == 0 {
			return all
		}
		middle, centred := centres[siblings[len(siblings)-1]].X/2, outline{}
		for _, i := range siblings {
			centres[i].X -= middle
		}
		centred.join(all, -middle)
		return centred
	}
	pack(tree.Roots)
	for i, e := range tree.Entries {
		for _, child := range e.Children {
			centres[child] = Vec{centres[i].X + centres[child].X, centres[i].Y + 1}
		}
	}
	return centres
}

// join adds an outline that stands at x, to the right of this one.
func (o *outline) join(other outline, x float64) {
	for level := range other.left {
		if level == len(o.left) {
			o.left, o.right = append(o.left, other.left[level]+x), append(o.right, 0)
		}
		o.right[level] = other.right[level] + x
	}
}
