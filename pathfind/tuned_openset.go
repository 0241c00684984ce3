package pathfind

import (
	"math/bits"
	"slices"
)

// openSet gives entries out in exact order, whatever their keys. It is quick because f mostly rises by
// little: an entry then waits unsorted in a bucket for its narrow band of f, and only the lowest band is
// put in order. What fits neither goes in a heap.
type openSet struct {
	band   cost    // the lowest: f >> shift
	shift  uint    // the log of a band's width
	sorted []entry // of that band and below, with the first at the end
	others entryHeap

	occupied [bands / 64]uint64
	buckets  [bands]int32 // a ring of lists in pool, each valid only while it is occupied
	pool     []listed
	free     int32 // a list in pool
}

const (
	bands     = 1024
	endOfList = -1
)

type listed struct {
	entry
	next int32
}

// reset empties the set, and spreads the buckets over the most by which f is likely to rise in a step.
func (o *openSet) reset(rise cost) {
	o.band, o.shift = 0, uint(bits.Len64(uint64(rise/(bands-1))))
	o.sorted, o.others, o.pool, o.free = o.sorted[:0], o.others[:0], o.pool[:0], endOfList
	o.occupied = [bands / 64]uint64{}
}

func (o *openSet) push(e entry) {
	band := e.f >> (o.shift & 63)
	if uint64(band-o.band-1) >= bands-1 {
		o.pushOutsideBuckets(e, band)
		return
	}
	bucket, place := uint(band)%bands, o.free
	word, bit := &o.occupied[bucket/64], uint64(1)<<(bucket%64)
	next := o.buckets[bucket]
	if *word&bit == 0 {
		next = endOfList
	}
	if place == endOfList {
		place, o.pool = int32(len(o.pool)), append(o.pool, listed{next: endOfList})
	}
	item := &o.pool[place]
	o.free, item.entry, item.next = item.next, e, next
	o.buckets[bucket] = place
	*word |= bit
}

// pushOutsideBuckets finds an entry of the lowest band its place, if that is near the front. It mostly is.
func (o *openSet) pushOutsideBuckets(e entry, band cost) {
	const near = 16
	n := len(o.sorted)
	if band > o.band || n > near && o.sorted[n-near].before(e) {
		o.others.push(e)
		return
	}
	o.sorted = insert(o.sorted, e)
}

func insert(sorted []entry, e entry) []entry {
	i := len(sorted)
	for sorted = append(sorted, e); i > 0 && sorted[i-1].before(e); i-- {
		sorted[i] = sorted[i-1]
	}
	sorted[i] = e
	return sorted
}

// pop takes out the first entry that is not outdated.
func (f *frontier) pop() (entry, bool) {
	o := &f.open
	for {
		var e entry
		n := len(o.sorted)
		switch {
		case n == 0 && f.sortNextBucket():
			continue
		case n > 0 && (len(o.others) == 0 || o.sorted[n-1].before(o.others[0])):
			e, o.sorted = o.sorted[n-1], o.sorted[:n-1]
		case len(o.others) == 0:
			return e, false
		default:
			e = o.others[0]
			o.others.dropFirst()
			if n == 0 { // the buckets are empty, so they can move
				o.band = e.f >> o.shift
			}
		}
		if f.isCurrent(e) {
			return e, true
		}
	}
}

// first returns the entry that comes out next, and leaves it in.
func (f *frontier) first() (entry, bool) {
	e, found := f.pop()
	if found {
		f.open.sorted = append(f.open.sorted, e)
	}
	return e, found
}

// sortNextBucket makes the lowest bucket the lowest band, less what is outdated. It reports false if there is none.
func (f *frontier) sortNextBucket() bool {
	o := &f.open
	from := uint(o.band) % bands
	word, above := from/64, o.occupied[from/64]>>(from%64)<<(from%64)
	for tried := 0; above == 0; tried++ {
		if tried == len(o.occupied) {
			return false
		}
		word = (word + 1) % (bands / 64)
		above = o.occupied[word]
	}
	bucket := (word*64 + uint(bits.TrailingZeros64(above))) % bands
	o.band += cost((bucket - from) % bands)
	o.occupied[bucket/64] &^= 1 << (bucket % 64)

	const few = 24
	sorted, first := o.sorted, o.buckets[bucket]
	for item := &o.pool[first]; ; item = &o.pool[item.next] {
		switch {
		case !f.isCurrent(item.entry):
		case len(sorted) < few:
			sorted = insert(sorted, item.entry)
		default:
			sorted = append(sorted, item.entry)
		}
		if item.next == endOfList {
			item.next, o.free = o.free, first
			break
		}
	}
	o.sorted = sorted
	if len(sorted) > few {
		slices.SortFunc(sorted, func(a, b entry) int {
			if a.before(b) {
				return 1
			}
			return -1
		})
	}
	return true
}
