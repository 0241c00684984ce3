package game

import (
	"time"

	"astarlab/assets"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/link"
	"astarlab/internal/files/store"
)

// feeder hands a browser's events to the window in their order.
type feeder struct {
	in   ui.Input // what holds, and the moves that have gathered for the next frame
	feed func(ui.Input)
}

func (f *feeder) frame(elapsed time.Duration) {
	in := f.in
	in.Elapsed, f.in = elapsed, in.Lasting()
	f.feed(in)
}

// event has a frame to itself, after one for what came before it, and before one in which it takes effect.
func (f *feeder) event(change func(*ui.Input)) {
	f.frame(0)
	change(&f.in)
	f.frame(0)
	f.frame(0)
}

// page is all of the window in a browser that needs no document.
type page struct {
	feeder
	window  *window
	touches touches

	followed  string // the part after # that was last opened
	isOpening bool
	failure   app.Notice // of opening it
	mapNumber int        // of its scene
}

// newPage begins with the last work. An embedded board neither reads nor writes that.
func newPage(folder store.Folder, fragment string, width, height float64) *page {
	isEmbedded, firstMap := link.Embeds(fragment), assets.FirstMap
	if isEmbedded {
		folder.Path = ""
	}
	if width < 600 || height < 560 {
		firstMap = assets.FirstSmallMap
	}
	p := &page{window: newWindow(app.Opened("", app.FirstWork(folder, firstMap), folder))}
	p.window.Embedded, p.in.Pointer, p.touches = isEmbedded, away, touches{feeder: &p.feeder, ui: &p.window.UI}
	p.follow(fragment)
	return p
}

// follow opens what the address has after its #. With nothing there, it goes back to the person's own work.
func (p *page) follow(fragment string) {
	a := p.window.App
	p.followed, p.isOpening, p.failure = fragment, fragment != "", app.Notice{}
	p.window.UI.DropEdit()
	p.window.UI.Focus("")
	if fragment == "" {
		a.Jobs.StopReplacing()
		a.LeaveLink()
		return
	}
	a.OpenLink("#"+fragment, func(err error) {
		p.isOpening, p.mapNumber = false, a.Editor.MapNumber()
		if err != nil {
			a.Fail(err)
			p.failure = a.Notice
		} else if p.window.Embedded { // the reader has no work to go back to
			a.Editor.ForgetUndo()
		}
	})
}

// fragment is what the address should have after its #, for a reload to bring back what is on the board.
func (p *page) fragment() string {
	a := p.window.App
	lesson, isLesson := a.LessonLink()
	p.isOpening = p.isOpening && a.Jobs.IsReplacing()
	switch {
	case p.window.Embedded, p.isOpening, p.failure.IsError && p.failure.Text == a.Notice.Text:
		return p.followed
	case isLesson:
		return lesson.Fragment()
	case !p.failure.IsError && a.IsVisiting() && a.Editor.MapNumber() == p.mapNumber:
		return p.followed
	}
	return ""
}

// point takes the state of a mouse. Its buttons are a bit each: left, right, middle.
func (p *page) point(at draw.Vec, buttons int) {
	p.in.Pointer = at
	for i, button := range []*ui.Button{&p.in.Left, &p.in.Right, &p.in.Middle} {
		if isDown := buttons>>i&1 == 1; isDown != button.Down {
			p.event(func(*ui.Input) { *button = ui.Button{Down: isDown, Pressed: isDown} })
		}
	}
}

func (p *page) press(key ui.Key) { p.event(func(in *ui.Input) { in.Keys = []ui.Key{key} }) }

// retype puts the text of the browser's field in ours.
func (p *page) retype(text string) {
	if p.window.UI.Typing() {
		p.event(func(in *ui.Input) { in.Keys, in.Text = []ui.Key{"Ctrl+A", "Backspace"}, text })
	}
}

// sentence is what a screen reader is told of the step.
func (p *page) sentence() string {
	if job := p.window.App.Jobs.Shown(); job != nil {
		return job.Title
	}
	return p.window.said.Title + " " + p.window.said.Detail
}
