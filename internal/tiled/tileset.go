package tiled

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/safefile"
	"astarlab/pathfind"
)

// tileKind is what its tile set says of a tile.
type tileKind struct {
	class
	isWall  bool
	cost    pathfind.Terrain // 0 if it has none
	badCost value
}

func (l *Level) takeTileSets(sets []tileSet, folder string) error {
	for _, set := range sets {
		if set.Source != "" {
			outside, err := openTileSet(folder, set.Source)
			if errors.Is(err, fs.ErrNotExist) {
				l.notes = append(l.notes, fmt.Sprintf("the tile set %s is missing, so what it says of its tiles is not known", set.Source))
			} else if err != nil {
				return fmt.Errorf("the tile set %w", err)
			}
			set.Tiles, set.ObjectAlignment = outside.Tiles, outside.ObjectAlignment
		}
		for i := range set.Tiles {
			l.kinds[set.FirstGID+set.Tiles[i].ID] = set.Tiles[i].kind()
		}
		l.sets = append(l.sets, tileSet{FirstGID: set.FirstGID, ObjectAlignment: set.ObjectAlignment})
	}
	return nil
}

func openTileSet(folder, source string) (tileSet, error) {
	path := filepath.FromSlash(strings.ReplaceAll(source, `\`, "/"))
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() { // a pipe might never end
		return tileSet{}, fs.ErrNotExist
	}
	return safefile.Read(path, func(r io.Reader) (set tileSet, err error) {
		text, err := io.ReadAll(safefile.Text(r))
		switch {
		case err != nil:
		case bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")):
			err = json.Unmarshal(text, &set)
		default:
			err = decodeXML(bytes.NewReader(text), &set, func(xml.StartElement) error { return nil })
		}
		if err != nil {
			err = fmt.Errorf("cannot be read: %w", err)
		}
		return set, err
	})
}

var wallMarks = []string{"solid", "collides", "wall"}

func (t *tile) kind() tileKind {
	kind := tileKind{class: t.class, isWall: len(t.ObjectGroup.Objects) > 0 || t.is(wallMarks...)}
	for _, p := range t.Properties {
		switch {
		case isOneOf(p.Name, wallMarks...):
			kind.isWall = kind.isWall || !isOneOf(string(p.Value), "false", "0", "no")
		case isOneOf(p.Name, "cost"):
			n, _ := strconv.ParseFloat(strings.TrimSpace(string(p.Value)), 64)
			if kind.badCost = p.Value; n >= 1 && n <= float64(pathfind.MaxTerrain) && n == float64(int(n)) {
				kind.cost, kind.badCost = pathfind.Terrain(n), ""
			}
		}
	}
	return kind
}

func (c class) is(names ...string) bool {
	return isOneOf(c.Type, names...) || isOneOf(c.Class, names...)
}

// alignmentOf says by which of its points an object that shows this tile is placed.
func (l *Level) alignmentOf(gid uint32) string {
	for _, set := range slices.Backward(l.sets) {
		if set.FirstGID <= gid {
			if isOneOf(set.ObjectAlignment, "", "unspecified") {
				break
			}
			return set.ObjectAlignment
		}
	}
	return "bottomleft"
}
