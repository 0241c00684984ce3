// Package mapfile reads and writes maps. A format is known by its content, not by the file's ending.
package mapfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"regexp"

	"astarlab/internal/safefile"
	"astarlab/internal/scene"
	"astarlab/internal/tiled"
)

// Hints settle what a file leaves open.
type Hints struct {
	Zero  string      `enum:",floor,wall" default:"" placeholder:"floor|wall" help:"In a grid of numbers: 0 is floor and all else is wall, or 0 is a wall and all else is terrain."`
	Cell  *int        `placeholder:"N" help:"In a PNG: a cell is N pixels square. The default is 1."`
	Walls tiled.Walls `embed:""`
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
	TiledFormat
)

// File is a map that has been read.
type File struct {
	Scene  scene.Scene
	Format Format
	Notes  []string     // on what could not be read, or was not used
	Layout Layout       // of a text grid
	Level  *tiled.Level // of a Tiled map. It comes with tiled.ErrWallsUnknown too
	Source *Source      // of an autosave
}

// Open reads the map at a path. Its errors begin with the path.
func Open(path string, hints Hints) (File, error) {
	return safefile.Read(path, func(r io.Reader) (File, error) { return read(r, filepath.Dir(path), hints) })
}

// Read reads a map in any format. Tile sets are looked for from the working folder.
func Read(r io.Reader, hints Hints) (File, error) { return read(r, ".", hints) }

// ErrIsLesson is the error for a lesson, which holds several maps.
var ErrIsLesson = errors.New("is a lesson, not a map: open it in the window")

// IsAmbiguous reports whether an error is one that Hints settle.
func IsAmbiguous(err error) bool {
	return errors.Is(err, errZeroIsAmbiguous) || errors.Is(err, tiled.ErrWallsUnknown) || errors.Is(err, errNeedsCell)
}

var (
	jsonStart   = regexp.MustCompile(`^\s*(\[\s*[\["'\]]|\{\s*["}])`)
	xmlStart    = regexp.MustCompile(`^\s*<(\?xml|!|map[\s>]|tileset\s)`)
	lessonStart = regexp.MustCompile(`(?i)^\s*astarlab\s+lesson\s+\d`)
)

// unsupported says what some files are that people may take for maps, by their first bytes.
var unsupported = map[string]string{
	"\xff\xd8\xff":     "is a JPEG picture: save it as PNG",
	"GIF87a":           "is a GIF picture: save it as PNG",
	"GIF89a":           "is a GIF picture: save it as PNG",
	"PK\x03\x04":       "is a workbook or a ZIP archive: save the sheet as CSV, or unpack the map",
	"\xd0\xcf\x11\xe0": "is an Office document: save the sheet as CSV",
	"\x1f\x8b":         "is compressed with gzip: unpack it first",
	`{\rtf`:            "is rich text: save it as plain text",
}

func read(r io.Reader, folder string, hints Hints) (file File, err error) {
	text := bufio.NewReader(safefile.Text(r))
	head, _ := text.Peek(text.Size()) // an error comes up again when the reader gets there
	for start, what := range unsupported {
		if bytes.HasPrefix(head, []byte(start)) {
			return file, errors.New(what)
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte("\x89PNG")):
		file, err = readPNG(text, hints)
	case lessonStart.Match(head):
		err = ErrIsLesson
	case jsonStart.Match(head):
		file, err = readJSON(text, folder, hints)
	case xmlStart.Match(head):
		file.Level, err = tiled.ReadXML(text, folder)
	case movingAIHeader.Match(head):
		file.Format = MovingAIFormat
		file.Scene, err = readMovingAI(text)
	case scenarioStart.Match(head):
		err = errors.New("is a Moving AI scenario file: run it with bench, or open the map beside it")
	default:
		file, err = readTextGrid(text, hints)
	}
	if err == nil && file.Level != nil {
		file.Format = TiledFormat
		file.Scene, file.Notes, err = file.Level.Scene(hints.Walls)
	}
	file.Notes = append(file.Notes, hints.unused(file.Format)...)
	return file, err
}

func (h Hints) unused(format Format) (notes []string) {
	if h.Zero != "" && format != TextFormat && format != ArrayFormat && format != SceneFormat {
		notes = append(notes, "--zero is not used: this is no grid of numbers")
	}
	if h.Cell != nil && format != PNGFormat {
		notes = append(notes, "--cell is not used: this is no picture")
	}
	if h.Walls.IsSet() && format != TiledFormat {
		notes = append(notes, "--wall-layer and --wall-tiles are not used: this is no Tiled level")
	}
	return notes
}
