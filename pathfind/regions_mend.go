package pathfind

// mend takes in the edits a cell at a time, with the labels as its own picture of the walls. Once that has
// been as much work as labelling all anew, it does that.
func (r *Regions) mend() {
	if !r.isStale() {
		return
	}
	r.update(nil)
	edited, areKnown := r.grid.editedSince(r.mendedAt)
	r.mendedAt, r.budget = r.grid.edits, 64+len(r.labels)/8
	for ; len(edited) > 0 && r.budget >= 0; edited = edited[1:] {
		at, isWall := r.place(r.grid.point(edited[0])), r.grid.terrain[edited[0]] == Wall
		switch hasRegion := r.labels[at] != noRegion; {
		case isWall && hasRegion:
			r.addWall(at)
		case !isWall && !hasRegion:
			r.addFloor(at)
		}
	}
	if !areKnown || r.budget < 0 {
		r.labelAll()
	}
}

// addFloor joins a cell, and all the regions around it, to the largest of those.
func (r *Regions) addFloor(at int32) {
	var largest int32
	for _, offset := range r.around {
		if region := r.labels[at+offset]; r.sizes[region] > r.sizes[largest] {
			largest = region
		}
	}
	if largest == noRegion {
		largest = r.newRegion()
	}
	for _, offset := range r.around {
		if region := r.labels[at+offset]; region != noRegion && region != largest {
			r.budget -= int(r.sizes[region]) / 8
			r.paint(at+offset, largest)
			r.shrink(region, r.sizes[region])
		}
	}
	r.labels[at] = largest
	r.sizes[largest]++
}

func (r *Regions) shrink(region, by int32) {
	r.sizes[region] -= by
	if r.sizes[region] == 0 {
		r.unused = append(r.unused, region)
	}
}

// addWall takes a cell out of its region, and finds out whether its neighbours are still joined.
func (r *Regions) addWall(at int32) {
	region, kept := r.labels[at], at
	r.labels[at] = noRegion
	r.shrink(region, 1)
	for _, offset := range r.around {
		if r.labels[at+offset] != region {
			continue
		}
		if r.labels[kept] == region {
			r.cutIfApart(kept, at+offset)
		}
		if r.labels[kept] != region {
			kept = at + offset
		}
	}
}

// cutIfApart floods from two cells of a region in turn, until the floods meet, which is mostly at once.
// One that runs dry first has covered the smaller part, and that becomes a region.
func (r *Regions) cutIfApart(a, b int32) {
	labels, region := r.labels, r.labels[a]
	marks, ends := [2]int32{-1, -2}, [2]int32{region, region}
	floods := [2][]int32{append(r.queues[0][:0], a), append(r.queues[1][:0], b)}
	labels[a], labels[b] = marks[0], marks[1]
	for turn, met := 0, false; !met; turn++ {
		side, flood := turn%2, floods[turn%2]
		r.budget--
		if r.budget < 0 {
			break
		}
		if turn/2 == len(flood) {
			ends[side] = r.newRegion()
			r.sizes[ends[side]] = int32(len(flood))
			r.shrink(region, int32(len(flood)))
			break
		}
		for _, offset := range r.around {
			next := flood[turn/2] + offset
			if labels[next] == region {
				labels[next], flood = marks[side], append(flood, next)
			}
			met = met || labels[next] == marks[1-side]
		}
		floods[side] = flood
	}
	for side, flood := range floods {
		for _, at := range flood {
			labels[at] = ends[side]
		}
	}
	r.queues = floods
}
