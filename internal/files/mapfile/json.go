package mapfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"astarlab/internal/files/ldtk"
	"astarlab/internal/files/safefile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/files/tiled"
	"astarlab/internal/host"
)

// jsonReader takes a map a row at a time, so that one past the limits is refused before it is all in memory.
type jsonReader struct {
	*json.Decoder
	row *safefile.Limited
}

// object holds the values of a JSON object by their keys in lower case.
type object = map[string]json.RawMessage

var errMoreAfterJSON = errors.New("there is more after the end of the JSON")

// readJSONOrCode reads an array that turns out not to be JSON, such as NumPy's or one with a last comma, as a text grid.
func readJSONOrCode(h host.Host, r io.Reader, head []byte, folder string, hints Hints) (File, error) {
	if bytes.TrimSpace(head)[0] == '{' {
		return readJSON(h, r, folder, hints)
	}
	var taken bytes.Buffer
	file, err := readJSON(h, io.TeeReader(r, &taken), folder, hints)
	if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax || errors.Is(err, errMoreAfterJSON) {
		return readTextGrid(io.MultiReader(&taken, r), hints)
	}
	return file, err
}

// jsonRows are the rows of an array: all strings, or all lists.
type jsonRows struct {
	rows     []textgrid.Line
	areLists bool
}

func (j *jsonRows) read(format Format, hints Hints) (File, error) {
	for len(j.rows) > 0 && j.rows[0].Text == "" && !j.areLists {
		j.rows = j.rows[1:]
	}
	for len(j.rows) > 0 && j.rows[len(j.rows)-1].Text == "" && !j.areLists {
		j.rows = j.rows[:len(j.rows)-1]
	}
	reading, err := textgrid.ReadRows(j.rows, j.areLists, hints.Hints)
	return fileOf(format, reading), err
}

// readJSON reads an array of rows, a scene, a Tiled level or a file of LDtk.
func readJSON(h host.Host, r io.Reader, folder string, hints Hints) (file File, err error) {
	in := jsonReader{row: &safefile.Limited{Reader: r, Left: 2 * safefile.MaxBytes, Err: errors.New("too long for a map, whose limit is 8,192 cells a side")}}
	in.Decoder = json.NewDecoder(in.row)
	var keys object
	var table *jsonRows
	opening, err := in.Token()
	if opening == json.Delim('[') {
		table, err = in.rows()
	} else if err == nil {
		keys, table, err = in.object()
	}
	if err == nil {
		err = in.end()
	}
	if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
		err = errors.New("the JSON is cut short")
	} else if _, isSyntax := errors.AsType[*json.SyntaxError](err); isSyntax {
		err = fmt.Errorf("the JSON is damaged after byte %d: %w", in.InputOffset(), err)
	}
	isScene := versionOf(keys) > 0 && table != nil || versionOf(keys) > 1 && keys["graph"] != nil || refuseNewer(keys) != nil
	switch {
	case !isScene && ldtk.IsIn(keys):
		if err != nil {
			return File{Format: LDtkFormat}, err
		}
		return readLDtk(h, keys, folder, hints)
	case err != nil:
	case keys == nil:
		file, err = table.read(ArrayFormat, hints)
	case keys["layers"] != nil && keys["neighbourlevels"] != nil:
		err = errors.New("is of LDtk's simple export, and holds no cells: open the .ldtk project, or the .csv of a layer")
	case keys["layers"] != nil && table == nil:
		var whole []byte
		if whole, err = json.Marshal(keys); err == nil {
			file.Level, err = tiled.ReadJSON(h, whole, folder)
		}
	default:
		file, err = sceneOf(keys, table, hints)
	}
	// What is damaged keeps its format, so that it is not tried as a graph.
	if isScene {
		file.Format = SceneFormat
	} else if err != nil && json.Unmarshal(keys["height"], new(float64)) == nil {
		file.Format = TiledFormat
	}
	return file, err
}

func readLDtk(h host.Host, keys object, folder string, hints Hints) (file File, err error) {
	file.Format = LDtkFormat
	file.LDtk, err = ldtk.Read(h, keys, folder, ldtk.Hints{Level: hints.Level, Layers: hints.Walls.WallLayer, Marks: hints.Marks})
	if err == nil {
		file.Scene, file.Notes = file.LDtk.Scene, file.LDtk.Notes
	}
	return file, err
}

func (in jsonReader) end() error {
	if _, err := in.Token(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("%w, at byte %d", errMoreAfterJSON, in.InputOffset())
	}
	return nil
}

// object reads on from an opening brace. The rows under the key "map" go into the table.
func (in jsonReader) object() (keys object, table *jsonRows, err error) {
	keys = object{}
	for in.More() && err == nil {
		var token json.Token
		if token, err = in.Token(); err != nil {
			break
		}
		var value json.RawMessage
		key := strings.ToLower(fmt.Sprint(token))
		if key == "layers" {
			if err = tiled.CheckStatedSize(string(keys["width"]), string(keys["height"]), string(keys["infinite"])); err != nil {
				return keys, nil, err
			}
		}
		if key != "map" {
			err = in.Decode(&value)
			keys[key] = value
		} else if token, err = in.Token(); token == json.Delim('[') {
			table, err = in.rows()
		} else if err == nil {
			err = errors.New(`"map" is not an array of rows`)
		}
	}
	if err == nil {
		_, err = in.Token()
	} else if newer := refuseNewer(keys); newer != nil {
		err = newer // its map may be of a form that is unknown here
	}
	return keys, table, err
}

// rows reads on from an opening bracket.
func (in jsonReader) rows() (*jsonRows, error) {
	table, widest := &jsonRows{}, 0
	for number := 1; in.More(); number++ {
		var raw json.RawMessage
		row := textgrid.Line{Number: number, IsRow: true}
		in.row.Left = 8 * textgrid.LongestLine // the decoder reads ahead
		if err := in.Decode(&raw); err != nil {
			return nil, row.Errorf("%w", err)
		}
		switch {
		case raw[0] == '"' && !table.areLists:
			_ = json.Unmarshal(raw, &row.Text) // it has been found to be a string
			widest = max(widest, textgrid.FewestCells(row.Text))
		case raw[0] == '[' && (table.areLists || number == 1):
			row.Text, table.areLists = tabbed(string(raw[1:len(raw)-1])), true
			widest = max(widest, strings.Count(row.Text, "\t")+1)
		default:
			return nil, row.Errorf("the rows must all be strings, or all arrays of numbers")
		}
		if err := row.CheckSizeSoFar(widest, number); err != nil {
			return nil, err
		}
		table.rows = append(table.rows, row)
	}
	in.row.Left = 2 * safefile.MaxBytes
	_, err := in.Token()
	return table, err
}

// tabbed puts tabs between the numbers or short strings of an array. Anything else in it becomes a mark that is unknown.
func tabbed(inner string) string {
	var row strings.Builder
	for cell := range strings.SplitSeq(inner, ",") {
		cell = strings.TrimSpace(cell)
		if strings.HasPrefix(cell, `"`) {
			cell = strings.ReplaceAll(unquoted(cell), "\t", " ")
		}
		row.WriteString("\t" + cell)
	}
	return row.String()[1:]
}

// unquoted leaves half a string as it is.
func unquoted(cell string) string {
	_ = json.Unmarshal([]byte(cell), &cell)
	return cell
}
