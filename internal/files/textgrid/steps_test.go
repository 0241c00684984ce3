package textgrid

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func linesOf(t *testing.T, text string) []Line {
	t.Helper()
	lines, err := gather(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return lines
}

// hintsOf reads "floor" and "wall" as --zero, and all else as --marks.
func hintsOf(t *testing.T, flag string) (hints Hints) {
	t.Helper()
	if flag == "floor" || flag == "wall" {
		hints.Zero = flag
	} else if err := hints.Marks.UnmarshalText([]byte(flag)); err != nil {
		t.Fatal(err)
	}
	return hints
}

func TestPeel(t *testing.T) {
	for text, want := range map[string]string{
		"Hall\n====\n\nS.#..\n..#.G\n\nby me, 2031-04-05\n2031-04-05": "S.#../..#.G",
		"Attic\nS.#..\n..#.G":                          "S.#../..#.G",
		"v2\n地图\n\x00\x01?\n(a, b]\nS.#..\n..#.G\n***": "S.#../..#.G",
		"# Hall\nS.#...\n..#..G":                       "S.#.../..#..G",
		"# the hall\n#####\n#S G#\n#####\n# = wall":    "#####/#S G#/#####",
		"Here:\n```\nS.#\n..G\n```\nTry it!":           "S.#/..G",
		"~~~\nS.#.\n...G\n~~~":                         "S.#./...G",
		"WWW\nS.G\nxxF":                                "WWW/S.G/xxF",
		"SFFH\nFHFH\nHFFG":                             "SFFH/FHFH/HFFG",
		"2 4\nSFHF\nFHFG":                              "SFHF/FHFG",
		"NaN,1,0\n0,0,0":                               "NaN,1,0/0,0,0",
		"start,,\n,#,\n,,goal":                         "start,,/,#,/,,goal",
		"Level,1,,\nS,.,.,#\n.,.,.,G":                  "S,.,.,#/.,.,.,G",
		"My own maze\n0 1 0\n0 0 0":                    "0 1 0/0 0 0",
		"S..G\nPath: [(0,0), (1,0), (2,0)]":            "S..G",
		"2x3\nS.#\n..G":                                "S.#/..G",
		"Hall\n3\n2\nS.#\n..G":                         "S.#/..G",
		"2\nS.#\n..G":                                  "S.#/..G",
		"2,3,\nS,.,#\n.,.,G":                           "S,.,#/.,.,G",
		"3 2\n0 1\n0 0\n1 0":                           "0 1/0 0/1 0",
		"2,2\n.,.\n.,#":                                "2,2/.,./.,#",
		"   S #\n     G":                               "S #/  G",
		" S #\n   G":                                   " S #/   G",
		"\tS\t#\n\t.\tG":                               "\tS\t#/\t.\tG",
		"0,1,\n1,0,":                                   "0,1/1,0",
		"0,1,\n1,0,\n0,0":                              "0,1/1,0/0,0",
		"0 1 0;\n1 0 0;":                               "0 1 0/1 0 0",
		"S,,\n#,G,":                                    "S,,/#,G,",
		"0,1,0\n,,\n0,0,0\n,,":                         "0,1,0/0,0,0",
		"S,,#\n,,\n,,G":                                "S,,#/,,/,,G",
		"0,1,2\n0,1,0\n0,0,0":                          "0,1,0/0,0,0",
		"A B C\nS . #\n. . G":                          "S . #/. . G",
		"V1;V2\n0;1\n0;0":                              "0;1/0;0",
		"1,2,3\n4,5,6":                                 "1,2,3/4,5,6",
		"123\nS.G":                                     "123/S.G",
		"S,1,2\n1,1,1\n2,1,G":                          "S,1,2/1,1,1/2,1,G",
		"1 2 3\n1 1 1\n2 1 1":                          "1 2 3/1 1 1/2 1 1",
		"1,S,#\n2,.,G":                                 "1,S,#/2,.,G",
		"   0  1  2\n0  0  1  0\n1  0  0  0":           "0  1  0/0  0  0",
		"\"\",\"V1\",\"V2\"\n\"1\",0,1\n\"2\",0,0":     "0,1/0,0",
		"y\\x\t1\t2\n2\tS\t#\n1\t.\tG":                 "S\t#/.\tG",
		"row,col 0,col 1\nrow 0,S,#\nrow 1,.,G":        "S,#/.,G",
		"  0123\n0 S  #\n1 ## G":                       "S  #/## G",
		"  | 0 1 2\n--+------\n0 | S . #\n1 | . . G":   " S . #/ . . G",
		"2 S . #\n1 . . G\n  a b c":                    "S . #/. . G",
		"| S | . |\n|:-:|:-:|\n| # | G |":              " S \t . / # \t G ",
		"|||\n|-|-|\n|S|.|\n|#|G|":                     "S\t./#\tG",
		"+-+-+\n|S| |\n+-+-+\n|#|G|\n+-+-+":            "S\t /#\tG",
		"┌─┬─┐\n│S│.│\n├─┼─┤\n│#│G│\n└─┴─┘": "S\t./#\tG",
		"+-+-+\n|S|G|\n+-+-+":                                                               "+-+-+/|S|G|/+-+-+",
		"m = \"\"\"\\\nS.#\n..G\"\"\".split()":                                              "S.#/..G",
		"const m = `S.#\n..G\n`;":                                                           "S.#/..G",
		"m = \"S.#\\n\" +\n    \"..G\\n\";":                                                 "S.#/..G",
		"m = \"S.#\\n..G\"":                                                                 "S.#/..G",
		"char *m[] = { /* it's\nsmall */ \"S #\",\n\"  G\" };":                              "S #/  G",
		"m = [list('S.#'), list('..G')]":                                                    "S.#/..G",
		"m = (('S', '#'), (' ', 'G'))":                                                      "S\t#/ \tG",
		"[S, ., #]\n[#, ., G]":                                                              "S\t.\t#/#\t.\tG",
		"m = [ % top\n0 1 0 % (one)\n0 0 0];":                                               "0\t1\t0/0\t0\t0",
		"array([[0, 1,\n  0],\n [0, 0,\n  0]], dtype=int8)":                                 "0\t1\t0/0\t0\t0",
		"let m: [[u8; 3]; 2] = [[0, 1, 0], [0, 0, 0]];":                                     "0\t1\t0/0\t0\t0",
		"#include <x.h>\nint main() {\n int m[2][3] = {{0,1,0},{0,0,0}};\n f(m, 2);\n}":     "0\t1\t0/0\t0\t0",
		"moves = [(0,1),(1,0)]\nm = [ # [y][x]\n[0,1,0],\n# [1,1,1],\n[0,0,0]]\ns = (0, 0)": "0\t1\t0/0\t0\t0",
	} {
		p, err := peel(linesOf(t, text), Hints{})
		var rows []string
		for _, l := range p.rows {
			rows = append(rows, l.Text)
		}
		if got := strings.Join(rows, "/"); got != want || err != nil {
			t.Errorf("%q: got %q, want %q (%v)", text, got, want, err)
		}
	}
}

func TestSplit(t *testing.T) {
	for text, want := range map[string]string{
		"a\tb,c\n\td":           "a|b,c/ |d",
		"0,0;1,0\n2,5;\"3;\"":   "0|1/2.5|3;",
		"\"0,0\",'1'\n1e0, 02":  "0|1/1|2",
		"# # #\nS # G":          "#|#|#/S|#|G",
		"# #\n\nS  G":           "#| |#//S| | |G",
		"#  .\n S   G":          "#|./S|G",
		"0  #\n0  0":            "0|#/0|0",
		"□  ■\n■  □":            "□|■/■|□",
		"WWWW\nW  W\nWS G":      "W|W|W|W/W| | |W/W|S| |G",
		"e\u0301👩‍🚀\n⬛\ufe0f🇫🇷": "e\u0301|👩‍🚀/⬛|🇫🇷",
		"ab\nabc\nabc":          "line 1: a short row: 2 cells, where most have 3",
		"a,b\na,b,c\na,b":       "line 2: a long row: 3 cells, where most have 2",
		"a . b\na . b\na b\n":   "line 3: a short row: 2 cells, where most have 3",
	} {
		rows := linesOf(t, text)
		table, err := split(rows, chooseRule(rows, Hints{}), nil)
		got := fmt.Sprint(err)
		if err == nil {
			var rows []string
			for _, row := range table.cells {
				var cells []string
				for _, mark := range row {
					cells = append(cells, table.marks[mark].Text)
				}
				rows = append(rows, strings.Join(cells, "|"))
			}
			got = strings.Join(rows, "/")
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestNameTheMarks(t *testing.T) {
	for _, c := range []struct{ text, flag, want string }{
		{"sx@%█■⬛\ne*□◻⬜.7", "", "S######/G.....7"},
		{"* S\n*G*", "", `a * beside spaces`},
		{"* S\n*G*", "*=wall", "#.S/#G#"},
		{"#*S\n G*", "", "#.S/.G."},
		{"%%%%%%\n%P o.%\n%G1 %%", "", "######/#S..G#/#...##"},
		{"%%%%\n%P.%\n%.G%", "", "####/#S.#/#..#"},
		{"%%%%\n%P-%\n%-.%", "-=floor", "####/#S.#/#.G#"},
		{"P.%\n..G", "", `unknown mark "P"`},
		{"#b#\n  #\n#a#", "", "#G#/..#/#S#"},
		{"#B#\nC #\n#A#", "", `unknown marks "B", "C" and "A"`},
		{"┌──┐\n│SG \n└──┘", "", "####/#SG./####"},
		{"-1,0,2147483649\n5,-1,-1", "", ".##/#.."},
		{"-1,0,3", "floor", "#.#"},
		{"S01\n10G", "", "S.#/#.G"},
		{"0 1\n1 0", "1=floor", "#./.#"},
		{"0 1\n1 0", "0=wall", "#./.#"},
		{"0 1\n1 0", "0=floor", ".#/#."},
		{"1 1\n1 1", "", "../.."},
		{"0 1 5", "5=5", ".#5"},
		{"0 1 5", "0=floor", `unknown mark "1"`},
		{"0 1 5", "", "--zero floor or --zero wall"},
		{"0 . 1", "", "--zero floor or --zero wall"},
		{"3 12", "", "a terrain cost is a whole number"},
		{"XSG\nwWo", "X=floor,S=4,W=wall,O=start", ".4G/##S"},
		{"tree,grass\ngrass,home", "tree=wall, grass=1; home=goal", "#./.G"},
		{"=,\n,=", ",=wall,==9", "9#/#9"},
		{"#S. #\n#  G#", "space=floor", "#S..#/#..G#"},
		{"?Q\n$~", "", `--marks '?=start,Q=goal,$=floor,~=floor'`},
		{"S\aG", "", `--marks "U+0007=floor"`},
		{"S\aG", "U+0007=wall", "S#G"},
		{"SS\n.G", "", "line 1: a second start"},
	} {
		hints, rows := hintsOf(t, c.flag), linesOf(t, c.text)
		table, err := split(rows, chooseRule(rows, hints), hints.Marks)
		if err != nil {
			t.Fatal(c.text, err)
		}
		_, err = nameMarks(table, hints)
		s, _ := table.scene()
		if got := strings.Join(s.Rows(nil), "/"); err == nil && got != c.want || err != nil && (!errors.Is(err, ErrUnsettled) || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%q with %q: got %s, %v; want %s", c.text, c.flag, got, err, c.want)
		}
	}
}

func TestMarksThatCannotBeRead(t *testing.T) {
	for _, text := range []string{"W", "W=", "W=lava", "W=0", "W=10", "W=wall,W=floor", "W,O=wall", "W=wall,O"} {
		if marks := (Marks{}); marks.UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q is read as %v", text, marks)
		}
	}
}

func TestSay(t *testing.T) {
	for text, want := range map[string]string{
		"\nS21G\n1#..\n\n":             "",
		"S,2\n#,G":                     "",
		"S #\n. G":                     "read as 2×2",
		"Hall\nAttic\nS.#\n\n..G\nend": "read as 3×2; left out lines 1 to 2, line 4 and line 6",
		"0,1,\n1,0,":                   "read as 2×2; the separator that ends each row makes no column; 0 is floor and 1 a wall (--zero wall turns that round)",
		"1 1\n1 1":                     "read as 2×2; numbers are terrain costs (--zero floor makes walls of them, and --marks anything else)",
		"S X\n@ E":                     "read as 2×2; X and @ are wall, E is the goal (--marks changes that)",
		"%%%%%\n%P..%\n% G %":          "read as 5×3; as in a Pacman layout, % is wall, a space and G are floor, P is the start (--marks changes that); its 2 dots are floor, so --to must say which is the goal",
	} {
		if reading, err := Read(strings.NewReader(text), Hints{}); err != nil {
			t.Errorf("%q: %v", text, err)
		} else if reading.Note != want {
			t.Errorf("%q: got %q, want %q", text, reading.Note, want)
		}
	}
}

func TestWhatIsInDoubtIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Some words.\nAnd some more of them.":          "holds no map",
		"S.#.  the top row\n..#.\n...G":                "line 1: a long row",
		"0,0,1 the top\n0,1,0\n0,0,0":                  "line 1: unknown mark",
		"S.#\nsecond level\n..G":                       "line 2: \"second level\" stands between rows",
		"3 5\n#####\n#S G#":                            "line 1: a short row, or sizes that do not fit",
		"#####\n#S G#\n#####\n1 1":                     "line 4: ",
		"WWWW\nS...G\nWWWWW\nWWWWW":                    "line 1: a short row",
		"-----\nS...G":                                 `unknown mark "-"`,
		",A,B\n1,S,.\n2,.,.\n4,.,G":                    "line 4: the numbers of the rows",
		"  1 2 3\n1 S   #\n2   # G":                    "line 2: ",
		"m = ['S.#',\n '..G'":                          "line 1: the array is cut short",
		"a = [[0,1,0],[0,0,0]]\nb = [[0,0,0],[1,1,0]]": "line 2: a second array",
		"m = [[0,1,0],[0,0]]":                          "a short row",
		"m = [[0,1,0],[0]*3]":                          "line 1: ",
		"m = [0, 1, 0, 0, 0, 0]":                       "line 1: ",
		"int m[3][2] = {0,1,0,\n0,0,0};":               "declared with 3 rows",
		"[[0 1 ... 0]\n [0 0 ... 0]]":                  `unknown mark "..."`,
	} {
		if _, err := Read(strings.NewReader(text), Hints{}); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
