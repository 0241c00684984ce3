package tiled

import (
	"fmt"
	"image"
	"slices"
	"strings"

	"astarlab/internal/files/levelfile"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Scene returns the level as a map, with notes on what could not be read. With levelfile.ErrWallsUnknown it is whole but for its walls, or else has no grid.
func (l *Level) Scene(walls Walls) (s scene.Scene, notes []string, err error) {
	for _, name := range walls.WallLayer {
		if len(l.namesOf(func(layer *levelLayer) bool { return layer.isAmong([]string{name}) })) == 0 {
			return s, nil, fmt.Errorf("--wall-layer: there is no layer %q; %s", name, l.layerList())
		}
	}
	c, ground := l.covererFor(walls), make([]uint32, l.bounds.Dx()*l.bounds.Dy())
	for i := range l.layers {
		if err := c.paint(ground, &l.layers[i], walls); err != nil {
			return s, nil, err
		}
	}
	notes = slices.Concat(l.notes, l.notesOnLines(walls))
	areWallsUnknown := !walls.IsSet() && !walls.Either && !l.saysWhatAWallIs()
	s, onCosts, err := l.sceneOf(ground)
	if err != nil && areWallsUnknown { // the tiles with those costs may be meant for walls
		return s, nil, l.wallsUnknown(append(notes, err.Error()))
	} else if err != nil {
		return s, nil, err
	}
	starts, goals := c.ends()
	notes = append(notes, levelfile.Marker{One: "object", Many: "objects"}.SetEnds(&s, l.cellsOf(starts), l.cellsOf(goals))...)
	if c.hasLargeTiles {
		notes = append(notes, "a tile that is larger than a cell counts for each cell whose centre it covers")
	}
	if walls.IsSet() && !slices.Contains(ground, wall) {
		notes = append(notes, "the level has no walls: no tile is both on the named layers and among the named ids")
	}
	if areWallsUnknown {
		err = l.wallsUnknown(notes)
	}
	return s, append(notes, onCosts...), err
}

func (l *Level) wallsUnknown(notes []string) error {
	return fmt.Errorf("%w: give --wall-layer NAME or --wall-tiles IDS; %s", levelfile.ErrWallsUnknown, strings.Join(append([]string{l.layerList()}, notes...), "; "))
}

// covererFor takes the grid of the lowest layer of tiles that has a wall, or else of the lowest.
func (l *Level) covererFor(walls Walls) *coverer {
	tiled := slices.DeleteFunc(slices.Clone(l.layers), func(layer levelLayer) bool { return !layer.hasTiles })
	if len(tiled) == 0 {
		return &coverer{Level: l}
	}
	if slices.ContainsFunc(tiled, func(layer levelLayer) bool { return layer.offset != tiled[0].offset }) {
		for i := range tiled {
			isWall, hasWall := walls.test(&tiled[i]), false
			_ = tiled[i].each(func(_ image.Point, gid uint32) { // its error comes up again when it is painted
				hasWall = hasWall || isWall(gid&^flipBits, l.kinds[gid&^flipBits].isWall)
			})
			if hasWall {
				return &coverer{Level: l, origin: tiled[i].offset}
			}
		}
	}
	return &coverer{Level: l, origin: tiled[0].offset}
}

// paint lays a layer over the ground. A wall stays one, and of several costs the uppermost counts.
func (c *coverer) paint(ground []uint32, layer *levelLayer, walls Walls) error {
	isWall := walls.test(layer)
	var last run
	var k kind
	return c.cover(layer, func(r run) {
		if r.gid != last.gid || r.figure != last.figure {
			last, k = r, c.kinds[r.gid]
			if r.figure != nil {
				k = r.figure.kind
			}
			k.isWall = isWall(r.gid, k.isWall)
		}
		for i := r.first; i < r.end; i++ {
			if k.isWall {
				ground[i] = wall
			} else if k.cost != "" && ground[i] != wall {
				ground[i] = r.gid
			}
		}
	})
}

func (l *Level) saysWhatAWallIs() bool {
	return l.MarksWalls() || len(l.namesOf(func(layer *levelLayer) bool { return layer.isAmong(levelfile.WallLayerNames) && layer.takesRoom() })) > 0
}

// MarksWalls reports whether some tile or shape says itself that it is a wall.
func (l *Level) MarksWalls() bool {
	for _, k := range l.kinds {
		if k.isWall {
			return true
		}
	}
	return len(l.namesOf(func(layer *levelLayer) bool {
		return slices.ContainsFunc(layer.figures, func(f figure) bool { return f.isWall && f.hasArea() })
	})) > 0
}

// notesOnLines names the layers in which something that is meant for a wall has no area.
func (l *Level) notesOnLines(walls Walls) (notes []string) {
	for _, name := range l.namesOf(func(layer *levelLayer) bool {
		isWall := walls.test(layer)
		return slices.ContainsFunc(layer.figures, func(f figure) bool { return isWall(f.gid, f.isWall) && !f.hasArea() && !f.isStart && !f.isGoal })
	}) {
		notes = append(notes, fmt.Sprintf("the lines and points of %q cover no cell, so they are no walls", name))
	}
	return notes
}

func (l *Level) layerList() string {
	quoted := func(hasTiles bool) string {
		return levelfile.AllOf(l.namesOf(func(layer *levelLayer) bool { return layer.hasTiles == hasTiles }))
	}
	list := "it has no tile layers"
	if names := quoted(true); names != "" {
		list = "its tile layers are " + names
	}
	if names := quoted(false); names != "" {
		list += "; its object layers are " + names
	}
	return list
}

// ends returns the tiles under the objects that mark a start, and a goal.
func (c *coverer) ends() (starts, goals []image.Point) {
	for i := range c.layers {
		for j := range c.layers[i].figures {
			if f := &c.layers[i].figures[j]; f.isStart {
				starts = append(starts, c.tileUnder(f.centre(), &c.layers[i]))
			} else if f.isGoal {
				goals = append(goals, c.tileUnder(f.centre(), &c.layers[i]))
			}
		}
	}
	return starts, goals
}

func (l *Level) cellsOf(tiles []image.Point) (cells []pathfind.Point) {
	for _, tile := range tiles {
		cells = append(cells, pathfind.Point(tile.Sub(l.bounds.Min)))
	}
	return cells
}
