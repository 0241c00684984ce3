package world

// HVerdict says whether a world's h is admissible and consistent, with witnesses where it is not.
// An h above 0 at a goal is an overestimate, and makes it inconsistent too.
type HVerdict struct {
	// The first MostWitnesses of each.
	Overestimates []Overestimate
	Drops         []Drop
	// All of each.
	OverestimateCount, DropCount int
}

// MostWitnesses is how many of each kind a verdict keeps.
const MostWitnesses = 100

// Overestimate is an h above the true cost to the nearest goal.
type Overestimate struct {
	Node        Node
	H, TrueCost float64
}

// Drop is an edge along which h falls, By more than its Cost.
type Drop struct {
	From, To             Node
	FromH, ToH, Cost, By float64
}

// Admissible reports whether no h is above the true cost.
func (v *HVerdict) Admissible() bool { return v.OverestimateCount == 0 }

// Consistent reports whether h is 0 at each goal, and falls along no edge by more than its cost.
func (v *HVerdict) Consistent() bool { return v.Admissible() && v.DropCount == 0 }

// AddOverestimate counts one, and keeps it if there is room.
func (v *HVerdict) AddOverestimate(o Overestimate) {
	v.OverestimateCount++
	if v.OverestimateCount <= MostWitnesses {
		v.Overestimates = append(v.Overestimates, o)
	}
}

// AddDrop counts one, and keeps it if there is room.
func (v *HVerdict) AddDrop(d Drop) {
	v.DropCount++
	if v.DropCount <= MostWitnesses {
		v.Drops = append(v.Drops, d)
	}
}
