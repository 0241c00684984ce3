package app

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func TestAFillIsWhatASearchOfItsKindReaches(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		s, _ := mapgen.Empty(1+random.IntN(12), 1+random.IntN(12))
		all := slices.Collect(cellsOf(Brush{Shape: FilledRectangle}.Blocks(s.Grid, at(-1, -1), at(20, 20))))
		for _, cell := range all {
			s.Put(cell, []pathfind.Terrain{0, 1, 1, 1, 1, 4}[random.IntN(6)])
		}
		from := all[random.IntN(len(all))]
		want := []pathfind.Point{from}
		for i := 0; i < len(want); i++ {
			for _, next := range all {
				if dx, dy := next.X-want[i].X, next.Y-want[i].Y; dx*dx+dy*dy == 1 && s.Grid.At(next) == s.Grid.At(from) && !slices.Contains(want, next) {
					want = append(want, next)
				}
			}
		}
		got := slices.Collect(cellsOf(flood(s.Grid, from)))
		if len(got) != len(want) || slices.ContainsFunc(want, func(cell pathfind.Point) bool { return !slices.Contains(got, cell) }) {
			t.Fatalf("from %v on\n%vit fills %v, want %v", from, s.Grid, got, want)
		}
	}
}

func TestUndoAndRedoPassThroughEveryStateOfTheGround(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	w := New(scene.MustParse("S2345\n67#89\n....G"))
	text := func() string {
		data, _ := mapfile.EncodeScene(w.Scene(), nil)
		return string(data)
	}
	states := []string{text()}
	for range 400 {
		revision, cell := w.Editor.revision, func() pathfind.Point { return at(random.IntN(9)-1, random.IntN(9)-1) }
		if random.IntN(20) == 0 {
			w.Resize(3+random.IntN(5), 3+random.IntN(5), Anchor{random.IntN(3), random.IntN(3)}, func(error) {})
			w.Jobs.Wait()
		} else {
			w.Editor.Brush = Brush{Shape(random.IntN(5)), random.IntN(4)}
			w.Editor.Paint(cell(), cell(), []pathfind.Terrain{pathfind.Wall, pathfind.Wall, Eraser, 1, 3, 8}[random.IntN(6)])
		}
		if w.Editor.revision != revision {
			states = append(states, text())
		}
	}
	for i := len(states) - 2; i >= 0; i-- {
		if w.Editor.Undo(); text() != states[i] {
			t.Fatalf("undo gives %s, want %s", text(), states[i])
		}
	}
	for _, want := range states[1:] {
		if w.Editor.Redo(); text() != want {
			t.Fatalf("redo gives %s, want %s", text(), want)
		}
	}
}

func TestALargeFillIsAJobThatKeepsNoListOfCells(t *testing.T) {
	s, _ := mapgen.Empty(1024, 600)
	w := New(s)
	w.Editor.Brush.Shape = Fill
	for _, terrain := range []pathfind.Terrain{5, pathfind.Wall, Eraser} {
		before := w.Scene().Grid.At(at(9, 9))
		if w.Editor.Paint(at(9, 9), at(9, 9), terrain); w.Scene().Grid.At(at(9, 9)) != before {
			t.Fatal("it was painted within the tick")
		}
		w.Jobs.Wait()
		if undo := w.Editor.undos[len(w.Editor.undos)-1]; len(undo.cells) > 0 || w.Scene().Grid.At(s.Start) != 5 {
			t.Fatalf("%d cells are listed, and the start is on %d", len(undo.cells), w.Scene().Grid.At(s.Start))
		}
	}
	filled := w.Scene().Grid.Count(5)
	if w.Editor.Undo(); filled != 1024*600 || w.Scene().Covered.Count() != filled-2 {
		t.Errorf("erasing gives back %d cells, and undo covers %d", filled, w.Scene().Covered.Count())
	}
}

func TestManyFillsLeaveTheHistoryBounded(t *testing.T) {
	s, _ := mapgen.Empty(1024, 512)
	w := New(s)
	w.Editor.Brush.Shape = FilledRectangle
	for i := range 22 {
		w.Editor.Paint(at(0, 0), at(1023, 511), pathfind.Terrain(2+i%2))
	}
	if kept := len(w.Editor.undos); kept < 10 || kept > 17 {
		t.Errorf("%d are kept", kept)
	}
}

// BenchmarkHugeFill reports how long the tick is held, and the memory that the history has taken at the end.
func BenchmarkHugeFill(b *testing.B) {
	s, _ := mapgen.Empty(4096, 4096)
	w := New(s)
	w.Editor.Brush.Shape = Fill
	inUse := func() float64 {
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		return float64(memory.HeapAlloc >> 20)
	}
	inTick, before := 0.0, inUse()
	for i := 0; b.Loop(); i++ {
		began := b.Elapsed()
		w.Editor.Paint(at(9, 9), at(9, 9), []pathfind.Terrain{5, pathfind.Wall, Eraser, 3}[i%4])
		inTick = max(inTick, (b.Elapsed() - began).Seconds())
		w.Jobs.Wait()
	}
	b.ReportMetric(1000*inTick, "worst-tick-ms")
	b.ReportMetric(inUse()-before, "MB")
	runtime.KeepAlive(w)
}
