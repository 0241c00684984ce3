// Package mapfile reads and writes maps. A format is known by its content, not by the file's ending.
package mapfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"regexp"
	"slices"

	"astarlab/internal/files/graphfile"
	"astarlab/internal/files/ldtk"
	"astarlab/internal/files/levelfile"
	"astarlab/internal/files/link"
	"astarlab/internal/files/safefile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/files/tiled"
	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
)

// Hints settle what a file leaves open.
type Hints struct {
	textgrid.Hints `embed:""`
	Cell           *int        `placeholder:"N" help:"In a picture: a cell is N pixels square. The default is 1."`
	Threshold      *int        `placeholder:"N" help:"In a picture: darker than N, from 0 to 255, is wall. The default is 128."`
	Level          string      `placeholder:"NAME" help:"In an LDtk project: the level to read. The default is the first."`
	Walls          tiled.Walls `embed:""`
	Graph          GraphHints  `embed:""`
}

// Format is a kind of map file.
type Format uint8

// The formats.
const (
	NoFormat Format = iota
	SceneFormat
	TextFormat
	ArrayFormat
	MovingAIFormat
	PNGFormat
	PictureFormat // any other
	TiledFormat
	LDtkFormat
	GraphFormat // the product's own text, and any other but DOT
	DOTFormat
	LinkFormat
)

// IsPicture reports whether a pixel, or a square of them, is a cell.
func (f Format) IsPicture() bool { return f == PNGFormat || f == PictureFormat }

// File is a map that has been read.
type File struct {
	Scene  scene.Scene
	Format Format
	Notes  []string           // on what was read, assumed, left out or not used
	Text   *textgrid.Reading  // of a grid of marks. It comes with textgrid.ErrUnsettled too
	Level  *tiled.Level       // of a Tiled map. It comes with levelfile.ErrWallsUnknown too
	LDtk   *ldtk.Reading      // of an LDtk level. It comes with an error too, if another choice could mend that
	Graph  *graphfile.Reading // of a graph that is no scene
	Link   *link.Link         // what a link holds beside its scene
	Source *Source            // of an autosave
	From   *Input             // unless it was read from a stream
	// MayBeGraph reports whether a grid would be a graph under GraphHints.Edges.
	MayBeGraph bool

	hFile string
}

// HasChoices reports whether Hints could make another map of it.
func (f File) HasChoices() bool {
	return f.From != nil && (f.Text != nil && f.Format != SceneFormat || f.Level != nil || f.LDtk != nil || f.Format.IsPicture() || f.Graph != nil && f.Graph.HasChoice)
}

// MayBeOtherText reports whether what was read, with this error or none, could be meant as no map: as an answer, say.
func (f File) MayBeOtherText(err error) bool {
	switch f.Format {
	case NoFormat, TextFormat, ArrayFormat:
		return true
	case SceneFormat:
		return err != nil
	case GraphFormat:
		return err != nil || !f.Graph.IsSure || len(f.Scene.Graph.Arcs()) == 1 && f.Scene.Graph.Start() == world.Nowhere
	}
	return false
}

// Beside returns the paths of the other files that were read with it.
func (f File) Beside() []string {
	switch {
	case f.hFile != "":
		return []string{f.hFile}
	case f.Level != nil:
		return slices.Clone(f.Level.Files)
	case f.LDtk != nil:
		return slices.Clone(f.LDtk.Files)
	}
	return nil
}

// Open reads the map at a path. Its errors begin with the path.
func Open(h host.Host, path string, hints Hints) (File, error) {
	if path == "" {
		return File{}, fs.ErrNotExist
	}
	return Input{Path: path, Hints: hints}.Read(h)
}

// Read reads a map in any format. It has no other files, so the tile sets of a level are missing.
func Read(r io.Reader, hints Hints) (File, error) { return ReadIn(&host.Memory{}, ".", r, hints) }

// ErrIsLesson is the error for a lesson, which holds several maps.
var ErrIsLesson = errors.New("is a lesson, not a map: open it in the window")

// IsAmbiguous reports whether an error is one that Hints settle.
func IsAmbiguous(err error) bool {
	return errors.Is(err, textgrid.ErrUnsettled) || errors.Is(err, levelfile.ErrWallsUnknown) || errors.Is(err, ldtk.ErrTryAnotherLevel) || errors.Is(err, errNeedsCell)
}

var (
	jsonStart   = regexp.MustCompile(`^\s*(\[\s*[\["\]]|\{\s*("[^"\n]*"\s*(:|$)|\}))`)
	xmlStart    = regexp.MustCompile(`^\s*<(\?xml|!DOCTYPE|!--(?s:.*)<map[\s>]|map[\s>]|tileset\s)`)
	lessonStart = regexp.MustCompile(`(?i)^\s*astarlab\s+lesson\s+\d`)
)

// unsupported says what some files are that people may take for maps, by their first bytes.
var unsupported = map[string]string{
	"II*\x00":          "is a TIFF picture: save it as PNG",
	"MM\x00*":          "is a TIFF picture: save it as PNG",
	"%PDF-":            "is a PDF: copy the map out of it as text, or save it as a picture",
	"PK\x03\x04":       "is a workbook or a ZIP archive: save the sheet as CSV, or unpack the map",
	"\xd0\xcf\x11\xe0": "is an Office document: save the sheet as CSV",
	"\x1f\x8b":         "is compressed with gzip: unpack it first",
	`{\rtf`:            "is rich text: save it as plain text",
}

// ReadIn reads a map in any format. Tile sets and the levels of a project are looked for from folder.
func ReadIn(h host.Host, folder string, r io.Reader, hints Hints) (file File, err error) {
	text := bufio.NewReader(safefile.Text(r))
	head, _ := text.Peek(text.Size()) // an error comes up again when the reader gets there
	for start, what := range unsupported {
		if bytes.HasPrefix(head, []byte(start)) {
			return file, errors.New(what)
		}
	}
	switch picture := slices.IndexFunc(decoders, func(d decoder) bool { return d.begins(head) }); {
	case picture >= 0:
		file, err = decoders[picture].read(text, hints)
	case link.Is(string(head)):
		file, err = ReadLink(text)
	case lessonStart.Match(head):
		err = ErrIsLesson
	case jsonStart.Match(head):
		file, err = readGridOrGraph(h, text, hints, func(r io.Reader) (File, error) { return readJSONOrCode(h, r, head, folder, hints) })
	case xmlStart.Match(head):
		file.Level, err = tiled.ReadXML(h, text, folder)
	case movingAIHeader.Match(head):
		file.Format = MovingAIFormat
		file.Scene, err = readMovingAI(text)
	case scenarioStart.Match(head):
		err = errors.New("is a Moving AI scenario file: run it with bench, or open the map beside it")
	case len(head) == text.Size() && graphfile.BeginsAsDOT(head): // too long to try as a grid first
		file, err = readGridOrGraph(h, text, hints, func(io.Reader) (File, error) { return File{}, graphfile.ErrNoGraph })
	default:
		file, err = readGridOrGraph(h, text, hints, func(r io.Reader) (File, error) { return readTextGrid(r, hints) })
	}
	if err == nil && file.Level != nil {
		file.Format = TiledFormat
		file.Scene, file.Notes, err = file.Level.Scene(hints.Walls)
	}
	file.Notes = append(file.Notes, hints.unused(file)...)
	return file, err
}

func readTextGrid(r io.Reader, hints Hints) (File, error) {
	reading, err := textgrid.Read(r, hints.Hints)
	return fileOf(TextFormat, reading), err
}

func fileOf(format Format, reading *textgrid.Reading) File {
	file := File{Format: format, Text: reading}
	if reading != nil {
		file.Scene = reading.Scene
		if reading.Note != "" {
			file.Notes = []string{reading.Note}
		}
	}
	return file
}

func (h Hints) unused(file File) (notes []string) {
	for _, hint := range []struct {
		isSet, isUsed bool
		note          string
	}{
		{h.Zero != "", file.Text != nil, "--zero is not used: this is no grid of numbers"},
		{len(h.Marks) > 0, file.Text != nil || file.LDtk != nil, "--marks is not used: this is no text grid or LDtk level"},
		{h.Level != "", file.LDtk != nil, "--level is not used: this is no LDtk project"},
		{h.Cell != nil, file.Format.IsPicture(), "--cell is not used: this is no picture"},
		{h.Threshold != nil, file.Format.IsPicture(), "--threshold is not used: this is no picture"},
		{h.Graph.Edges != "", file.Scene.Graph != nil, "--edges is not used: this is no graph"},
		{h.Graph.Edges != "", file.Scene.Graph == nil || file.Graph != nil && file.Graph.HasChoice, "--edges is not used: the file says which way each edge goes"},
		{h.Graph.H != "", file.Scene.Graph != nil, "--h is not used: this is no graph"},
		{h.Walls.IsSet(), file.Format == TiledFormat || file.LDtk != nil, "--wall-layer and --wall-tiles are not used: this is no Tiled level"},
		{len(h.Walls.WallTiles) > 0, file.LDtk == nil, "--wall-tiles is not used: --marks says what the values of an LDtk level are"},
	} {
		if hint.isSet && !hint.isUsed {
			notes = append(notes, hint.note)
		}
	}
	return notes
}
