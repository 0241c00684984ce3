package marking

import (
	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
)

// Finding is why an answer is right, or the first fault in it. Its kind says which of the other fields count.
type Finding struct {
	Kind           Kind
	Step           int          // the first wrong or missing node, from 1; 0 if no node is at fault
	Place          answer.Place // as it was written, where that may be no node
	Node, Other    world.Node   // the answer's, and the one that it is set against
	Value, Against float64      // their scores, or the costs of the answer's path and of a cheapest
	At, OtherAt    int          // the steps that pushed them, or that took Node out
	Score          answer.Score // as it was stated
}

// Kind is what was found. The zero value is nothing, so far.
type Kind uint8

// The kinds of right answer, and from StopsEarly on the faults.
const (
	NoPath   Kind = iota + 1
	NotFound      // before the search gives up
	ReachesGoal
	FindsNoPath
	GivesUp
	CheapestPath
	ReturnedPath // dearer, but the algorithm's own

	StopsEarly
	GoesOn // after the search has ended
	NoNode // or a wall
	Closed
	NotReached
	NotOpen // in a tree search, which closes nothing
	WrongHeading
	NotLowest
	NotFirstIn
	NotLastIn
	OnPath // which deepening never enters again
	PastLimit
	AgainstOrder // of the neighbours
	AgainstTies

	EmptyPath
	WrongStart
	IllegalMove
	NotNearest
	EndsShort
	TooDear
	TooDearToNearest

	NotPushed
	WrongScore
	WrongLimit
	WrongCost
	PathDenied
	PathNotGiven

	unnamedNumber // these two make an answer unreadable
	unknownLength
)

func (f Finding) isRight() bool      { return f.Kind != 0 && f.Kind < StopsEarly }
func (f Finding) isUnreadable() bool { return f.Kind == unnamedNumber || f.Kind == unknownLength }
func (f Finding) isUnfinished() bool { return f.Kind == StopsEarly || f.Kind == EndsShort }
