package mapfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"astarlab/internal/world/scene"
)

// Source is what an autosave knows of the file that its work came from.
type Source struct {
	Path     string    `json:"path,omitempty"`
	Modified time.Time `json:"modified,omitzero"` // when that file was last read or written
	Unsaved  bool      `json:"unsaved"`
}

// sceneFile is the JSON form of a scene.
type sceneFile struct {
	Version int `json:"version"`
	scene.Settings
	Compare  []scene.Settings `json:"compare,omitempty"`
	Autosave *Source          `json:"autosave,omitempty"`
	Map      []string         `json:"map,omitempty"`
	Under    []string         `json:"under,omitempty"`
}

var spreadPair = regexp.MustCompile(`\[\n\s+(\d+),\n\s+(\d+)\n\s+\]`)

// EncodeScene writes the map and every setting, a line each, in the oldest version that holds them. Only an autosave has a source.
func EncodeScene(s scene.Scene, source *Source) ([]byte, error) {
	version := s.OldestVersion()
	f := sceneFile{Version: version, Settings: s.SettingsOfVersion(version), Autosave: source}
	for _, options := range s.Rivals {
		rival := s.WithBoards(options).SettingsOfVersion(version)
		rival.From, rival.To, rival.Or, rival.Coords, rival.First, rival.TerrainNames = nil, nil, nil, nil, nil, nil
		f.Compare = append(f.Compare, rival)
	}
	data, err := json.MarshalIndent(f, "", "  ")
	out := bytes.NewBuffer(bytes.TrimSuffix(spreadPair.ReplaceAll(data, []byte("[$1, $2]")), []byte("\n}")))
	if s.Graph != nil {
		err = errors.Join(err, writeGraph(out, s.Graph))
	} else {
		err = errors.Join(err, writeRows(out, "map", strings.Fields(s.Grid.String())), writeRows(out, "under", underRows(s)))
	}
	out.WriteString("\n}\n")
	return out.Bytes(), err
}

func writeRows(out *bytes.Buffer, key string, rows []string) error {
	if len(rows) == 0 {
		return nil
	}
	fmt.Fprintf(out, ",\n  %q: ", key)
	return writeLines(out, "  ", rows, func(row string) string { return row })
}

func versionOf(keys object) float64 {
	version, _ := strconv.ParseFloat(strings.Trim(string(keys["version"]), `"`), 64)
	return version
}

// ErrNewer ends the error for a scene of a version that is not known here.
var ErrNewer = errors.New("get a newer one")

func refuseNewer(keys object) error {
	if version := versionOf(keys); version > float64(scene.NewestVersion) && keys["layers"] == nil {
		return fmt.Errorf("is a scene of version %v, but this astarlab reads only up to version %d: %w", version, scene.NewestVersion, ErrNewer)
	}
	return nil
}

func sceneOf(keys object, table *jsonRows, hints Hints) (file File, err error) {
	switch version := versionOf(keys); {
	case refuseNewer(keys) != nil:
		return file, refuseNewer(keys)
	case version < 1 || version > float64(scene.NewestVersion) || version != math.Trunc(version) || table == nil && keys["graph"] == nil:
		return file, errors.New(`this JSON is no map: a scene has "version": 1 and "map", a Tiled level has "layers", an LDtk project has "levels", a plain grid is an array of rows, and a graph is an object of each node's neighbours`)
	}
	var rivals []object
	var source *Source
	var under []string
	if err := errors.Join(takeKey(keys, "compare", &rivals), takeKey(keys, "autosave", &source), takeKey(keys, "under", &under)); err != nil {
		return file, err
	}
	if len(rivals) >= scene.MaxBoards {
		return file, fmt.Errorf(`"compare" holds %d searches, and the limit is %d`, len(rivals), scene.MaxBoards-1)
	}
	delete(keys, "version")
	file, err = mapOf(keys, table, hints)
	if err == nil {
		file.Scene, err = withUnder(file.Scene, under)
	}
	if err != nil {
		return file, err
	}
	bare := file.Scene
	file.Source = source
	file.Scene, err = withSettings(bare, keys)
	for i := 0; i < len(rivals) && err == nil; i++ {
		var rival scene.Scene
		rival, err = withSettings(bare, rivals[i])
		file.Scene.Rivals = append(file.Scene.Rivals, rival.Options)
	}
	return file, err
}

// mapOf reads a scene's grid, or else takes its graph out of the keys.
func mapOf(keys object, table *jsonRows, hints Hints) (File, error) {
	if table != nil {
		return table.read(SceneFormat, hints)
	}
	g, err := graphOf(keys["graph"])
	delete(keys, "graph")
	if err != nil {
		return File{}, fmt.Errorf(`"graph": %w`, err)
	}
	return File{Scene: scene.OfGraph(g), Format: SceneFormat}, nil
}

// takeKey moves the value of a key, if there is one, out of an object.
func takeKey[T any](keys object, key string, into *T) error {
	value, present := keys[key]
	delete(keys, key)
	if present && json.Unmarshal(value, into) != nil {
		return fmt.Errorf("%q cannot be %.40s", key, value)
	}
	return nil
}

// withSettings refuses a key that it does not know, which may be a mistyped setting.
func withSettings(s scene.Scene, keys object) (scene.Scene, error) {
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(keys))) { // so "to" comes before "or", which adds to it
		settings, err := settingOf(key, keys[key])
		if _, isOfAnotherType := errors.AsType[*json.UnmarshalTypeError](err); isOfAnotherType {
			// People type "moves": 8, "lengths": [10, 14] and "weight": "2".
			bare := strings.Join(strings.Fields(strings.ReplaceAll(string(keys[key]), `"`, "")), " ")
			if settings, err = settingOf(key, []byte(strconv.Quote(bare))); err != nil {
				settings, err = settingOf(key, []byte(bare))
			}
			if err != nil {
				return s, fmt.Errorf("%q cannot be %.40s", key, keys[key])
			}
		}
		if err == nil {
			s, err = settings.Apply(s)
		}
		if err != nil {
			return s, fmt.Errorf("%.40q: %s", key, strings.TrimPrefix(strings.TrimPrefix(err.Error(), "json: "), key+": "))
		}
	}
	return s, nil
}

func settingOf(key string, value json.RawMessage) (settings scene.Settings, err error) {
	data, err := json.Marshal(object{key: value})
	if err != nil {
		return settings, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&settings)
	return settings, err
}
