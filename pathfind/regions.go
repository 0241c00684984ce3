package pathfind

// Regions numbers the parts of a grid that walls keep apart, so that a game can ask whether there is a path before it searches:
// a search learns that there is none only by visiting all that it can reach.
//
// It follows the edits of its grid by itself, in the first call after them. That call takes time for the smaller of two regions that
// have been joined or cut apart, and at worst twice as long as to make it anew. Until the next edit, any number of goroutines may then read it.
type Regions struct {
	ground
	cutsCorners bool // cells that touch at a corner are neighbours

	// labels holds the region of each cell, or noRegion. Walls surround the rows, so every cell has eight around it.
	labels   []int32
	stride   int32
	around   []int32 // the offsets of a cell's neighbours
	sizes    []int32 // by region
	unused   []int32 // numbers of regions that are gone
	mendedAt uint64

	queues [2][]int32
	budget int // of cells that mending may still flood. Painting one takes an eighth as long
}

const (
	noRegion = 0
	pending  = -1 // floor that is yet to be labelled
)

// NewRegions finds the regions under the Moves, Corners, Costs and Unit of the options. It takes four bytes a cell,
// and 2.5 more where a [Searcher] would copy the grid. It refuses a StepCost, which could forbid any move.
func NewRegions(grid *Grid, options Options) (*Regions, error) {
	if options.StepCost != nil {
		return nil, &OptionError{"costs", "regions go by the walls alone, so they cannot count a StepCost"}
	}
	s, err := rulesOn(grid, options)
	if err != nil {
		return nil, err
	}
	return s.newRegions(), nil
}

// newRegions leaves out the diagonals that two straight moves can replace.
func (s *Searcher) newRegions() *Regions {
	r := &Regions{ground: s.ground, cutsCorners: s.options.Moves != FourWay && s.options.Corners == CutAlways}
	r.labelAll()
	return r
}

// Connected reports whether there is a path between two cells. A wall is connected to nothing.
func (r *Regions) Connected(a, b Point) bool {
	region := r.Of(a)
	return region != noRegion && region == r.Of(b)
}

// Of returns the number of a cell's region, from 1 up, or 0 where the unit cannot be. Edits may renumber regions, and leave gaps.
func (r *Regions) Of(cell Point) int {
	if r.grid == nil || !r.grid.Contains(cell) {
		return noRegion
	}
	r.mend()
	return int(r.labels[r.place(cell)])
}

// Count returns how many regions there are.
func (r *Regions) Count() int {
	if r.grid == nil {
		return 0
	}
	r.mend()
	return len(r.sizes) - 1 - len(r.unused)
}

func (r *Regions) place(cell Point) int32 { return int32(cell.Y+1)*r.stride + int32(cell.X) + 1 }

func (r *Regions) labelAll() {
	r.stride, r.around = int32(r.grid.width+1), r.around[:0]
	for _, d := range directions {
		if r.cutsCorners || !d.isDiagonal() {
			r.around = append(r.around, int32(steps[d].Y)*r.stride+int32(steps[d].X))
		}
	}
	if r.labels == nil {
		r.labels = make([]int32, int(r.stride)*(r.grid.height+2)+1)
	}
	r.sizes, r.unused, r.mendedAt = append(r.sizes[:0], 0), r.unused[:0], r.grid.edits
	for y := range r.grid.height {
		row := r.labels[r.place(Point{0, y}):]
		for x, t := range r.grid.row(y) {
			row[x] = pending * int32(min(t, Floor))
		}
	}
	for at, label := range r.labels {
		if label == pending {
			r.paint(int32(at), r.newRegion())
		}
	}
}

func (r *Regions) newRegion() (region int32) {
	if last := len(r.unused) - 1; last >= 0 {
		region, r.unused = r.unused[last], r.unused[:last]
		return region
	}
	r.sizes = append(r.sizes, 0)
	return int32(len(r.sizes) - 1)
}

// paint adds to a region a cell, and all that it is joined to under the same label. It goes a run of a row at a time.
func (r *Regions) paint(at, region int32) {
	labels, old, overhang := r.labels, r.labels[at], int32(0)
	if r.cutsCorners {
		overhang = 1
	}
	stack := r.queues[0][:0]
	stack = append(stack, at)
	for len(stack) > 0 {
		at, stack = stack[len(stack)-1], stack[:len(stack)-1]
		if labels[at] != old {
			continue
		}
		for labels[at-1] == old {
			at--
		}
		end := at
		for ; labels[end] == old; end++ {
			labels[end] = region
		}
		r.sizes[region] += end - at
		for _, row := range [...]int32{-r.stride, r.stride} {
			first, inRun := at+row-overhang, false
			for i, label := range labels[first : end+row+overhang] {
				if label == old && !inRun {
					stack = append(stack, first+int32(i))
				}
				inRun = label == old
			}
		}
	}
	r.queues[0] = stack
}
