package host

import (
	"path"
	"slices"
	"strings"
)

// Browser is a host in a page. It has no folders of the person's: it is handed files, and what is written is downloaded.
type Browser interface {
	Host
	// Address is the page's own, without the part after #.
	Address() string
	// ChooseFile waits for the browser's own picker. The path is empty if that is cancelled.
	ChooseFile() (path string)
	ChooseFolder() (path string)
}

// StorageError is why a browser keeps nothing. It is not about any one file.
type StorageError string

func (e StorageError) Error() string { return string(e) }

// MainFile picks, of files that were handed over together, the one that needs the others: a level before its tile sets.
func MainFile(names []string) string {
	for _, ending := range []string{".lesson", ".ldtk", ".tmx", ".tmj", ".json", ""} {
		if i := slices.IndexFunc(names, func(name string) bool { return ending == "" || strings.EqualFold(path.Ext(name), ending) }); i >= 0 {
			return names[i]
		}
	}
	return ""
}
