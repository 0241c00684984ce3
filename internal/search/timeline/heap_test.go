package timeline

import (
	"reflect"
	"testing"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

// TestTheHeapIsTheLibrarysOwn looks into a search that knows nothing of the record.
func TestTheHeapIsTheLibrarysOwn(t *testing.T) {
	outdated, deep := 0, 0
	for seed := range uint64(120) {
		g, _ := mapgen.Graph(10+int(seed)*2, seed)
		o := pathfind.Options{Algorithm: []pathfind.Algorithm{pathfind.AStar, pathfind.Dijkstra, pathfind.Greedy, pathfind.DFS}[seed%4], Ties: pathfind.Ties(seed % 3)}
		run, err := Record(graph.World{Graph: g, Options: o})
		search := pathfind.GraphSearch[world.Node]{Options: o, Graph: pathfind.Graph[world.Node]{
			Heuristic: func(n, _ world.Node) float64 { return g.Nodes()[n].H.Float() },
			Neighbors: func(n world.Node) (edges []pathfind.Edge[world.Node]) {
				for _, arc := range g.Arcs() {
					if arc.From == n {
						edges = append(edges, pathfind.Edge[world.Node]{To: arc.To, Cost: arc.Cost.Float()})
					}
				}
				return edges
			},
		}}
		if err != nil || search.Begin(run.Start, run.Goal) != nil {
			t.Fatal(err)
		}
		for step := range run.Expansions() + 1 {
			tree, heap := reflect.ValueOf(search).FieldByName("frontier").FieldByName("Tree"), run.HeapAt(WholeStep(run, step))
			if heap.Size != tree.Len() || len(heap.Slots) < min(heap.Size, 31) {
				t.Fatalf("seed %d, step %d: %d entries, of which %d are shown; want %d", seed, step, heap.Size, len(heap.Slots), tree.Len())
			}
			for _, slot := range heap.Slots {
				if want := int(tree.Index(slot.Place).FieldByName("id").Int()); slot.ID != want {
					t.Fatalf("seed %d, step %d: push %d is at %d, want %d", seed, step, slot.ID, slot.Place, want)
				}
				if slot.IsOutdated {
					outdated++
				}
			}
			deep = max(deep, heap.Size)
			search.Step()
		}
	}
	if outdated == 0 || deep < 32 {
		t.Errorf("%d outdated entries, and at most %d in a heap", outdated, deep)
	}
}

func TestEachSiftIsOneMove(t *testing.T) {
	kinds := map[SiftKind]int{}
	for seed := range 400 {
		s := oracle.AnyCase(seed).Scene()
		s.Options.GiveUp = 100
		run, err := Record(s.World())
		if err != nil {
			continue
		}
		for step := min(run.Expansions(), 60); step >= 0; step-- { // backwards, which replays
			var last *Sift
			for _, line := range Sifts(run, step) {
				if line.Sift != nil {
					kinds[line.Sift.Kind]++
					checkSift(t, run, line, last)
				}
				last = line.Sift
			}
		}
	}
	if len(kinds) != int(Sunk) {
		t.Errorf("only %v", kinds)
	}
}

func checkSift(t *testing.T, run *Run, line Step, last *Sift) {
	t.Helper()
	s := line.Sift
	at, isShown := s.Slot(s.At)
	other, hasOther := s.Slot(s.Other)
	isRight := isShown && hasOther == (s.Other != none)
	isBefore := world.Compare(&run.Options, at.Entry, other.Entry) < 0
	switch s.Kind {
	case Appended:
		isRight = isRight && s.At == s.Size-1 && (at.ID == line.Moment.Pushes-1 || line.Number == 0) // step 0 is one line, even with two sides
	case Taken:
		isRight = isRight && s.At == 0 && (at.IsOutdated || at.ID == run.Expanded(line.Number).ID)
	case Rose, Sank:
		for _, was := range last.Slots {
			place, isSwapped := map[int]int{s.At: s.Other, s.Other: s.At}[was.Place]
			if !isSwapped {
				place = was.Place
			}
			now, isShown := s.Slot(place)
			isRight = isRight && (now.ID == was.ID || !isShown && !isSwapped)
		}
		isRight = isRight && isBefore == (s.Kind == Rose) && (max(s.At, s.Other)-1)/2 == min(s.At, s.Other)
	case Risen, Sunk:
		isRight = isRight && (!hasOther || isBefore == (s.Kind == Sunk))
	default:
	}
	if !isRight {
		t.Fatalf("%s, step %d: %+v", run.Algorithm.Name, line.Number, *s)
	}
}

func TestALongRunHasNoHeapToShow(t *testing.T) {
	s, _ := mapgen.Empty(120, 120)
	s.Options.Algorithm = pathfind.Dijkstra
	run, _ := Record(s.World())
	if last := run.Expansions(); run.HeapAt(WholeStep(run, 5000)) == nil || run.HeapAt(WholeStep(run, last)) != nil || Sifts(run, last)[0].Sift != nil {
		t.Error("the limit is not kept")
	}
}
