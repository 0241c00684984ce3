package marking

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"astarlab/pathfind"
)

// step is a row of the worked example, done by hand.
type step struct{ x, y, g, h int }

var (
	byHand     = []step{{1, 2, 0, 4}, {2, 2, 1, 3}, {0, 2, 1, 5}, {2, 3, 2, 4}, {0, 1, 2, 4}, {3, 3, 3, 3}, {0, 0, 3, 3}, {1, 0, 4, 2}, {2, 0, 5, 1}, {3, 0, 6, 0}}
	pathByHand = []step{{1, 2, 0, 4}, {0, 2, 1, 5}, {0, 1, 2, 4}, {0, 0, 3, 3}, {1, 0, 4, 2}, {2, 0, 5, 1}, {3, 0, 6, 0}}
)

// spell repeats what stands between « and », with N, X, Y, G, H and F after a ¤ filled in.
func spell(pattern string, steps []step) string {
	before, rest, _ := strings.Cut(pattern, "«")
	row, after, _ := strings.Cut(rest, "»")
	row, between, _ := strings.Cut(row, "¦")
	rows := make([]string, len(steps))
	for i, s := range steps {
		n := strconv.Itoa
		rows[i] = strings.NewReplacer("¤N", n(i+1), "¤I", n(i), "¤X", n(s.x), "¤Y", n(s.y), "¤G", n(s.g), "¤H", n(s.h), "¤F", n(s.g+s.h)).Replace(row)
	}
	return before + strings.Join(rows, between) + after
}

var spellings = []string{
	"[«(¤X, ¤Y)¦, »]", "«¤X,¤Y\r\n»", "x;y\n«¤X;¤Y\n\n»", "«¤X ¤Y¦ »", "«¤X\r\n¤Y\r\n»", "«¤X,¤Y¦-».", "[«[¤X.0, ¤Y.0]¦, »]", "«¤N. (¤X,¤Y)\n»", "«¤N) ¤X, ¤Y\n»", "«¤N: ¤X ¤Y\n»",
	"step,x,y\n«¤I,¤X,¤Y\n»", "«¤N,¤X,¤Y\n»", "«¤N\t¤X\t¤Y\n»", "Exercise 3\n«¤X\t¤Y\n»", "Saved 2026-01\n«¤X,¤Y\n»", "20231234\n12/03/2026\n«¤X,¤Y\n»",
	"[«(np.int64(¤X), np.int64(¤Y))¦, »]", "«¤X.000e+00 ¤YE+00\n»", "[«[¤X ¤Y]¦\n »]", "[«[¤X. ¤Y.]¦\n »]", "[\n«  [\n    ¤X,\n    ¤Y\n  ]¦,\n»\n]", "«¤X,¤Y¦,»", "«¤X,¤Y¦, »", "«¤X, ¤Y¦; »",
	"«(¤X|¤Y)¦ → »", "«（¤X，¤Y）¦，»", "«¤X,¤Y¦ -> »", "«<¤X,¤Y>¦ »", "«{¤X, ¤Y}¦, »", "«- (¤X, ¤Y)\n»", "«* **(¤X, ¤Y)**\n»", "```\n«(¤X,¤Y)\n»```", "«¤N. (¤X,¤Y)¦ »", "«#¤N (¤X,¤Y)\n»", "«[¤N] ¤X,¤Y\n»",
	"Homework 1, question 2\nName: A. Student (group 3, 4)\n«(¤X, ¤Y)¦, »\nI hope that is right!", "Q2 (4-way, 5x4 grid, 10 points)\n\nAnswer: «(¤X,¤Y)¦ »", "Aufgabe 2b\nReihenfolge: «(¤X,¤Y)¦, »",
	"Start: (1,2)  Goal: (3,0)\nWalls: (1,1), (2,1), (3,1)\n«(¤X,¤Y)\n»", "A* from (1,2) to (3,0)\n«¤X,¤Y\n»", "«(¤X,¤Y)¦, »\nNote: (0,2) and (2,3) tie at f = 6.", "«(¤X,¤Y)¦, »\n(0,2) and (2,3) tie, so I chose the first",
	"«(¤X,¤Y)  # then maybe (4,4)\n»", "«(¤X,¤Y) [tie with (0,3)]¦, »", "Ties are broken by row, then column.\n«(¤X,¤Y)\n»", "Each move costs 1, and the diagonal cost is 1.41.\n«(¤X,¤Y)\n»Total cost = 6",
	"«Step ¤N: (¤X,¤Y) g=¤G h=¤H f=¤F\n»", "«(¤X,¤Y): g = ¤G, h = ¤H, f = ¤F\n»", "«¤X,¤Y  G:¤G H:¤H F:¤F\n»", "«(¤X,¤Y) f = g + h = ¤G + ¤H = ¤F\n»", "«(¤X,¤Y) f(n)=¤G+¤H\n»", "«(¤X,¤Y) [f=¤F]¦, »",
	"«(¤X,¤Y) (g=¤G, h=¤H)¦ -> »", "«f=¤F g=¤G: (¤X,¤Y)\n»", "«Step ¤N: (¤X,¤Y)\n   g=¤G, h=¤H, f=¤F\n»", "«(¤X,¤Y) g=¤G,0 h=¤H,0\n»", "«f(¤X,¤Y) = ¤F\n»", "«(¤X,¤Y) with gScore ¤G and h_score ¤H\n»",
	"«(¤X,¤Y) ¤G ¤H ¤F\n»", "«(¤X,¤Y):¤F¦ »", "«(¤X,¤Y) cost=¤G\n»", "«x=¤X y=¤Y h=¤H\n»", "«row ¤Y, col ¤X\n»", "«r¤Yc¤X¦ »", "[«Node(y=¤Y, x=¤X, h=¤H)¦, »]", "«Vector2i(¤X, ¤Y)\n»", "«{X:¤X Y:¤Y}¦ »",
	"(row, col)\n«(¤Y,¤X)¦, »", "Cells as y,x: «¤Y,¤X¦  »", "y,x\n«¤Y,¤X\n»", "Row\tColumn\n«¤Y\t¤X\n»", "row col\n«¤Y ¤X\n»", "x,y,g,h,f\n«¤X,¤Y,¤G,¤H,¤F\n»,,,,\nCost,6,,,", "X;Y;H\n«¤X;¤Y;¤H,00\n»",
	"\"x\",\"y\",\"h\"\n«\"¤X\",\"¤Y\",\"¤H\"\n»", "Quiz 2,,,\n,,,\nstep,cell,g,h\n«¤N,\"(¤X, ¤Y)\",¤G,¤H\n»", "cell,h\n«¤X,¤Y,¤H\n»", "cell,g,h\n«(¤X,¤Y),¤G,¤H\n»", ",row,col,h\n«¤I,¤Y,¤X,¤H\n»", "   x  y  h\n«¤I  ¤X  ¤Y  ¤H\n»",
	"| Step | Node | g(n) | h(n) | f(n) = g + h | Open list |\n|---|---|--:|--:|--:|---|\n«| ¤N | ¤X,¤Y | ¤G | ¤H | ¤F | (0,3), (4,4) |\n»", "| # | Parent | Cell (row, col) | h |\n«| ¤N | (0,0) | (¤Y, ¤X) | ¤H |\n»",
	"step x y g h f\n«¤N ¤X ¤Y ¤G ¤H ¤F\n»", "cell g h f remark\n«(¤X, ¤Y) ¤G ¤H ¤F it is the lowest\n»", "Schritt\tKnoten\tg\th\n«¤N\t(¤X,¤Y)\t¤G\t¤H\n»", "g h f\n«(¤X,¤Y) ¤G ¤H ¤F\n»", "x,y,g,h,f\n«¤X,¤Y,,¤H,\n»",
	"+------+---+\n| cell | h |\n+------+---+\n«| ¤X,¤Y  | ¤H |\n»+------+---+", "x,y,parent_x,parent_y,h\n«¤X,¤Y,9,9,¤H\n»",
	`[«{"row": ¤Y, "col": ¤X}¦, »]`, `[«{'h': ¤H, 'pos': (¤X, ¤Y), 'parent': None}¦, »]`, "[«{\n \"parent\": {\"x\": 9, \"y\": 9},\n \"y\": ¤Y,\n \"x\": ¤X,\n \"h\": ¤H\n}¦,\n»]", `«{"step": ¤N, "node": {"x": ¤X, "y": ¤Y}, "g": ¤G, "h": ¤H}` + "\n»",
	"«(¤F, ¤I, (¤X, ¤Y))\n»", "«¤X-¤Y¦, »", "«{X=¤X,Y=¤Y} G=¤G H=¤H\n»", "Cell,g/h/f\n«\"(¤X,¤Y)\",¤G/¤H/¤F\n»", `{«"(¤X,¤Y)": {"h": ¤H}¦, »}`, "«$(¤X,\\,¤Y)$¦, »", "«(¤X,¤Y) ~~(4,4)~~\n»",
	"Cell | f = g + h\n«(¤X,¤Y) | ¤F = ¤G + ¤H\n»", "«(¤X,¤Y)¦ »\nTotal distance: 6",
	`{"student": 17, "start": [1, 2], "goal": [3, 0], "answer": [«[¤X, ¤Y]¦, »], "cost": 6}`, `[«"¤X,¤Y"¦, »]`, `[«"(¤X, ¤Y)"¦, »]`,
}

var orderSpellings = []string{
	"Neighbour order: down, up, right, left\nMoves: N, S, E, W\nOrder: «(¤X,¤Y)¦ »", "«Current: (¤X,¤Y)\nCost: ¤G\n»", "«2024-03-05 10:11:12,345 - DEBUG - Expanding (¤X,¤Y)\n»",
	"Expanded: «¤X,¤Y\n»", "«¤N. (¤X,¤Y)\n    - (2,2) f=4\n    - (0,2) f=6\n»", "«pop (¤X,¤Y) h=¤H\n  push (2,2) g=1\n  push (0,2) g=1\n»", "Reihenfolge: «(¤X,¤Y)¦,»\nPfad: (1,2),(0,2),(0,1),(0,0),(1,0),(2,0),(3,0)", "Visited: {(0, 0), (1, 2)}\nOrder: «(¤X,¤Y)¦ »\n## Cost\n6",
	"Expanded: «(¤X, ¤Y)¦, »\nPath: (1, 2) -> (0, 2) -> (0, 1) -> (0, 0) -> (1, 0) -> (2, 0) -> (3, 0)\nCost: 6\nNodes expanded: 10",
	"Shortest path: LUURRR (cost 6)\nOrder of expansion:\n«¤X,¤Y\n»", "Visited: «(¤X,¤Y)¦ »", "closed = [«(¤X,¤Y)¦,\n»]\npath length: 7",
	"«Iteration ¤N\n  Current: (¤X,¤Y) h=¤H\n  Open: (4,4) f=9, (0,3)\n  Closed: (1,2), (2,2)\n»", "«Expanding (¤X, ¤Y) h=¤H\n  push (4, 3) f=8\n  neighbour (0, 3) skipped\n»Goal reached!",
	"«Pop (¤X,¤Y) from the open set; add (4,4) and (0,3)\n»", "«Expand (¤X,¤Y)\n  (4,4) f=9\n  (0,3) f=8\n»", "«¤N. (¤X,¤Y), parent (0,0), h=¤H\n»", "«Step ¤N: tie between (4,4) and (0,3), take (¤X,¤Y)\n»",
	"«(¤X,¤Y)¦ »\n(1,2) (0,2) (0,1) (0,0) (1,0) (2,0) (3,0)", "# Finding the shortest path with A*\n«(¤X,¤Y)\n»\n## Path\n1,2 0,2 0,1 0,0 1,0 2,0 3,0",
	`{"path": ["W", "N", "N", "E", "E", "E"], "expanded": [«[¤X, ¤Y]¦, »], "total_cost": 6.0}`, "step,expanded,h,open\n«¤N,\"¤X,¤Y\",¤H,\"4,4 0,3\"\n»\nPath:\n1,2\n0,2\n0,1\n0,0\n1,0\n2,0\n3,0",
}

func TestEachSpellingIsRightAndWrongWhereItIsChanged(t *testing.T) {
	try := func(pattern string, steps []step, isPath bool) {
		check := func(steps []step, want int) {
			text := spell(pattern, steps)
			mark, err := question{Scene: worked, IsPath: isPath}.check(text)
			isUnnamed := want == 5 && err != nil && strings.Contains(err.Error(), "has no name")
			if !isUnnamed && (err != nil || mark.Right != (want == 0) || mark.Step != want) {
				t.Errorf("%.150q, as a path %v: want step %d, got %s %v", text, isPath, want, mark.Text(), err)
			}
		}
		check(steps, 0)
		moved := append([]step{}, steps...)
		moved[3].x, moved[3].y = 4, 1
		check(moved, 4)
		if strings.Contains(pattern, "¤H") || strings.Contains(pattern, "¤F") {
			scored := append([]step{}, steps...)
			scored[4].h += 20
			check(scored, 5)
		}
	}
	for _, pattern := range spellings {
		try(pattern, byHand, false)
		try(pattern, pathByHand, true)
	}
	for _, pattern := range orderSpellings {
		try(pattern, byHand, false)
	}
}

var paths = []string{
	`{"result": {"path": [[1,2], [0,2], [0,1], [0,0], [1,0], [2,0], [3,0]], "path_cost": 6}}`,
	"L,U,U,R,R,R", "W;N;N;E;E;E", "(3,0) <- (2,0) <- (1,0) <- (0,0) <- (0,1) <- (0,2) <- (1,2)", "Path (goal to start): 3,0 2,0 1,0 0,0 0,1 0,2 1,2",
	"Move left to (0,2)\nMove up to (0,1)\nMove up to (0,0)\nMove right to (1,0)\nMove right to (2,0)\nMove right to (3,0)", "(6, [(1,2), (0,2), (0,1), (0,0), (1,0), (2,0), (3,0)])",
	"Before:\n...G.\n.###.\n.S.#.\n.#...\nAfter:\n***G.\n*###.\n*S.#.\n.#...", "2 2 2 2 0\n2 1 1 1 0\n2 2 0 1 0\n0 1 0 0 0",
	"LUURRR", "l u u r r r", "WNNEEE", "W, N, N, E, E, E", "['West', 'North', 'North', 'East', 'East', 'East']", "left\nup\nup\nright\nright\nright", "1. Left\n2. Up\n3. Up\n4. Right\n5. Right\n6. Right",
	"←↑↑→→→", "⬅️⬆️⬆️➡️➡️➡️", "<^^>>>", "L -> U -> U -> R -> R -> R", "Left → Up → Up → Right → Right → Right", "L1 U2 R3", "1L2U3R", "left, up x2, right x3", "1 left\n2 up\n3 right",
	"Go left, then up twice, then right 3 times.", "question 2\nMoves: L-U-U-R-R-R (6 moves)\nCost: 6", "S L U U R R R G", "Step 1: west\nStep 2: north\nStep 3: north\nStep 4: east\nStep 5: east\nStep 6: east",
	`{"actions": "LUURRR", "cost": 6}`, "[\n \"WEST\",\n \"NORTH\",\n \"NORTH\",\n \"EAST\",\n \"EAST\",\n \"EAST\"\n]", "My answer: left up up right right right", "Path: LUURRR, cost 6",
	"S -> (0,2) -> (0,1) -> (0,0) -> (1,0) -> (2,0) -> G", "Start (1,2), (0,2), (0,1), (0,0), (1,0), (2,0), goal (3,0)", "Path from (1,2) to (3,0): (1,2) (0,2) (0,1)\n(0,0) (1,0) (2,0) (3,0), total cost 6",
	"(1,2) -> (0,2)\n(0,2) -> (0,1)\n(0,1) -> (0,0)\n(0,0) -> (1,0)\n(1,0) -> (2,0)\n(2,0) -> (3,0)", "(1,2) left (0,2) up (0,1) up (0,0) right (1,0) right (2,0) right (3,0)",
	"***G.\n*###.\n*S.#.\n.#...", "My path:\n\n```\noooG.\no###.\noS.#.\n.#...\n```\nCost: 6", "* * * G .\n* # # # .\n* S . # .\n. # . . .", "****.\r\n*###.\r\n**.#.\r\n.#...", "xxxG.\nx###.\nxS.#.\n.#...",
	"→→→G.\n↑###.\n↑S.#.\n.#...", "*,*,*,G,0\n*,1,1,1,0\n*,S,0,1,0\n0,1,0,0,0", "***G \n*### \n*S # \n #   ", "456G.\n3###.\n2S.#.\n.#...", "  01234\n0 ***G.\n1 *###.\n2 *S.#.\n3 .#...",
}

func TestAPathInOtherForms(t *testing.T) {
	for _, text := range paths {
		if mark, err := (question{Scene: worked, IsPath: true}).check(text); err != nil || !mark.Right || len(mark.Steps) != 7 {
			t.Errorf("%q: %s %v", text, mark.Text(), err)
		}
	}
	for text, want := range map[string]int{"LUURR": 7, "LURRRU": 4, "RDRRUUUL": 2, "**.G.\n*###.\n*S.#.\n.#...": 6, "...G*\n.###*\n.S*#*\n.#***": 2, ".**G.\n.*##.\n.S.#.\n.#...": 2} {
		if mark := mustCheck(t, question{Scene: worked, IsPath: true}, text); mark.Right || mark.Step != want {
			t.Errorf("%q: %s, want step %d", text, mark.Text(), want)
		}
	}
}

func TestWhatCannotBeReadIsNotMarked(t *testing.T) {
	for text, want := range map[string]string{
		"I ran out of time, sorry.":         "line 1: no order and no path",
		"\nSorry, I skipped questions 3,4.": "line 2: no order and no path",
		"Cost: 6":                           "line 1: no order and no path",
		"...G.\n.###.\n.S.#.\n.#...":        "line 1: no order and no path",
		"PK\x03\x04\x00":                    "line 1: this is not plain text",
		"1,2,3":                             "line 1: a number has no partner",
		"1,2\n2,2,6\n3,3":                   "line 2: a number has no partner",
		"1,2\n2,\n0,2":                      "line 2: a number has no partner",
		"1,2\n2.5,2":                        "line 2: 2.5 is no coordinate",
		"1,2\nNaN,NaN\n0,2":                 "line 2: NaN",
		"[(1, 2), (nan, 2)]":                "line 1: NaN",
		"(1,2) g=0\n(2,2) g=NaN":            "line 2: NaN",
		"x,y\n1,2\n2,nan":                   "line 3: NaN",
		"x,y,g\n1,2,0\n2,2,NaN":             `line 3: "NaN" is no number, in the column g`,
		"x,y\n1,2\n,\n0,2":                  "line 3: a cell is left empty",
		"1,2\n,\n0,2":                       "line 2: a cell is left empty",
		"x,y,f\n1,2,4\n2,,4\n0,2,6":         "line 3: a cell is left empty",
		"step,cell,f\n1,\"1,2\",4\n2,,4":    "line 3: a cell is left empty",
		"| cell | f |\n|--|--|\n| 1,2 | 4 |\n|  | 4 |": "line 4: a cell is left empty",
		"[[1, 2], [null, null], [0, 2]]":               "line 1: a cell is left empty",
		"[(1, 2), None, (0, 2)]":                       "line 1: a cell is left empty",
		"[(1, 2), (), (0, 2)]":                         "line 1: a cell is left empty",
		`[{"x": 1, "y": 2}, {"x": 2, "y": null}]`:      "line 1: a cell is left empty",
		"x,y,g\n1,2,0\n#REF!,2,1":                      `line 3: "#REF!" stands where a cell should`,
		"cell;g\n1,2;0\nB3;1":                          `line 3: "B3" stands where a cell should`,
		"(1, 2) (2, o) (0, 2)":                         "line 1: a cell is left empty",
		"x,1,2,0,2\ny,2,2,2,3":                         "line 1: ",
		"(1,2) f=1+3=4":                                "line 1: 1 has no name",
		rightOrder + "\nPath length: 9":                "line 2: 9 is not the path's cost",
		"where,f\n1,2":                                 "line 2: this table has scores",
		"(1,2) 17":                                     "line 1: 17 has no name",
		"x: 1 2 0\ny: 2 2 2":                           "line 1: more than one number follows x",
	} {
		if mark, err := (question{Scene: worked}).check(text); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q: %v; %s", text, err, mark.Text())
		}
	}
}

func FuzzCheck(f *testing.F) {
	for _, pattern := range append(spellings, orderSpellings...) {
		f.Add(spell(pattern, byHand[:3]), byte(0))
	}
	for i, text := range paths {
		f.Add(text, byte(i))
	}
	f.Fuzz(func(t *testing.T, text string, settings byte) {
		q := question{Scene: worked, IsPath: settings&1 == 1, StrictTies: settings&2 == 2}
		q.Scene.Options = pathfind.Options{Algorithm: pathfind.Algorithm(settings >> 2 % 7), TurnCost: float64(settings >> 7)}
		if mark, err := q.check(text); err == nil && (mark.Right && mark.Step != 0 || mark.Step > len(mark.Steps)+1 || mark.Reason == "") {
			t.Error(mark.Text())
		}
	})
}
