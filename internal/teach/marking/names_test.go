package marking

import (
	"strings"
	"testing"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
)

// In exam h is not consistent: A* takes out S B C A G, with f = 2 3 5 6 8, and returns S B C G at 8. S A C G costs 6.
const exam = "S=2 A=5 B=1 C=1 G=0  S>A:1 S>B:2 A>C:1 B>C:2 C>G:4"

// examWith is the exam under other names for S, A, B, C and G.
func examWith(t testing.TB, names ...string) scene.Scene {
	t.Helper()
	l := oracle.Graph(exam).Listing()
	rename := func(name *string) { *name = names[strings.Index("SABCG", *name)] }
	for i := range l.Nodes {
		rename(&l.Nodes[i].Name)
	}
	for i := range l.Edges {
		rename(&l.Edges[i].From)
		rename(&l.Edges[i].To)
	}
	rename(&l.Start)
	rename(&l.Goals[0])
	g, err := graph.New(l)
	if err != nil {
		t.Fatal(err)
	}
	return scene.OfGraph(g)
}

func taskOf(s scene.Scene) Task { return Task{World: s.World(), Reader: answer.For(s)} }

// forms are right answers to the exam. In each, <3> and <4> stand for the third and the fourth node that comes out.
var forms = []string{
	"<S> <B> <3> <4> <G>",
	"<S>, <B>, <3>, <4>, <G>.",
	"<S>,<B>,<3>,<4>,<G>",
	"<S>; <B>; <3>; <4>; <G>",
	"<S>-<B>-<3>-<4>-<G>",
	"<S> - <B> - <3> - <4> - <G>",
	"<S> -> <B> -> <3> -> <4> -> <G>",
	"<S>→<B>→<3>→<4>→<G>",
	"<S> => <B> => <3> => <4> => <G>",
	"<S>\t<B>\t<3>\t<4>\t<G>",
	"<S>\r\n<B>\r\n\r\n<3>\r\n<4>\r\n<G>\r\n",
	"[<S>, <B>, <3>, <4>, <G>]",
	"(<S>, <B>, <3>, <4>, <G>)",
	"['<S>','<B>','<3>','<4>','<G>']",
	"order = [\n  \"<S>\",\n  \"<B>\",\n  \"<3>\",\n  \"<4>\",\n  \"<G>\"\n]",
	`{"expanded": ["<S>", "<B>", "<3>", "<4>", "<G>"], "path": ["<S>", "<B>", "<C>", "<G>"], "cost": 8}`,
	`[{"node": "<S>", "f": 2}, {"node": "<B>", "f": 3}, {"node": "<3>", "f": 5}, {"node": "<4>", "f": 6}, {"node": "<G>", "f": 8}]`,
	"<S>(2), <B>(3), <3>(5), <4>(6), <G>(8)",
	"<S> (0+2), <B> (2+1), <3> (4+1), <4> (1+5), <G> (8+0)",
	"<S>[0,2,2] <B>[2,1,3] <3>[4,1,5] <4>[1,5,6] <G>[8,0,8]",
	"<S>=2, <B>=3, <3>=5, <4>=6, <G>=8",
	"<S>: f=2\n<B>: f=3\n<3>: f=5\n<4>: f=6\n<G>: f=8",
	"<S> (g=0, h=2, f=2)\n<B> (g=2, h=1, f=3)\n<3> (g=4, h=1, f=5)\n<4> (g=1, h=5, f=6)\n<G> (g=8, h=0, f=8)",
	"<S> G=0 H=2 F=2\n<B> G=2 H=1 F=3\n<3> G=4 H=1 F=5\n<4> G=1 H=5 F=6\n<G> G=8 H=0 F=8",
	"f(<S>) = 0 + 2 = 2\nf(<B>) = 2 + 1 = 3\nf(<3>) = 4 + 1 = 5\nf(<4>) = 1 + 5 = 6\nf(<G>) = 8 + 0 = 8",
	"1. <S>\n2. <B>\n3. <3>\n4. <4>\n5. <G>",
	"1) <S> 2) <B> 3) <3> 4) <4> 5) <G>",
	"Step 1: <S>\nStep 2: <B>\nStep 3: <3>\nStep 4: <4>\nStep 5: <G> (goal)",
	"- **<S>**\n- **<B>**\n- **<3>**\n- **<4>**\n- **<G>**",
	"<b><S></b>, <i><B></i>, <b><i><3></i></b>, <4>, <a href=\"#\"><G></a>",
	"node,g\n<b><S></b>,0\n<B>,2\n<b><3></b>,4\n<4>,1\n<G>,8",
	"Question 3 (a)\nExpanded: <S>, <B>, <3>, <4>, <G>\nPath: <S>-<B>-<C>-<G>\nCost: 8",
	"Jane Doe\nHomework 2, A* search\n\nQ1b\n(a) <S>, <B>, <3>, <4>, <G>\n(b) Path: <S>, <B>, <C>, <G>",
	"Order of expansion:\n<S> <B> <3> <4> <G>\n\nPath found:\n<S> <B> <C> <G> (cost 8)\nNodes expanded: 5",
	"Start: <S>, Goal: <G>\nVisited: <S>, <B>, <3>, <4>, <G>",
	"Reihenfolge: <S>, <B>, <3>, <4>, <G>",
	"I expanded <S>, then <B>, then <3>, then <4> and finally <G>.",
	"A* expands <S>, <B>, <3>, <4>, <G>.\nA cheaper way to <C> turns up, but I do not reopen it.",
	"Expand <S>: f(<A>) = 6, f(<B>) = 3\nExpand <B>: f(<C>) = 5\nExpand <3>: f(<G>) = 8\nExpand <4>\nExpand <G>",
	"Pop <S>, push <A> and <B>\nPop <B>, push <C>\nPop <3>, push <G>\nPop <4>\nPop <G>",
	"Expanding <S>\n  Frontier: [(3, '<B>'), (6, '<A>')]\nExpanding <B>\n  Frontier: [(5, '<C>'), (6, '<A>')]\nExpanding <3>\nExpanding <4>\nExpanding <G>",
	"(2, '<S>')\n(3, '<B>')\n(5, '<3>')\n(6, '<4>')\n(8, '<G>')",
	"[('<S>', 2), ('<B>', 3), ('<3>', 5), ('<4>', 6), ('<G>', 8)]",
	"<S>, <B> (from <S>), <3> (from <B>), <4> (from <S>), <G> (from <C>)",
	"<S>, <S>-<B>, <S>-<B>-<3>, <S>-<4>, <S>-<B>-<C>-<G>",
	"node,g,h,f\n<S>,0,2,2\n<B>,2,1,3\n<3>,4,1,5\n<4>,1,5,6\n<G>,8,0,8\nPath: <S>, <B>, <C>, <G>\nCost: 8",
	"Node;G;H;F\n<S>;0;2;2\n<B>;2;1;3\n<3>;4;1;5\n<4>;1;5;6\n<G>;8;0;8",
	"step node g h f\n1 <S> 0 2 2\n2 <B> 2 1 3\n3 <3> 4 1 5\n4 <4> 1 5 6\n5 <G> 8 0 8\nSo the path is <S> <B> <C> <G>",
	"| Step | Expanded | Frontier |\n|---|---|---|\n| 0 | - | <S>(2) |\n| 1 | <S> | <B>(3), <A>(6) |\n| 2 | <B> | <C>(5), <A>(6) |\n| 3 | <3> | <A>(6), <G>(8) |\n| 4 | <4> | <G>(8) |\n| 5 | <G> | |",
	"Frontier\tCurrent node\tClosed set\n<S>\t<S> (2)\t\n<B>, <A>\t<B> (3)\t<S>\n<C>, <A>\t<3> (5)\t<S>, <B>\n<A>, <G>\t<4> (6)\t<S>, <B>, <C>\n<G>\t<G> (8)\t<S>, <B>, <C>, <A>",
	"| Step | Node | <A> | <B> | <C> | <G> |\n| 1 | <S> | 6 | 3 | ∞ | ∞ |\n| 2 | <B> | 6 | | 5 | ∞ |\n| 3 | <3> | 6 | | | 8 |\n| 4 | <4> | | | | 8 |\n| 5 | <G> | | | | |",
}

var namings = [][]string{
	{"S", "A", "B", "C", "G"},
	{"s", "a", "b", "c", "t"},
	{"A", "I", "F", "H", "G"},
	{"Arad", "Sibiu", "Old Town", "Rimnicu Vilcea", "Köln"},
	{"Start", "a", "A", "Path", "Goal"},
	{"n0", "n1", "n10", "n_2", "A'"},
	{"0", "1", "2", "3", "4"},
	{"10", "20", "30", "40", "50"},
}

func filled(form string, names []string, third, fourth string) string {
	return strings.NewReplacer("<S>", names[0], "<A>", names[1], "<B>", names[2], "<C>", names[3], "<G>", names[4], "<3>", third, "<4>", fourth).Replace(form)
}

func TestEachFormIsRightAndWithTwoNodesSwappedWrongThere(t *testing.T) {
	for _, names := range namings {
		task := taskOf(examWith(t, names...))
		for _, form := range forms {
			text := filled(form, names, names[3], names[1])
			if mark, err := task.Check(text); err != nil || !mark.Right || mark.IsPath || len(mark.Steps) != 5 {
				t.Errorf("%q\n%s %v", text, mark.Text(), err)
				continue
			}
			text = filled(form, names, names[1], names[3])
			if mark, err := task.Check(text); err != nil || mark.Right || mark.Step != 3 {
				t.Errorf("swapped: %q\n%s %v", text, mark.Text(), err)
			}
		}
	}
}

func TestAMisspeltNameIsNeverMarked(t *testing.T) {
	for misspelt, names := range map[string][]string{"X": namings[0], "Rimniku": namings[3], "n3": namings[5]} {
		task := taskOf(examWith(t, names...))
		for _, form := range forms {
			text := filled(form, names, misspelt, names[1])
			if mark, err := task.Check(text); err == nil || !strings.Contains(err.Error(), misspelt) {
				t.Errorf("%q\n%s %v", text, mark.Text(), err)
			}
		}
	}
}

func TestNamesAsTheyAreTyped(t *testing.T) {
	for _, c := range []struct {
		naming     int
		text, want string
	}{
		{0, "SBCAG", "Right"},
		{0, "Order: SBCAG\nPath: SBCG", "Right: each node had the lowest f when it came out, and after 5 expansions the search reaches the goal. Read: an order of 5 nodes; a path of 4 nodes."},
		{0, "S, SB, SBC, SA, SBCG", "Right"},
		{0, "sbcag", "Right"},
		{0, "s b c a g", "Right"},
		{0, "Question 3 (b)\ns\nb\nc\na\ng", "Right"},
		{0, "S b C a G", "Right"},
		{0, "S B C A G done", "Right"},
		{0, "Ｓ，Ｂ，Ｃ，Ａ，Ｇ", "Right"},
		{0, "S 2, B 3, C 5, A 6, G 8", "Right"},
		{0, "1 S 2 B 3 C 4 A 5 G", "Right"},
		{0, "Closed: S\nClosed: S, B\nClosed: S, B, C\nClosed: S, B, C, A\nClosed: S, B, C, A, G", "Right"},
		{0, "Path: G <- C <- B <- S", "Right: the path costs 8"},
		{0, "Path: S -2-> B -2-> C -4-> G", "Right: the path costs 8"},
		{0, "Path: S->B (2), B->C (2), C->G (4)", "Right: the path costs 8"},
		{0, "Path: ['1:S->B', '0:B->C', '0:C->G']", "Right: the path costs 8"},
		{0, "Path: S-B, B-A, A-G", "Wrong at step 3: no edge leads from B to A"},
		{0, "Start, B, C, A, Goal", "Right"},
		{0, "Start - S, Goal - G\nS B C A G goal", "Right"},
		{0, "Path: start -> B -> C -> goal", "Right: the path costs 8"},
		{0, "Path: S-B-C-G = 8", "Right: the path costs 8"},
		{0, "Path: S-B-C-G, cost 7", "Wrong: the cost is given as 7, but the path costs 8"},
		{0, "Path: ['S', 'B', 'C', 'G'] 8", "Right: the path costs 8"},
		{0, "Path: ['S', 'B', 'C', 'G'] 9", "line 1: 9 is not the path's cost"},
		{0, "['S', 'B', 'C', 'A', 'G'] 5", "Right"},
		{0, "Path: (8, ['S', 'B', 'C', 'G'])", "Right: the path costs 8"},
		{0, "Path: (9, ['S', 'B', 'C', 'G'])", "line 1: 9 has no name"},
		{0, "Path: (9, ('S', 'B', 'C', 'G'))", "line 1: 9 has no name"},
		{6, "Path: (9, ['0', '2', '3', '4'])", "line 1: 9 has no name"},
		{0, "(2, ['S'])\n(3, ['S', 'B'])\n(5, ['S', 'B', 'C'])\n(6, ['S', 'A'])\n(8, ['S', 'B', 'C', 'G'])", "Right"},
		{0, "(2, ['S'])\n(3, ['S', 'B'])\n(7, ['S', 'B', 'C'])\n(6, ['S', 'A'])\n(8, ['S', 'B', 'C', 'G'])", "line 3: 7 has no name"},
		{0, "S: f=2\nB: f=4", "Wrong at step 2: B has f = 3, not 4"},
		{0, "node,g,h\nS,0,2\nB,1,1", "Wrong at step 2: B has g = 2, not 1"},
		{0, "step,node,g,pushed\nn/a,S,0,A B\n2,B,1,C", "Wrong at step 2: B has g = 2, not 1"},
		{0, "step,node,g\n1,S,0\n2,,2\n3,C,4", "line 3: a node is left empty"},
		{0, "\x1b[1;32mS\x1b[0m B C A \x1b[31mG\x1b[0m", "Right"},
		{0, "No path", "Wrong at step 1: there is a path of cost 6"},
		{0, "S(2) B(7)", "line 1: 7 has no name"},
		{0, "S B X C A G", `line 1: "X" is no node`},
		{0, "S\nB\nX\nC\nA\nG", `line 3: "X" is no node`},
		{0, "S B C A G X", `line 1: "X" is no node`},
		{0, "SBXAG", `line 1: "SBXAG" is no node`},
		{0, "I have no idea", "line 1: no order and no path can be read here: write the names of nodes, such as S,"},
		{1, "S B C A T", "Right"},
		{3, "arad, OLD TOWN, rimnicu vilcea, sibiu, köln", "Right"},
		{3, "Arad, Old_Town, Rimnicu-Vilcea, Sibiu, Köln", "Right"},
		{3, "Arad, Old  Town, Rimnicu\u00a0Vilcea, Sibiu, Köln", "Right"},
		{3, "Arrad\nOld Town\nRimnicu Vilcea", `line 1: "Arrad" is no node`},
		{3, "Arad Old Town Rimnicu Vilcea sibu Köln", `line 1: "sibu" is no node`},
		{3, "Arad\nOld Town\nRimnicu Vilcea\nsibu\nKöln", `line 4: "sibu" is no node`},
		{3, "Simon\nArad, Old Town, Rimnicu Vilcea, Sibiu, Köln", "Right"},
		{3, "Arrad, Old Town, Sibiu", `line 1: "Arrad" is no node: the nearest name is "Arad"`},
		{3, "Arad, Old Town, Rimnicu Vilcea, sibu, Köln", `line 1: "sibu" is no node: the nearest name is "Sibiu"`},
		{3, "Arad, Old Town, Rimnicu Vilcea, Sibiu, Koln", `line 1: "Koln" is no node: the nearest name is "Köln"`},
		{3, "Arad, Old Twon, Rimnicu Vilcea", `line 1: "Old Twon" is no node: the nearest name is "Old Town"`},
		{3, "arad, old town, rimnicu vilcea, sibiu, koln", `line 1: "koln" is no node`},
		{3, "Arad, Old Town, Rimnicu, Sibiu, Köln", `line 1: "Rimnicu" is no node: the nearest name is "Rimnicu Vilcea"`},
		{4, "Start a", "Wrong at step 2: a has f = 6, but A was open with f = 3"},
		{6, "0 2 7 1 4", `line 1: "7" is no node`},
		{6, "0, 2, 7, 1, 4", `line 1: "7" is no node`},
	} {
		mark, err := taskOf(examWith(t, namings[c.naming]...)).Check(c.text)
		got := mark.Text()
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%q: %s", c.text, got)
		}
	}
}

func TestARepeatedStartIsNoListOfPaths(t *testing.T) {
	task := taskOf(scene.OfGraph(oracle.Graph("S=0 B=0 G=0  S>G:1 S>B:4 B>G:3")))
	for text, isRight := range map[string]bool{
		"S S G": false, "S, S, G": false, "S\nS\nG\n": false, "1. S\n2. S\n3. G": false, "['S', 'S', 'G']": false, "S -> S -> G": false, "node,g\nS,0\nS,0\nG,1": false,
		"S, S-G": true, "S(0), S(0)-G(1)": true, "S SG": true, "S\nSG\n": true, "S\nS G": true, "['S'], ['S', 'G']": true, "| Step | Expanded |\n| 1 | S |\n| 2 | S-G |": true,
	} {
		if mark, err := task.Check(text); err != nil || mark.Right != isRight || !isRight && mark.Step != 2 {
			t.Errorf("%q\n%s %v", text, mark.Text(), err)
		}
	}
}

func TestAListOnOneLineIsNotItsFirstNodeAlone(t *testing.T) {
	s := scene.OfGraph(oracle.Graph("S=0 B=0 G=0  S>G:1 S>B:4 B>G:3"))
	for _, text := range []string{"S S G", "S G G", "Order: S B G"} {
		s.Options.StopAtPush = false
		if mark, err := taskOf(s).Check(text); err != nil || mark.Right || strings.Contains(mark.Text(), "goal is pushed") {
			t.Errorf("%q\n%s %v", text, mark.Text(), err)
		}
		s.Options.StopAtPush = true
		if mark, err := taskOf(s).Check(text); err != nil || mark.Right {
			t.Errorf("stopping at the push: %q\n%s %v", text, mark.Text(), err)
		}
	}
}

func TestANameMayHaveTags(t *testing.T) {
	if mark, err := taskOf(examWith(t, "S", "<b>B</b>", "B", "C", "G")).Check("S, B, C, <b>B</b>, G"); err != nil || !mark.Right {
		t.Error(mark.Text(), err)
	}
}

func TestAnAnswerIsToldFromAGraphAndAGrid(t *testing.T) {
	s := examWith(t, namings[0]...)
	for _, text := range []string{"S B C A G", "S-B-C-G\n", "SBCAG", "S\nB\nC\nA\nG", "Question 3\nExpanded: S, B\nPath: S, B, C, G", "node,g,h\nS,0,2\nB,2,1\nC,4,1", `{"path": ["S", "B", "C", "G"]}`} {
		if got := answer.LikenessOf(text, s); got != answer.Certain {
			t.Errorf("%q: %v", text, got)
		}
	}
	for _, text := range []string{
		"start: S\ngoal: G\nS -> A 1\nA -> G 2\nh(S) = 3\nh(A) = 2", "S A 1\nS B 2\nA G 3", "digraph { S -> A -> G }", `{"S": {"A": 1}, "A": {"G": 2}}`,
		",S,A,G\nS,0,1,9\nA,0,0,4\nG,,,0", "S..\n.#.\n..G", "S.G", "from,to,cost\nS,A,1\nA,B,2\nB,G,3", "source,target,g\nS,A,1\nA,B,2\nB,G,3",
	} {
		if got := answer.LikenessOf(text, s); got == answer.Certain {
			t.Errorf("%q: %v", text, got)
		}
	}
}

func FuzzCheckOnAGraph(f *testing.F) {
	var tasks []Task
	for i, names := range namings {
		tasks = append(tasks, taskOf(examWith(f, names...)))
		for _, form := range forms {
			f.Add(filled(form, names, names[3], names[1]), uint8(i))
		}
	}
	f.Fuzz(func(t *testing.T, text string, naming uint8) {
		task := tasks[int(naming)%len(tasks)]
		task.Reader.Likeness(text)
		mark, err := task.Check(text)
		if err != nil && !strings.HasPrefix(err.Error(), "line ") || err == nil && (mark.Reason == "" || mark.Step > len(mark.Steps)+1) {
			t.Errorf("%+v %v", mark, err)
		}
	})
}
