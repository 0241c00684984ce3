package timeline

import (
	"slices"

	"astarlab/internal/world"
	"astarlab/pathfind"
)

// sifter replays one step on the heap.
type sifter struct {
	*Run
	isKept bool // its moves are wanted, and not only where they lead
	heap   *pathfind.Heap[world.Entry]
	now    Moment
	lines  []Step
}

func (s *sifter) replayStep(step int) {
	s.replay.steps, s.now = nil, Moment{max(0, step-1), s.replay.pushes, 0}
	if s.isKept {
		s.lines = Lines(s.Run, step)
	}
	side := world.Entry{}
	if step > 0 {
		side = s.Expanded(step)
		s.pushUpTo(s.poppedAt(step).Pushes) // the start, where a round begins
		s.turnTo(side)
		s.now.Expansions++
		s.pop(slices.IndexFunc(s.heap.Tree, func(e world.Entry) bool { return e.ID == side.ID }))
	}
	s.pushUpTo(s.At(step).Pushes)
	s.turnTo(side)
	for hasEnded := s.done && step == s.Expansions() && s.result.Found(); !hasEnded && len(s.heap.Tree) > 0 && s.isOutdated(s.heap.Tree[0]); {
		s.pop(0)
	}
	if s.isKept {
		s.replay.rest = s.withSlots(Sift{At: none, Other: none}, s.heap.Tree)
	}
}

// turnTo takes up the heap of an entry's side.
func (s *sifter) turnTo(e world.Entry) {
	s.heap = &s.replay.heaps[0]
	if e.Backward {
		s.heap = &s.replay.heaps[1]
	}
	s.heap.Before = func(a, b *world.Entry) bool { return world.Compare(&s.Options, *a, *b) < 0 }
}

func (s *sifter) isOutdated(e world.Entry) bool {
	p := s.pushes.at(e.ID)
	return p.leftAt <= s.now.time() && p.state&expandedBit == 0
}

func (s *sifter) pushUpTo(pushes int) {
	for ; s.replay.pushes < pushes; s.replay.pushes++ {
		e := s.Entry(s.replay.pushes)
		s.turnTo(e)
		s.now.Pushes++
		s.push(e)
	}
}

// watch returns the places that an entry stands at, from the first on, while the heap sifts it.
func (s *sifter) watch(first int, do func()) []int {
	way := []int{first}
	s.heap.Swapped = func(_, to int) { way = append(way, to) }
	do()
	return way
}

func (s *sifter) push(e world.Entry) {
	way := s.watch(len(s.heap.Tree), func() { s.heap.Push(e) })
	if s.isKept {
		s.keepWay(Sift{Kind: Appended, IsPush: true}, way)
	}
}

func (s *sifter) pop(place int) {
	var before []world.Entry
	if s.isKept {
		before = slices.Clone(s.heap.Tree)
	}
	way := s.watch(place, func() { s.heap.Pop(place) })
	if !s.isKept {
		return
	}
	s.keep(Sift{Kind: Taken, At: place, Other: none}, before)
	if place < len(s.heap.Tree) {
		s.keepWay(Sift{Kind: Filled}, way)
	}
}

// keepWay keeps a move for each place on a way that the heap has just gone, and one for its end.
func (s *sifter) keepWay(move Sift, way []int) {
	tree := slices.Clone(s.heap.Tree)
	swap := func(i int) { tree[way[i-1]], tree[way[i]] = tree[way[i]], tree[way[i-1]] }
	for i := len(way) - 1; i > 0; i-- {
		swap(i)
	}
	move.At, move.Other = way[0], none
	s.keep(move, tree)
	for i := 1; i < len(way); i++ {
		swap(i)
		move.Kind, move.At, move.Other = Sank, way[i], way[i-1]
		if way[i] < way[i-1] {
			move.Kind = Rose
		}
		s.keep(move, tree)
	}
	switch child := 2*move.At + 1; {
	case move.IsPush || move.Kind == Rose:
		move.Kind, move.Other = Risen, (move.At+1)/2-1
	case child+1 < len(tree) && s.heap.Before(&tree[child+1], &tree[child]):
		move.Kind, move.Other = Sunk, child+1
	case child < len(tree):
		move.Kind, move.Other = Sunk, child
	default:
		move.Kind, move.Other = Sunk, none
	}
	s.keep(move, tree)
}

// keep ties a move to the line of the search at which it happens.
func (s *sifter) keep(move Sift, tree []world.Entry) {
	step := s.lines[max(0, slices.IndexFunc(s.lines, func(line Step) bool { return line.Moment == s.now }))]
	step.Sift = s.withSlots(move, tree)
	s.replay.steps = append(s.replay.steps, step)
}

func (s *sifter) withSlots(move Sift, tree []world.Entry) *Sift {
	const levels = 5
	var places []int
	for up := range Level(move.Focus()) {
		places = append(places, Above(move.Focus(), up))
	}
	for _, top := range []int{0, Above(move.Focus(), levels-1)} {
		for down := range levels {
			for i := range 1 << down {
				places = append(places, Under(top, down)+i)
			}
		}
	}
	move.Size = len(tree)
	slices.Sort(places)
	for _, place := range slices.Compact(places) {
		if place < len(tree) {
			move.Slots = append(move.Slots, Slot{place, tree[place], s.isOutdated(tree[place])})
		}
	}
	return &move
}
