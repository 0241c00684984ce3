package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"

	"astarlab/internal/files/levelfile"
	"astarlab/internal/files/safefile"
)

// readBeside reads a tile set or a template that the level names. One that is missing is empty, and gets a note.
func readBeside[T tileSet | template](l *Level, what, folder, source string) (T, error) {
	path := levelfile.PathFrom(folder, source)
	if !levelfile.IsFile(l.host, path) {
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
