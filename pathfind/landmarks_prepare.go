package pathfind

import (
	"errors"
	"math"
	"math/bits"
	"runtime"
	"sync"
)

// NewLandmarks makes the table for the moves and costs of the options, on all cores. A turn cost and a StepCost only add to those, so
// it serves them too. Progress may be nil. It is told what share is done, from one goroutine at a time, and its error stops the work.
func NewLandmarks(grid *Grid, options Options, progress func(share float64) error) (*Landmarks, error) {
	s, err := rulesOn(grid, options)
	if err != nil {
		return nil, err
	}
	return s.newLandmarks(progress)
}

var errTooFar = errors.New("a cost does not fit a row")

// newLandmarks counts in the largest quantum that divides the cost of every move. So the costs are exact, and f ties where it would
// under a perfect h. Twice as many landmarks of half the bits expand more. Where they do not fit, the quantum grows and
// each move is rounded down. To round the sums instead would make h inconsistent.
func (s *Searcher) newLandmarks(progress func(float64) error) (*Landmarks, error) {
	l := &Landmarks{isSymmetric: s.costs.isUniform(), width: s.grid.width, version: s.source.version(), rules: s.options.moveRules()}
	s.eachPrice(func(_ Terrain, _ Direction, price cost) {
		for price != 0 {
			l.quantum, price = price, l.quantum%price
		}
	})
	l.quantum, l.rows = max(1, l.quantum), make([]landmarkRow, len(s.grid.terrain))
	regions := s.newRegions()
	for ; ; l.quantum, l.isRounded = 16*l.quantum, true {
		survey := survey{Landmarks: l, search: s, regions: regions, progress: progress}
		switch err := survey.run(); {
		case err == nil:
			return l, nil
		case !errors.Is(err, errTooFar):
			return nil, err
		}
	}
}

// eachPrice tells what each move costs into each terrain that the grid has.
func (s *Searcher) eachPrice(tell func(Terrain, Direction, cost)) {
	for t := Floor; t <= MaxTerrain; t++ {
		for _, d := range s.options.Order {
			if s.grid.count[t] > 0 {
				tell(t, d, s.entering(t, d))
			}
		}
	}
}

// survey fills a table at one quantum.
type survey struct {
	*Landmarks
	search  *Searcher
	regions *Regions
	parts   []uint8 // by region

	prices  [16][8]uint32 // in quanta, by terrain and direction
	dearest cost
	shift   uint // the log of a bucket's width

	mutex       sync.Mutex
	progress    func(float64) error
	done, whole int
	err         error
}

// run chooses each landmark as far as can be from those before, and the first as far as can be from any cell.
// Meanwhile the other cores fill the columns of those that have been chosen.
func (v *survey) run() error {
	cheapest := cost(math.MaxInt64)
	v.search.eachPrice(func(t Terrain, d Direction, price cost) {
		price /= v.quantum
		v.prices[t][d], cheapest, v.dearest = uint32(price), min(cheapest, price), max(v.dearest, price)
	})
	if v.dearest > farthest {
		return errTooFar
	}
	v.shift = uint(max(bits.Len64(uint64(min(cheapest, v.dearest)/2)), bits.Len64(uint64(v.dearest/(ringSize-2)))))

	type column struct {
		index   int
		sources []int32
	}
	columns := make(chan column, len(landmarkRow{}))
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), cap(columns)) {
		workers.Go(func() {
			f := flood{survey: v}
			for c := range columns {
				f.fillColumn(c.index, c.sources)
			}
		})
	}
	nearest := flood{survey: v}
	sources := v.numberParts()
	for i := 0; i < cap(columns) && v.report(0, nil); i += v.columnsEach() {
		if i <= v.columnsEach() { // the cells that it began with are no landmarks
			nearest.reset()
		}
		nearest.spread(sources, false)
		sources = v.farthestCells(nearest.costs)
		for j := range v.columnsEach() {
			columns <- column{i + j, sources}
		}
	}
	close(columns)
	workers.Wait()
	return v.err
}

// numberParts chooses the regions that get landmarks, and returns the first cell of each.
func (v *survey) numberParts() (firsts []int32) {
	const floods = 12 // about: the columns, and those that choose, which reach less and less
	grid := v.search.grid
	floor := len(grid.terrain) - grid.count[Wall]
	v.parts, v.whole = make([]uint8, len(v.regions.sizes)), max(1, floods*floor)
	v.eachCell(func(index int, region int32) {
		if v.parts[region] == 0 && int(v.regions.sizes[region])*mostParts >= floor {
			firsts = append(firsts, int32(index))
			v.parts[region] = uint8(len(firsts))
		}
	})
	v.cells = make([][]Point, len(firsts))
	return firsts
}

// eachCell visits the floor in reading order.
func (v *survey) eachCell(visit func(index int, region int32)) {
	for y := range v.search.grid.height {
		for x, region := range v.regions.labels[v.regions.place(Point{0, y}):][:v.width] {
			if region != noRegion {
				visit(y*v.width+x, region)
			}
		}
	}
}

// farthestCells makes a landmark of the dearest cell of each part, unless that is one already.
func (v *survey) farthestCells(costs []uint32) (cells []int32) {
	var best [mostParts + 1]struct {
		cost  uint32
		index int32
	}
	v.eachCell(func(index int, region int32) {
		if b := &best[v.parts[region]]; costs[index] > b.cost {
			b.cost, b.index = costs[index], int32(index)
		}
	})
	for part, b := range best[1 : 1+len(v.cells)] {
		if b.cost > 0 {
			cells, v.cells[part] = append(cells, b.index), append(v.cells[part], v.search.grid.point(b.index))
		}
	}
	return cells
}

// report counts cells that have their cost, and reports whether the work goes on. An error ends it for all.
func (v *survey) report(cells int, err error) bool {
	v.mutex.Lock()
	defer v.mutex.Unlock()
	v.done += cells
	if v.err == nil && err == nil && v.progress != nil {
		err = v.progress(min(1, float64(v.done)/float64(v.whole)))
	}
	if v.err == nil {
		v.err = err
	}
	return v.err == nil
}

// flood is Dijkstra's search with no parents and no order within a bucket, in a quarter of the memory of a [Field].
// A bucket is no wider than the cheapest move, unless that is tiny beside the dearest: a cell may then be visited again.
type flood struct {
	*survey
	costs []uint32
	ring  [ringSize][]reached
}

const (
	ringSize   = 256
	notReached = math.MaxUint32
)

type reached struct {
	index int32
	cost  uint32
}

func (f *flood) reset() {
	if f.costs == nil {
		f.costs = make([]uint32, len(f.rows))
	}
	for i := range f.costs {
		f.costs[i] = notReached
	}
}

func (f *flood) fillColumn(column int, landmarks []int32) {
	isFromLandmark := column%f.columnsEach() == 1
	if !f.report(0, nil) {
		return
	}
	f.reset()
	f.spread(landmarks, isFromLandmark)
	if !f.report(0, nil) {
		return
	}
	f.eachCell(func(index int, region int32) {
		value := f.costs[index]
		switch {
		case value == notReached:
			value = 0
		case isFromLandmark:
			value = farthest - value
		}
		f.rows[index][column] = value | uint32(f.parts[region])>>column<<partShift
	})
}

// spread lowers each cost to that of the way to the nearest source, or from it.
func (f *flood) spread(sources []int32, isOutward bool) {
	const reportEvery = 1 << 15
	s, costs, shift := f.search, f.costs, f.shift&31
	terrain, waiting, visited := s.grid.terrain, len(sources), 0
	var offsets [8]int32
	for d, step := range steps {
		offsets[d] = int32(s.grid.index(step))
	}
	for _, index := range sources {
		costs[index], f.ring[0] = 0, append(f.ring[0], reached{index, 0})
	}
	for turn := uint8(0); waiting > 0; turn++ {
		bucket := &f.ring[turn]
		for i := 0; i < len(*bucket); i++ {
			r := (*bucket)[i]
			if r.cost != costs[r.index] {
				continue
			}
			if r.cost > farthest {
				f.report(0, errTooFar)
			}
			visited++
			if (visited%reportEvery == 0 || r.cost > farthest) && !f.report(reportEvery, nil) {
				f.ring = [ringSize][]reached{}
				return
			}
			prices := &f.prices[terrain[r.index]%16]
			for legal := uint(s.legalAt(r.index)); legal != 0; legal &= legal - 1 {
				d := bits.TrailingZeros(legal) & 7
				next := r.index + offsets[d]
				if isOutward {
					prices = &f.prices[terrain[next]%16]
				}
				if c := r.cost + prices[d]; c < costs[next] {
					later := &f.ring[uint8(c>>shift)]
					costs[next], *later, waiting = c, append(*later, reached{next, c}), waiting+1
				}
			}
		}
		waiting, *bucket = waiting-len(*bucket), (*bucket)[:0]
	}
}
