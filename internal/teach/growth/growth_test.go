package growth

import (
	"reflect"
	"slices"
	"testing"

	"astarlab/pathfind"
)

func TestWorkGrowsAndAGuessSavesSome(t *testing.T) {
	all, err := Measure("random", pathfind.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, series := range all {
		if !slices.IsSorted(series.Expanded) {
			t.Errorf("%+v", series)
		}
	}
	last := len(Sides) - 1
	aStar, dijkstra, greedy, cells := all[0].Expanded[last], all[1].Expanded[last], all[3].Expanded[last], float64(Sides[last]*Sides[last])
	if !slices.IsSorted([]float64{greedy, aStar, cells / 2, dijkstra, cells}) {
		t.Error(greedy, aStar, dijkstra)
	}
}

func TestSettingsOfAGraphOrATreeSearchAreMeasuredAsPlainOnes(t *testing.T) {
	got, err := Measure("rooms", pathfind.Options{Algorithm: pathfind.IDAStar, Tree: true, Ties: pathfind.ByName, GiveUp: 5}, nil)
	want, _ := Measure("rooms", pathfind.Options{Ties: pathfind.Reading}, nil)
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%v, %v; want %v", got, err, want)
	}
}
