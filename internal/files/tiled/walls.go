package tiled

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/files/levelfile"
)

// Walls says which tiles are walls, in place of what the level does.
type Walls struct {
	WallLayer []string `sep:"none" placeholder:"NAME" help:"In a Tiled or LDtk level: each tile, shape or IntGrid value of this layer is a wall. May be repeated."`
	WallTiles TileIDs  `placeholder:"1,4-9" help:"In a Tiled level: these global ids are walls, on the named layers or else on all."`
	// Either makes walls of the whole named layers, and of the tiles on any layer too.
	Either bool `kong:"-"`
	// Marked adds the tiles and the shapes that say themselves that they are walls.
	Marked bool `kong:"-"`
}

// IsSet reports whether it says anything.
func (w Walls) IsSet() bool { return len(w.WallLayer)+len(w.WallTiles) > 0 }

// Spelt returns choices that give the same walls and leave nothing to the level, so that a person can change them one by one.
func (l *Level) Spelt(w Walls) Walls {
	if !w.IsSet() && !w.Either {
		w.WallLayer, w.Marked = levelfile.WallLayerNames, l.MarksWalls()
	}
	var own []string // as the level writes them
	for i := range l.layers {
		for _, name := range l.layers[i].names {
			if levelfile.IsOneOf(name, w.WallLayer...) && !slices.Contains(own, name) {
				own = append(own, name)
			}
		}
	}
	w.WallLayer = own
	w.Either = w.Either || !w.HasBoth()
	return w
}

// HasBoth reports whether it names layers and tiles, which is when Either matters.
func (w Walls) HasBoth() bool { return len(w.WallLayer) > 0 && len(w.WallTiles) > 0 }

// TileIDs are ranges of global ids, each from its first to its last.
type TileIDs [][2]uint32

// UnmarshalText adds the ranges of a list such as "1,4-9".
func (ids *TileIDs) UnmarshalText(text []byte) error {
	for item := range strings.SplitSeq(string(text), ",") {
		ends := strings.SplitN(item, "-", 2)
		first, errFirst := strconv.ParseUint(strings.TrimSpace(ends[0]), 10, 28)
		last, errLast := strconv.ParseUint(strings.TrimSpace(ends[len(ends)-1]), 10, 28)
		if errFirst != nil || errLast != nil || first < 1 || last < first {
			return fmt.Errorf("%q is no tile id from 1 up, without flip bits, or range such as 4-9", item)
		}
		*ids = append(*ids, [2]uint32{uint32(first), uint32(last)})
	}
	return nil
}

func (ids TileIDs) String() string {
	items := make([]string, len(ids))
	for i, r := range ids {
		items[i] = fmt.Sprint(r[0])
		if r[1] > r[0] {
			items[i] += fmt.Sprint("-", r[1])
		}
	}
	return strings.Join(items, ",")
}

// Toggled returns the ids with one more, or with that one less.
func (ids TileIDs) Toggled(gid uint32) (toggled TileIDs) {
	if !ids.has(gid) {
		return append(slices.Clone(ids), [2]uint32{gid, gid})
	}
	for _, r := range ids {
		for _, part := range [][2]uint32{{r[0], min(r[1], gid-1)}, {max(r[0], gid+1), r[1]}} {
			if part[0] <= part[1] {
				toggled = append(toggled, part)
			}
		}
	}
	return toggled
}

// has reports whether an id is in one of the ranges.
func (ids TileIDs) has(gid uint32) bool {
	return slices.ContainsFunc(ids, func(r [2]uint32) bool { return gid >= r[0] && gid <= r[1] })
}

// test returns what tells whether a tile or a figure of a layer is a wall, given whether it says so itself.
func (w Walls) test(layer *levelLayer) func(gid uint32, saysSo bool) bool {
	isNamed, isWallLayer := layer.isAmong(w.WallLayer), layer.isAmong(levelfile.WallLayerNames)
	return func(gid uint32, saysSo bool) bool {
		switch {
		case w.Marked && saysSo:
			return true
		case w.Either:
			return isNamed || w.WallTiles.has(gid)
		case w.IsSet():
			return (isNamed || len(w.WallLayer) == 0) && (len(w.WallTiles) == 0 || w.WallTiles.has(gid))
		}
		return saysSo || isWallLayer
	}
}
