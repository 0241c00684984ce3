package app

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// Files is the work's way out: to its own file, to others, to the clipboard and to the autosave. It has the preferences too.
type Files struct {
	autosave    autosave
	preferences store.Preferences
	saves       []save // those that have not ended. The first is under way

	editor *Editor
	jobs   *Jobs
	notice *Notice
}

// Host is where the files and the clipboard are. It may be used in a job.
func (f *Files) Host() host.Host { return f.autosave.folder.Host }

// Browser is the host if that is one, and else nil.
func (f *Files) Browser() host.Browser {
	browser, _ := f.Host().(host.Browser)
	return browser
}

// Preferences are those that were on the disk at the start, with the changes made since.
func (f *Files) Preferences() store.Preferences { return f.preferences }

// Prefer changes the preferences, here and on the disk.
func (f *Files) Prefer(edit func(*store.Preferences)) {
	edit(&f.preferences)
	if err := f.autosave.folder.Change(edit); err != nil {
		*f.notice = Notice{Text: "The preferences cannot be kept: " + err.Error(), IsError: true}
	}
}

// Autosaves returns the earlier work that can be opened, the newest first.
func (f *Files) Autosaves() []store.Autosave { return f.autosave.folder.Autosaves() }

// origin is a piece of work, and the file that it came from. All its states in the history share it.
type origin struct {
	path       string    // absolute, or empty if there is no file
	modified   time.Time // of the file, when it was last read or written; zero if it cannot be written back
	saved      int       // the revision that has no unsaved changes
	isLink     bool
	slot       *store.Slot
	input      *mapfile.Input // if it can be read in another way
	isDownload bool           // its file is one, which the person may have refused, so it keeps an autosave of its own
}

const neverSaved = -1

func modifiedAt(h host.Host, path string) time.Time {
	if info, err := h.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

// tie makes a file the one that holds a state of the work.
func (f *Files) tie(d document, path string) {
	path = f.Host().Abs(path)
	d.origin.path, d.origin.modified, d.origin.saved = path, modifiedAt(f.Host(), path), d.revision
	if f.Browser() == nil { // a page cannot open a file again
		f.Prefer(func(p *store.Preferences) { p.AddRecent(path) })
	}
}

func asSentences(notes ...string) (text string) {
	for _, note := range notes {
		if note != "" {
			text += words.Sentence(note) + " "
		}
	}
	return strings.TrimSpace(text)
}

// NeedsName is the error of a Save that takes a new name. It is the reason, which is empty where there was no file.
type NeedsName string

func (reason NeedsName) Error() string { return string(reason) }

// Save writes back to the scene or text grid that was opened, unless something would be lost by that.
func (f *Files) Save(done func(error)) { f.queue("", done) }

// SaveAs writes the format that the path's ending names. One that cannot hold the map is only a copy.
func (f *Files) SaveAs(path string, done func(error)) { f.queue(path, done) }

// save is a request to write the work as it was then. What is edited meanwhile stays unsaved.
type save struct {
	document
	path  string // empty for the work's own file
	done  func(error)
	ended chan struct{}
}

// queue has saves go one at a time, since each changes what the next knows of the file.
func (f *Files) queue(path string, done func(error)) {
	d := f.editor.document
	d.scene = f.editor.Snapshot()
	f.saves = append(f.saves, save{d, path, done, make(chan struct{})})
	if len(f.saves) == 1 {
		f.beginSave()
	}
}

// afterSaves returns what a job calls in order to wait for the saves that have been asked for so far.
func (f *Files) afterSaves() (wait func()) {
	if len(f.saves) == 0 {
		return func() {}
	}
	last := f.saves[len(f.saves)-1].ended
	return func() { <-last }
}

func (f *Files) beginSave() {
	s, h := f.saves[0], f.Host()
	own := *s.origin
	path := cmp.Or(s.path, own.path)
	f.jobs.Start(&Job{Title: "saving " + filepath.Base(path), Writes: true, Unstoppable: true, Work: func(world.Progress) func() {
		target, err := mapfile.TargetOf(path)
		if s.path == "" {
			target, err = ownTarget(h, own, s.scene)
		}
		if err == nil {
			err = target.Save(h, path, s.scene)
		}
		return func() { f.endSave(path, target, err) }
	}})
}

func (f *Files) endSave(path string, target mapfile.Target, err error) {
	s := f.saves[0]
	if err == nil {
		if len(target.LostOfMap(s.scene)) == 0 {
			s.origin.input, s.origin.isDownload = nil, f.Browser() != nil
			f.tie(s.document, path)
		}
		*f.notice = Notice{Text: asSentences(cmp.Or(words.If(f.Browser() != nil, "Downloaded "), "Saved ")+filepath.Base(path), target.Lost(s.scene))}
	}
	close(s.ended)
	f.saves = slices.Delete(f.saves, 0, 1)
	if len(f.saves) > 0 {
		f.beginSave()
	}
	if _, needsName := errors.AsType[NeedsName](err); needsName && s.origin != f.editor.origin {
		err = errors.New("That work was not saved. " + err.Error()) // a name would be for other work
	}
	s.done(err)
}

// ownTarget is the format of the work's own file, if that can take the scene.
func ownTarget(h host.Host, o origin, s scene.Scene) (target mapfile.Target, err error) {
	name := filepath.Base(o.path)
	notWhole := NeedsName(name + " cannot be written back whole, so it is left as it is.")
	if o.path == "" {
		return target, NeedsName("")
	}
	if o.modified.IsZero() {
		return target, notWhole
	}
	if !modifiedAt(h, o.path).Equal(o.modified) {
		return target, NeedsName(name + " has changed on the disk since it was opened, so it is left as it is.")
	}
	file, err := mapfile.Open(h, o.path, mapfile.Hints{})
	target, isWhole := file.Target()
	if err != nil || !isWhole {
		return target, notWhole
	}
	if lost := target.LostOfMap(s); len(lost) > 0 {
		return target, NeedsName(fmt.Sprintf("A text grid cannot hold %s, so %s is left as it is.", strings.Join(lost, " or "), name))
	}
	if !target.ReadsBack(s) {
		return target, notWhole
	}
	return target, nil
}
