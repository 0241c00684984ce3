package grading

import (
	"errors"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/teach/homework"
	"astarlab/internal/world/words"
)

// submission is a file among the answers or, as a course's site hands them out, a folder of one student's.
type submission struct {
	name, stem string
	files      []string // within the folder of answers
}

var (
	// litter is what a system or an editor leaves in a folder.
	litter = regexp.MustCompile(`(?i)^(\..*|~\$.*|thumbs\.db|desktop\.ini|__macosx)$`)
	// ending is a known one, since the end of "J. Lee" or "ann.lee" is part of a name.
	ending = regexp.MustCompile(`(?i)\.(txt|text|csv|tsv|md|json|jsonl|html?|py|log|out|rtf|pdf|docx?|odt|xlsx?|ods|png|jpe?g|heic|zip|ans|answer)$`)
)

// list leaves out the litter.
func list(h host.Host, folder string) (names []string, err error) {
	if info, err := h.Stat(folder); err == nil && !info.IsDir() {
		return nil, safefile.Named(folder, errors.New("is a file, not a folder"))
	}
	entries, err := h.List(folder)
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return litter.MatchString(e.Name()) })
	if most := 4 * homework.MostStudents; len(entries) > most {
		err = errors.New("past the limit of " + words.Count(most, "file") + " for a folder")
	}
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names, safefile.Named(folder, err)
}

// Exercises counts the scenes in a folder that have a worksheet beside them, as the homework command writes them.
func Exercises(h host.Host, folder string) (count int) {
	names, _ := list(h, folder) // one that cannot be listed has none
	slices.Sort(names)
	for _, name := range names {
		stem, isScene := strings.CutSuffix(name, homework.SceneEnding)
		if _, hasSheet := slices.BinarySearch(names, stem+homework.SheetEnding); isScene && hasSheet {
			count++
		}
	}
	return count
}

// scenesIn returns the names of at least one.
func scenesIn(h host.Host, folder string) ([]string, error) {
	names, err := list(h, folder)
	names = slices.DeleteFunc(names, func(name string) bool { return !strings.HasSuffix(name, homework.SceneEnding) })
	if err == nil && len(names) == 0 {
		err = safefile.Named(folder, errors.New("has no NAME.json: give the folder that homework wrote, or one map for the whole class"))
	}
	return names, err
}

// submissions leaves out the questions, which may be in the same folder.
func (t Task) submissions() (all []submission, err error) {
	names, err := list(t.Host, t.Answers)
	isShared := t.Homework != "" && t.Host.Same(t.Homework, t.Answers)
	for _, name := range names {
		path := filepath.Join(t.Answers, name)
		isSet := strings.HasSuffix(name, homework.SceneEnding) || strings.HasSuffix(name, homework.SheetEnding)
		switch {
		case isShared && isSet, t.Host.Same(path, t.QuestionFile), t.Host.Same(path, t.Homework):
		case host.IsFolder(t.Host, path):
			all = append(all, t.folderOf(name))
		default:
			all = append(all, submission{name, ending.ReplaceAllString(name, ""), []string{name}})
		}
	}
	return all, err
}

// folderOf has the folder itself for a file if it cannot be listed, so that the row says so.
func (t Task) folderOf(name string) submission {
	files, err := list(t.Host, filepath.Join(t.Answers, name))
	if err != nil {
		return submission{name, name, []string{name}}
	}
	for i, file := range files {
		files[i] = filepath.Join(name, file)
	}
	return submission{name, name, files}
}
