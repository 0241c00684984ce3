package explain

import (
	"fmt"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
)

func saySift(run *timeline.Run, s *timeline.Sift) Sentence {
	entry, _ := s.Slot(s.At)
	other, hasOther := s.Slot(s.Other)
	name, otherName, kin := NodeName(run, entry.Entry), "", "child"
	if hasOther {
		otherName = NodeName(run, other.Entry)
	}
	if s.Kind == timeline.Rose || s.Kind == timeline.Risen {
		kin = "parent"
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
		return Sentence{"Pop " + name + ", the root.", "No entry comes before its parent, so the root comes before all."}
	case s.Kind == timeline.Filled:
		return Sentence{fmt.Sprintf("The last leaf, %s, moves from [%d] to [%d].", name, s.Size, s.At), "That leaves no gap in the array, but it may not belong there."}
	case s.Kind == timeline.Rose:
		return Sentence{fmt.Sprintf("%s swaps with its parent, %s, and rises to [%d].", name, otherName, s.At), whyFirst(run, entry, other)}
	case s.Kind == timeline.Sank:
		return Sentence{fmt.Sprintf("%s swaps with its earlier child, %s, and sinks to [%d].", name, otherName, s.At), whyFirst(run, other, entry)}
	case !hasOther:
		return Sentence{stays, "It has no " + kin + " to swap with."}
	case s.Kind == timeline.Risen:
		return Sentence{stays + " It does not come before its parent.", whyFirst(run, other, entry)}
	}
	return Sentence{stays + " No child comes before it.", whyFirst(run, entry, other)}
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
	return fmt.Sprintf("Both have %s = %s, and the tie rule takes %s: that is %s.", key, low, algorithm.TieRule(run.World.SearchOptions()), a)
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
	text += words.If(len(s.Slots) < s.Size, fmt.Sprintf(", %d shown", len(s.Slots)))
	if run.Algorithm.DepthFirst {
		return text + ", latest step first"
	}
	return text + ", by " + string(run.Algorithm.Key)
}
