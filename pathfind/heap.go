package pathfind

// item is an entry of the open set: a way to a node.
type item[N comparable] struct {
	f, g, h  float64
	id       int   // counts the pushes
	cameFrom int32 // a place in the trail, or noParent
	moves    int32 // from the start
	node     N
}

// heap is a binary heap: a tree in a slice, where the children of i are at 2i+1 and 2i+2.
// No entry comes before its parent, so the first of all is at the root, 0.
type heap[N comparable] struct {
	tree   []item[N]
	before func(a, b *item[N]) bool
}

// push adds an entry as the last leaf, and sifts it up.
func (h *heap[N]) push(e item[N]) {
	h.tree = append(h.tree, e)
	h.siftUp(len(h.tree) - 1)
}

// pop takes out the root.
func (h *heap[N]) pop() item[N] { return h.remove(0) }

// remove takes out an entry. The last leaf takes its place, and is sifted to where it belongs.
func (h *heap[N]) remove(i int) item[N] {
	taken, last := h.tree[i], len(h.tree)-1
	h.tree[i], h.tree = h.tree[last], h.tree[:last]
	if i < last {
		h.siftUp(i)
		h.siftDown(i)
	}
	return taken
}

// siftUp swaps an entry with its parent while it comes before that.
func (h *heap[N]) siftUp(i int) {
	for parent := (i - 1) / 2; i > 0 && h.before(&h.tree[i], &h.tree[parent]); parent = (i - 1) / 2 {
		h.swap(i, parent)
		i = parent
	}
}

// siftDown swaps an entry with its first child while that comes before it.
func (h *heap[N]) siftDown(i int) {
	for child := 2*i + 1; child < len(h.tree); i, child = child, 2*child+1 {
		if child+1 < len(h.tree) && h.before(&h.tree[child+1], &h.tree[child]) {
			child++
		}
		if !h.before(&h.tree[child], &h.tree[i]) {
			break
		}
		h.swap(i, child)
	}
}

func (h *heap[N]) swap(i, j int) { h.tree[i], h.tree[j] = h.tree[j], h.tree[i] }
