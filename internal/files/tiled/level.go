// Package tiled reads the orthogonal maps of the Tiled editor, as TMX or JSON.
package tiled

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"slices"
	"strconv"

	"astarlab/internal/files/levelfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/pathfind"
)

// Level is a Tiled map, before it is settled which of its tiles are walls. It never changes.
type Level struct {
	Files []string // the tile sets and templates that were read with it

	host      host.Host
	bounds    image.Rectangle // in Tiled's coordinates
	cell      pixels
	layers    []levelLayer // from the bottom up
	sets      []tileSet
	kinds     map[uint32]kind   // by global id
	templates map[string]object // by path
	notes     []string
}

// levelLayer holds tiles or objects.
type levelLayer struct {
	names    []string // those of its groups, and then its own
	offset   pixels   // with those of its groups
	hasTiles bool
	blocks   []block
	figures  []figure
}

func (l *levelLayer) name() string { return l.names[len(l.names)-1] }

// takesRoom is false for a layer of objects none of which has an area.
func (l *levelLayer) takesRoom() bool {
	return l.hasTiles || slices.ContainsFunc(l.figures, func(f figure) bool { return f.hasArea() })
}

// ReadXML reads a TMX file. Its tile sets are looked for from folder.
func ReadXML(h host.Host, r io.Reader, folder string) (*Level, error) {
	var d document
	err := decodeXML(r, &d, func(root xml.StartElement) error {
		if root.Name.Local != "map" {
			return fmt.Errorf("this XML holds a <%.20s>, not the <map> of a Tiled level", root.Name.Local)
		}
		values := map[string]string{}
		for _, attribute := range root.Attr {
			values[attribute.Name.Local] = attribute.Value
		}
		return CheckStatedSize(values["width"], values["height"], values["infinite"])
	})
	if err != nil {
		return nil, err
	}
	return newLevel(h, &d, folder)
}

// CheckStatedSize refuses a level by what it says before its layers. What it has not said is empty.
func CheckStatedSize(width, height, infinite string) error {
	if isInfinite, _ := strconv.ParseBool(infinite); isInfinite {
		return nil
	}
	columns, _ := strconv.Atoi(width)
	rows, _ := strconv.Atoi(height)
	return pathfind.CheckSize(max(1, columns), max(1, rows))
}

// ReadJSON reads a TMJ file. Its tile sets are looked for from folder.
func ReadJSON(h host.Host, data []byte, folder string) (*Level, error) {
	var d document
	if err := json.Unmarshal(data, &d); err != nil {
		return nil, fmt.Errorf("not a level as Tiled 1.2 and later save it: %w", err)
	}
	return newLevel(h, &d, folder)
}

func newLevel(h host.Host, d *document, folder string) (*Level, error) {
	if d.Orientation != "" && d.Orientation != "orthogonal" {
		return nil, fmt.Errorf("the map is %.20s, and only orthogonal maps are supported", d.Orientation)
	}
	l := &Level{host: h, bounds: extent{Width: d.Width, Height: d.Height}.rectangle(), kinds: map[uint32]kind{}, templates: map[string]object{}}
	l.cell = pixels{max(1, d.TileWidth), max(1, d.TileHeight)}
	for _, set := range d.TileSets {
		if err := l.takeTileSet(set, folder); err != nil {
			return nil, err
		}
	}
	if err := l.takeLayers(d, d.Layers, &levelLayer{}, folder); err != nil {
		return nil, err
	}
	if err := l.checkLayerSizes(); err != nil {
		return nil, err
	}
	if d.Infinite {
		if err := l.fitToTiles(); err != nil {
			return nil, err
		}
	}
	return l, pathfind.CheckSize(l.bounds.Dx(), l.bounds.Dy())
}

func (l *Level) takeLayers(d *document, layers []layer, group *levelLayer, folder string) (err error) {
	for i := 0; i < len(layers) && err == nil; i++ {
		each := &layers[i]
		taken := levelLayer{names: append(slices.Clone(group.names), each.Name), offset: group.offset.plus(pixels{each.OffsetX, each.OffsetY})}
		switch each.XMLName.Local + each.Type {
		case "layer", "tilelayer":
			taken.hasTiles, taken.blocks = true, each.blocks(d)
			l.layers = append(l.layers, taken)
		case "group":
			err = l.takeLayers(d, each.Layers, &taken, folder)
		case "objectgroup":
			taken.figures = make([]figure, len(each.Objects))
			for j := 0; j < len(each.Objects) && err == nil; j++ {
				taken.figures[j], err = l.figureOf(&each.Objects[j], folder)
			}
			l.layers = append(l.layers, taken)
		}
	}
	return err
}

// checkLayerSizes goes by what the layers say, before any is inflated.
func (l *Level) checkLayerSizes() error {
	tiles := 0
	for _, layer := range l.layers {
		for _, b := range layer.blocks {
			if err := pathfind.CheckSize(b.area.Dx(), b.area.Dy()); err != nil {
				return fmt.Errorf("layer %q: %w", layer.name(), err)
			}
			tiles += b.area.Dx() * b.area.Dy()
			if 4*tiles > safefile.MaxBytes {
				return fmt.Errorf("its layers together are %w", safefile.ErrTooLarge)
			}
		}
	}
	return nil
}

// fitToTiles gives an infinite map the size that it says if all is inside that, and else the rectangle around its tiles.
func (l *Level) fitToTiles() error {
	var used image.Rectangle
	include := func(at image.Point, _ uint32) {
		used = used.Union(image.Rectangle{Min: at, Max: at.Add(image.Pt(1, 1))})
	}
	for i := range l.layers {
		if err := l.layers[i].each(include); err != nil {
			return err
		}
	}
	if used.In(l.bounds) {
		return nil
	}
	starts, goals := l.covererFor(Walls{}).ends()
	for _, at := range slices.Concat(starts, goals) {
		include(at, 0)
	}
	l.bounds = used
	if used.Min != (image.Point{}) {
		l.notes = append(l.notes, fmt.Sprintf("the map is infinite: its top left cell is its tile %d,%d", used.Min.X, used.Min.Y))
	}
	return nil
}

func (l *levelLayer) each(take func(at image.Point, gid uint32)) error {
	for i := range l.blocks {
		if err := l.blocks[i].each(take); err != nil {
			return fmt.Errorf("layer %q: %w", l.name(), err)
		}
	}
	return nil
}

// Layers returns the names of the layers that could be walls, from the bottom up, each once.
func (l *Level) Layers() []string { return l.namesOf((*levelLayer).takesRoom) }

func (l *Level) namesOf(test func(*levelLayer) bool) (names []string) {
	seen := map[string]bool{}
	for i := range l.layers {
		if layer := &l.layers[i]; !seen[layer.name()] && test(layer) {
			names, seen[layer.name()] = append(names, layer.name()), true
		}
	}
	return names
}

// TopTiles returns, row by row, the global id of the uppermost tile, or 0 where there is none.
func (l *Level) TopTiles() (gids []uint32, err error) {
	gids = make([]uint32, l.bounds.Dx()*l.bounds.Dy())
	c := l.covererFor(Walls{})
	for i := 0; i < len(l.layers) && err == nil; i++ {
		err = c.cover(&l.layers[i], func(r run) {
			for j := r.first; j < r.end && r.gid != 0; j++ {
				gids[j] = r.gid
			}
		})
	}
	return gids, err
}

// isAmong reports whether the layer, or a group that it is in, has one of the names.
func (l *levelLayer) isAmong(names []string) bool {
	return slices.ContainsFunc(l.names, func(name string) bool { return levelfile.IsOneOf(name, names...) })
}
