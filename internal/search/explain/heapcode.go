package explain

import (
	"slices"
	"strings"

	"astarlab/internal/search/timeline"
)

// These are the functions of pathfind/heap.go, word for word.
const (
	pushCode = `func (h *Heap[E]) Push(e E) {
	h.Tree = append(h.Tree, e)
	h.siftUp(len(h.Tree) - 1)
}
`
	siftUpCode = `func (h *Heap[E]) siftUp(i int) {
	for i > 0 {
		parent := (i - 1) / 2
		if !h.before(i, parent) {
			return
		}
		h.swap(i, parent)
		i = parent
	}
}
`
	popCode = `func (h *Heap[E]) Pop(i int) E {
	taken, last := h.Tree[i], len(h.Tree)-1
	h.Tree[i] = h.Tree[last]
	h.Tree = h.Tree[:last]
	if i < last {
		h.siftUp(i) // only if i > 0
		h.siftDown(i)
	}
	return taken
}
`
	siftDownCode = `func (h *Heap[E]) siftDown(i int) {
	for 2*i+1 < len(h.Tree) {
		child := h.bestChild(i)
		if !h.before(child, i) {
			return
		}
		h.swap(i, child)
		i = child
	}
}
`
)

// MostHeapCodeLines are those of a pop, which is longer than a push.
var MostHeapCodeLines = strings.Count(popCode+siftDownCode, "\n")

// HeapCode returns the code of a move of the heap, and the index of the line that made it, or -1. At rest it is that of a push.
func HeapCode(s *timeline.Sift) (lines []string, ran int) {
	if s == nil {
		s = &timeline.Sift{}
	}
	code, sift := popCode, siftDownCode
	if s.IsPush || s.Kind == timeline.AtRest {
		code, sift = pushCode, siftUpCode
	} else if s.Kind == timeline.Rose || s.Kind == timeline.Risen {
		sift = siftUpCode
	}
	lines = strings.Split(strings.TrimSuffix(code+sift, "\n"), "\n")
	statement := map[timeline.SiftKind]string{
		timeline.Appended: "h.Tree = append", timeline.Taken: "taken, last", timeline.Filled: "h.Tree[i] =",
		timeline.Rose: "h.swap", timeline.Sank: "h.swap", timeline.Risen: "if !h.before", timeline.Sunk: "if !h.before",
	}[s.Kind]
	if (s.Kind == timeline.Risen || s.Kind == timeline.Sunk) && s.Other < 0 {
		statement = "for "
	}
	return lines, slices.IndexFunc(lines, func(line string) bool {
		return statement != "" && strings.HasPrefix(strings.TrimSpace(line), statement)
	})
}
