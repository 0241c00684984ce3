// Package homework sets a class its homework: for each name an exercise of its own, as a scene and a worksheet, and one key.
package homework

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/teach/worksheet"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
)

// The names of the files of a set.
const (
	KeyName     = "key.html"
	SceneEnding = ".json"
	SheetEnding = ".html"
)

// Assignment is what the exercises of a set have in common.
type Assignment struct {
	Title    string
	Seed     uint64
	Steps    Steps
	OnGraph  bool
	Settings scene.Settings // but for the start and the goals
}

// File is one of a set.
type File struct {
	Name string
	Data []byte
}

// Set returns each student's scene and worksheet, and last the key. An exercise depends on the seed and the student's name,
// so that one more name changes nobody else's.
func (a Assignment) Set(names []string, progress world.Progress) (files []File, err error) {
	var sheets []worksheet.Sheet
	taken := map[string]bool{}
	for i, name := range names {
		if err := progress.Report(i, len(names)); err != nil {
			return nil, err
		}
		hash := fnv.New64a()
		_, _ = hash.Write([]byte(name)) // it never fails
		s, err := a.exercise(rand.New(rand.NewPCG(a.Seed, hash.Sum64())), taken)
		if err != nil {
			return nil, err
		}
		stem := StemOf(name)
		sheet := worksheet.Sheet{Scene: s, Title: a.Title, Student: name, HandIn: stem + ".txt"}
		page, err := worksheet.WriteAll(a.Title+": "+name, []worksheet.Sheet{sheet}, false)
		if err != nil {
			return nil, fmt.Errorf("the worksheet of %s: %w", name, err)
		}
		saved, err := mapfile.EncodeScene(s, nil)
		if err != nil {
			return nil, err
		}
		files, sheets = append(files, File{stem + SceneEnding, saved}, File{stem + SheetEnding, page}), append(sheets, sheet)
	}
	key, err := worksheet.WriteAll(a.Title, sheets, true)
	return append(files, File{KeyName, key}), err
}
