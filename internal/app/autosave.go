package app

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
)

const (
	// autosaveDelay leaves a large map the rest of two seconds to be written in.
	autosaveDelay = 600 * time.Millisecond
	retryDelay    = 2 * time.Second
	// manyAutosaves is where the person is asked to remove some. None is removed unasked.
	manyAutosaves = 30
)

// autosave writes the person's work soon after each change.
type autosave struct {
	folder store.Folder
	jobs   *Jobs
	notice *Notice

	written   autosaveState // or being written
	waited    time.Duration
	lastWrite chan struct{} // closed when it has ended
	failure   error         // of the last, if unsaved work is not on the disk
	backlog   *backlog
}

// backlog is the work that is still to be written, of each piece the latest. Only the write in hand touches it.
type backlog []pendingSave

type pendingSave struct {
	slot    *store.Slot
	scene   scene.Scene
	source  mapfile.Source
	isApart bool // though it is saved
}

// write tries all of it, and holds on to the unsaved work that fails. A visit is not work.
func (b *backlog) write(folder store.Folder, latest pendingSave, isVisit bool) (failure error) {
	all := slices.DeleteFunc(*b, func(work pendingSave) bool { return work.slot == latest.slot })
	if isVisit {
		folder.Release(latest.slot) // its edits have been undone
	} else {
		all = append(all, latest)
	}
	*b = nil
	for _, work := range all {
		save := folder.Save
		if work.isApart {
			save = folder.SaveApart
		}
		if err := save(work.slot, work.scene, work.source); err != nil && work.source.Unsaved {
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

func stateOf(work *document) autosaveState { return autosaveState{work.revision, *work.origin} }

// soon begins an autosave once a change has waited a moment, and tries a failed one again.
func (s *autosave) soon(work *document, elapsed time.Duration) {
	delay := autosaveDelay
	if s.written == stateOf(work) {
		delay = retryDelay + time.Duration(work.scene.World().Nodes())*5*time.Microsecond // a map that is too large for the storage is dear to try
	}
	s.waited += elapsed
	if s.written == stateOf(work) && s.failure == nil {
		s.waited = 0
	} else if s.waited >= delay && s.lastWrite == nil {
		s.begin(work)
	}
}

// now begins an autosave, if anything has changed.
func (s *autosave) now(work *document) {
	if s.written != stateOf(work) {
		s.begin(work)
	}
}

// begin starts a job. Autosaves are written in the order in which they begin.
func (s *autosave) begin(work *document) {
	if s.folder.Path == "" {
		return
	}
	folder, backlog, earlier, isVisit, done := s.folder, s.backlog, s.lastWrite, work.isVisit(), make(chan struct{})
	latest := pendingSave{work.origin.slot, work.scene, mapfile.Source{Path: work.origin.path, Modified: work.origin.modified, Unsaved: work.isUnsaved()}, work.origin.isDownload}
	latest.scene, s.written, s.waited, s.lastWrite = latest.scene.Snapshot(), stateOf(work), 0, done
	s.jobs.Start(&Job{Writes: true, Work: func(world.Progress) func() {
		if earlier != nil {
			<-earlier
		}
		err := backlog.write(folder, latest, isVisit)
		close(done)
		return func() {
			if s.lastWrite == done {
				s.lastWrite = nil
				s.tell(err)
			}
		}
	}})
}

func (s *autosave) tell(err error) {
	switch {
	case err != nil && s.failure == nil:
		*s.notice = Notice{Text: "The autosave failed, and is being tried again. Save your work yourself: " + err.Error(), IsError: true}
	case err == nil && s.failure != nil && (s.notice.Text == "" || s.notice.IsError):
		*s.notice = Notice{Text: "Your work is autosaved now."}
	}
	s.failure = err
}

// Close autosaves the work, waits for the jobs that write, and stops the others. After an error, unsaved work is
// only in this app, which can still be used.
func (a *App) Close() error {
	a.Jobs.stop(func(j *Job) bool { return !j.Writes })
	s, work := &a.Files.autosave, a.ownWork()
	if work.isUnsaved() || s.failure != nil { // another window may have taken its slot
		s.begin(work)
	}
	s.now(work)
	a.Jobs.Wait()
	s.now(work) // a save may have ended
	a.Jobs.Wait()
	switch {
	case s.folder.Path == "" && work.isUnsaved():
		return errors.New("there is no folder for the autosave")
	case s.failure != nil:
		return fmt.Errorf("the autosave failed: %w", s.failure)
	}
	return nil
}

// Keep begins an autosave now, for a page that is hidden. One that is being left also makes its work the last,
// so that a reload brings that back, and not another tab's.
func (a *App) Keep(isLeaving bool) {
	s, work := &a.Files.autosave, a.ownWork()
	if isLeaving && a.setAside == nil && (work.isUnsaved() || a.Openings > 0) {
		s.begin(work)
	}
	s.now(work)
}

// IsAtRisk reports whether there is unsaved work that the autosave has failed to keep.
func (a *App) IsAtRisk() bool { return a.Files.autosave.failure != nil }

// FirstWork is what a window begins with: the last work or, at the first start, a text grid.
func FirstWork(folder store.Folder, firstMap string) mapfile.File {
	file, found := LastWork(folder)
	if !found {
		file.Scene = scene.MustParse(firstMap)
	}
	return file
}

// LastWork returns the newest autosave that can be read, with a note if a newer one cannot.
func LastWork(folder store.Folder) (file mapfile.File, found bool) {
	var notes []string
	all := folder.Autosaves()
	for _, saved := range all {
		file, err := mapfile.Open(folder.Host, saved.Path, mapfile.Hints{})
		if err == nil && file.Source != nil {
			file.Notes = notes
			if file.Source.Unsaved {
				file.Notes = append(file.Notes, "your unsaved work is back")
			}
			if len(all) > manyAutosaves {
				file.Notes = append(file.Notes, "many pieces of unsaved work are kept: File, Earlier work removes those that you are done with")
			}
			return file, true
		}
		if notes == nil {
			notes = []string{"the last autosave cannot be read, and was left at " + saved.Path}
			if errors.Is(err, mapfile.ErrNewer) {
				notes = []string{"the last autosave was left as it is. " + err.Error()}
			}
		}
	}
	return mapfile.File{Notes: notes}, false
}
