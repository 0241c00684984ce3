package tiled

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"astarlab/pathfind"
)

// costly is a level of one row, with a tile for each cell: a cost, maybe with ":class"; "#" for a wall; or "." for no cost.
func costly(cells ...string) string {
	var tiles, data string
	for i, cell := range cells {
		cost, class, _ := strings.Cut(cell, ":")
		name := map[string]string{"#": "solid", ".": "other"}[cost]
		if name == "" {
			name = "cost"
		}
		tiles += fmt.Sprintf(`<tile id="%d" class=%q><properties><property name=%q value=%q/></properties></tile>`, i, class, name, cost)
		data += fmt.Sprint(i+1, ",")
	}
	return fmt.Sprintf(`<map width="%d" height="1"><tileset firstgid="1">%s<tile id="999" class="wall"/></tileset><layer name="Ground"><data encoding="csv">%s</data></layer></map>`, len(cells), tiles, data)
}

func TestCostsOfAnySize(t *testing.T) {
	const are, changes = "; the terrains and their costs are ", " (--costs changes them)"
	for cells, want := range map[string]string{
		". 1:grass 9:bog 4.0 #":      "..94#",
		". 250 0.5:road 2 20 1.25 #": ".63254#" + are + "1=1, 2=2, 3=0.5 (road), 4=1.25, 5=20, 6=250" + changes,
		"0.001 1e3:lava 1000:fire":   "233" + are + "2=0.001, 3=1000 (lava/fire)" + changes,
		"1:grass 0.10000000149":      ".2" + are + "1=1 (grass), 2=0.1" + changes,
		". 1:grass 0.33333 0.333":    "..22; a cost has three decimals, so these are rounded: 0.33333 to 0.333" + are + "1=1, 2=0.333" + changes,
		"80 70 60 50 40 30 20 10 3":  "9876542.3" + are + "1=10, 2=20, 3=3, 4=30, 5=40, 6=50, 7=60, 8=70, 9=80" + changes,
		". 2 3 4 5 6 7 8 9 0.5":      "the level has 10 different costs, with the 1 of plain floor, and a map has at most nine: they are 0.5, 1, 2, 3, 4, 5, 6, 7, 8, 9",
		"0 5 1001 NaN 0,5":           `tile 1 has the cost "0", tile 3 has the cost "1001", tile 4 has the cost "NaN", tile 5 has the cost "0,5", but a cost is a number from 0.001 to 1,000: change it, or make the tile a wall, as --wall-tiles does`,
	} {
		if got := plain(costly(strings.Fields(cells)...), ".", Walls{}); got != want {
			t.Errorf("%s\ngave %s\nwant %s", cells, got, want)
		}
	}
}

func TestACostUnderAWallDoesNotCount(t *testing.T) {
	text := costly("-1", "3")
	if got := plain(strings.Replace(text, "</map>", `<layer name="Walls"><data encoding="csv">2,0</data></layer></map>`, 1), ".", Walls{}); got != "#3" {
		t.Error(got)
	}
	if got := plain(strings.Replace(text, `class="wall"`, "", 1), ".", Walls{}); !strings.HasPrefix(got, "nothing says which tiles are walls") || !strings.Contains(got, `the cost "-1"`) {
		t.Error(got)
	}
}

func TestEachCellCostsWhatItsTileSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole := rapid.Map(rapid.IntRange(1, 9), func(n int) int { return 1000 * n })
		thousandths := rapid.SliceOfN(rapid.OneOf(whole, rapid.IntRange(1, 1_000_000)), 1, 9).Draw(t, "thousandths")
		var cells []string
		for _, n := range thousandths {
			cells = append(cells, fmt.Sprintf("%d.%03d:a", n/1000, n%1000))
		}
		level, err := read(costly(cells...), ".")
		if err != nil {
			t.Fatal(err)
		}
		s, notes, err := level.Scene(Walls{})
		if err != nil {
			t.Fatal(err)
		}
		isDigit := func(n int) bool { return n%1000 == 0 && n <= 9000 }
		for x, n := range thousandths {
			want, _ := strconv.ParseFloat(strings.TrimSuffix(cells[x], ":a"), 64)
			cell := pathfind.Point{X: x}
			if got := pathfind.CostAt(s.Grid, cell, s.Options); got != want || isDigit(n) && int(s.Grid.At(cell)) != n/1000 {
				t.Errorf("%s is terrain %d, and costs %v", cells[x], s.Grid.At(cell), got)
			}
		}
		if isPlain := !slices.ContainsFunc(thousandths, func(n int) bool { return !isDigit(n) }); isPlain != (len(notes) == 0) || isPlain != (s.OldestVersion() == 1) {
			t.Errorf("it is a scene of version %d, with the notes %q", s.OldestVersion(), notes)
		}
	})
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the same cases in every run, unless the flag asks for others
	m.Run()
}
