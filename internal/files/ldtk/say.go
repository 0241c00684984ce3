package ldtk

import (
	"fmt"
	"slices"

	"astarlab/internal/files/levelfile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/world/words"
)

const withoutNames = "the values have no names, which are in the level's project"

func someOf(names []string) string { return levelfile.SomeOf(levelfile.Quoted(names)) }

// say tells what was read, and what each value in use was taken for.
func (r *Reading) say(walls []*layer, own *layer, defs *definitions) []string {
	var meanings []string
	for _, v := range r.Values {
		if v.Count > 0 {
			meanings = append(meanings, r.Label(v)+" is "+phrase(v.Meaning))
		}
	}
	unused := slices.DeleteFunc(slices.Clone(r.Layers), func(name string) bool { return slices.Contains(r.WallLayers, name) })
	notes := []string{fmt.Sprintf("read level %q as %s, from the layer%s %s%s; %s (--marks changes that)",
		r.Level, r.Scene.Size(), words.If(len(walls) > 1, "s"), someOf(r.WallLayers),
		words.If(len(unused) > 0, " and not "+someOf(unused)+" (--wall-layer changes that)"),
		levelfile.SomeOf(meanings))}
	if !r.hasDefinitions(defs) {
		notes = append(notes, withoutNames)
	}
	if slices.ContainsFunc(walls, func(l *layer) bool { return !l.hasGridOf(own) }) {
		notes = append(notes, fmt.Sprintf("the layers' grids differ: the map has that of %q, and a cell has the values over its centre", own.Name))
	}
	return notes
}

func phrase(meaning textgrid.Meaning) string {
	switch meaning {
	case textgrid.Floor:
		return "floor"
	case textgrid.Wall, textgrid.Goal:
		return "a " + meaning.String()
	case textgrid.Start:
		return "the start"
	}
	return "terrain " + meaning.String()
}

func (r *Reading) otherLevels() []string {
	i := slices.Index(r.Levels, r.Level)
	return slices.Concat(r.Levels[:i], r.Levels[i+1:])
}

func (r *Reading) sayOtherLevels() []string {
	switch others := r.otherLevels(); len(others) {
	case 0:
		return nil
	case 1:
		return []string{"the other level is " + someOf(others) + " (--level chooses it)"}
	default:
		return []string{"the other levels are " + someOf(others) + " (--level chooses one)"}
	}
}
