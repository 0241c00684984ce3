package pathfind

import "math/bits"

// entry is a state in the open set. Entries come out by f, then by tie, then by order.
type entry struct {
	f, tie cost
	order  uint32
	state  int32
}

// before compares the keys as one long number, with no branch. None of them is negative.
func (e entry) before(other entry) bool {
	_, borrow := bits.Sub64(uint64(e.order), uint64(other.order), 0)
	_, borrow = bits.Sub64(uint64(e.tie), uint64(other.tie), borrow)
	_, borrow = bits.Sub64(uint64(e.f), uint64(other.f), borrow)
	return borrow != 0
}

// entryHeap is [heap] for entries. It moves each entry once where that swaps it, which is quicker.
type entryHeap []entry

func (h *entryHeap) push(e entry) {
	*h = append(*h, e)
	entries := *h
	i := len(entries) - 1
	for i > 0 && e.before(entries[(i-1)/2]) {
		entries[i] = entries[(i-1)/2]
		i = (i - 1) / 2
	}
	entries[i] = e
}

func (h *entryHeap) dropFirst() {
	entries := *h
	last := entries[len(entries)-1]
	entries = entries[:len(entries)-1]
	*h = entries
	if len(entries) == 0 {
		return
	}
	i := 0
	for child := 1; child < len(entries); child = 2*i + 1 {
		if child+1 < len(entries) && entries[child+1].before(entries[child]) {
			child++
		}
		if !entries[child].before(last) {
			break
		}
		entries[i] = entries[child]
		i = child
	}
	entries[i] = last
}
