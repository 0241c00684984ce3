package explain

import (
	"fmt"
	"slices"

	"astarlab/internal/search/timeline"
)

// TreeKey says how to read a search tree.
func TreeKey(run *timeline.Run, tree *timeline.SearchTree) string {
	if !tree.Whole {
		return "Too large to show whole: this is the branch in hand."
	}
	key := fmt.Sprintf("Below: %s. Corner: its step.", limited(run))
	has := func(fate timeline.Fate) bool {
		return slices.ContainsFunc(tree.Entries, func(e timeline.TreeEntry) bool { return e.Fate == fate })
	}
	switch {
	case has(timeline.PastLimit):
		return key + " Hollow: past the limit."
	case has(timeline.Replaced):
		return key + " Struck out: replaced."
	}
	return fmt.Sprintf("Under a name is its %s; on its corner, the step that expanded it.", limited(run))
}

// TreeEntry describes an entry of a search tree, in two lines.
func TreeEntry(run *timeline.Run, e timeline.TreeEntry) string {
	fate := map[timeline.Fate]string{
		timeline.Waiting: "Open since step %d.", timeline.Expanded: "Expanded at step %d.",
		timeline.Replaced: "Opened at step %d, and replaced by a later way.", timeline.PastLimit: "Cut off at step %d: it is past the limit.",
	}[e.Fate]
	return NodeName(run, e.Entry) + ":  " + scores(run, e.Entry) + "\n" + fmt.Sprintf(fate, e.Step)
}
