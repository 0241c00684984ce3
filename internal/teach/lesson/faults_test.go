package lesson

import (
	"strings"
	"testing"

	"astarlab/internal/host"
)

// faulty has after each ← what is said of its line.
const faulty = `astarlab lesson 1
# Mine
step: 3 ← "step:" stands before the first page
## Rows
map:
    S....
    ..#. ← in the map: a short row
    .....
    ..#.... ← in the map: a long row
    .....
    ....G

serach: --algo bfs ← warning: this is taken for text: is "serach:" meant as "search:"?
search: --wieght 2 ← unknown flag --wieght
expcet: {cost} = 3 ← warning: this is taken for text: is "expcet:" meant as "expect:"?
- expect: {cost} = 4 ← warning: this is taken for text: is the "- " before it meant?
expect: {cost} = 3

It costs {cost and ← warning: the brace at "{cost and "
{expnded} more, ← {expnded}: there is no such figure: is it meant as {expanded}?
and {true 1,1}. ← {true 1,1}: this figure needs "astarlab lesson 2"
question: Why? ← this question has no "answer:"

##Two ← warning: this is taken for text: a page begins with ##
step 3 ← warning: this is taken for text: is a colon missing after "step"?
## A file
map: missing.txt ← in the map: missing.txt
show: tree ← warning: this is taken for text: "show:" needs "astarlab lesson 2"
## It keeps the faulty map
play: fast ← play takes steps a second
{cost}
## Marks
map:

  S..#
  .~.G ← in the map: unknown mark "~"

  .... ← warning: this is taken for text: a map stands under "map:"
## A graph
map:
  start: S
  goal: G
  S -> A x ← in the map: cannot read "S -> A x"
  A -> G 2
  A -> B -1 ← in the map: the cost from A to B: -1 is negative
## Searches
map: ← warning: in the map: read as 3×2; left out line 50
  S..
  ..G
This is my text, with no blank line before it.
search: --algo jps --moves 4 ← --moves: jump point search needs
search: --algo dijkstra --heuristic euclidean ← warning: --heuristic is not used
search --algo bfs ← warning: this is taken for text: is a colon missing after "search"?
expect: {2.cost}=3 ← expect takes two figures
expect: {2.cost} = 4 ← the page expects 3 = 4
expect: {1.cost} = 4
{2.g 9,9} ← {2.g 9,9}: the map has no such cell
{2.cost, and it takes moves} ← warning: {2.cost, and it takes moves}: all after "cost" is left out
{3.cost} ← {3.cost}: the page has no search 3
## It costs {cost} ← warning: a figure in a title
search:
step: 1
step: 99 ← warning: a page has one "step:" ← warning: the run is over before step 99
answer: So. ← this answer has no "question:"
# Another ← warning: this is taken for text: a page begins with ##
## No map
map: ← "map:" has no rows under it
search: --algo bfs`

func TestAllFaultsAreFoundInOneRunWithTheirLines(t *testing.T) {
	var lines []string
	var want Faults
	for i, line := range strings.Split(faulty, "\n") {
		parts := strings.Split(line, " ← ")
		lines = append(lines, parts[0])
		for _, text := range parts[1:] {
			want = append(want, Fault{Line: i + 1, Text: text})
		}
	}
	l, got, err := Check(&host.Memory{}, strings.NewReader(strings.Join(lines, "\r\n")), ".")
	if l != nil || err != nil || len(got) != len(want) {
		t.Fatalf("%v, and %d faults for %d: %q", err, len(got), len(want), got)
	}
	for i := range got {
		if !strings.HasPrefix(got[i].Error(), want[i].Error()) {
			t.Errorf("got %v, want %v", got[i], want[i])
		}
	}
}

func TestWarningsLetALessonOpen(t *testing.T) {
	l, faults, err := Check(&host.Memory{}, strings.NewReader(onePage+"expcet: {cost} = 3 {"), ".")
	if err != nil || len(faults) != 2 || faults.Errors() != 0 || l.Pages[0].Paragraphs[0] != "expcet: 2 = 3 {" {
		t.Errorf("%v %q %+v", err, faults, l)
	}
}

func TestPlainSentencesAreNotInDoubt(t *testing.T) {
	for _, line := range []string{"Note: this is hard.", "Hint: look left", "Step on.", "Step through the run", "Search again.", "By hand, it takes long.", "Answer this:", "Show: that it holds", "A: first", "#1 is best"} {
		if doubt := doubtOf(line, 1, false); doubt != "" {
			t.Errorf("%q: %s", line, doubt)
		}
	}
}

func TestAGameNeedsAGridAndOneSearch(t *testing.T) {
	for page, want := range map[string]string{
		"game: chess\n{walked}":                "line 6: \"chess\" is not one of agent, crowd, fog, range",
		"game: fog\nsearch:\nsearch:\n{fresh}": "line 6: a game needs a grid, and one search",
		"game: crowd\n{fresh}":                 `line 7: {fresh}: only a page with "game: fog" has this figure`,
	} {
		if _, err := Read(&host.Memory{}, strings.NewReader(strings.Replace(onePage, "1", "2", 1)+page), "."); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
