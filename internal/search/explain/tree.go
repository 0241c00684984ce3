package explain

import (
	"fmt"

	"astarlab/internal/search/timeline"
)

// TreeKey says how to read a search tree.
func TreeKey(run *timeline.Run, tree *timeline.SearchTree) string {
	if !tree.Whole {
		return "Too large to show whole: this is the branch in hand."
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
