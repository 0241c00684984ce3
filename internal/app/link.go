package app

import (
	"cmp"
	"fmt"
	"strings"

	"astarlab/internal/files/link"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// FollowLink opens what has been read from a link. The person's own work stays the last work until the link's scene is edited.
func (a *App) FollowLink(file mapfile.File) error {
	show, err := a.readLink(file)
	if err == nil {
		show()
	}
	return err
}

// OpenLink is FollowLink as a job, for a text that is meant as a link, whatever it looks like.
func (a *App) OpenLink(text string, done func(error)) {
	a.replaceBy("opening "+mapfile.LinkName, done, func(world.Progress) (func(), error) {
		file, err := mapfile.ReadLink(strings.NewReader(text))
		if file.Link == nil {
			return nil, asSentence(err)
		}
		show, err := a.readLink(file)
		return show, asSentence(err)
	})
}

// LeaveLink goes back to the person's own work from a lesson, and from links whose scenes are as they came.
func (a *App) LeaveLink() {
	for a.Leave(); a.IsVisiting() && a.Editor.CanUndo(); {
		a.Editor.Undo()
		a.Player.First()
		a.Notice = Notice{}
	}
}

// readLink may run in a job.
func (a *App) readLink(file mapfile.File) (show func(), err error) {
	l := *file.Link
	switch {
	case l.Lesson != "":
		opened, err := lesson.BuiltInNamed(l.Lesson)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", mapfile.LinkName, err)
		}
		return func() { a.Read(opened, min(max(l.Page, 1), len(opened.Pages))-1) }, nil
	case file.Scene.Grid == nil && file.Scene.Graph == nil:
		return func() {}, nil
	}
	s := prepared(file.Scene)
	return func() {
		hasWork := a.ownWork().isUnsaved() || a.ownWork().origin.path != ""
		a.Game.end()
		a.replaceWork(s)
		a.Editor.origin.isLink = true
		a.Select(max(l.Board, 1) - 1)
		a.Player.playback = playback{step: l.Step, line: endOfStep, rate: a.Player.rate}
		if l.Line > 0 {
			a.Player.byLine, a.Player.line = true, l.Line-1
		}
		a.Notice = Notice{Text: words.If(hasWork, "Opened a link. Undo brings your own map back.")}
	}, nil
}

// isVisit reports whether a document is a link's scene as it came, which is not yet the person's work.
func (d *document) isVisit() bool { return d.origin.isLink && d.origin.path == "" && !d.isUnsaved() }

// IsVisiting reports whether the board has a link's scene as it came.
func (a *App) IsVisiting() bool { return a.Editor.isVisit() }

// LessonLink returns the link to the page of a built-in lesson that is open, if one is.
func (a *App) LessonLink() (l link.Link, isOpen bool) {
	if a.reading == nil || a.reading.Name == "" {
		return l, false
	}
	if l.Lesson = a.reading.Name; a.reading.Index > 0 {
		l.Page = a.reading.Index + 1
	}
	return l, true
}

// CopyLink copies a link to what the boards show, or to the page of a lesson while that is as it came.
func (a *App) CopyLink(site string) {
	l, isLesson := a.LessonLink()
	if isLesson = isLesson && !a.Editor.CanUndo(); !isLesson {
		l = a.Player.link()
	}
	what := cmp.Or(words.If(isLesson, "a link to this page of the lesson"), fmt.Sprint("a link to this scene at step ", l.Step))
	a.Files.Copy(what, a.Boards.AsShown(func(s scene.Scene, _ world.Progress) (_ []byte, note string, err error) {
		if !isLesson {
			if l, err = mapfile.LinkTo(s, l); err != nil {
				return nil, "", err
			}
		}
		text, err := l.On(site)
		return []byte(text), link.Warning(text), asSentence(err)
	}))
}

// link is where the playhead is.
func (p *Player) link() link.Link {
	l := link.Link{Step: p.Step()}
	if p.byLine && !p.bySwap { // a link has no heap
		l.Line = min(p.line, p.lines()-1) + 1
	}
	if p.boards.selected > 0 {
		l.Board = p.boards.selected + 1
	}
	return l
}
