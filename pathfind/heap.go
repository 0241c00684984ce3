package pathfind

// item is a node's place in the open set.
type item struct {
	f, h float64
	id   int // counts the pushes
}

// before is the order of the open set: the lowest f, then the lowest h, then the last in.
func (a item) before(b item) bool {
	switch {
	case a.f != b.f:
		return a.f < b.f
	case a.h != b.h:
		return a.h < b.h
	}
	return a.id > b.id
}

// heap is a binary heap: a tree in a slice, where the children of i are at 2i+1 and 2i+2.
// No item comes before its parent, so the first of all is at the root, 0.
type heap []item

// push adds an item as the last leaf, and swaps it up while it comes before its parent.
func (h *heap) push(it item) {
	*h = append(*h, it)
	tree := *h
	for i := len(tree) - 1; i > 0; {
		parent := (i - 1) / 2
		if !tree[i].before(tree[parent]) {
			break
		}
		tree.swap(i, parent)
		i = parent
	}
}

// pop takes out the root. The last leaf takes its place, and is swapped down while a child comes before it.
func (h *heap) pop() item {
	tree, last := *h, len(*h)-1
	root := tree[0]
	tree[0], tree = tree[last], tree[:last]
	for i, child := 0, 1; child < len(tree); i, child = child, 2*child+1 {
		if child+1 < len(tree) && tree[child+1].before(tree[child]) {
			child++
		}
		if !tree[child].before(tree[i]) {
			break
		}
		tree.swap(i, child)
	}
	*h = tree
	return root
}

func (h heap) swap(i, j int) { h[i], h[j] = h[j], h[i] }
