package app

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"sync"
	"time"
	"unicode"

	"astarlab/internal/draw"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/counterexample"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// Opened returns an app on a file that has been read, with the host of its folder. The path is empty if it has none.
func Opened(path string, file mapfile.File, folder store.Folder) *App {
	a := New(prepared(file.Scene))
	a.Files.autosave.folder, a.Files.preferences = folder, folder.Preferences()
	a.adopt(path, file)
	if file.Source != nil || !a.Editor.Unsaved() {
		a.Files.autosave.written = stateOf(a.ownWork())
	}
	return a
}

// Open puts a file that has been read in place of the work, which undo brings back.
// A large map is prepared beforehand, in the job that read it.
func (a *App) Open(path string, file mapfile.File) {
	a.replaceWork(prepared(file.Scene))
	a.adopt(path, file)
	a.Player.First()
}

// prepared has the ends that its file lacks, and all that the first frame would otherwise have to work out.
func prepared(s scene.Scene) scene.Scene {
	s = mapgen.WithEnds(s)
	if s.Graph != nil {
		s.Graph.Places()
		s.Graph.JudgeH()
	}
	return s
}

// NewMap begins a new piece of work on the map of s, with the present settings if they are of the same kind of world.
func (a *App) NewMap(s scene.Scene) {
	present := a.Scene()
	if (s.Graph == nil) == (present.Graph == nil) {
		s = s.WithBoards(present.Boards()...)
		s.TerrainNames = present.TerrainNames
	}
	s.Notation = present.Notation
	a.replaceWork(s)
}

func (a *App) replaceWork(s scene.Scene) {
	a.Leave()
	a.class = nil // the next answers are likelier to be to this map
	a.Files.autosave.now(a.ownWork())
	a.Editor.Replace(s)
	a.Editor.origin = &origin{saved: a.Editor.revision, slot: &store.Slot{}}
	a.Openings++
}

func (a *App) adopt(path string, file mapfile.File) {
	o := a.Editor.origin
	a.Notice = Notice{Text: asSentences(slices.Concat(file.Notes, draw.NotesOnNames(file.Scene))...), IsReading: file.HasChoices()}
	if file.HasChoices() {
		o.input = file.From
	}
	switch source := file.Source; {
	case source != nil:
		o.path, o.modified, o.isDownload = source.Path, source.Modified, source.Path != "" && a.Files.Browser() != nil
		if source.Unsaved {
			o.saved = neverSaved
		}
		if file.From != nil {
			o.slot = a.Files.autosave.folder.SlotOf(file.From.Path)
		}
	case path != "":
		a.Files.tie(a.Editor.document, path)
		if _, isWhole := file.Target(); !isWhole {
			o.modified = time.Time{}
		}
	case file.From != nil: // it is nowhere else
		o.saved = neverSaved
	}
}

// OpenAny opens whatever a file or a pasted text holds: a map, a link, a lesson, an answer, or the h of the graph on the board. If it is bad, the work stays.
// The error is one of mapfile.IsAmbiguous for a map that needs hints.
func (a *App) OpenAny(in mapfile.Input, done func(error)) {
	own, isMarking, isOnBoard := a.OwnSearch(), a.marked != nil, a.setAside == nil
	if isMarking { // perhaps on a student's map
		own = a.Boards.selectedIn(a.Scene())
	}
	own = own.Snapshot()
	a.startOpening(in, done, func(h host.Host) (func(), error) {
		file, err := in.Read(h)
		switch {
		case file.Link != nil:
			return a.readLink(file)
		case file.Format == mapfile.LinkFormat:
			return nil, err
		case own.Graph != nil && isOnBoard:
			if show, isTable, err := a.readH(h, in, file, own.Graph, isMarking); isTable {
				return show, err
			}
		}
		switch {
		case errors.Is(err, mapfile.ErrIsLesson) && in.Path != "":
			l, err := lesson.Open(h, in.Path)
			return func() { a.Read(l, 0) }, err
		case isAnswer(h, in, file, err, own, isMarking):
			return a.readAnswer(h, in)
		case err == nil:
			file.Scene = prepared(file.Scene)
		}
		return func() { a.Open(in.Path, file) }, err
	})
}

// OpenRead opens a map that has been read.
func (a *App) OpenRead(file mapfile.File, done func(error)) {
	a.replaceBy("opening the map", done, func(world.Progress) (func(), error) {
		file.Scene = prepared(file.Scene)
		return func() { a.Open(cmp.Or(file.From, &mapfile.Input{}).Path, file) }, nil
	})
}

// OpenAnswer marks what a file holds, whatever it looks like.
func (a *App) OpenAnswer(in mapfile.Input, done func(error)) {
	a.startOpening(in, done, func(h host.Host) (func(), error) { return a.readAnswer(h, in) })
}

// OpenLesson opens a built-in lesson at its first page.
func (a *App) OpenLesson(listing lesson.Listing) { a.openLesson(listing, 0) }

// openLesson takes the last page for an index past that.
func (a *App) openLesson(listing lesson.Listing, index int) {
	a.replaceBy("opening the lesson", a.Fail, func(world.Progress) (func(), error) {
		l, err := listing.Read()
		return func() { a.Read(l, min(index, len(l.Pages)-1)) }, err
	})
}

func (a *App) startOpening(in mapfile.Input, done func(error), read func(host.Host) (show func(), err error)) {
	h := a.Files.Host()
	a.replaceBy("opening "+in.Name(), done, func(progress world.Progress) (func(), error) { return read(Watched(h, progress)) })
}

// replaceBy starts a job whose result goes on the board, unless it fails. Either way, done hears of it afterwards.
func (a *App) replaceBy(title string, done func(error), work func(world.Progress) (show func(), err error)) {
	waitForSaves := a.Files.afterSaves() // one may be of the file that is to be read
	a.Jobs.Start(&Job{Title: title, Replaces: true, Work: func(progress world.Progress) func() {
		waitForSaves()
		show, err := work(progress)
		return func() {
			if err == nil {
				show()
			}
			done(err)
		}
	}})
}

// readAnswer runs in a job. What it returns keeps how answers are being marked.
func (a *App) readAnswer(h host.Host, in mapfile.Input) (show func(), err error) {
	text, err := mapfile.ReadWith(h, in, answer.Text)
	return func() {
		m := *cmp.Or(a.marked, &Marked{})
		if in.Path != m.File {
			m.Student = 0
		}
		m.Answer, m.File, m.mayBePath = text, in.Path, true
		a.Mark(m)
	}, err
}

// isAnswer tells an answer from a map. What could be either is a map, unless it has two columns or one row, or marks that are unknown.
func isAnswer(h host.Host, in mapfile.Input, file mapfile.File, mapErr error, own scene.Scene, isMarking bool) bool {
	if !file.MayBeOtherText(mapErr) {
		return false
	}
	head, err := mapfile.ReadWith(h, in, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(safefile.Text(r), 1<<18)) })
	if err != nil {
		return false
	}
	switch likeness := answer.LikenessOf(string(head), own); {
	case file.Graph != nil && own.Graph != nil: // the edges of a graph name its nodes too, and on one line they are as like an answer
		return likeness == answer.Certain && (mapErr != nil || bytes.ContainsAny(bytes.TrimSpace(head), "\r\n")) || likeness == answer.Possible && isOneStep(file.Scene.Graph, own.Graph)
	case file.Graph != nil && (file.Graph.IsSure || mapErr == nil && !unicode.IsDigit(rune(file.Scene.Graph.Name(0)[0]))): // cells are numbers
		return false
	case likeness == answer.Certain:
		return true
	case likeness == answer.Possible:
		return mapErr != nil || file.Graph != nil || file.Scene.Grid.Width() <= 2 || file.Scene.Grid.Height() == 1
	}
	return mapErr != nil && !mapfile.IsAmbiguous(mapErr) && isMarking
}

// isOneStep reports whether what has been read as a graph is the path from the start to a goal of the own one, such as S -> G.
func isOneStep(read, own *graph.Graph) bool {
	if read == nil || len(read.Arcs()) != 1 {
		return false
	}
	step := read.Arcs()[0]
	return read.Name(step.From) == own.Name(own.Start()) && slices.Contains(own.Goals(), own.Named(read.Name(step.To)))
}

// Generate begins a new piece of work on the map that generate gives.
func (a *App) Generate(generate func() (scene.Scene, error), done func(error)) {
	unit := a.Scene().WidestUnit()
	a.replaceBy("making the map", done, func(progress world.Progress) (func(), error) {
		s, err := inTurn(&a.generating, progress, generate)
		if err == nil {
			s = mapgen.WithEndsFor(prepared(s), unit)
		}
		return func() { a.NewMap(s) }, err
	})
}

// Randomise scatters walls, and leaves the start and the goal connected. In place of a graph it puts a generated one.
func (a *App) Randomise(seed uint64) {
	s, title := a.Editor.Snapshot(), "scattering walls"
	if s.Graph != nil {
		title = "making a graph"
	}
	a.replaceBy(title, a.Fail, func(progress world.Progress) (func(), error) {
		s, err := inTurn(&a.generating, progress, func() (scene.Scene, error) { return randomLike(s, seed) })
		return func() { a.Editor.Replace(s) }, err
	})
}

// randomLike keeps the size of a graph, if that is a size for an exercise.
func randomLike(s scene.Scene, seed uint64) (_ scene.Scene, err error) {
	const fewest, most = 7, 25
	if s.Graph == nil {
		return mapgen.RandomWalls(s, seed), nil
	}
	nodes := s.World().Nodes()
	if nodes < fewest || nodes > most {
		nodes = mapgen.DefaultNodes
	}
	s.Graph, err = mapgen.Graph(nodes, seed)
	return s, err
}

// inTurn runs one generator at a time, and none whose job has been stopped, since a generator cannot be.
func inTurn(lock *sync.Mutex, progress world.Progress, generate func() (scene.Scene, error)) (scene.Scene, error) {
	lock.Lock()
	defer lock.Unlock()
	if err := progress(0); err != nil {
		return scene.Scene{}, err
	}
	return generate()
}

// BreakIt looks for a small map on which the settings of the selected board miss the cheapest path.
func (a *App) BreakIt() {
	like := a.Scene().WithBoards(a.Boards.Options())
	a.replaceBy("looking for a map on which these settings fail", a.Fail, func(progress world.Progress) (func(), error) {
		s, err := counterexample.FindLike(like, progress)
		if err != nil {
			return func() { a.Notice = Notice{Text: words.Capital(explain.Reason(err))} }, nil
		}
		return func() {
			a.NewMap(s)
			a.Player.Last()
			a.Notice = Notice{Text: counterexample.Describe(s) + " Undo brings your map back."}
		}, nil
	})
}
