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
func (a *App) ownWork() *document {
	if a.setAside != nil {
		return &a.setAside.document
	}
	return &a.Editor.document
}

func (a *App) autosaveState() autosaveState {
	return autosaveState{a.ownWork().revision, *a.ownWork().origin}
}

func (a *App) autosaveSoon(elapsed time.Duration) {
	delay := autosaveDelay
	if a.autosaved == a.autosaveState() {
		delay = retryDelay
	}
	if a.autosaved == a.autosaveState() && a.failure == nil {
		a.waited = 0
	} else if a.waited += elapsed; a.waited >= delay && a.lastWrite == nil {
		a.beginAutosave()
	}
}

// autosaveNow begins an autosave, if anything has changed.
func (a *App) autosaveNow() {
	if a.autosaved != a.autosaveState() {
		a.beginAutosave()
	}
}

// beginAutosave begins an autosave. Autosaves are written in the order in which they begin.
func (a *App) beginAutosave() {
	if a.folder.Path == "" {
		return
	}
	work, folder, backlog, earlier, done := a.ownWork(), a.folder, a.backlog, a.lastWrite, make(chan struct{})
	latest := pendingSave{work.origin.slot, work.scene, mapfile.Source{Path: work.origin.path, Modified: work.origin.modified, Unsaved: work.isUnsaved()}}
	latest.scene.Grid, a.autosaved, a.waited, a.lastWrite = latest.scene.Grid.Clone(), a.autosaveState(), 0, done
	a.InBackground(func() func() {
		if earlier != nil {
			<-earlier
		}
		err := backlog.write(folder, latest)
		close(done)
		return func() {
			if a.lastWrite == done {
				a.lastWrite = nil
				a.tellOfAutosave(err)
			}
		}
	})
}

func (a *App) tellOfAutosave(err error) {
	switch {
	case err != nil && a.failure == nil:
		a.Notice = Notice{Text: "The autosave failed, and is being tried again. Save your work yourself: " + err.Error(), IsError: true}
	case err == nil && a.failure != nil && (a.Notice.Text == "" || a.Notice.IsError):
		a.Notice = Notice{Text: "Your work is on the disk now."}
	}
	a.failure = err
}

// Close keeps the work, and waits for all that is being written. After an error, unsaved work is only in this
// app, which can still be used.
func (a *App) Close() error {
	if a.ownWork().isUnsaved() || a.failure != nil { // another window may have taken its slot
		a.beginAutosave()
	}
	a.autosaveNow()
	a.Wait()
	switch {
	case a.folder.Path == "" && a.ownWork().isUnsaved():
		return errors.New("there is no folder for the autosave")
	case a.failure != nil:
		return fmt.Errorf("the autosave failed: %w", a.failure)
	}
	return nil
}

// Autosaves returns the earlier work that can be opened, the newest first.
func (a *App) Autosaves() []store.Autosave { return a.folder.Autosaves() }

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
