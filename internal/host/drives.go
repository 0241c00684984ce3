package host

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"
)

// Drives is the folder above the roots of Windows. It lists folders such as "C:", and nothing on a host with one root.
const Drives = ""

var drive = regexp.MustCompile(`^[A-Za-z]:`)

// Resolve returns the path that a name has in a folder. In Drives, a name that is on no drive leads nowhere else.
func Resolve(h Host, folder, name string) string {
	drives, _ := h.List(Drives)
	isRoot := folder == filepath.Dir(folder) || folder == drive.FindString(folder)
	switch {
	case len(drives) > 0 && drive.MatchString(name):
		return filepath.Join(strings.ToUpper(name[:2])+string(filepath.Separator), name[2:])
	case filepath.IsAbs(name):
		return filepath.Clean(name)
	case len(drives) > 0 && (folder == Drives || isRoot && name == ".."):
		return Drives
	}
	return filepath.Join(folder, name)
}

// ListDrives returns the entries of Drives that have these letters.
func ListDrives(letters string) ([]fs.DirEntry, error) {
	drives := fstest.MapFS{}
	for _, letter := range letters {
		drives[string(letter)+":"] = &fstest.MapFile{Mode: fs.ModeDir}
	}
	return drives.ReadDir(".")
}
