package app

import (
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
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

func (a *App) modifiedAt(path string) time.Time {
	if info, err := a.Host().Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// Opened returns an app on a file that has been read, with the host of its folder. The path is empty if it has none.
func Opened(path string, file mapfile.File, folder store.Folder) *App {
	a := New(mapgen.WithEnds(file.Scene))
	a.folder, a.preferences = folder, folder.Preferences()
	a.adopt(path, file)
	if file.Source != nil || !a.Editor.Unsaved() {
		a.autosaved = a.autosaveState()
	}
	return a
}

// Open puts a file that has been read in place of the work, which undo brings back.
func (a *App) Open(path string, file mapfile.File) {
	a.Leave()
	a.autosaveNow()
	a.Editor.Replace(mapgen.WithEnds(file.Scene))
	a.adopt(path, file)
	a.Player.First()
}

func (a *App) adopt(path string, file mapfile.File) {
	a.Editor.origin, a.Notice = &origin{saved: a.Editor.revision, slot: &store.Slot{}}, Notice{Text: asSentences(file.Notes...), IsReading: file.HasChoices()}
	if file.HasChoices() {
		a.Editor.origin.input = file.From
	}
	switch source := file.Source; {
	case source != nil:
		a.Editor.origin.path, a.Editor.origin.modified = source.Path, source.Modified
		if source.Unsaved {
			a.Editor.origin.saved = neverSaved
		}
		if file.From != nil {
			a.Editor.origin.slot = a.folder.SlotOf(file.From.Path)
		}
	case path != "":
		if a.tieTo(path); !isWhole(file) {
			a.Editor.origin.modified = time.Time{}
		}
	case file.From != nil: // it is nowhere else
		a.Editor.origin.saved = neverSaved
	}
}

func isWhole(file mapfile.File) bool {
	_, isWhole := file.Target()
	return isWhole
}

// tieTo makes a file the one that holds the work as it is now.
func (a *App) tieTo(path string) {
	path = a.Host().Abs(path)
	a.Editor.origin.path, a.Editor.origin.modified, a.Editor.origin.saved = path, a.modifiedAt(path), a.Editor.revision
	a.Prefer(func(p *store.Preferences) { p.AddRecent(path) })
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
func (a *App) Save() error {
	path, name := a.Editor.origin.path, filepath.Base(a.Editor.origin.path)
	if path == "" {
		return NeedsName("")
	}
	notWhole := NeedsName(name + " cannot be written back whole, so it is left as it is.")
	if a.Editor.origin.modified.IsZero() {
		return notWhole
	}
	if !a.modifiedAt(path).Equal(a.Editor.origin.modified) {
		return NeedsName(name + " has changed on the disk since it was opened, so it is left as it is.")
	}
	file, err := mapfile.Open(a.Host(), path, mapfile.Hints{})
	target, isWhole := file.Target()
	if err != nil || !isWhole {
		return notWhole
	}
	if lost := target.LostOfMap(a.Editor.scene); len(lost) > 0 {
		return NeedsName(fmt.Sprintf("A text grid cannot hold %s, so %s is left as it is.", strings.Join(lost, " or "), name))
	}
	if !target.ReadsBack(a.Editor.scene) {
		return notWhole
	}
	return a.write(path, target)
}

// SaveAs writes the format that the path's ending names. One that cannot hold the map is only a copy.
func (a *App) SaveAs(path string) error {
	target, err := mapfile.TargetOf(path)
	if err != nil {
		return err
	}
	return a.write(path, target)
}

func (a *App) write(path string, target mapfile.Target) error {
	if err := target.Save(a.Host(), path, a.Editor.scene); err != nil {
		return err
	}
	if len(target.LostOfMap(a.Editor.scene)) == 0 {
		a.Editor.origin.input = nil
		a.tieTo(path)
	}
	a.Notice = Notice{Text: asSentences("Saved "+filepath.Base(path), target.Lost(a.Editor.scene))}
	return nil
}

// Preferences are those that were on the disk at the start, with the changes made since.
func (a *App) Preferences() store.Preferences { return a.preferences }

// Prefer changes the preferences, here and on the disk.
func (a *App) Prefer(edit func(*store.Preferences)) {
	edit(&a.preferences)
	if err := a.folder.Change(edit); err != nil {
		a.Notice = Notice{Text: "The preferences cannot be kept: " + err.Error(), IsError: true}
	}
}

// NewMap begins a new piece of work on the map of s, with the present settings.
func (a *App) NewMap(s scene.Scene) {
	s.Notation = a.Editor.scene.Notation
	s = s.WithBoards(a.Editor.scene.Boards()...)
	a.Leave()
	a.autosaveNow()
	a.Editor.Replace(s)
	a.Editor.origin = &origin{saved: a.Editor.revision, slot: &store.Slot{}}
}
