package formula

import (
	"math"
	"strings"
	"testing"

	"astarlab/pathfind"
)

// Here dx is 3, and dy is 4.
var cell, goal = pathfind.Point{X: 5, Y: 6}, pathfind.Point{X: 2, Y: 10}

var values = map[string]float64{
	"dx + dy": 7, "dy-dx-1": 0, "dx + 2 * dy": 11, "(dx + 2) * dy": 20, "dx / 2": 1.5, "24 / dy / 2": 3,
	"x + 10*y + 100*gx + 1000*gy": 10265, "sqrt(dx^2 + dy^2)": 5, "abs(gx - x)": 3, "min(dy, 9, dx)": 3, "max(dx,dy)": 4,
	"20 + -dx^2": 11, "2^3^2": 512, "2^-1": 0.5, "+dx": 3, ".5 * dy": 2, "1e2": 100, "010": 10, "dx - 9": -6,
	"4000000000 * 4000000000": 16e18, "2 - sqrt(2)^2": 0, "1 / (dx - 3)": math.NaN(), "sqrt(dx - dy)": math.NaN(), "9^9^9": math.NaN(),
	"dx" + strings.Repeat("+1", 99): 102,
}

func TestAFormulaIsArithmetic(t *testing.T) {
	for text, want := range values {
		h, err := Parse(text)
		if err != nil {
			t.Errorf("%s: %v", text, err)
		} else if got := h(cell, goal); got != want && (!math.IsNaN(got) || !math.IsNaN(want)) {
			t.Errorf("%s is %v, want %v", text, got, want)
		}
	}
}

var refusals = map[string]string{
	"len(1..99999999)": `no "len"`, "1..9": `no "1..9"`, "sum(dx)": `no "sum"`, "floor(dx)": `no "floor"`, "dz": `no "dz"`, "x.y": `no "x.y"`,
	"true": `no "true"`, "nil": `no "nil"`, "not dx": `no "not dx"`, "dx or dy": `no "dx or dy"`, "dx % 2": `no "%"`, "dx > 1 ? 1 : 0": `no ">"`,
	"[1][0]": `no "["`, `"a"`: `no "\""`, "let a = 1; a": `no "="`, "$env": `no "$"`, "dx | abs()": "write abs(…)",
	"dx // 2": "write /", "dx /* 2 */": `no "/*"`, "dx ** 2": "write ^", "dx²": "write ^2", "h = dx": "write only what follows it",
	"": "ends too early", "dx +": "ends too early", "max(dx, dy": "not closed", "2dx": "character 2", "dx dy": "character 4", "1,5 * dx": "character 2",
	"dx(2)": "* is missing", "sqrt": "needs brackets", "abs(dx, dy)": "one value", "min(dx)": "two values", "1e999": "too large",
	"dx" + strings.Repeat("+1", 99) + "0": "at most 200",
}

func TestAllElseIsRefusedWithItsCause(t *testing.T) {
	for text, want := range refusals {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for text := range values {
		f.Add(text)
	}
	for text := range refusals {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		h, err := Parse(text)
		if err != nil {
			return
		}
		value := h(cell, goal)
		if math.IsInf(value, 0) {
			t.Fatalf("%q is taken, and gives %v", text, value)
		}
		if worked := Worked(text, cell, goal); worked != "" && len(worked) <= MaxLength {
			same, err := Parse(worked)
			if err != nil || math.Float64bits(same(goal, goal)) != math.Float64bits(value) && !math.IsNaN(value) {
				t.Fatalf("%q gives %v, but not with its numbers put in, as %q: %v", text, value, worked, err)
			}
		}
	})
}
