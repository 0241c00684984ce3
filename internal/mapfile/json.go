package mapfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"astarlab/internal/safefile"
	"astarlab/internal/tiled"
)

// jsonReader takes a map a row at a time, so that one past the limits is refused before it is all in memory.
type jsonReader struct {
	*json.Decoder
	row *safefile.Limited
}

// object holds the values of a JSON object by their keys in lower case.
type object = map[string]json.RawMessage

// readJSON reads an array of rows, a scene or a Tiled level.
func readJSON(r io.Reader, folder string, hints Hints) (file File, err error) {
	in := jsonReader{row: &safefile.Limited{Reader: r, Left: 2 * safefile.MaxBytes, Err: errors.New("too long for a map, whose limit is 8,192 cells a side")}}
	in.Decoder = json.NewDecoder(in.row)
	var keys object
	var table *cellTable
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
	switch {
	case err != nil:
	case keys == nil:
		file.Format = ArrayFormat
		file.Scene, err = table.scene(hints)
	case keys["layers"] != nil && table == nil:
		var whole []byte
		if whole, err = json.Marshal(keys); err == nil {
			file.Level, err = tiled.ReadJSON(whole, folder)
		}
	default:
		file, err = sceneOf(keys, table, hints)
	}
	return file, err
}

func (in jsonReader) end() error {
	if _, err := in.Token(); !errors.Is(err, io.EOF) {
		return fmt.Errorf("there is more after the end of the JSON, at byte %d", in.InputOffset())
	}
	return nil
}

// object reads on from an opening brace. The rows under the key "map" go into the table.
func (in jsonReader) object() (keys object, table *cellTable, err error) {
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
				return nil, nil, err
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
func (in jsonReader) rows() (*cellTable, error) {
	var texts rowGatherer
	var arrays []line
	for number := 1; in.More(); number++ {
		var raw json.RawMessage
		row := line{number: number, unit: "row"}
		in.row.Left = 8 * longestLine // the decoder reads ahead
		err := in.Decode(&raw)
		switch {
		case err != nil:
			err = row.errorf("%w", err)
		case raw[0] == '"' && len(arrays) == 0:
			if err = json.Unmarshal(raw, &row.text); err == nil {
				err = texts.take(row)
			}
		case raw[0] == '[' && len(texts.rows) == 0:
			row.text = string(raw[1 : len(raw)-1])
			arrays, err = append(arrays, row), row.checkSizeSoFar(strings.Count(row.text, ",")+1, number)
		default:
			err = row.errorf("the rows must all be strings, or all arrays of numbers")
		}
		if err != nil {
			return nil, err
		}
	}
	in.row.Left = 2 * safefile.MaxBytes
	if _, err := in.Token(); err != nil {
		return nil, err
	}
	if len(texts.rows) > 0 {
		return tableOf(texts.rows)
	}
	table := &cellTable{}
	return table, table.addRows(arrays, splitArray)
}

// splitArray splits an array of numbers or short strings. Anything else in it becomes a cell that is refused.
func splitArray(cells []string, inner string) []string {
	if strings.TrimSpace(inner) == "" {
		return nil
	}
	for cell := range strings.SplitSeq(inner, ",") {
		if cell = strings.TrimSpace(cell); strings.HasPrefix(cell, `"`) {
			cell = unquoted(cell)
		}
		cells = append(cells, cell)
	}
	return cells
}

// unquoted leaves half a string as it is.
func unquoted(cell string) string {
	_ = json.Unmarshal([]byte(cell), &cell)
	return cell
}
