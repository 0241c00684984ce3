package timeline

import (
	"maps"
	"slices"
	"strconv"
	"testing"
	"time"
	"unsafe"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/world"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

type stateKey struct {
	node     world.Node
	heading  pathfind.Direction
	backward bool
}

// snapshots watches a search of its own, and copies all its states before each expansion and at the end.
func snapshots(t *testing.T, c oracle.Case) (after []map[stateKey]State) {
	t.Helper()
	s, err := pathfind.NewSearcher(c.Grid, c.Options)
	if err != nil {
		t.Fatal(err)
	}
	now := map[stateKey]State{}
	s.Observe(func(e pathfind.Event) {
		n := e.Node
		key := stateKey{c.Scene().Node(n.Cell), n.Heading, n.Backward}
		switch e.Kind {
		case pathfind.Pushed:
			now[key] = State{Entry: world.Entry{
				Node: key.node, Parent: c.Scene().Node(n.Parent), Heading: n.Heading, Backward: n.Backward,
				ID: n.ID, ParentID: n.ParentID, Moves: n.Moves, G: n.G, H: n.H, F: n.F,
			}}
		case pathfind.Expanded:
			after = append(after, maps.Clone(now))
			now[key] = State{now[key].Entry, true}
		}
	})
	if _, err := s.Find(c.Start, c.Goal); err != nil {
		t.Fatal(err)
	}
	return append(after, now)
}

// One run is restarted for every case, and read backwards.
func TestEveryStepReadsAsTheSearchStood(t *testing.T) {
	var r Run
	for seed := range 350 {
		c := oracle.AnyCase(seed)
		r.Restart(c.Scene().World())
		r.FinishBoth()
		for step, want := range slices.Backward(snapshots(t, c)) {
			got, m, open := map[stateKey]State{}, r.At(step), 0
			for i := range world.Node(r.World.Nodes()) {
				entries := r.States(i, m)
				for _, e := range entries {
					got[stateKey{e.Node, e.Heading, e.Backward}] = e
					if closedAt, ever := r.ClosedAt(e.ID); e.Closed != (ever && closedAt <= step) || r.StepOf(e.ID) > step {
						t.Fatalf("seed %d, step %d: %+v closes at %d, %v", seed, step, e, closedAt, ever)
					}
					if !e.Closed {
						open++
					}
				}
				if status := r.statusOf(i, m); len(entries) > 0 && entries[0].Closed != (status == Closed || status == ClosedBackward) {
					t.Fatalf("seed %d, step %d: status %v for %+v", seed, step, status, entries)
				}
			}
			if !maps.Equal(got, want) {
				t.Fatalf("seed %d, step %d:\ngot  %+v\nwant %+v", seed, step, got, want)
			}
			list := r.OpenSet(m)
			if len(list) != open || step < r.Expansions() && list[0] != r.Expanded(step+1) {
				t.Fatalf("seed %d, step %d: the open set is %+v", seed, step, list)
			}
		}
		if first, end, _ := r.Traced(r.At(r.Last())); first != 0 || end != len(r.Trail()) {
			t.Fatalf("seed %d: the last step shows %d to %d of %v", seed, first, end, r.Trail())
		}
	}
}

func TestArrowsLeadAlongThePath(t *testing.T) {
	for seed := range 1750 {
		c := oracle.AnyCase(seed)
		r, err := Record(c.Scene().World())
		if err != nil {
			t.Fatal(err)
		}
		if !r.Result().Found() || c.Options.StopAtPush || !r.Algorithm.IsBasic {
			continue
		}
		if path := r.PathTo(r.Expanded(r.Expansions()), r.At(r.Last())); !slices.Equal(path, r.Result().Path) {
			t.Fatalf("seed %d: got %v, want %v", seed, path, r.Result().Path)
		}
	}
}

func BenchmarkRecordSize(b *testing.B) {
	file, err := mapfile.Read(oracle.SharedFile(b, "movingai/Cauldron.map"), mapfile.Hints{})
	if err != nil {
		b.Fatal(err)
	}
	s := mapgen.WithEnds(file.Scene)
	s.Options.Algorithm = pathfind.Dijkstra
	for b.Loop() {
		run, err := Record(s.World())
		if err != nil {
			b.Fatal(err)
		}
		bytes := len(run.pushes.chunks)*int(unsafe.Sizeof(push{})) + len(run.expansions.chunks)*int(unsafe.Sizeof(expansion{})) + len(run.blocks.chunks)*int(unsafe.Sizeof(block{}))
		b.ReportMetric(float64(bytes*chunkSize)/float64(run.Expansions()), "bytes/expansion")
	}
}

func TestChangesLeadFromAnyMomentToAnyOther(t *testing.T) {
	for seed := range 1400 {
		s := oracle.AnyScene(seed / 2)
		if seed%2 == 0 {
			s = oracle.AnyCase(seed / 2).Scene()
		}
		run, err := Record(s.World())
		if err != nil {
			t.Fatal(err)
		}
		statuses, from := make([]Status, run.World.Nodes()), Moment{}
		for jump := range 12 {
			to := run.At((seed + jump*jump*7) % (run.Last() + 1))
			run.Changes(from, to, func(cell world.Node, status Status) { statuses[cell] = status })
			for cell, status := range statuses {
				if want := run.statusOf(world.Node(cell), to); status != want {
					t.Fatalf("seed %d, from %v to %v: cell %d has status %d, want %d", seed, from, to, cell, status, want)
				}
			}
			from = to
		}
	}
}

func TestAStreamTellsWhatTheRecordHolds(t *testing.T) {
	for seed := range 600 {
		w := oracle.AnyScene(seed).World()
		run, err := Record(w)
		if err != nil {
			t.Fatal(err)
		}
		steps, scores := 0, func(a, b world.Entry) bool {
			return a.Node == b.Node && a.ID == b.ID && a.G == b.G && a.H == b.H && a.F == b.F
		}
		result, err := Stream(w, func(e *Expansion) error {
			steps++
			if e.Step != steps || !scores(e.Taken, run.Expanded(steps)) || !slices.EqualFunc(e.Pushed, run.Pushed(steps), scores) || e.Round != run.RoundAt(run.At(steps)) {
				t.Fatalf("seed %d, step %d: %+v", seed, steps, e)
			}
			return nil
		})
		if err != nil || steps != run.Expansions() || result.Outcome != run.Result().Outcome {
			t.Fatalf("seed %d: %d steps, %+v, %v", seed, steps, result, err)
		}
	}
}

// reopening takes each cell out about a hundred times on 316×316.
func reopening(tb testing.TB, side int) scene.Scene {
	tb.Helper()
	s, err := mapgen.Generate("terrain", side, side, 1)
	if err != nil {
		tb.Fatal(err)
	}
	s.Options = pathfind.Options{Moves: pathfind.EightWay, Weight: new(5.0), Dynamic: true}
	return s
}

func TestAReopenedNodeReadsAsItStoodAtEachPush(t *testing.T) {
	run, err := Record(reopening(t, 60).World())
	if err != nil || len(run.shortcuts) == 0 {
		t.Fatal(len(run.shortcuts), err)
	}
	before := map[world.Node]int{}
	for id := range run.pushes.len {
		node := run.Entry(id).Node
		earlier, wasReached := run.Best(node, Moment{Pushes: id})
		now, _ := run.Best(node, Moment{Pushes: id + 1})
		if want, isKnown := before[node]; now.ID != id || wasReached != isKnown || earlier.ID != want {
			t.Fatalf("around push %d the node has %d and %d", id, earlier.ID, now.ID)
		}
		before[node] = id
	}
}

func TestAnEarlyStepNeedsNoWholeRun(t *testing.T) {
	run, err := RecordUpTo(reopening(t, 316).World(), 3, nil)
	if err != nil || run.Done() || run.Expansions() <= 3 || run.Expansions() > 3+batch {
		t.Errorf("%d expansions, %v", run.Expansions(), err)
	}
}

// The ratio should not grow with the map, though the times that a cell is pushed do.
func BenchmarkRecordAgainstSearch(b *testing.B) {
	for _, side := range []int{100, 316} {
		b.Run(strconv.Itoa(side), func(b *testing.B) {
			w, searching, recording := reopening(b, side).World(), time.Duration(0), time.Duration(0)
			for b.Loop() {
				began := time.Now()
				_, errOfSearch := new(Judge).find(w)
				searching, began = searching+time.Since(began), time.Now()
				run, err := Record(w)
				recording += time.Since(began)
				if err != nil || errOfSearch != nil {
					b.Fatal(err, errOfSearch)
				}
				b.ReportMetric(float64(run.pushes.len)/float64(w.Nodes()), "pushes/cell")
			}
			b.ReportMetric(recording.Seconds()/searching.Seconds(), "x-time")
		})
	}
}
