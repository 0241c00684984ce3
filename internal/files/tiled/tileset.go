package tiled

import (
	"cmp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"astarlab/internal/files/levelfile"
)

// kind is what a tile or an object is to a search.
type kind struct {
	class
	isWall bool
	cost   string // as it is written, or empty
	name   string // from a property, since a tile has none of its own
	size   pixels // of a tile that has its own
}

// takeTileSet keeps the sets in the order of their ids. The source of one in its own file becomes that file's path.
func (l *Level) takeTileSet(set tileSet, folder string) error {
	if set.Source != "" {
		outside, err := readBeside[tileSet](l, "tile set", folder, set.Source)
		if err != nil {
			return err
		}
		outside.FirstGID, outside.Source = set.FirstGID, levelfile.PathFrom(folder, set.Source)
		set = outside
	}
	for i := range set.Tiles {
		l.kinds[set.FirstGID+set.Tiles[i].ID] = set.Tiles[i].kind()
	}
	set.Tiles = nil
	l.sets = slices.Insert(l.sets, l.setsUpTo(set.FirstGID), set)
	return nil
}

func (l *Level) setsUpTo(gid uint32) int {
	return sort.Search(len(l.sets), func(i int) bool { return l.sets[i].FirstGID > gid })
}

func (l *Level) setOf(gid uint32) *tileSet {
	if n := l.setsUpTo(gid); n > 0 {
		return &l.sets[n-1]
	}
	return &tileSet{}
}

// sizeOf takes a tile whose set is missing to fill a cell.
func (l *Level) sizeOf(gid uint32) pixels {
	own, set := l.kinds[gid].size, l.setOf(gid)
	return pixels{cmp.Or(own.X, set.TileWidth, l.cell.X), cmp.Or(own.Y, set.TileHeight, l.cell.Y)}
}

var wallMarks = []string{"solid", "collides", "wall"}

func (t *tile) kind() kind {
	k := kind{class: t.class, size: pixels{cmp.Or(t.Width, t.ImageWidth, t.XMLImage.Width), cmp.Or(t.Height, t.ImageHeight, t.XMLImage.Height)}}
	k = k.with(t.Properties)
	k.isWall = k.isWall || t.is(wallMarks...) || slices.ContainsFunc(t.ObjectGroup.Objects, func(o object) bool { return !o.isPoint() })
	return k
}

// with returns the kind as some properties, and the members of those that are classes, override it.
func (k kind) with(properties []property) kind {
	saysWall := false
	for left := slices.Clone(properties); len(left) > 0; left = append(left[1:], left[0].Members...) {
		n, err := strconv.ParseFloat(strings.TrimSpace(left[0].Value), 64)
		switch p := left[0]; {
		case len(p.Members) > 0:
		case levelfile.IsOneOf(p.Name, wallMarks...):
			saysWall = saysWall || !levelfile.IsOneOf(p.Value, "false", "no", "") && (err != nil || n != 0)
			k.isWall = saysWall
		case levelfile.IsOneOf(p.Name, "cost"):
			k.cost = strings.TrimSpace(p.Value)
		case levelfile.IsOneOf(p.Name, "name"):
			k.name = p.Value
		}
	}
	return k
}

func (k kind) terrainName() string { return strings.TrimSpace(cmp.Or(k.Class, k.Type, k.name)) }

func (c class) is(names ...string) bool {
	return levelfile.IsOneOf(c.Type, names...) || levelfile.IsOneOf(c.Class, names...)
}
