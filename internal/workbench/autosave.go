package workbench

import (
	"time"

	"astarlab/internal/mapfile"
	"astarlab/internal/store"
)

// autosaveDelay leaves a large map the rest of two seconds to be written in.
const autosaveDelay = 600 * time.Millisecond

type autosave struct {
	folder      store.Folder
	preferences store.Preferences

	kept      keepState
	waited    time.Duration
	lastWrite chan struct{} // closed when it has ended
	hasFailed bool
}

// keepState changes whenever an autosave would.
type keepState struct {
	revision int
	origin   origin
}

// ownWork is the person's document, also while a lesson or an exercise has the board.
func (w *Workbench) ownWork() *document {
	if w.setAside != nil {
		return &w.setAside.document
	}
	return &w.document
}

func (w *Workbench) keepState() keepState {
	return keepState{w.ownWork().revision, *w.ownWork().origin}
}

func (w *Workbench) keepSoon(elapsed time.Duration) {
	if w.kept == w.keepState() {
		w.waited = 0
	} else if w.waited += elapsed; w.waited >= autosaveDelay && w.lastWrite == nil {
		w.keepNow()
	}
}

// keepNow begins an autosave of what has changed. Autosaves are written in the order in which they begin.
func (w *Workbench) keepNow() {
	if w.kept == w.keepState() || w.folder == "" {
		return
	}
	work, folder, earlier, done := w.ownWork(), w.folder, w.lastWrite, make(chan struct{})
	s, slot := work.scene, work.origin.slot
	source := mapfile.Source{Path: work.origin.path, Modified: work.origin.modified, Unsaved: work.isUnsaved()}
	s.Grid, w.kept, w.waited, w.lastWrite = s.Grid.Clone(), w.keepState(), 0, done
	w.InBackground(func() func() {
		if earlier != nil {
			<-earlier
		}
		err := folder.Keep(slot, s, source)
		close(done)
		return func() {
			if w.lastWrite == done {
				w.lastWrite = nil
			}
			if err != nil && !w.hasFailed {
				w.Notice = Notice{Text: "The autosave failed, so save your work yourself: " + err.Error(), IsError: true}
			}
			w.hasFailed = err != nil
		}
	})
}

// Close keeps the work, and waits for all that is being written.
func (w *Workbench) Close() {
	w.keepNow()
	w.Wait()
}

// Autosaves returns the earlier work that can be opened, the newest first.
func (w *Workbench) Autosaves() []store.Autosave { return w.folder.Autosaves() }

// LastWork returns the newest autosave that can be read, with a note if a newer one cannot.
func LastWork(folder store.Folder) (file mapfile.File, found bool) {
	var notes []string
	for _, saved := range folder.Autosaves() {
		file, err := mapfile.Open(saved.Path, mapfile.Hints{})
		if err == nil && file.Source != nil {
			if file.Notes = notes; file.Source.Unsaved {
				file.Notes = append(file.Notes, "your unsaved work is back")
			}
			return file, true
		}
		if notes == nil {
			notes = []string{"the last autosave cannot be read, and was left at " + saved.Path}
		}
	}
	return mapfile.File{Notes: notes}, false
}
