package pathfind

// Heap is a binary heap: a tree in a slice, where the children of i are at 2i+1 and 2i+2.
// No entry comes before its parent, so the first of all is at the root, 0. It is the open set of a [GraphSearch].
type Heap[E any] struct {
	Tree []E
	// Before reports whether a is to come out before b.
	Before func(a, b *E) bool
	// Swapped, if set, is told each time that the entry which was at one place of the Tree has changed places with another.
	Swapped func(from, to int)
}

// Push adds an entry as the last leaf, and sifts it up.
func (h *Heap[E]) Push(e E) {
	h.Tree = append(h.Tree, e)
	h.siftUp(len(h.Tree) - 1)
}

// siftUp swaps an entry with its parent while it comes before that.
func (h *Heap[E]) siftUp(i int) {
	for i > 0 {
		parent := (i - 1) / 2
		if !h.before(i, parent) {
			return
		}
		h.swap(i, parent)
		i = parent
	}
}

// Pop takes out the entry at a place of the Tree: 0 for the first of all. The last leaf takes that place, and is sifted to where it belongs.
func (h *Heap[E]) Pop(i int) E {
	taken, last := h.Tree[i], len(h.Tree)-1
	h.Tree[i] = h.Tree[last]
	h.Tree = h.Tree[:last]
	if i < last {
		h.siftUp(i) // only if i > 0
		h.siftDown(i)
	}
	return taken
}

// siftDown swaps an entry with the earlier of its children while that comes before it.
func (h *Heap[E]) siftDown(i int) {
	for 2*i+1 < len(h.Tree) {
		child := h.bestChild(i)
		if !h.before(child, i) {
			return
		}
		h.swap(i, child)
		i = child
	}
}

func (h *Heap[E]) bestChild(i int) int {
	left, right := 2*i+1, 2*i+2
	if right < len(h.Tree) && h.before(right, left) {
		return right
	}
	return left
}

func (h *Heap[E]) before(i, j int) bool { return h.Before(&h.Tree[i], &h.Tree[j]) }

func (h *Heap[E]) swap(from, to int) {
	h.Tree[from], h.Tree[to] = h.Tree[to], h.Tree[from]
	if h.Swapped != nil {
		h.Swapped(from, to)
	}
}
