package grading

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"astarlab/internal/draw/table"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/host/desktop"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/homework"
	"astarlab/internal/world/scene"
)

var worked = scene.MustParse("...G.\n.###.\n.S.#.\n.#...")

const (
	right     = "1,2 2,2 0,2 2,3 0,1 3,3 0,0 1,0 2,0 3,0"
	outOfTurn = "1,2 0,2 2,2 2,3 0,1 3,3 0,0 1,0 2,0 3,0"
	swapped   = "2,1 2,2 2,0 3,2 1,0 3,3 0,0 0,1 0,2 0,3"
)

func write(t testing.TB, h host.Host, path string, data []byte) {
	t.Helper()
	if err := errors.Join(h.MakeFolder(filepath.Dir(path)), h.Write(path, data)); err != nil {
		t.Fatal(err)
	}
}

// classOf gives each name the worked example, unless there are none: it is then the one question.
func classOf(t *testing.T, names []string, answers map[string]string) *Class {
	t.Helper()
	task := Task{Host: &host.Memory{}, Answers: "answers", Question: worked}
	saved, _ := mapfile.EncodeScene(worked, nil)
	for _, name := range names {
		task.Homework = "set"
		write(t, task.Host, filepath.Join("set", homework.StemOf(name)+".json"), saved)
	}
	for file, text := range answers {
		write(t, task.Host, filepath.Join("answers", file), []byte(text))
	}
	class, err := task.Grade()
	if err != nil {
		t.Fatal(err)
	}
	return class
}

func summary(c *Class) (rows []string) {
	for _, s := range c.Students {
		rows = append(rows, fmt.Sprint(s.Name, "|", c.FileOf(s), "|", s.Result(), "|", s.Score))
	}
	return append(rows, slices.Concat(c.Lists()...)...)
}

func TestNoFileStopsTheOthers(t *testing.T) {
	class := classOf(t, []string{"Ann", "Bo", "Cy", "Di", "Ed", "A/Z"}, map[string]string{
		"Ann.txt": right, "Ann.pdf": "%PDF-1", "Bo.csv": outOfTurn, "Cy.docx": "PK\x00", "ed.txt": outOfTurn, "A%2FZ.txt": swapped, "Zed.txt": right, ".DS_Store": "\x00",
	})
	want := []string{
		"A/Z|A%2FZ.txt|wrong|0.91", "Ann|Ann.txt|right|1", "Bo|Bo.csv|wrong|0.9", "Cy|Cy.docx|unreadable|0", "Di||missing|0", "Ed|ed.txt|wrong|0.9",
		"The first mistakes, the commonest first:", "2 × not taking out the lowest", "1 × rows and columns swapped (see --coords row-col)",
		"Unmatched files, which are not marked:", "Ann.pdf: Ann has another file, which counts", "Zed.txt: no student has this name",
	}
	if diff := cmp.Diff(want, summary(class)); diff != "" {
		t.Error(diff)
	}
}

func TestWhichOfAStudentsFilesCounts(t *testing.T) {
	saved, _ := mapfile.EncodeScene(worked, nil)
	class := classOf(t, []string{"Ann", "Ann (2)", "Bo", "Cy", "Di", "Ed"}, map[string]string{
		"Ann_7_file/Ann (2).txt": right, "Bo.txt": outOfTurn, "Bo (1).txt": right, "Cy.txt": outOfTurn, "Cy.md": "Path: LUURRR", "Di.json": string(saved), "Ed.txt": "Path: LUURRR",
	})
	want := []string{"Ann||missing|0", "Ann (2)|Ann_7_file/Ann (2).txt|right|1", "Bo|Bo (1).txt|right|1", "Cy|Cy.txt|wrong|0.9", "Di|Di.json|unreadable|0", "Ed|Ed.txt|right|1"}
	if diff := cmp.Diff(want, summary(class)[:6]); diff != "" || !strings.Contains(class.Students[5].FirstMistake(), "only a path") {
		t.Error(diff, class.Students[5].FirstMistake())
	}
}

func TestOneQuestionGivesARowAFile(t *testing.T) {
	class := classOf(t, nil, map[string]string{"s10.txt": right, "s2.txt": "", "J. Lee": right, "bo.txt": right, "bo.csv": outOfTurn, "Cy/hw.txt": right})
	want := []string{"bo.csv|bo.csv|wrong|0.9", "bo.txt|bo.txt|right|1", "Cy|Cy/hw.txt|right|1", "J. Lee|J. Lee|right|1", "s2|s2.txt|wrong|0", "s10|s10.txt|right|1"}
	if diff := cmp.Diff(want, summary(class)[:6]); diff != "" {
		t.Error(diff)
	}
}

func TestAFileIsMatchedOnlyByAName(t *testing.T) {
	names := []string{"Ann", "Ann Lee", "José Ruiz", "Li Bo", "Bo Li", "student1", "student12", "1", "20417", "李雷", "O'Neil, Pat", "Jo Kim.", "Jo-Kim", "Łukasz Müller"}
	r := newRoster(names)
	for file, want := range map[string]string{
		"ann": "Ann", "ANN_LEE": "Ann Lee", "Lee, Ann": "Ann Lee", "Ann Lee (1)": "Ann Lee", "hw1-ann-lee": "Ann Lee", "Ann.txt": "Ann",
		"leeann_LATE_12_345_my work": "Ann Lee", "Ann Lee_77_assignsubmission_file_": "Ann Lee",
		"jose.ruiz": "José Ruiz", "Jose\u0301 Ruiz": "José Ruiz", "pat oneil": "O'Neil, Pat", "李雷 hw2": "李雷",
		"Li Bo": "Li Bo", "bo_li_12": "Bo Li", "Jo Kim": "Jo Kim.+Jo-Kim", "Week 1 search - Ann Lee": "Ann Lee", "Copy of Ann": "Ann", "lukasz mueller": "Łukasz Müller", "Student 12": "student12", "student1_2": "student1", "hw1_20417": "20417", "1": "1",
		"Ann Smith": "", "Anna": "", "student13": "", "hw1": "", "": "", "---": "",
	} {
		found := r.find(file)
		var got []string
		for _, i := range found {
			got = append(got, names[i])
		}
		if strings.Join(got, "+") != want {
			t.Errorf("%q is of %q, want %q", file, got, want)
		}
	}
}

func TestANameStaysTextInATable(t *testing.T) {
	class := classOf(t, []string{"=1+1", "Group 1,2", "a|*b*", "bell\a\nline", "José"}, map[string]string{"x.txt": ""})
	var csv, markdown bytes.Buffer
	if err := errors.Join(table.NamesCSV(&csv, class.Rows()), table.Markdown(&markdown, class.Rows())); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"\ufeffname,", "\n'=1+1,", "\n\"Group 1,2\",", "\nbell  line,", `| a\|\*b\* |`} {
		if text := csv.String() + markdown.String(); !strings.Contains(text, want) {
			t.Errorf("no %q in\n%s", want, text)
		}
	}
}

// BenchmarkClassOf300 has a table for each answer, with a row left out, so that each is wrong and a cause is looked for.
func BenchmarkClassOf300(b *testing.B) {
	for _, onGraph := range []bool{false, true} {
		b.Run(map[bool]string{false: "grids", true: "graphs"}[onGraph], func(b *testing.B) {
			task := Task{Host: &desktop.Host{}, Homework: b.TempDir(), Answers: b.TempDir()}
			paths := handIn(b, task, onGraph)
			var reading time.Duration
			for b.Loop() {
				class, err := task.Grade()
				if err != nil || len(class.Students) != 300 {
					b.Fatal(err)
				}
				b.StopTimer()
				began := time.Now()
				for _, path := range paths {
					if _, err := safefile.Read(task.Host, path, answer.Text); err != nil {
						b.Fatal(err)
					}
				}
				reading += time.Since(began)
				b.StartTimer()
			}
			b.ReportMetric((b.Elapsed()-reading).Seconds()/float64(b.N), "s-over-reading")
		})
	}
}

func handIn(b *testing.B, task Task, onGraph bool) (paths []string) {
	var names []string
	for i := range 300 {
		names = append(names, fmt.Sprint("student ", i))
	}
	files, err := homework.Assignment{Steps: homework.Steps{Fewest: 8, Most: 14}, OnGraph: onGraph}.Set(names, nil)
	for i := 0; i < len(names) && err == nil; i++ {
		file, _ := mapfile.Read(bytes.NewReader(files[2*i].Data), mapfile.Hints{})
		run, _ := timeline.Record(file.Scene.World())
		var text bytes.Buffer
		err = table.CSV(&text, slices.Values(slices.Delete(slices.Collect(table.Steps(run, nil)), 3, 4)))
		paths = append(paths, filepath.Join(task.Answers, names[i]+".csv"))
		write(b, task.Host, filepath.Join(task.Homework, files[2*i].Name), files[2*i].Data)
		write(b, task.Host, paths[i], text.Bytes())
	}
	if err != nil {
		b.Fatal(err)
	}
	return paths
}
