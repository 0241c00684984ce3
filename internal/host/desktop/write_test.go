package desktop

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(path, text string) error { return new(Host).Write(path, []byte(text)) }

// checkFolder wants these files in the working folder, with one text, and no temporary one.
func checkFolder(t *testing.T, want string, names ...string) {
	t.Helper()
	if files, _ := filepath.Glob("*"); len(files) != len(names) {
		t.Errorf("the folder holds %v", files)
	}
	for _, name := range names {
		if got, err := os.ReadFile(name); string(got) != want {
			t.Errorf("%s holds %.20q, want %.20q (%v)", name, got, want, err)
		}
	}
}

func TestWriteKeepsHardLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, write("map", "old"))
	err := os.Link("map", "link")
	if err != nil {
		t.Skip(err)
	}
	for _, text := range []string{"a longer text", "short", ""} {
		must(t, write("map", text))
		checkFolder(t, text, "map", "link")
	}
}

func TestWriteTakesTheLongestName(t *testing.T) {
	t.Chdir(t.TempDir())
	name := strings.Repeat("n", 255)
	err := os.WriteFile(name, nil, 0o600)
	if err != nil {
		t.Skip(err)
	}
	must(t, os.Remove(name))
	for _, text := range []string{"new", "newer"} {
		must(t, write(name, text))
		checkFolder(t, text, name)
	}
}

// Only a file that is swapped for its copy is whole after a crash too.
func TestAPlainFileIsNotOverwritten(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, write("map", "old"))
	f, err := os.Open("map")
	must(t, err)
	before, err := f.Stat() // unlike os.Stat, it settles on Windows which file it is
	must(t, err)
	must(t, f.Close())
	must(t, write("map", "new"))
	if after, err := os.Stat("map"); err != nil || os.SameFile(before, after) {
		t.Error("it is the same file", err)
	}
}

func TestNoWriteBeginsOnceTheProgramIsEnding(t *testing.T) {
	t.Chdir(t.TempDir())
	h, written := &Host{}, make(chan error)
	h.StopWriting()
	go func() { written <- h.Write("map", nil) }()
	time.Sleep(50 * time.Millisecond)
	checkFolder(t, "")
	h.writing.Unlock()
	must(t, <-written)
}
