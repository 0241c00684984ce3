package tiled

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/scene"
	"astarlab/pathfind"
)

var wallLayerNames = []string{"collision", "collisions", "wall", "walls", "obstacle", "obstacles"}

// ErrWallsUnknown is wrapped in the error for a level that needs Walls.
var ErrWallsUnknown = errors.New("nothing says which tiles are walls")

// Walls says which tiles are walls, in place of what the level does.
type Walls struct {
	WallLayer []string `sep:"none" placeholder:"NAME" help:"In a Tiled level: each tile of this layer is a wall. May be repeated."`
	WallTiles TileIDs  `placeholder:"1,4-9" help:"In a Tiled level: these global ids are walls, on the named layers or else on all."`
	// Either makes walls of the whole named layers, and of the tiles on any layer too.
	Either bool `kong:"-"`
}

// IsSet reports whether it says anything.
func (w Walls) IsSet() bool { return len(w.WallLayer)+len(w.WallTiles) > 0 }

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
		if items[i] = fmt.Sprint(r[0]); r[1] > r[0] {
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

// Scene returns the level as a map, with notes on what could not be read. With ErrWallsUnknown it is whole but for its walls.
func (l *Level) Scene(walls Walls) (s scene.Scene, notes []string, err error) {
	for _, name := range walls.WallLayer {
		if !slices.ContainsFunc(l.layers, func(layer tileLayer) bool { return layer.isAmong([]string{name}) }) {
			return s, nil, fmt.Errorf("--wall-layer: there is no tile layer %q; %s", name, l.layerList())
		}
	}
	terrain := slices.Repeat([]pathfind.Terrain{pathfind.Floor}, l.bounds.Dx()*l.bounds.Dy())
	for i := range l.layers {
		if err := l.paint(terrain, &l.layers[i], walls); err != nil {
			return s, nil, err
		}
	}
	grid, err := pathfind.NewGrid(l.bounds.Dx(), l.bounds.Dy())
	if err != nil {
		return s, nil, err
	}
	s, notes = scene.Of(grid), slices.Clone(l.notes)
	for i, t := range terrain {
		s.Put(pathfind.Point{X: i % grid.Width(), Y: i / grid.Width()}, t)
	}
	s.Start, s.Goal = l.mark("start", l.start, &notes), l.mark("goal", l.goal, &notes)
	if walls.IsSet() && !slices.Contains(terrain, pathfind.Wall) {
		notes = append(notes, "the level has no walls: no tile is both on the named layers and among the named ids")
	}
	if walls.IsSet() || walls.Either {
		return s, notes, nil
	}
	for _, name := range l.shapeLayers {
		notes = append(notes, fmt.Sprintf("%q is an object layer, whose shapes are not read as walls", name))
	}
	if !l.saysWhatAWallIs() {
		err = fmt.Errorf("%w: give --wall-layer NAME or --wall-tiles IDS; %s", ErrWallsUnknown, strings.Join(append([]string{l.layerList()}, notes...), "; "))
	}
	return s, notes, err
}

// paint lays a layer over the terrain. A wall stays one, and of several costs the uppermost counts.
func (l *Level) paint(terrain []pathfind.Terrain, layer *tileLayer, walls Walls) error {
	isNamed, isWallLayer := len(walls.WallLayer) == 0 || layer.isAmong(walls.WallLayer), layer.isAmong(wallLayerNames)
	var badCost error
	var last uint32
	var kind tileKind
	err := l.eachCell(layer, func(cell pathfind.Point, gid uint32) {
		if gid != last {
			last, kind = gid, l.kinds[gid]
			if kind.isWall = kind.isWall || isWallLayer; walls.IsSet() {
				kind.isWall = isNamed && (len(walls.WallTiles) == 0 || walls.WallTiles.has(gid))
			}
			if walls.Either {
				kind.isWall = layer.isAmong(walls.WallLayer) || walls.WallTiles.has(gid)
			}
		}
		switch t := &terrain[cell.Y*l.bounds.Dx()+cell.X]; {
		case kind.isWall || *t == pathfind.Wall:
			*t = pathfind.Wall
		case kind.badCost != "" && badCost == nil:
			badCost = fmt.Errorf("tile %d has the cost %.20q, but a terrain cost is a whole number from 1 to 9", gid, kind.badCost)
		case kind.cost != 0:
			*t = kind.cost
		}
	})
	return errors.Join(err, badCost)
}

func (l *Level) saysWhatAWallIs() bool {
	for _, kind := range l.kinds {
		if kind.isWall {
			return true
		}
	}
	return slices.ContainsFunc(l.layers, func(layer tileLayer) bool { return layer.isAmong(wallLayerNames) })
}

func (l *Level) layerList() string {
	names := l.Layers()
	if len(names) == 0 {
		return "it has no tile layers"
	}
	for i, name := range names {
		names[i] = strconv.Quote(name)
	}
	return "its tile layers are " + strings.Join(names, ", ")
}

// mark returns the first of the places that objects mark.
func (l *Level) mark(what string, places []image.Point, notes *[]string) pathfind.Point {
	if len(places) == 0 {
		return scene.Nowhere
	}
	if !places[0].In(l.bounds) {
		*notes = append(*notes, "the object that marks the "+what+" is off the map")
		return scene.Nowhere
	}
	cell := pathfind.Point(places[0].Sub(l.bounds.Min))
	if len(places) > 1 {
		*notes = append(*notes, fmt.Sprintf("%d objects mark a %s: the first, at %v, is taken", len(places), what, cell))
	}
	return cell
}
