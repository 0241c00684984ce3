package pathfind

// entry is a state in the open set. Entries come out by f, then by tie, then by order.
type entry struct {
	f, tie cost
	order  uint32
	state  int32
}

func (e *entry) before(other *entry) bool {
	if e.f != other.f {
		return e.f < other.f
	}
	if e.tie != other.tie {
		return e.tie < other.tie
	}
	return e.order < other.order
}

// heap is a binary heap with its first entry at index 0.
type heap []entry

func (h *heap) push(e entry) {
	*h = append(*h, e)
	entries := *h
	i := len(entries) - 1
	for i > 0 && e.before(&entries[(i-1)/2]) {
		entries[i] = entries[(i-1)/2]
		i = (i - 1) / 2
	}
	entries[i] = e
}

func (h *heap) dropFirst() {
	entries := *h
	last := entries[len(entries)-1]
	entries = entries[:len(entries)-1]
	*h = entries
	if len(entries) == 0 {
		return
	}
	i := 0
	for child := 1; child < len(entries); child = 2*i + 1 {
		if child+1 < len(entries) && entries[child+1].before(&entries[child]) {
			child++
		}
		if !entries[child].before(&last) {
			break
		}
		entries[i] = entries[child]
		i = child
	}
	entries[i] = last
}
