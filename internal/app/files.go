package app

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/words"
)

// origin is a piece of work, and the file that it came from. All its states in the history share it.
type origin struct {
	path     string    // absolute, or empty if there is no file
	modified time.Time // of the file, when it was last read or written; zero if it cannot be written back
	saved    int       // the revision that has no unsaved changes
	slot     *store.Slot
	input    *mapfile.Input // if it can be read in another way
}

const neverSaved = -1

func (w *App) modifiedAt(path string) time.Time {
	if info, err := w.Host().Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// Path is the file that the work came from, if any.
func (w *App) Path() string { return w.origin.path }

// Unsaved reports whether the work has changed since it was opened or saved.
func (w *App) Unsaved() bool { return w.isUnsaved() }

func (d *document) isUnsaved() bool { return d.revision != d.origin.saved }

// Opened returns an app on a file that has been read, with the host of its folder. The path is empty if it has none.
func Opened(path string, file mapfile.File, folder store.Folder) *App {
	w := New(mapgen.WithEnds(file.Scene))
	w.folder, w.preferences = folder, folder.Preferences()
	w.adopt(path, file)
	if file.Source != nil || !w.Unsaved() {
		w.autosaved = w.autosaveState()
	}
	return w
}

// Open puts a file that has been read in place of the work, which undo brings back.
func (w *App) Open(path string, file mapfile.File) {
	w.Leave()
	w.autosaveNow()
	w.Replace(mapgen.WithEnds(file.Scene))
	w.adopt(path, file)
	w.First()
}

func (w *App) adopt(path string, file mapfile.File) {
	w.origin, w.Notice = &origin{saved: w.revision, slot: &store.Slot{}}, Notice{Text: asSentences(file.Notes...), IsReading: file.HasChoices()}
	if file.HasChoices() {
		w.origin.input = file.From
	}
	switch source := file.Source; {
	case source != nil:
		w.origin.path, w.origin.modified = source.Path, source.Modified
		if source.Unsaved {
			w.origin.saved = neverSaved
		}
		if file.From != nil {
			w.origin.slot = w.folder.SlotOf(file.From.Path)
		}
	case path != "":
		if w.tieTo(path); !isWhole(file) {
			w.origin.modified = time.Time{}
		}
	case file.From != nil: // it is nowhere else
		w.origin.saved = neverSaved
	}
}

func isWhole(file mapfile.File) bool {
	_, isWhole := file.Target()
	return isWhole
}

// Input returns what the work was read from, if that can be read in another way.
func (w *App) Input() (in mapfile.Input, isKnown bool) {
	if w.origin.input != nil {
		return *w.origin.input, true
	}
	return mapfile.Input{Path: w.origin.path}, w.origin.path != ""
}

// tieTo makes a file the one that holds the work as it is now.
func (w *App) tieTo(path string) {
	path = w.Host().Abs(path)
	w.origin.path, w.origin.modified, w.origin.saved = path, w.modifiedAt(path), w.revision
	w.Prefer(func(p *store.Preferences) { p.AddRecent(path) })
}

func asSentences(notes ...string) (text string) {
	for _, note := range notes {
		if note != "" {
			text += words.Capital(note) + ". "
		}
	}
	return strings.TrimSpace(text)
}

// NeedsName is the error of a Save that takes a new name. It is the reason, which is empty where there was no file.
type NeedsName string

func (reason NeedsName) Error() string { return string(reason) }

// Save writes back to the scene or text grid that was opened, unless something would be lost by that.
func (w *App) Save() error {
	path, name := w.origin.path, filepath.Base(w.origin.path)
	if path == "" {
		return NeedsName("")
	}
	notWhole := NeedsName(name + " cannot be written back whole, so it is left as it is.")
	if w.origin.modified.IsZero() {
		return notWhole
	}
	if !w.modifiedAt(path).Equal(w.origin.modified) {
		return NeedsName(name + " has changed on the disk since it was opened, so it is left as it is.")
	}
	file, err := mapfile.Open(w.Host(), path, mapfile.Hints{})
	target, isWhole := file.Target()
	if err != nil || !isWhole {
		return notWhole
	}
	if lost := target.LostOfMap(w.scene); len(lost) > 0 {
		return NeedsName(fmt.Sprintf("A text grid cannot hold %s, so %s is left as it is.", strings.Join(lost, " or "), name))
	}
	if !target.ReadsBack(w.scene) {
		return notWhole
	}
	return w.write(path, target)
}

// SaveAs writes the format that the path's ending names. One that cannot hold the map is only a copy.
func (w *App) SaveAs(path string) error {
	target, err := mapfile.TargetOf(path)
	if err != nil {
		return err
	}
	return w.write(path, target)
}

func (w *App) write(path string, target mapfile.Target) error {
	if err := target.Save(w.Host(), path, w.scene); err != nil {
		return err
	}
	if len(target.LostOfMap(w.scene)) == 0 {
		w.origin.input = nil
		w.tieTo(path)
	}
	w.Notice = Notice{Text: asSentences("Saved "+filepath.Base(path), target.Lost(w.scene))}
	return nil
}

// Preferences are those that were on the disk at the start, with the changes made since.
func (w *App) Preferences() store.Preferences { return w.preferences }

// Prefer changes the preferences, here and on the disk.
func (w *App) Prefer(edit func(*store.Preferences)) {
	edit(&w.preferences)
	if err := w.folder.Change(edit); err != nil {
		w.Notice = Notice{Text: "The preferences cannot be kept: " + err.Error(), IsError: true}
	}
}
