package pathfind

import (
	"errors"
	"math"
)

// ErrGridEdited is the error of a search whose grid was edited after Begin, even by its own observer or
// HeuristicFunc. The search reports no more events: begin it again, or set Options.OutlastEdits.
var ErrGridEdited = errors.New("the grid was edited during the search")

var (
	errNotBegun      = errors.New("no search has begun")
	errTooManyPushes = errors.New("the search gave up after more than 1,600 million pushes")
)

// Searcher searches one grid under one set of options, and keeps its memory between searches.
// It is for one goroutine at a time: give each its own.
type Searcher struct {
	ground
	options  Options // resolved
	observer func(Event)
	flood    *Searcher          // seeks the nearest cell, once that has been needed
	loop     GraphSearch[int32] // the plain one, for what is not tuned
	guide    guide
	blocks   wallBlocks // once a long line of sight has needed them

	method
	prices
	tables

	firstMark, nextMark uint32
	current             visit
	scratch             [8]visit
	landings            []Point // of jumps: with pruning they may be any number
	jumped              []visit

	start, goal Point
	otherGoals  []Point
	progress

	forward, backward frontier
}

// progress is all that a new search forgets.
type progress struct {
	phase                            phase
	usesLoop                         bool
	outcome                          Outcome
	err                              error
	expanded, openCount, largestOpen int
	end                              int32 // the state at which the forward path ends, or noParent
	meetingCost                      cost  // of the best path through both frontiers
}

type phase uint8

const (
	notBegun phase = iota
	searching
	seekingNearest
	ended
)

// Find searches once, with a searcher that it then drops.
func Find(grid *Grid, start, goal Point, options Options) (Result, error) {
	var s Searcher
	if err := s.Reset(grid, options); err != nil {
		return Result{}, err
	}
	return s.Find(start, goal)
}

// NewSearcher returns a searcher, or the error of [Options.Check]. It takes 16 bytes a cell: four more
// with a dynamic weight, twice as many for Bidirectional, and eight times as many with a turn cost.
// A copy of the grid adds 2.5 for a wide unit, for Costs with a wall, and for OutlastEdits. [Landmarks] of its own add 32.
func NewSearcher(grid *Grid, options Options) (*Searcher, error) {
	s := &Searcher{}
	if err := s.Reset(grid, options); err != nil {
		return nil, err
	}
	// The system maps a page when it is first used, which would slow the first hundred searches by up to a fifth.
	// Of a huge map they may use little.
	if len(s.forward.records) <= 1<<20 {
		clear(s.forward.records)
	}
	return s, nil
}

// Reset gives the searcher another grid and other options, and reuses what memory it can.
// After an error the searcher is as it was.
func (s *Searcher) Reset(grid *Grid, options Options) error {
	if err := options.Check(grid); err != nil {
		return err
	}
	s.lay(grid, &options)
	s.fitTo(&options)
	s.takeLandmarks()
	s.makeRoom()
	return nil
}

func (s *Searcher) makeRoom() {
	s.forward.makeRoom(int(s.stateCount()), s.grid.width+1, s.options.Dynamic)
	if s.fromBothEnds {
		s.backward.makeRoom(int(s.stateCount()), s.grid.width+1, s.options.Dynamic)
	}
}

func (f *frontier) makeRoom(states, margin int, withMoves bool) {
	if len(f.records) != states || len(f.withMargin) != states+2*margin {
		f.withMargin, f.moves = make([]record, states+2*margin), nil
		f.records = f.withMargin[margin:][:states]
	}
	if withMoves && f.moves == nil {
		f.moves = make([]int32, states)
	}
}

// Find searches from start to goal. That there is no path is an [Outcome], not an error.
func (s *Searcher) Find(start, goal Point) (Result, error) {
	if err := s.Begin(start, goal); err != nil {
		return Result{}, err
	}
	s.Run(math.MaxInt)
	return s.Result()
}

// Begin drops the search in hand and starts another, which [Searcher.Run] carries on.
func (s *Searcher) Begin(start, goal Point) error { return s.BeginAny(start, goal) }

func (s *Searcher) pushOrigin(side *frontier, cell Point) {
	s.push(side, &visit{cell: cell, state: s.stateOf(cell, NoDirection), parent: noParent})
}

// Run carries the search on for at most so many expansions, and reports whether it has ended.
func (s *Searcher) Run(expansions int) (done bool) {
	s.noticeEdits()
	canHurry := s.canHurry()
	for ; expansions > 0 && s.isRunning(); expansions-- {
		switch {
		case s.phase == seekingNearest:
			s.stepToNearest()
		case s.usesLoop:
			s.loop.Step()
			s.followLoop()
		case s.nextMark > lastMark:
			s.err = errTooManyPushes
		case canHurry:
			expansions -= s.hurry(expansions) - 1
		case s.fromBothEnds:
			s.stepFromBothEnds()
		default:
			s.step()
		}
	}
	s.noticeEdits()
	return !s.isRunning()
}

func (s *Searcher) isRunning() bool {
	return s.err == nil && (s.phase == searching || s.phase == seekingNearest)
}

func (s *Searcher) isEdited() bool { return s.isStale() && !s.options.OutlastEdits }

func (s *Searcher) noticeEdits() {
	if s.phase != notBegun && s.isEdited() {
		s.err = ErrGridEdited
	}
}

// editError is for a call during which an observer or a function of the options may have run.
func (s *Searcher) editError() error {
	if s.isEdited() {
		return ErrGridEdited
	}
	return nil
}

func (s *Searcher) succeed(end int32) { s.phase, s.outcome, s.end = ended, Found, end }

func (s *Searcher) fail(why Outcome) {
	s.phase, s.outcome = ended, why
	if s.options.Nearest {
		s.seekNearest()
	}
}
