package app

import (
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"astarlab/internal/host"
	"astarlab/internal/world"
)

// Job is work that may take longer than a frame. It runs beside the window, on a copy of what it needs.
type Job struct {
	// Title says what it is doing, such as "opening maze.txt". One with none is not shown, and Esc passes it by.
	Title string
	// Work must touch nothing of the app. What it returns is run by Advance, unless the job has been stopped.
	Work func(world.Progress) (then func())

	Replaces    bool // it will replace the scene, so a change of the scene drops it, and so does the next such job
	Writes      bool // closing waits for it
	Unstoppable bool

	done     chan func()
	permille atomic.Int32
	isOver   atomic.Bool
	age      time.Duration
}

var errStopped = errors.New("stopped")

// Running reports whether a job has been started, and has neither ended nor been stopped.
func (j *Job) Running() bool { return j != nil && !j.isOver.Load() }

// Stop drops a job, if there is one. Its work ends when it next reports progress.
func (j *Job) Stop() {
	if j != nil {
		j.isOver.Store(true)
	}
}

// Share is how much of it is done, from 0 to 1. It stays 0 where that is not known.
func (j *Job) Share() float64 { return float64(j.permille.Load()) / 1000 }

// Age is how long it has run.
func (j *Job) Age() time.Duration { return j.age }

// isSlow reports whether it has run long enough to be shown.
func (j *Job) isSlow() bool { return j.Title != "" && j.age > 150*time.Millisecond }

// Jobs are those under way, the oldest first.
type Jobs struct {
	all    []*Job
	notice *Notice
}

// Start returns the job at once.
func (jobs *Jobs) Start(j *Job) *Job {
	if j.Replaces {
		jobs.StopReplacing()
	}
	j.done, jobs.all = make(chan func(), 1), append(jobs.all, j)
	go func() {
		j.done <- j.Work(func(share float64) error {
			host.Yield()
			j.permille.Store(int32(1000 * share))
			if !j.Running() {
				return errStopped
			}
			return nil
		})
	}()
	return j
}

// Shown returns the latest job that keeps the person waiting, or nil.
func (jobs *Jobs) Shown() *Job {
	for _, j := range slices.Backward(jobs.all) {
		if j.Running() && j.isSlow() {
			return j
		}
	}
	return nil
}

// StopShown is what Esc does.
func (jobs *Jobs) StopShown() {
	if j := jobs.Shown(); j != nil && !j.Unstoppable {
		j.Stop()
		*jobs.notice = Notice{Text: "Stopped " + j.Title + "."}
	}
}

// IsReplacing reports whether a job is to replace the scene.
func (jobs *Jobs) IsReplacing() bool {
	return slices.ContainsFunc(jobs.all, func(j *Job) bool { return j.Replaces && j.Running() })
}

// StopReplacing stops the job that was to replace the scene, and returns it if there is one.
func (jobs *Jobs) StopReplacing() []*Job { return jobs.stop(func(j *Job) bool { return j.Replaces }) }

// sceneChanged drops what was meant for the scene as it was.
func (jobs *Jobs) sceneChanged() {
	for _, j := range jobs.StopReplacing() {
		*jobs.notice = Notice{Text: "Stopped " + j.Title + ", since the map or a setting has changed."}
	}
}

func (jobs *Jobs) stop(which func(*Job) bool) (stopped []*Job) {
	for _, j := range jobs.all {
		if j.Running() && which(j) {
			j.Stop()
			stopped = append(stopped, j)
		}
	}
	return stopped
}

// advance ends the jobs that are done. A new one is waited for until the deadline, so that quick work shows at once.
func (jobs *Jobs) advance(elapsed time.Duration, deadline time.Time) (changed bool) {
	changed = jobs.endThoseDone(func(j *Job) (patience time.Duration) {
		if j.age == 0 && j.Title != "" {
			patience = time.Until(deadline)
		}
		j.age += max(1, elapsed)
		return patience
	})
	return changed || jobs.Shown() != nil
}

// Wait returns when every job has ended.
func (jobs *Jobs) Wait() {
	for len(jobs.all) > 0 {
		jobs.endThoseDone(func(*Job) time.Duration { return time.Millisecond })
	}
}

func (jobs *Jobs) endThoseDone(patience func(*Job) time.Duration) (some bool) {
	for i := 0; i < len(jobs.all); i++ { // one that ends may start another
		j := jobs.all[i]
		if wait := patience(j); j.Running() && (wait > 0 || len(j.done) > 0) {
			select {
			case then := <-j.done:
				j.Stop()
				then()
				some = true
			case <-time.After(max(wait, time.Millisecond)):
			}
		}
	}
	jobs.all = slices.DeleteFunc(jobs.all, func(j *Job) bool { return !j.Running() })
	return some
}
