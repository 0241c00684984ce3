//go:build !windows

package desktop

import (
	"cmp"
	"os"
	"syscall"
)

// makeAlike gives a new file the owner, the group and the permissions of an old one that has no other link.
func makeAlike(path, oldPath string) error {
	var now, old syscall.Stat_t
	err := cmp.Or(syscall.Stat(path, &now), syscall.Stat(oldPath, &old))
	if old.Nlink > 1 {
		return errWouldDiffer
	}
	if err == nil && (now.Uid != old.Uid || now.Gid != old.Gid) {
		err = os.Chown(path, int(old.Uid), int(old.Gid))
	}
	if err == nil && now.Mode != old.Mode {
		err = syscall.Chmod(path, uint32(old.Mode)&0o7777) //nolint:unconvert // it has 16 bits on macOS
	}
	return err
}

func driveLetters() string { return "" }

// StartedByDesktop reports that nobody reads standard error. macOS names the bundle that it started, which for a command is the terminal's.
// Linux has no sure sign: a desktop gives a socket, a log file or /dev/null for it, and so may a script.
func StartedByDesktop() bool { return os.Getenv("__CFBundleIdentifier") == "astarlab.astarlab" }
