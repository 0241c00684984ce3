package lesson

import (
	"regexp"
	"strings"
	"testing"

	"astarlab/internal/host"
)

// Reading a lesson runs its searches and checks what it expects.
func TestBuiltInLessons(t *testing.T) {
	if len(BuiltIn()) != 12 {
		t.Errorf("there are %d lessons", len(BuiltIn()))
	}
	for _, listing := range BuiltIn() {
		l, err := listing.Read()
		if err != nil {
			t.Errorf("%s: %v", listing.Name, err)
			continue
		}
		questions := 0
		for _, page := range l.Pages {
			t.Log(page.Title, page.Paragraphs, page.Question, page.Answer)
			if page.Question != "" {
				questions++
			}
		}
		if questions == 0 || l.Title != listing.Title {
			t.Errorf("%s has %d questions, and the title %q", listing.Name, questions, l.Title)
		}
	}
}

func TestEveryNumberInALessonIsComputed(t *testing.T) {
	names := strings.NewReplacer("4-way", "", "√2", "", "h = 0", "")
	for _, listing := range BuiltIn() {
		items, err := readItems(strings.NewReader(string(listing.text)))
		if err != nil {
			t.Fatal(err)
		}
		for _, it := range items {
			isText := it.key == "" || it.key == "question" || it.key == "answer" || it.key == "##"
			if text := names.Replace(placeholder.ReplaceAllString(it.joined(), "")); isText && regexp.MustCompile(`[0-9{}]`).MatchString(text) {
				t.Errorf("%s, line %d, has a number of its own: %s", listing.Name, it.line, text)
			}
		}
	}
}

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
		"astarlab lesson 2\n":                "version 2",
		"astarlab lesson 1\n# Title":         "no page",
		"astarlab lesson 1\n## Page\nText":   `line 2: the first page needs a "map:"`,
		onePage + "search: --wieght 2":       "line 6: unknown flag --wieght",
		onePage + "search: --help":           "line 6: unknown flag",
		onePage + "search: --from 9,9":       "line 6: from: 9,9 is off the map",
		onePage + "search: --weight 101":     "line 2: --weight",
		onePage + "step: soon":               "line 6: a step is",
		onePage + "overlay: red":             "line 6: \"red\" is not one of",
		onePage + "It costs {price}.":        "line 6: {price}: this search has no such figure",
		onePage + "{2.cost}":                 "the page has no search 2",
		onePage + "{g 2,0}":                  "has not reached that cell",
		onePage + "expect: {cost} > 2":       "line 6: the page expects 2 > 2, which is not so",
		onePage + "question: Why?":           "both a question and an answer",
		onePage + "## Two\nmap: missing.txt": "line 7: in the map: missing.txt",
	} {
		if _, err := Read(&host.Memory{}, strings.NewReader(text), "."); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(onePage + "search: --algo jps --to 1,0\nstep: 2\nplay: 3\n{f 0,0} {cell 1}\nexpect: {cost} = 1\nquestion: a\nanswer: b")
	f.Add(string(BuiltIn()[7].text))
	f.Fuzz(func(t *testing.T, text string) {
		if l, err := Read(&host.Memory{}, strings.NewReader(text), "."); err == nil && !l.Pages[0].Scene.Grid.Contains(l.Pages[0].Scene.Goal) {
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
