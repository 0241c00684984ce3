package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"astarlab/internal/files/safefile"
)

// pathFrom returns the path of a file that another, in a folder, names.
func pathFrom(folder, source string) string {
	path := filepath.FromSlash(strings.ReplaceAll(source, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// readBeside reads a tile set or a template that the level names. One that is missing is empty, and gets a note.
func readBeside[T tileSet | template](l *Level, what, folder, source string) (T, error) {
	path := pathFrom(folder, source)
	if info, err := l.host.Stat(path); err != nil || !info.Mode().IsRegular() { // a pipe might never end
		l.notes = append(l.notes, fmt.Sprintf("the %s %s is missing, so what it says is not known", what, source))
		return *new(T), nil
	}
	l.Files = append(l.Files, path)
	value, err := safefile.Read(l.host, path, func(r io.Reader) (value T, err error) {
		text, err := io.ReadAll(safefile.Text(r))
		switch {
		case err != nil:
		case bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
			err = json.Unmarshal(text, &value)
		default:
			err = decodeXML(bytes.NewReader(text), &value, func(xml.StartElement) error { return nil })
		}
		if err != nil {
			err = fmt.Errorf("cannot be read: %w", err)
		}
		return value, err
	})
	if err != nil {
		err = fmt.Errorf("the %s %w", what, err)
	}
	return value, err
}
