// Package ldtk reads a level of the LDtk editor, from a project or from a file of its own.
package ldtk

import (
	"errors"
	"fmt"
	"slices"

	"astarlab/internal/files/levelfile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/host"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Hints choose among what a project holds.
type Hints struct {
	Level  string
	Layers []string // that hold the walls
	Marks  textgrid.Marks
}

// Reading is a level that has been read. With an error it has the choices up to the one that failed.
type Reading struct {
	Scene scene.Scene
	Notes []string
	Files []string // the others that were read

	Levels     []string
	Level      string
	Layers     []string // the IntGrid layers, from the top down
	WallLayers []string
	Values     []Value // 0, and then those of each wall layer, whether the level uses them or not

	cells []uint16 // row by row, the index in Values
}

// ErrTryAnotherLevel is wrapped in the error for a first level that cannot be read, where there are others.
var ErrTryAnotherLevel = errors.New("--level chooses another")

// Read reads a level. The files of levels are looked for from folder.
func Read(h host.Host, keys Keys, folder string, hints Hints) (*Reading, error) {
	r := &Reading{}
	p, err := r.projectOf(h, keys, folder)
	if err != nil {
		return nil, err
	}
	levels := p.allLevels()
	if len(levels) == 0 {
		return nil, errors.New("this LDtk project has no levels")
	}
	r.Levels = namesOfLevels(levels)
	chosen, err := chooseLevel(levels, hints.Level)
	if err != nil {
		return r, err
	}
	r.Level = chosen.name
	layers, err := r.layersOf(h, chosen, folder)
	if err != nil {
		return r, r.inLevel(err, hints)
	}
	walls, err := r.chooseLayers(layers, hints.Layers)
	if err != nil {
		return r, err
	}
	own := finest(walls)
	numbers, err := r.takeValues(walls, &p.Defs)
	if err != nil {
		return r, r.inLevel(err, hints)
	}
	if err := r.giveMeanings(hints.Marks, &p.Defs); err != nil {
		return r, err
	}
	r.stack(walls, numbers, own)
	if err := r.makeScene(own); err != nil {
		return r, err
	}
	onEnds, err := r.markEnds(layers, own)
	if err != nil {
		return r, r.inLevel(err, hints)
	}
	r.Notes = slices.Concat(r.say(walls, own, &p.Defs), onEnds, r.sayOtherLevels())
	return r, nil
}

// inLevel is for a fault that another level may not have.
func (r *Reading) inLevel(err error, hints Hints) error {
	if hints.Level != "" || len(r.Levels) == 1 {
		return fmt.Errorf("level %q: %w", r.Level, err)
	}
	return fmt.Errorf("level %q: %w; %w: %s", r.Level, err, ErrTryAnotherLevel, someOf(r.otherLevels()))
}

// chooseLayers returns those that hold the walls, from the top down.
func (r *Reading) chooseLayers(layers []*layer, names []string) ([]*layer, error) {
	grids := slices.DeleteFunc(slices.Clone(layers), func(l *layer) bool { return l.Type != "IntGrid" })
	r.Layers = namesOfLayers(grids)
	if len(grids) == 0 {
		return nil, fmt.Errorf("level %q has no IntGrid layer, which the walls are read from: add one in LDtk", r.Level)
	}
	list := "its IntGrid layers are " + levelfile.AllOf(r.Layers)
	nameOf := func(l *layer) []string { return []string{l.Name} }
	var named []*layer
	for _, name := range names {
		found := called(grids, name, nameOf)
		if others := called(layers, name, nameOf); len(others) == 0 {
			return nil, fmt.Errorf("--wall-layer: there is no layer %q; %s", name, list)
		} else if len(found) == 0 {
			return nil, fmt.Errorf("--wall-layer: %q is of the type %.20q, not IntGrid; %s", name, others[0].Type, list)
		}
		named = append(named, found...)
	}
	walls := slices.DeleteFunc(grids, func(l *layer) bool {
		if len(names) > 0 {
			return !slices.Contains(named, l)
		}
		return len(r.Layers) > 1 && !levelfile.IsOneOf(l.Name, levelfile.WallLayerNames...)
	})
	if len(walls) == 0 {
		return nil, fmt.Errorf("%w: give --wall-layer NAME; %s", levelfile.ErrWallsUnknown, list)
	}
	r.WallLayers = namesOfLayers(walls)
	return walls, nil
}

func namesOfLayers(layers []*layer) (names []string) {
	for _, l := range layers {
		names = append(names, l.Name)
	}
	return names
}

// ValueAt returns the index in Values of a cell that is on the map.
func (r *Reading) ValueAt(cell pathfind.Point) int {
	return int(r.cells[cell.Y*r.Scene.Grid.Width()+cell.X])
}
