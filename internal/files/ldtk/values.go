package ldtk

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/files/levelfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/files/textgrid"
)

// Value is one that the cells of an IntGrid layer can have. The number 0 is of no layer: it is a cell that is empty in all.
type Value struct {
	Layer   string
	Number  int
	Name    string // may be empty
	Meaning textgrid.Meaning
	Count   int // of its layer's cells, or for 0 of the map's
}

// Key is a mark for this value and no other.
func (v Value) Key() string { return v.within(strconv.Itoa(v.Number)) }

func (v Value) within(mark string) string {
	if v.Number == 0 {
		return mark
	}
	return v.Layer + "/" + mark
}

// marks are all that --marks can call it.
func (v Value) marks() []string {
	marks := []string{strconv.Itoa(v.Number), v.Key()}
	if v.Name != "" {
		marks = append(marks, v.Name, v.within(v.Name))
	}
	return marks
}

// Label gives a value's number and its name, and its layer if there are several.
func (r *Reading) Label(v Value) string {
	label := strconv.Itoa(v.Number)
	if len(r.WallLayers) > 1 {
		label = v.Key()
	}
	if v.Name != "" {
		label += " (" + v.Name + ")"
	}
	if quoted := strconv.Quote(label); quoted[1:len(quoted)-1] != label {
		return quoted
	}
	return label
}

// valuesOf returns those that the project defines for a layer.
func (d *definitions) valuesOf(layer string) (values []Value) {
	for _, def := range d.Layers {
		for i := 0; i < len(def.IntGridValues) && def.Identifier == layer; i++ {
			values = append(values, Value{Layer: layer, Number: cmp.Or(def.IntGridValues[i].Value, i+1), Name: def.IntGridValues[i].Identifier})
		}
	}
	return values
}

const mostValues = 2000

// takeValues lists the values, and returns the cells of each layer as indexes of that list.
func (r *Reading) takeValues(walls []*layer, defs *definitions) (indexes [][]uint16, err error) {
	r.Values = []Value{{}}
	for _, l := range walls {
		numbers, err := l.numbers()
		if err != nil {
			return nil, fmt.Errorf("layer %q: %w", l.Name, err)
		}
		if 4*len(numbers) > safefile.MaxBytes/len(walls) {
			return nil, fmt.Errorf("its wall layers together are %w", safefile.ErrTooLarge)
		}
		names := map[int]string{}
		for _, v := range defs.valuesOf(l.Name) {
			names[v.Number] = v.Name
		}
		for i := 0; i < len(numbers) && len(names) <= mostValues; i++ {
			if n := int(numbers[i]); (i == 0 || numbers[i] != numbers[i-1]) && names[n] == "" {
				names[n] = ""
			}
		}
		delete(names, 0)
		if len(r.Values)+len(names) > mostValues {
			return nil, fmt.Errorf("layer %q: it is past the limit of 2,000 different values", l.Name)
		}
		indexOf := map[int]uint16{}
		for _, n := range slices.Sorted(maps.Keys(names)) {
			indexOf[n], r.Values = uint16(len(r.Values)), append(r.Values, Value{Layer: l.Name, Number: n, Name: names[n]})
		}
		cells := make([]uint16, len(numbers))
		for i, n := range numbers {
			if n != 0 {
				cells[i] = indexOf[int(n)]
				r.Values[cells[i]].Count++
			}
		}
		indexes = append(indexes, cells)
	}
	return indexes, nil
}

// giveMeanings makes a wall of each value but 0 that the marks leave out.
func (r *Reading) giveMeanings(marks textgrid.Marks, defs *definitions) error {
	values := make([]*Value, len(r.Values))
	for i := range r.Values {
		values[i] = &r.Values[i]
	}
	for _, mark := range slices.Sorted(maps.Keys(marks)) {
		name := mark
		if mark == " " { // as textgrid reads the word
			name = "space"
		}
		found := called(values, name, (*Value).marks)
		if len(found) == 0 && !r.mayBeUnused(name, defs) {
			return r.noSuchValue(name, defs)
		}
		for _, v := range found {
			if v.Meaning != textgrid.Unknown && v.Meaning != marks[mark] {
				return fmt.Errorf("--marks: %s cannot be both %v and %v", r.Label(*v), v.Meaning, marks[mark])
			}
			v.Meaning = marks[mark]
		}
	}
	r.Values[0].Meaning = cmp.Or(r.Values[0].Meaning, textgrid.Floor)
	for _, v := range values {
		v.Meaning = cmp.Or(v.Meaning, textgrid.Wall)
	}
	return nil
}

// hasDefinitions is false for a level without its project.
func (r *Reading) hasDefinitions(defs *definitions) bool {
	return slices.ContainsFunc(r.WallLayers, func(layer string) bool { return len(defs.valuesOf(layer)) > 0 })
}

// mayBeUnused holds for a number that other levels may use, where nothing lists the values.
func (r *Reading) mayBeUnused(mark string, defs *definitions) bool {
	if layer, number, hasLayer := strings.Cut(mark, "/"); hasLayer && levelfile.IsOneOf(layer, r.WallLayers...) {
		mark = number
	}
	n, err := strconv.Atoi(mark)
	return err == nil && n > 0 && !r.hasDefinitions(defs)
}

func (r *Reading) noSuchValue(mark string, defs *definitions) error {
	var labels []string
	for _, v := range r.Values {
		labels = append(labels, r.Label(v))
	}
	advice := ""
	if !r.hasDefinitions(defs) {
		advice = "; " + withoutNames
	}
	for _, layer := range r.Layers {
		if len(called(defs.valuesOf(layer), mark, Value.marks)) > 0 {
			advice = fmt.Sprintf("; the layer %q has it, so give --wall-layer for that too", layer)
		}
	}
	return fmt.Errorf("--marks: there is no value %q on %s; there are %s%s", mark, levelfile.AllOf(r.WallLayers), strings.Join(labels, ", "), advice)
}

// MarksOf returns marks that give these values their meanings.
func MarksOf(values []Value) textgrid.Marks {
	marks := textgrid.Marks{}
	for _, v := range values {
		marks[v.Key()] = v.Meaning
	}
	return marks
}
