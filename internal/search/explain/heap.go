package explain

import (
	"fmt"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

func saySift(run *timeline.Run, s *timeline.Sift) Sentence {
	entry, _ := s.Slot(s.At)
	other, hasOther := s.Slot(s.Other)
	name, otherName := NodeName(run, entry.Entry), ""
	if hasOther {
		otherName = NodeName(run, other.Entry)
	}
	stays := fmt.Sprintf("%s stays at [%d].", name, s.At)
	switch {
	case s.Kind == timeline.Appended && s.Size == 1:
		return Sentence{"Push " + name + ": the heap was empty, so it is the root.", "The root is at [0] of the array."}
	case s.Kind == timeline.Appended:
		return Sentence{fmt.Sprintf("Push %s: it goes at the end of the array, [%d].", name, s.At), fmt.Sprintf("In the tree that is the last leaf, under [%d].", (s.At-1)/2)}
	case s.Kind == timeline.Taken && entry.IsOutdated:
		return Sentence{"Pop an outdated entry of " + name + ", and drop it.", "A later push took its place in the open set. It was left in the heap, where it is hard to find, until it came to the root."}
	case s.Kind == timeline.Taken && s.At > 0:
		return Sentence{fmt.Sprintf("Take %s out of [%d].", name, s.At), "It was chosen by hand. The search itself would pop the root."}
	case s.Kind == timeline.Taken:
		return Sentence{"Pop " + name + ", the root.", "Each entry comes before those under it, so the root comes before all."}
	case s.Kind == timeline.Filled:
		return Sentence{fmt.Sprintf("The last leaf, %s, moves from [%d] to [%d].", name, s.Size, s.At), "That leaves no gap in the array, but it may not belong there."}
	case s.Kind == timeline.Rose:
		return Sentence{fmt.Sprintf("%s swaps with %s, above it, and rises to [%d].", name, otherName, s.At), whyFirst(run, entry, other)}
	case s.Kind == timeline.Sank:
		return Sentence{fmt.Sprintf("%s swaps with %s, the best of those under it, and sinks to [%d].", name, otherName, s.At), whyFirst(run, other, entry)}
	case !hasOther && s.Kind == timeline.Risen:
		return Sentence{stays, "It is the root."}
	case !hasOther:
		return Sentence{stays, "Nothing is under it."}
	case s.Kind == timeline.Risen:
		return Sentence{stays + " It does not come before the entry above it.", whyFirst(run, other, entry)}
	}
	return Sentence{stays + " Nothing under it comes before it.", whyFirst(run, entry, other)}
}

// whyFirst says why one entry comes out before another.
func whyFirst(run *timeline.Run, first, second timeline.Slot) string {
	a, b, key := NodeName(run, first.Entry), NodeName(run, second.Entry), run.Algorithm.Key
	low, high := words.Apart(first.F, second.F)
	switch {
	case run.Algorithm.DepthFirst && first.ParentID == second.ParentID:
		return fmt.Sprintf("Depth first, %s comes before %s: of the neighbours of one %s, it is tried first.", a, b, noun(run))
	case run.Algorithm.DepthFirst:
		return fmt.Sprintf("Depth first, %s comes before %s: a later step pushed it.", a, b)
	case first.F != second.F:
		return fmt.Sprintf("%s comes before %s: its %s is %s, against %s.", a, b, key, low, high)
	}
	why := "it was put in later"
	switch lowH, highH := words.Apart(first.H, second.H); {
	case run.Options.Ties == pathfind.LowH && first.H != second.H:
		why = "its h is lower, " + lowH + " against " + highH
	case run.Options.Ties == pathfind.Reading && first.Node != second.Node:
		why = "it is first in reading order"
	case run.Options.Ties == pathfind.ByName && first.Node != second.Node:
		why = "its name sorts first"
	case first.ID < second.ID:
		why = "it was put in earlier"
	}
	return fmt.Sprintf("Both have %s = %s, and %s comes first: %s.", key, low, a, why)
}

// HeapKey says what the drawing of a heap holds.
func HeapKey(run *timeline.Run, s *timeline.Sift) string {
	if s == nil {
		return "The heap is drawn for the first " + words.Thousands(timeline.MostPushesOfHeap) + " pushes of a run."
	}
	text := words.Count(s.Size, "entry")
	if run.HasTwoSides() && s.Size > 0 {
		text += map[bool]string{false: " from the start", true: " from the goal"}[s.Slots[0].Backward]
	}
	if run.Algorithm.DepthFirst {
		return text + ", by the step that pushed them"
	}
	return text + ", by " + string(run.Algorithm.Key)
}

// HeapCaveat is empty for a search that needs a heap.
func HeapCaveat(run *timeline.Run) string {
	switch a := run.Algorithm; {
	case a.DepthFirst:
		return a.Name + " needs only a stack. This heap, with the latest step on top, gives the same order."
	case a.CountsMoves:
		return a.Name + " needs only a queue. This heap gives the same order."
	}
	return ""
}
