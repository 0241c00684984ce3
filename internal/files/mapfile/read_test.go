package mapfile

import (
	"strings"
	"testing"

	"astarlab/internal/files/textgrid"
	"astarlab/internal/host/desktop"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

// plain reads a file, and gives its rows separated by slashes, or its error.
func plain(text string, hints Hints) string {
	file, err := Read(strings.NewReader(text), hints)
	if err != nil {
		return err.Error()
	}
	return strings.Join(file.Scene.Rows(nil), "/")
}

func TestOneGridHoweverItIsSaved(t *testing.T) {
	for name, text := range map[string]string{
		"plain":             "S.#\n..#\n#.G\n",
		"no last line end":  "S.#\n..#\n#.G",
		"CR LF":             "S.#\r\n..#\r\n#.G\r\n",
		"CR":                "S.#\r..#\r#.G\r",
		"CR CR LF":          "S,.,#\r\r\n.,.,#\r\r\n#,.,G\r\r\n",
		"byte order mark":   "\ufeffS.#\n..#\n#.G",
		"UTF-16":            "\xff\xfeS\x00.\x00#\x00\n\x00.\x00.\x00#\x00\n\x00#\x00.\x00G\x00",
		"other letters":     "s.x\n..█\n@.e",
		"titles":            "\n\nMy maze, level 1\n\nS.#\n..#\n#.G\n\nmade by me\n\n",
		"title in Latin-1":  "Gr\xf6\xdfe\nS.#\n..#\n#.G",
		"spreadsheet title": "Level one;;\nS;;#\n;;#\n#;;G",
		"spacer rows":       "Level one,,\n,,\nS,.,#\n.,.,#\n#,.,G\n,,\n",
		"commas":            "S, ., #\n., ., #\n#, ., G",
		"quoted":            "\"S\",\"\",\"#\"\n\"\",\"\",\"#\"\n\"#\",\"\",\"G\"",
		"tabs":              "S\t\t#\n\t\t#\n#\t\tG",
		"spaced":            "S . #\n. . # \n# . G",
		"runs of spaces":    " S  .   #\n .  .   #\n #  .   G",
		"drawn":             "S #\n  #\n# G",
		"indented":          "  S.#\n  ..#\n  #.G",
		"indented by tabs":  "\tS.#\n\t..#\t\n\t#.G\n\t",
		"trailing spaces":   "S.#  \n..# \n#.G\n  \n",
		"zeros and ones":    "S01\n001\n10G",
		"decimals":          "S;0,0;1,0\n0,0;0,0;1,0\n1,0;0,0;G",
		"Rust":              "let m = \"\\\nS.#\n..#\n#.G\";",
		"C#":                "var m = @\"S.#\n..#\n#.G\";",
		"raw C++":           "auto m = R\"(S.#\n..#\n#.G)\";\nint n;",
		"Lua":               "local m = [[\nS.#\n..#\n#.G\n]]",
		"MATLAB":            "m = ['S' 0 ...\n 1; ...\n 0 0 1; ...\n 1 0 'G'];",
		"double braces":     "Grid m {{\n {{'S', 0, 1}},\n {{0, 0, 0x01}},\n {{1, 0, 'G'}}\n}};",
		"Java":              "char[][] m = {\n \"S.#\".toCharArray(),\n \"..#\".toCharArray(),\n \"#.G\".toCharArray()\n};",
		"statements":        "m[0] = \"S.#\";\nm[1] = \"..#\";\nm[2] = L\"#.G\";",
		"appended":          "m = []\nm.append(['S', '.', '#'])\nm.append(['.', '.', '#'])\nm.append(['#', '.', 'G'])",
		"YAML":              "grid:\n  - [S, 0, 1]\n  - [0, 0, 1]\n  - [1, 0, G]",
		"R":                 "     [,1] [,2] [,3]\n[1,]    S    0    1\n[2,]    0    0    1\n[3,]    1    0    G",
		"bold headings":     "| | **0** | **1** | **2** |\n|-|-|-|-|\n|**0**|S|.|#|\n|**1**|.|.|#|\n|**2**|#|.|G|",
		"underlined":        "Map\n===\nS.#\n..#\n#.G",
		"exponents":         "S 0.0e+00 1.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 0.0e+00 G",
	} {
		if got := plain(text, Hints{}); got != "S.#/..#/#.G" {
			t.Errorf("%s: %s", name, got)
		}
	}
}

func TestWhatCellsMean(t *testing.T) {
	for _, c := range []struct{ text, zero, want string }{
		{"111\n111", "", ".../..."},
		{"129", "", ".29"},
		{"S21G\n1#11", "", "S2.G/.#.."},
		{"0 1 255", "floor", ".##"},
		{"012", "wall", "#.2"},
		{"01", "wall", "#."},
		{"####\n#S\n\n# G#", "", "####/#S../..../#.G#"},
		{"S# \n## \nG  ", "", "S#./##./G.."},
		{"S2# \n22G ", "", "S2#/22G"},
		{"# # #\nS # G", "", "###/S#G"},
		{",,\nS,#,G\n,,", "", ".../S#G/..."},
		{"\t\t\nS\t\t\n\t\tG", "", ".../S../..G"},
		{"\tS,#\n\t.,G", "", "S#/.G"},
		{"Level 1\n0  1\n2  0", "wall", "#./2#"},
		{" 01\n 20", "wall", "#./2#"},
		{"1,9,1\n2,1,2\n#,1,2", "", ".9./2.2/#.2"},
		{"+--+--+\n|S |G |\n|  +  |\n+-----+", "", "#######/#S.#G.#/#..#..#/#######"},
		{`["# # #", "     ", "S # G"]`, "", "#.#.#/...../S.#.G"},
		{"# # # # #\n# S     #\n# # #   #\n# G     #\n# # # # #", "", "#####/#S..#/###.#/#G..#/#####"},
		{"# Map\n#####\n#S G#\n#####", "", "#####/#S.G#/#####"},
		{"My maze\nG## S #\nmade by me", "", "G##.S.#"},
		{"G.S\n.#G\nE..", "", "G.S/.#G/G.."},
		{"XXX\nSEX", "", "###/SG#"},
		{"type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@\r\nOTW.\r\n", "", "...#/###."},
	} {
		if got := plain(c.text, Hints{Hints: textgrid.Hints{Zero: c.zero}}); got != c.want {
			t.Errorf("%q: got %s, want %s", c.text, got, c.want)
		}
	}
}

func TestErrorsNameTheCause(t *testing.T) {
	header := func(size string) string { return "type octile\n" + size + "\nmap\n" }
	for text, want := range map[string]string{
		"":                      "holds no map",
		"just words":            "holds no map",
		"Title\n\nS..\n..\n..G": "line 4: a short row",
		"S.\n...\n..G":          "line 1: a short row",
		"S..\n.?.\n..G":         `line 2: unknown mark "?"`,
		"Input: 0 0 1\n       1 0 0\n       0 0 1":        "line 1: a long row",
		"[[0 0 ... 1]\n [0 1 ... 0]\n ...\n [1 0 ... 0]]": `unknown mark "..."`,
		"S.\xdb\n...":                        "line 1: cell 3 is not UTF-8",
		"S..\n.s.\n..G":                      "line 2: a second start",
		strings.Repeat("G", 1001):            "line 1: past the limit of 1000 goals",
		"11\n02":                             "line 2: a 0 beside anything but 1, S and G could be floor or a wall: say which with --zero",
		"0#":                                 "--zero",
		"1,12":                               "line 1: a terrain cost is a whole number from 1 to 9",
		strings.Repeat(".", 8193):            "8,192",
		strings.Repeat(".", 1<<20):           "8,192",
		strings.Repeat(".\n", 8193):          "8,192",
		header("height 2000\nwidth 8000"):    "the header says 2000 rows, but the file has 0",
		header("height 8000\nwidth 8000"):    "16,777,216",
		header("height x\nwidth 2"):          `line 2: "x" is no height`,
		header("height 1\nwidth 2") + ".":    "line 5: 1 cells, but the header says 2",
		header("height 1\nwidth 2") + ".?":   "line 5: '?' in column 2",
		header("height 1\nwidth 1") + ".\n.": "line 6: more rows",
	} {
		if got := plain(text, Hints{}); !strings.Contains(got, want) {
			t.Errorf("%.40q: got %.200q, want %q", text, got, want)
		}
	}
}

func TestRealMovingAIMap(t *testing.T) {
	file, err := Open(&desktop.Host{}, oracle.SharedMap(t, "movingai/den520d.map"), Hints{})
	if err != nil {
		t.Fatal(err)
	}
	if s := file.Scene; s.Size() != "256×257" || s.Options.Moves != pathfind.EightWay {
		t.Errorf("got %s with moves %v", s.Size(), s.Options.Moves)
	}
}

func TestADoubtfulRowIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"0,1,0\n,,\n0,0,0":   "read as 3×2; left out line 2",
		"S..\n\n..G":         "read as 3×2; left out line 2",
		"NaN,1,0\n0,0,0":     `line 1: unknown mark "NaN"`,
		"about 0,1,0\n0,0,0": `line 1: unknown mark "about 0"`,
		"My map,,\n0,0,0":    "read as 3×1; left out line 1",
		"S,,#\n,,\n,,G\n,,":  "read as 3×4; an empty cell is floor",
	} {
		file, err := Read(strings.NewReader(text), Hints{})
		got := strings.Join(file.Notes, "")
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%q: %q", text, got)
		}
	}
}

func BenchmarkLargestTextMap(b *testing.B) {
	for name, cells := range map[string]string{"plain": "..#.", "commas": "0,0,1,0,", "drawn": "  ##", "blocks": "..█."} {
		text := strings.Repeat(strings.TrimSuffix(strings.Repeat(cells, 1024), ",")+"\n", 4096)
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := Read(strings.NewReader(text), Hints{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
