package desktop

import (
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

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
	must(t, write("link", "new"))
	checkFile(t, "map", "new", 0o640)
	must(t, os.Chmod("map", 0o606))
	must(t, write("link", "newer"))
	checkFile(t, "map", "newer", 0o606)
	must(t, os.Chmod("map", 0o444))
	if err := new(Host).Write("link", nil); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	checkFile(t, "map", "newer", 0o444)
}

// withFullDisk has a limit of 1 MiB on the size of files stand in for one.
func withFullDisk(t *testing.T, do func()) {
	t.Helper()
	var limit syscall.Rlimit
	must(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	signal.Ignore(syscall.SIGXFSZ)
	must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	defer func() { must(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit)) }()
	do()
}

var large = strings.Repeat("x", 2<<20)

func TestAFailedWriteLeavesNoTrace(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("old", []byte("intact"), 0o600))
	must(t, write("linked", "intact"))
	must(t, os.Link("linked", "link"))
	withFullDisk(t, func() {
		temporary, err := writeTemporary(".", nil)
		must(t, err)
		err = overwrite("linked", temporary, []byte(large)) // as if the copy had taken the last room
		for _, err := range []error{err, write("old", large), write("new", large), write("linked", large)} {
			if err == nil || !strings.Contains(err.Error(), "nothing was written") || !strings.Contains(err.Error(), "file too large") {
				t.Errorf("got %v", err)
			}
		}
	})
	checkFile(t, "old", "intact", 0o600)
	checkFolder(t, "intact", "old", "linked", "link")
}

// A file in memory that is sealed against shrinking fails only after its first bytes have changed.
func TestADamagedFileNamesItsCopy(t *testing.T) {
	fd, err := unix.MemfdCreate("map", unix.MFD_ALLOW_SEALING)
	if err != nil {
		t.Skip(err)
	}
	f := os.NewFile(uintptr(fd), "map")
	defer func() { _ = f.Close() }()
	must(t, f.Truncate(100))
	_, err = unix.FcntlInt(f.Fd(), unix.F_ADD_SEALS, unix.F_SEAL_SHRINK)
	must(t, err)
	t.Chdir(t.TempDir())
	temporary, err := writeTemporary(".", []byte("new"))
	must(t, err)
	err = overwrite(fmt.Sprint("/proc/self/fd/", fd), temporary, []byte("new"))
	if !strings.Contains(fmt.Sprint(err), "its new contents are in "+temporary) {
		t.Errorf("got %v", err)
	}
	checkFolder(t, "new", temporary)
}

func TestWriteKeepsTheOwner(t *testing.T) {
	const owner, group, writer = 1001, 1002, 1003
	for name, c := range map[string]struct {
		user         int
		folder, file os.FileMode
		want         string
	}{
		"by root":               {0, 0o755, 0o640, "new"},
		"by another user":       {writer, 0o777, 0o666, "new"},
		"in a folder of root's": {owner, 0o755, 0o640, "new"},
		"without permission":    {writer, 0o777, 0o644, "old"},
	} {
		t.Run(name, func(t *testing.T) {
			spare := t.TempDir()
			t.Chdir(t.TempDir())
			t.Setenv("TMPDIR", spare)
			must(t, write("map", "old"))
			err := os.Chown("map", owner, group)
			if err != nil {
				t.Skip(err)
			}
			must(t, errors.Join(os.Chmod("map", c.file), os.Chmod(".", c.folder), os.Chmod(spare, 0o777), os.Chmod(filepath.Dir(spare), 0o755)))
			must(t, syscall.Seteuid(c.user))
			err = write("map", "new")
			must(t, syscall.Seteuid(0))
			var info syscall.Stat_t
			must(t, syscall.Stat("map", &info))
			if left, _ := os.ReadDir(spare); (err == nil) != (c.want == "new") || info.Uid != owner || info.Gid != group || len(left) > 0 {
				t.Errorf("got %v, the owner %d:%d, and %v left", err, info.Uid, info.Gid, left)
			}
			checkFile(t, "map", c.want, c.file)
			checkFolder(t, c.want, "map")
		})
	}
}
