package app

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/world/scene"
)

const (
	// autosaveDelay leaves a large map the rest of two seconds to be written in.
	autosaveDelay = 600 * time.Millisecond
	retryDelay    = 2 * time.Second
	// manyAutosaves is where the person is asked to remove some. None is removed unasked.
	manyAutosaves = 30
)

type autosave struct {
	folder      store.Folder
	preferences store.Preferences

	autosaved autosaveState
	waited    time.Duration
	lastWrite chan struct{} // closed when it has ended
	failure   error         // of the last, if unsaved work is not on the disk
	backlog   *backlog
}

// backlog is the work that is still to be written, of each piece the latest. Only the write in hand touches it.
type backlog []pendingSave

type pendingSave struct {
	slot   *store.Slot
	scene  scene.Scene
	source mapfile.Source
}

// write tries all of it, and holds on to the unsaved work that fails.
func (b *backlog) write(folder store.Folder, latest pendingSave) (failure error) {
	all := append(slices.DeleteFunc(*b, func(work pendingSave) bool { return work.slot == latest.slot }), latest)
	*b = nil
	for _, work := range all {
		if err := folder.Save(work.slot, work.scene, work.source); err != nil && work.source.Unsaved {
			*b, failure = append(*b, work), err
		}
	}
	return failure
}

// autosaveState changes whenever an autosave would.
type autosaveState struct {
	revision int
	origin   origin
}

// ownWork is the person's document, also while a lesson or an exercise has the board.
func (w *App) ownWork() *document {
	if w.setAside != nil {
		return &w.setAside.document
	}
	return &w.document
}

func (w *App) autosaveState() autosaveState {
	return autosaveState{w.ownWork().revision, *w.ownWork().origin}
}

func (w *App) autosaveSoon(elapsed time.Duration) {
	delay := autosaveDelay
	if w.autosaved == w.autosaveState() {
		delay = retryDelay
	}
	if w.autosaved == w.autosaveState() && w.failure == nil {
		w.waited = 0
	} else if w.waited += elapsed; w.waited >= delay && w.lastWrite == nil {
		w.beginAutosave()
	}
}

// autosaveNow begins an autosave, if anything has changed.
func (w *App) autosaveNow() {
	if w.autosaved != w.autosaveState() {
		w.beginAutosave()
	}
}

// beginAutosave begins an autosave. Autosaves are written in the order in which they begin.
func (w *App) beginAutosave() {
	if w.folder.Path == "" {
		return
	}
	work, folder, backlog, earlier, done := w.ownWork(), w.folder, w.backlog, w.lastWrite, make(chan struct{})
	latest := pendingSave{work.origin.slot, work.scene, mapfile.Source{Path: work.origin.path, Modified: work.origin.modified, Unsaved: work.isUnsaved()}}
	latest.scene.Grid, w.autosaved, w.waited, w.lastWrite = latest.scene.Grid.Clone(), w.autosaveState(), 0, done
	w.InBackground(func() func() {
		if earlier != nil {
			<-earlier
		}
		err := backlog.write(folder, latest)
		close(done)
		return func() {
			if w.lastWrite == done {
				w.lastWrite = nil
				w.tellOfAutosave(err)
			}
		}
	})
}

func (w *App) tellOfAutosave(err error) {
	switch {
	case err != nil && w.failure == nil:
		w.Notice = Notice{Text: "The autosave failed, and is being tried again. Save your work yourself: " + err.Error(), IsError: true}
	case err == nil && w.failure != nil && (w.Notice.Text == "" || w.Notice.IsError):
		w.Notice = Notice{Text: "Your work is on the disk now."}
	}
	w.failure = err
}

// Close keeps the work, and waits for all that is being written. After an error, unsaved work is only in this
// app, which can still be used.
func (w *App) Close() error {
	if w.ownWork().isUnsaved() || w.failure != nil { // another window may have taken its slot
		w.beginAutosave()
	}
	w.autosaveNow()
	w.Wait()
	switch {
	case w.folder.Path == "" && w.ownWork().isUnsaved():
		return errors.New("there is no folder for the autosave")
	case w.failure != nil:
		return fmt.Errorf("the autosave failed: %w", w.failure)
	}
	return nil
}

// Autosaves returns the earlier work that can be opened, the newest first.
func (w *App) Autosaves() []store.Autosave { return w.folder.Autosaves() }

// LastWork returns the newest autosave that can be read, with a note if a newer one cannot.
func LastWork(folder store.Folder) (file mapfile.File, found bool) {
	var notes []string
	all := folder.Autosaves()
	for _, saved := range all {
		file, err := mapfile.Open(folder.Host, saved.Path, mapfile.Hints{})
		if err == nil && file.Source != nil {
			if file.Notes = notes; file.Source.Unsaved {
				file.Notes = append(file.Notes, "your unsaved work is back")
			}
			if len(all) > manyAutosaves {
				file.Notes = append(file.Notes, "many pieces of unsaved work are kept: File, Earlier work removes those that you are done with")
			}
			return file, true
		}
		if notes == nil {
			notes = []string{"the last autosave cannot be read, and was left at " + saved.Path}
		}
	}
	return mapfile.File{Notes: notes}, false
}
