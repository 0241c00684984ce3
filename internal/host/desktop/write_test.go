//go:build linux

package desktop

import (
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func checkFile(t *testing.T, path, want string, mode os.FileMode) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	info, err := os.Stat(path)
	must(t, err)
	if string(data) != want || info.Mode() != mode {
		t.Errorf("%s holds %q with mode %v, want %q with %v", path, data, info.Mode(), want, mode)
	}
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	t.Chdir(t.TempDir())
	must(t, os.Symlink("map", "link"))
	must(t, new(Host).Write("link", []byte("new")))
	checkFile(t, "map", "new", 0o640)
	must(t, os.Chmod("map", 0o606))
	must(t, new(Host).Write("link", []byte("newer")))
	checkFile(t, "map", "newer", 0o606)
	must(t, os.Chmod("map", 0o444))
	if err := new(Host).Write("link", nil); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	checkFile(t, "map", "newer", 0o444)
}

// A limit on the size of files stands in for a full disk.
func TestAFailedWriteLeavesNoTrace(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old", []byte("intact"), 0o600))
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	signal.Ignore(syscall.SIGXFSZ)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	errs := []error{new(Host).Write("old", make([]byte, 2<<20)), new(Host).Write("new", make([]byte, 2<<20))}
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))
	for _, err := range errs {
		if err == nil || !strings.Contains(err.Error(), "file too large") {
			t.Errorf("got %v", err)
		}
	}
	checkFile(t, "old", "intact", 0o600)
	if files, _ := filepath.Glob("*"); len(files) != 1 {
		t.Errorf("the folder holds %v", files)
	}
}
