package homework

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/marking"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func set(t *testing.T, a Assignment, names ...string) []File {
	t.Helper()
	files, err := a.Set(names, nil)
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func numbered(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint("student ", i))
	}
	return names
}

func TestEachExerciseIsItsOwnAndNeedsASearch(t *testing.T) {
	for _, onGraph := range []bool{false, true} {
		for _, d := range algorithm.All {
			if onGraph && (pathfind.Options{Algorithm: d.Algorithm}).CheckForGraph() != nil {
				continue
			}
			class := map[bool]int{true: 60, false: 4}[d.Algorithm == pathfind.AStar]
			files := set(t, Assignment{Seed: 7, Steps: Steps{8, 14}, OnGraph: onGraph, Settings: scene.Settings{Algo: &d.Algorithm}}, numbered(class)...)
			seen := map[string]bool{}
			for i := range class {
				data := files[2*i].Data
				file, err := mapfile.Read(bytes.NewReader(data), mapfile.Hints{})
				if err != nil || seen[string(data)] || (file.Scene.Graph != nil) != onGraph || file.Scene.Options.Algorithm != d.Algorithm {
					t.Fatalf("%s: %v, or repeated, or of other settings:\n%s", d.Name, err, data)
				}
				seen[string(data)] = true
				checkIsSearch(t, file.Scene, data)
				if greedyPasses(file.Scene, 100) {
					t.Errorf("greedy search passes for A* on\n%s", data)
				}
			}
		}
	}
}

// checkIsSearch has the marking say that the path alone is no order of expansion, as it would be under any ties that let a search go straight.
func checkIsSearch(t *testing.T, s scene.Scene, data []byte) {
	t.Helper()
	run, err := timeline.Record(s.World())
	if err != nil || !run.Result().Found() || run.Expansions() < 8 || run.Expansions() > 14 {
		t.Fatalf("%v, or no path in 8 to 14 steps:\n%s", err, data)
	}
	isOff, path := false, ""
	for step := 1; step <= run.Expansions(); step++ {
		isOff = isOff || !slices.Contains(run.Result().Path, run.Expanded(step).Node)
	}
	for _, node := range run.Result().Path {
		path += run.Name(node) + "\n"
	}
	mark, err := marking.Task{World: s.World(), Reader: answer.For(s)}.Check(path)
	if err != nil || !isOff || mark.Right && s.Options.Algorithm == pathfind.AStar {
		t.Fatalf("%v, or it needs no search:\n%s", err, data)
	}
}

func TestASeedGivesTheSameSetAndALateNameChangesNoOther(t *testing.T) {
	a := Assignment{Seed: 3, Steps: Steps{8, 14}}
	first := set(t, a, "Ann", "Bo")
	if diff := cmp.Diff(first, set(t, a, "Ann", "Bo")); diff != "" {
		t.Error(diff)
	}
	if diff := cmp.Diff(first[:4], set(t, a, "Al", "Ann", "Bo")[2:6]); diff != "" {
		t.Error(diff)
	}
	a.Seed++
	if bytes.Equal(first[0].Data, set(t, a, "Ann")[0].Data) {
		t.Error("another seed gives the same exercise")
	}
}

var oddNames = []string{
	"../../etc", `a\b`, "a/b", "a%2Fb", "<script>alert(1)</script>", "key", "KEY", "con", "Nul.x", "COM1", ".hidden", "-rf", "~$x", "what?", "C:", `"Q"`,
	"bell\a", "back\u202eward", "李雷", "100%", strings.Repeat("é", 200) + "1", strings.Repeat("é", 200) + "2",
}

func TestANameStaysText(t *testing.T) {
	unsafe := regexp.MustCompile(`(?i)[<>:"/\\|?*\x00-\x1f\x{202e}]|^[-.~]|^(con|nul|com1)\.`)
	files, seen := set(t, Assignment{Steps: Steps{8, 14}}, oddNames...), map[string]bool{}
	for _, file := range files {
		if unsafe.MatchString(file.Name) || len(file.Name) > 255 || seen[Folded(file.Name)] {
			t.Errorf("%q is no safe name, or is taken", file.Name)
		}
		seen[Folded(file.Name)] = true
		if bytes.Contains(file.Data, []byte("<script")) {
			t.Errorf("%s has a script", file.Name)
		}
	}
	key := html.UnescapeString(string(files[len(files)-1].Data))
	for i, name := range oddNames {
		if !strings.Contains(html.UnescapeString(string(files[2*i+1].Data)), "<bdi>"+name+"</bdi>") || !strings.Contains(key, "<bdi>"+name+"</bdi>") {
			t.Errorf("a page lacks %q", name)
		}
		if got := NameOf(StemOf(name)); got != name && len(name) < 100 {
			t.Errorf("%q comes back as %q", name, got)
		}
	}
}

func TestNamesAsTeachersSaveThem(t *testing.T) {
	for _, text := range []string{
		"Ann Lee\nJosé Ruiz",
		"\ufeff\r\n Ann Lee \r\n\r\nJosé Ruiz\r\n,,\r\n",
		"Ann Lee,,\rJosé Ruiz,,",
		"Class 7B:\nAnn Lee\nJosé Ruiz",
		"Class 7B\nNAME\n\"Ann Lee\"\nJosé Ruiz",
		"id,Student name,email\n1,Ann Lee,a@example.org\n2,José Ruiz,\n3,,",
		"Autumn;;\nSurname;First name;Mark\nLee;Ann;1,5\nRuiz;José;2",
		"Name;Vorname;Matrikel\nLee;Ann;1\nRuiz;José;2",
		"Student,ID\n    Points Possible,\nAnn\u00a0Lee,1\nJosé Ruiz,2",
		"Name,Notes\nAnn Lee,\"left-handed,\nsits in front\"\nJosé Ruiz,",
		"1. Ann Lee\n2. José Ruiz",
		"first_name\tlast_name\nAnn\tLee\nJosé\tRuiz",
		"| No | Name |\n|---|:--|\n| 1 | Ann Lee |\n| 2 | José Ruiz |",
	} {
		if names, _, err := ReadNames(strings.NewReader(text)); err != nil || !slices.Equal(names, []string{"Ann Lee", "José Ruiz"}) {
			t.Errorf("%q gives %q, %v", text, names, err)
		}
	}
	names, notes, err := ReadNames(strings.NewReader("Lee, Ann\n\"Ruiz, José\"\nBo \"B\" Li\nlee, ann\nLee, Ann"))
	if want := []string{"Lee, Ann", "Ruiz, José", `Bo "B" Li`, "lee, ann (2)", "Lee, Ann (3)"}; err != nil || !slices.Equal(names, want) || len(notes) != 2 {
		t.Errorf("got %q, %q, %v", names, notes, err)
	}
	if _, notes, _ := ReadNames(strings.NewReader("Ann Lee,a@example.org,1\nBo Li,b@example.org,2")); len(notes) != 1 || !strings.Contains(notes[0], "heading") {
		t.Errorf("a table with no headings gets the notes %q", notes)
	}
	for text, want := range map[string]string{"": "no names", "Name,Email\nLee, Ann,a@example.org": "line 2: has more cells", "Name\n": "no names", "Ann\nJos\xe9": "line 2: this is not UTF-8", strings.Repeat("a\n", 5001): "limit of 5,000"} {
		if _, _, err := ReadNames(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: %v, want %s", text, err, want)
		}
	}
}

func TestSteps(t *testing.T) {
	for text, want := range map[string]Steps{"8-14": {8, 14}, "8 – 14": {8, 14}, "10": {10, 10}, "14-8": {}, "1-2": {}, "-4": {}, fmt.Sprint("8-", math.MaxInt32): {}} {
		var got Steps
		if err := got.UnmarshalText([]byte(text)); got != want || (err != nil) != (want == Steps{}) {
			t.Errorf("%s gives %v, %v", text, got, err)
		}
	}
}
