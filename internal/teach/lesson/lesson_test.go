package lesson

import (
	"strings"
	"testing"

	"astarlab/internal/host"
)

// This is how a version 1 lesson reads, for good.
func TestATeachersLesson(t *testing.T) {
	text := "\ufeffAstarlab Lesson 1\r\n\r\n# Mine\r\n## One\r\nMap:\r\n\r\n# # # #\r\nS . # .\r\n. . . G\r\nSearch: --coords row-col\r\nsearch: --algo bfs\r\nSTEP: 1\r\n" +
		"From {start} it costs\r\n{cost}; {2.expanded} for BFS.\r\n\r\nf is {f 2,0}.\r\nquestion: Why\r\nso?\r\nanswer: Because.\r\n## Two\r\nstep: End\r\n{2.moves}"
	l, err := Read(&host.Memory{}, strings.NewReader(text), ".")
	if err != nil {
		t.Fatal(err)
	}
	first, second := l.Pages[0], l.Pages[1]
	got := strings.Join(append(first.Paragraphs, l.Title, first.Question, first.Answer, second.Paragraphs[0]), "|")
	if want := "From 1,0 it costs 4; 6 for BFS.|f is 4.|Mine|Why so?|Because.|4"; got != want || first.Step != 1 || second.Step != End {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTheFiguresAreThoseOfTheUnit(t *testing.T) {
	text := "astarlab lesson 1\n## Page\nmap:\nS.....\n......\n......\n....G.\n9.....\n\nsearch: --unit 2 --costs 1=0.5,9=wall --smooth\n" +
		"{unit} {cost} {length} {waypoints} {smoothed} {lowest-terrain} {highest-terrain}"
	l, err := Read(&host.Memory{}, strings.NewReader(text), ".")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := l.Pages[0].Paragraphs[0], "2 3.5 7 2 5 0.5 0.5"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

const onePage = "astarlab lesson 1\n## Page\nmap:\nS.G\n\n"

func TestMistakesInALessonNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"astarlab lesson 3\n":                "version 3",
		"astarlab lesson 1\n# Title":         "no page",
		"astarlab lesson 1\n## Page\nText":   `line 2: the first page needs a "map:"`,
		onePage + "search: --wieght 2":       "line 6: unknown flag --wieght",
		onePage + "search: --help":           "line 6: unknown flag",
		onePage + "search: --from 9,9":       "line 6: from: 9,9 is off the map",
		onePage + "search: --weight 101":     "line 6: --weight",
		onePage + "step: soon":               "line 6: a step is",
		onePage + "overlay: red":             "line 6: \"red\" is not one of",
		onePage + "It costs {price}.":        "line 6: {price}: there is no such figure",
		onePage + "{2.cost}":                 "the page has no search 2",
		onePage + "{g 2,0}":                  "has not reached that cell",
		onePage + "expect: {cost} > 2":       "line 6: the page expects 2 > 2, which is not so",
		onePage + "question: Why?":           `line 6: this question has no "answer:"`,
		onePage + "## Two\nmap: missing.txt": "line 7: in the map: missing.txt",
	} {
		if _, err := Read(&host.Memory{}, strings.NewReader(text), "."); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(onePage + "search: --algo jps --to 1,0\nstep: 2\nplay: 3\n{f 0,0} {cell 1}\nexpect: {cost} = 1\nquestion: a\nanswer: b")
	f.Add(string(listed("edge-cases")[0].text))
	f.Add(string(listed("graphs")[0].text))
	f.Add(faulty)
	f.Fuzz(func(t *testing.T, text string) {
		if l, err := Read(&host.Memory{}, strings.NewReader(text), "."); err == nil && l.Pages[0].Scene.Grid != nil && !l.Pages[0].Scene.Grid.Contains(l.Pages[0].Scene.Goal) {
			t.Error("the page has no goal")
		}
	})
}

func TestALessonTakesAGraphAndASearchThatGivesUp(t *testing.T) {
	l, err := Read(&host.Memory{}, strings.NewReader(`astarlab lesson 1
## Round in a circle
map:
    start: S
    goal: G
    S -- A 1
    A -> G 2
search: --algo dfs --tree --give-up 30
search: --algo idastar --ties name
search: --algo ids

{expanded}, {2.cost}, {3.cost}, {cell 3}, {size}
`), ".")
	if err != nil {
		t.Fatal(err)
	}
	if got := l.Pages[0].Paragraphs[0]; got != "30, 3, 3, S, 3 nodes, 2 edges" {
		t.Error(got)
	}
}

func read(t *testing.T, text string) *Lesson {
	t.Helper()
	l, err := Read(&host.Memory{}, strings.NewReader(text), ".")
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func TestTheDirectivesOfVersion2AreTextInVersion1(t *testing.T) {
	const page = "\n## Page\nmap:\nS.G\n\nShow: tree\ngame: fog\n"
	if p := read(t, "astarlab lesson 1"+page).Pages[0]; p.Show != UsualView || p.Game != NoGame || strings.Join(p.Paragraphs, "|") != "Show: tree game: fog" {
		t.Errorf("version 1: %+v", p)
	}
	l := read(t, "astarlab lesson 2"+page+"## Heap\nshow: heap\n## Plain\nsearch: --algo bfs")
	if p := l.Pages; p[0].Show != TreeView || p[0].Game != FogGame || len(p[0].Paragraphs) > 0 || p[1].Show != HeapView || p[1].Game != NoGame || p[2].Show != UsualView {
		t.Errorf("version 2: %+v", p)
	}
	if p := l.Pages; p[0].KeepsBoard || !p[1].KeepsBoard || p[2].KeepsBoard {
		t.Errorf("the wrong pages keep their board: %+v", p)
	}
}

func TestTheFiguresOfVersion2(t *testing.T) {
	l := read(t, `astarlab lesson 2
## Reopening
map:
    start: S
    goal: G
    S -> A 1
    S -> B 4
    A -> B 1
    B -> G 5
    h(S) = 5
    h(A) = 6
    h(B) = 1
    h(G) = 0
search: --reopen
search: --algo idastar
step: 2

{order}; {path}; {times B}; {true S}; {parent G}; {open}; {most-open}; {overestimates} {underestimates} {inconsistent}; {2.rounds}: {2.limits}

## A wall that comes into sight after one move
map:
    ......
    S...#G
game: fog

{walked} {cheapest} {replans}
`)
	for i, want := range []string{"S, B, A, B, G; S → A → B → G; 2; 7; B; 2; 2; 0 2 1; 2: 5, 7", "7 7 1"} {
		if got := l.Pages[i].Paragraphs[0]; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestExpect(t *testing.T) {
	for claim, want := range map[string][2]bool{ // in each version
		"1,234 > 999": {true, true}, "−2% < 0": {true, true}, "2 = 2.0": {true, true}, "3 < 2": {false, false},
		"2 <= 2": {false, true}, "3 >= 2": {false, true}, "3 <= 2": {false, false},
		"1,12 = 11,2": {true, false}, "0,2 = 0,2": {true, true}, "S → G = S → G": {false, true}, "A = B": {false, false}, "A < B": {false, false},
		"2 = 2 = 2": {false, false}, "= 2": {false, false}, "2": {false, false},
	} {
		for i, isSo := range want {
			if err := expect(claim, true, i+1); (err == nil) != isSo {
				t.Errorf("%s, in version %d: %v", claim, i+1, err)
			}
		}
	}
}

func TestVersion2TakesANoBreakSpaceForASpace(t *testing.T) {
	l := read(t, "astarlab lesson 2"+strings.ReplaceAll("\n## One\nmap:\n  S.G\n\nstep: 1\nexpect: {f 1,0} = 2\n## Two", " ", "\u00a0"))
	if len(l.Pages) != 2 || l.Pages[0].Step != 1 || l.Pages[0].Expects != 1 {
		t.Errorf("%+v", l.Pages)
	}
}
