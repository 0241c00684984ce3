package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"astarlab/internal/app"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/host/desktop"
	"astarlab/internal/teach/lesson"
)

// released holds what that commit wrote and printed. None of it is ever edited.
const released = "testdata/releases/4c98e54"

func readReleased(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(released, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// promised cuts a JSON value down to the fields that a released one has. Of prose and of times only the type is promised.
func promised(value, old any) any {
	switch value := value.(type) {
	case map[string]any:
		fields := map[string]any{}
		oldFields, _ := old.(map[string]any)
		for key, oldField := range oldFields {
			field, isThere := value[key]
			if slices.Contains([]string{"reason", "guarantee", "seconds", "prepare_seconds"}, key) {
				field = fmt.Sprintf("%T", field)
			}
			if isThere {
				fields[key] = promised(field, oldField)
			}
		}
		return fields
	case []any:
		items := slices.Clone(value)
		oldItems, _ := old.([]any)
		for i := range min(len(items), len(oldItems)) {
			items[i] = promised(items[i], oldItems[i])
		}
		return items
	}
	return value
}

func TestCommandsGiveWhatTheReleaseDid(t *testing.T) {
	for line := range bytes.Lines(readReleased(t, "commands.jsonl")) {
		var old struct {
			Args, Text string
			Status     int
			JSON       []any
		}
		if err := json.Unmarshal(line, &old); err != nil {
			t.Fatal(err)
		}
		command := exec.CommandContext(t.Context(), "astarlab", strings.Fields(old.Args)...)
		command.Dir = released
		output, _ := command.Output()
		if status := command.ProcessState.ExitCode(); status != old.Status || old.Text != "" && string(output) != old.Text {
			t.Errorf("%s ends with status %d, and prints\n%s\nwant %d, and\n%s", old.Args, status, output, old.Status, old.Text)
		}
		if old.JSON == nil {
			continue
		}
		var values []any
		if err := json.Unmarshal([]byte("["+strings.ReplaceAll(strings.TrimSpace(string(output)), "\n", ",")+"]"), &values); err != nil {
			t.Errorf("%s: %v", old.Args, err)
		}
		if diff := cmp.Diff(promised(old.JSON, old.JSON), promised(values, old.JSON)); diff != "" {
			t.Errorf("%s (-released +now):\n%s", old.Args, diff)
		}
	}
}

// checkWhole writes a scene again, which has to give the bytes that it was read from.
func checkWhole(t *testing.T, name string, file mapfile.File) {
	t.Helper()
	again, err := mapfile.EncodeScene(file.Scene, file.Source)
	if diff := cmp.Diff(string(readReleased(t, name)), string(again)); err != nil || diff != "" {
		t.Errorf("%s: %v (-released +now):\n%s", name, err, diff)
	}
}

func TestReleasedScenesOpenWhole(t *testing.T) {
	for _, name := range []string{"every-setting.json", "plain.json", "sealed.json", "jps.json"} {
		file, err := mapfile.Open(&desktop.Host{}, filepath.Join(released, name), mapfile.Hints{})
		if err != nil {
			t.Fatal(err)
		}
		checkWhole(t, name, file)
	}
}

func TestTheReleasedAutosaveAndPreferencesComeBack(t *testing.T) {
	folder := store.Folder{Host: &desktop.Host{}, Path: filepath.Join(released, "config")}
	file, found := app.LastWork(folder)
	if !found {
		t.Fatalf("no work came back: %v", file.Notes)
	}
	checkWhole(t, "config/autosave/comparison00.json", file)
	want := store.Preferences{Light: true, Percent: 125, Recent: []string{"/maps/plain.json"}, BestScores: map[string]int{"Small": 90, "My map, hard": 75}}
	if diff := cmp.Diff(want, folder.Preferences()); diff != "" {
		t.Error(diff)
	}
}

func TestTheReleasedLessonReadsAsItDid(t *testing.T) {
	l, err := lesson.Open(&desktop.Host{}, filepath.Join(released, "by-hand.lesson"))
	if err != nil {
		t.Fatal(err)
	}
	var pages strings.Builder
	for _, p := range l.Pages {
		fmt.Fprintf(&pages, "%s\n%s\n%s\n%s\n%s\nstep %d, by line: %v\n\n",
			p.Title, strings.Join(p.Scene.Rows(nil), "/"), strings.Join(p.Paragraphs, "\n"), p.Question, p.Answer, min(p.Step, 9999), p.ByLine)
	}
	if diff := cmp.Diff(string(readReleased(t, "by-hand.pages")), pages.String()); diff != "" {
		t.Error(diff)
	}
}
