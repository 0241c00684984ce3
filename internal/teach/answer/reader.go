package answer

import (
	"fmt"
	"iter"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// For returns the Reader of a scene's answers.
func For(s scene.Scene) Reader {
	if s.Graph != nil {
		return graphReader{graph.World{Graph: s.Graph, Options: s.Options}}
	}
	return Grid{s}
}

// Reader is a world's side of marking: how its answers are written, and the mistakes that only it allows.
// It must take the zero Place too.
type Reader interface {
	// Read reads no more than so many steps. Its error names the line, or is that of progress.
	Read(text string, most int, progress world.Progress) (Answer, error)
	// Likeness goes by the beginning of a text.
	Likeness(head string) Likeness
	// CutLast takes off the place that a line ends in, if it ends in one.
	CutLast(line string) (rest string, found bool)

	// Node is world.Nowhere for a place that is none.
	Node(Place) world.Node
	Name(Place) string
	// WhyNoMove says why a place is no node that can be entered, or else why no move leads to it from a node.
	WhyNoMove(from world.Node, to Place) string
	// AreNeighbours reports whether a person might take two places for a move, legal or not.
	AreNeighbours(a, b Place) bool

	// Paths yields the paths that some steps may stand for, move by move. If none is right, the last is the one that was meant.
	Paths(Form, []Step, Search) iter.Seq[[]Step]
	// IsSamePath disregards the nodes that a path need not name.
	IsSamePath(a, b []world.Node) bool
	// IsNearer reports whether a is nearer to the goal than b, as the search for the nearest node measures it.
	IsNearer(a, b world.Node) bool

	// Mistakes are those of the kinds OtherNotation, TwoNotations, AgainstArrows and OtherRules.
	Mistakes() []Mistake
}

// Search is the one that an answer is being marked under. Its functions do not return once the marking is stopped.
type Search struct {
	Options  pathfind.Options
	Returned func() []world.Result // under each tie rule
	CostsTo  func(world.Node) []float64
	Tick     func() // for each turn of a long loop
}

// Mistake is a way in which a right run becomes a wrong answer: it is written down another way, or is that of another search.
type Mistake struct {
	Kind    MistakeKind
	Which   fmt.Stringer // for the kinds that are a Reader's
	Rewrite func(l *List, steps []Step, isPath bool) []Step
	Edit    func(*pathfind.Options)
	World   world.World // that was searched instead
}

// MistakeKind says what was done.
type MistakeKind uint8

// The kinds, in the order in which they are tried. Those before StopAtPush have a Rewrite, AgainstArrows a World, LastRoundOnly nothing, and the others an Edit.
const (
	OtherNotation MistakeKind = iota
	StartLeftOut
	GoalToStart
	TwoNotations // it differs in two ways at once
	StopAtPush
	ByHAlone
	ByGAlone
	AgainstArrows
	NotReopening
	Reopening
	ClosedSet // in a tree search
	NoClosedSet
	Queue // in place of a stack
	Stack
	LastRoundOnly
	OtherRules
)
