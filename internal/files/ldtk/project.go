package ldtk

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"astarlab/internal/files/levelfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
)

// Keys hold the values of a file's JSON object, by their keys in lower case.
type Keys = map[string]json.RawMessage

// IsIn reports whether the keys, even of a file that is cut short, are those of a project or a level.
func IsIn(keys Keys) bool {
	hasLayers := func(key string) bool { return bytes.Contains(keys[key], []byte(`"layerInstances"`)) }
	return bytes.Contains(keys["__header__"], []byte("LDtk")) || keys["jsonversion"] != nil && keys["defs"] != nil ||
		keys["layerinstances"] != nil || hasLayers("levels") || hasLayers("worlds")
}

// projectOf makes a project of a level on its own too.
func (r *Reading) projectOf(h host.Host, keys Keys, folder string) (p project, err error) {
	if layers, isLevel := keys["layerinstances"]; isLevel {
		p.Levels = []level{{LayerInstances: layers}}
		err = decode(keys["identifier"], &p.Levels[0].Identifier)
		p.Defs = r.definitionsAbove(h, folder, p.Levels[0].Identifier)
		return p, err
	}
	return p, cmp.Or(decode(keys["defs"], &p.Defs), decode(keys["levels"], &p.Levels), decode(keys["worlds"], &p.Worlds))
}

// definitionsAbove looks for the project of a level. LDtk keeps the levels of world.ldtk in the folder world.
func (r *Reading) definitionsAbove(h host.Host, folder, identifier string) definitions {
	path := h.Abs(folder) + ".ldtk"
	if !levelfile.IsFile(h, path) {
		return definitions{}
	}
	p, err := readFile[project](h, path)
	if err != nil || !slices.ContainsFunc(p.allLevels(), func(l level) bool { return l.Identifier == identifier }) {
		return definitions{} // it would only have named the values, and a note says that they have no names
	}
	r.Files = append(r.Files, path)
	return p.Defs
}

func readFile[T project | level](h host.Host, path string) (T, error) {
	return safefile.Read(h, path, func(r io.Reader) (value T, err error) {
		text, err := io.ReadAll(safefile.Text(r))
		if err == nil {
			err = decode(text, &value)
		}
		return value, err
	})
}

// allLevels returns those of every world, with their names.
func (p *project) allLevels() (levels []level) {
	for _, w := range append([]world{{Levels: p.Levels}}, p.Worlds...) {
		for _, l := range w.Levels {
			l.name = l.Identifier
			if len(p.Worlds) > 1 && w.Identifier != "" {
				l.name = w.Identifier + "/" + l.name
			}
			levels = append(levels, l)
		}
	}
	return levels
}

// called returns the things that have a name, or else those that have it in another case.
func called[T any](things []T, name string, namesOf func(T) []string) []T {
	found := slices.DeleteFunc(slices.Clone(things), func(thing T) bool { return !levelfile.IsOneOf(name, namesOf(thing)...) })
	exact := slices.DeleteFunc(slices.Clone(found), func(thing T) bool { return !slices.Contains(namesOf(thing), strings.TrimSpace(name)) })
	if len(exact) > 0 {
		return exact
	}
	return found
}

func namesOfLevels(levels []level) (names []string) {
	for _, l := range levels {
		names = append(names, l.name)
	}
	return names
}

// chooseLevel takes the first if there is no name.
func chooseLevel(levels []level, name string) (level, error) {
	if name == "" {
		return levels[0], nil
	}
	found := called(levels, name, func(l level) []string { return []string{l.name, l.Identifier} })
	names := slices.Compact(namesOfLevels(found))
	switch len(names) {
	case 0:
		return level{}, fmt.Errorf("--level: there is no level %q; it has %s", name, levelfile.AllOf(namesOfLevels(levels)))
	case 1:
		return found[0], nil
	}
	return level{}, fmt.Errorf("--level: several levels are called %q: give one of %s", name, levelfile.AllOf(names))
}

// layersOf reads the level's own file, if it has one.
func (r *Reading) layersOf(h host.Host, l level, folder string) (layers []*layer, err error) {
	if !isList(l.LayerInstances) && l.ExternalRelPath != "" {
		path := levelfile.PathFrom(folder, l.ExternalRelPath)
		if !levelfile.IsFile(h, path) {
			return nil, fmt.Errorf("its file %q is missing: it is looked for from the project's folder", l.ExternalRelPath)
		}
		r.Files = append(r.Files, path)
		if l, err = readFile[level](h, path); err != nil {
			return nil, err
		}
	}
	if !isList(l.LayerInstances) {
		return nil, errors.New("it has no list of layerInstances")
	}
	err = decode(l.LayerInstances, &layers)
	return slices.DeleteFunc(layers, func(l *layer) bool { return l == nil }), err
}
