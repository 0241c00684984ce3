package app

import (
	"cmp"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
)

const examGraph = "start: S\ngoal: G\nS -> A 1\nS -> B 2\nS -> G 9\nA -> C 1\nB -> C 2\nC -> G 4\n"

func TestAPastedAnswerIsToldFromAGraph(t *testing.T) {
	for _, c := range []struct {
		work     string
		isAnswer bool
		texts    []string
	}{
		{examGraph, true, []string{
			"S A C G", "S, A, C, G", "S -> A -> C -> G", "S-A-C-G", "Path: S-B-C-G", "S -> G", "S\nA\nC\nG", "1. S\n2. A\n3. C\n4. G", "S 0\nA 1\nC 2\nG 6",
			"Question 3 (a)\nExpanded: S, B, C, A, G\nPath: S -> B -> C -> G\nCost: 8", "node,parent,g\nS,,0\nA,S,1\nC,A,2\nG,C,6", "step,node,g\n1,S,0\n2,A,1\n3,C,2",
			`{"order": ["S", "A", "C", "G"], "path": ["S", "A", "C", "G"]}`,
		}},
		{examGraph, false, []string{
			examGraph + "A -> B 1", "S -> A 1\nA -> C 1\nC -> G 4", "S A 1\nS B 2\nA C 1\nC G 4", "S A 1\nA C 1\nC G 4", "S-A: 1, A-C: 1, C-G: 4", "from,to,cost\nS,A,1\nA,G,2",
			"S: A(1), B(2)\nA: C(1)\nC: G(4)", "g = {'S': ['A'], 'A': ['C'], 'C': ['G']}", "digraph { S -> A -> C -> G }", ",S,A,G\nS,0,1,0\nA,0,0,4\nG,0,0,0", "X -> Y",
		}},
		{"S..\n..G", true, []string{"10,12\n11,12\n12,13\n13,14", "0,0\n1,0\n2,0\n2,1"}},
		{"S..\n..G", false, []string{examGraph, "S A 1\nA G 2", "1 2 10\n2 3 15", "S-A\nA-G"}},
	} {
		for _, text := range c.texts {
			w, _ := openText(t, c.work, newFolder())
			var err error
			w.OpenAny(mapfile.Input{Bytes: text}, func(failure error) { err = failure })
			w.Jobs.Wait()
			if isOpened := w.Openings > 0 && w.Scene().Graph != nil; err != nil || (w.Marked() != nil) != c.isAnswer || isOpened == c.isAnswer {
				t.Errorf("%q: marked %v, opened %v, %v", text, w.Marked() != nil, isOpened, err)
			}
		}
	}
}

func TestAPastedGraphWithAMistakeIsNotMarked(t *testing.T) {
	for _, work := range []string{examGraph, "S..\n..G"} {
		w, _ := openText(t, work, newFolder())
		var err error
		w.OpenAny(mapfile.Input{Bytes: "S -> A 1\nA -> C -4\nC -> G 2"}, func(failure error) { err = failure })
		w.Jobs.Wait()
		if err == nil || !strings.Contains(err.Error(), "line 2") || w.Marked() != nil {
			t.Errorf("over %q: %v", work, err)
		}
	}
}

func TestSaveWritesBackAGraphOnlyIfNothingIsLost(t *testing.T) {
	for text, want := range map[string]string{
		"# Exam 1\n\nstart: S\ngoal: G\nS→G (2)\n":      "# Exam 1\n\nstart: S\ngoal: G\nS -> G 2\n",
		"start: S\ngoal: G\nS -> G 2 # the long way\n":  "",
		"start: S\ngoal: G\n# the long way\nS -> G 2\n": "",
		"Exam 1\nstart: S\ngoal: G\nS -> G 2\n":         "",
		"start: S\ngoal: G\nS -> G 2\nS -> G 3\n":       "",
		"from,to,cost\nS,A,2\n":                         "",
		"graph = {'S': {'G': 2}, 'G': {}}\n":            "",
		`{"S": {"G": 2}, "G": {}}`:                      "",
		"digraph { S -> G [label=2, color=red] }\n":     "",
	} {
		w, path := openText(t, text, newFolder())
		if _, needsName := errors.AsType[NeedsName](saveNow(w)); needsName != (want == "") {
			t.Errorf("%q needs a name: %v", text, needsName)
		}
		checkFile(t, w, path, cmp.Or(want, text))
	}
}

func TestAnAutosaveOfANewerVersionIsLeftAlone(t *testing.T) {
	const newer = `{"version": 99, "autosave": {"unsaved": true}, "mesh": []}`
	folder := newFolder()
	for _, name := range []string{"saved.json", "work.json"} {
		must(t, folder.Host.Write(filepath.Join(folder.Path, "autosave", name), []byte(newer)))
	}
	w, _ := openText(t, examGraph, folder)
	must(t, folder.Save(&store.Slot{}, w.Scene(), mapfile.Source{Path: "exam.graph"}))
	for _, name := range []string{"saved.json", "work.json"} {
		checkFile(t, w, filepath.Join(folder.Path, "autosave", name), newer)
	}
	file, isFound := LastWork(folder)
	if !isFound || file.Scene.Graph == nil || folder.Autosaves()[0].Origin() != "exam.graph" {
		t.Errorf("the graph has not come back: %v", file.Notes)
	}
	must(t, folder.Host.Remove(file.From.Path))
	if file, _ = LastWork(folder); !strings.Contains(strings.Join(file.Notes, ""), "version 99") {
		t.Errorf("the notes are %q", file.Notes)
	}
}
