package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"astarlab/internal/files/graphfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/host"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Target is a format to write.
type Target struct {
	Format Format
	Layout textgrid.Layout
}

// TargetOf returns the format that a path's ending names.
func TargetOf(path string) (Target, error) {
	target, known := map[string]Target{
		".json": {Format: SceneFormat}, ".txt": {Format: TextFormat}, ".csv": {TextFormat, textgrid.Layout{Separator: ","}},
		".map": {Format: MovingAIFormat}, ".png": {Format: PNGFormat},
		".graph": {Format: GraphFormat}, ".dot": {Format: DOTFormat}, ".gv": {Format: DOTFormat},
	}[strings.ToLower(filepath.Ext(path))]
	if !known {
		return target, safefile.Named(path, errors.New("the ending names the format, and is one of .txt, .csv, .json, .map and .png, or for a graph .graph, .dot and .json"))
	}
	return target, nil
}

// PlainText returns the product's own text form for a scene's map.
func PlainText(s scene.Scene) Target {
	if s.Graph != nil {
		return Target{Format: GraphFormat}
	}
	return Target{Format: TextFormat}
}

// Check refuses a graph in the format of a grid, and the reverse.
func (t Target) Check(s scene.Scene) error {
	switch isForGraph := t.Format == GraphFormat || t.Format == DOTFormat; {
	case t.Format == SceneFormat || isForGraph == (s.Graph != nil):
		return nil
	case isForGraph:
		return errors.New("this format is for a graph, and the map is a grid: write .txt, .csv, .json, .map or .png")
	}
	return errors.New("this format is for a grid, and the map is a graph: write .graph, .dot or .json")
}

// Target returns the format in which a file can be written back, if that would keep all that it holds beside the map.
func (f File) Target() (target Target, isWhole bool) {
	if f.Format == TextFormat && f.Text != nil && f.Text.Layout != nil {
		return Target{TextFormat, *f.Text.Layout}, true
	}
	if f.Graph != nil && f.Graph.IsWhole {
		return Target{f.Format, textgrid.Layout{Title: f.Graph.Title}}, true
	}
	return Target{Format: SceneFormat}, f.Format == SceneFormat && f.hFile == ""
}

// Save writes a scene whole or not at all.
func (t Target) Save(h host.Host, path string, s scene.Scene) error {
	data, err := t.Encode(s)
	if err != nil {
		return safefile.Named(path, err)
	}
	return safefile.Write(h, path, data)
}

// Encode returns the contents of the file.
func (t Target) Encode(s scene.Scene) ([]byte, error) {
	err := t.Check(s)
	if err != nil {
		return nil, err
	}
	switch t.Format {
	case GraphFormat:
		return append([]byte(t.Layout.Title), graphfile.Text(s.Graph)...), nil
	case DOTFormat:
		return graphfile.DOT(s.Graph), nil
	case TextFormat:
		return []byte(t.Layout.Write(s)), nil
	case MovingAIFormat:
		rows := strings.Map(func(c rune) rune {
			if c >= '2' && c <= '9' {
				return '.'
			}
			return c
		}, strings.ReplaceAll(s.Grid.String(), "#", "@"))
		return fmt.Appendf(nil, "type octile\nheight %d\nwidth %d\nmap\n%s", s.Grid.Height(), s.Grid.Width(), rows), nil
	case PNGFormat:
		return encodePNG(s.Grid)
	}
	return EncodeScene(s, nil)
}

// ReadsBack reports whether the map would be read as it is: under a title, some rows can pass for more of it.
func (t Target) ReadsBack(s scene.Scene) bool {
	if t.Layout.Title+t.Layout.Footer == "" {
		return true
	}
	data, _ := t.Encode(s) // with no data there is no map
	file, err := Read(bytes.NewReader(data), Hints{})
	return err == nil && file.Format == t.Format && (s.Graph != nil || file.Scene.Grid.String() == s.Grid.String())
}

// LostOfMap lists what the format cannot hold of the map, its start and its goal.
func (t Target) LostOfMap(s scene.Scene) (lost []string) {
	switch {
	case t.Check(s) != nil:
		return []string{"the map"}
	case t.Format == SceneFormat || s.Graph != nil:
		return nil
	}
	isText := t.Format == TextFormat
	if _, highest := s.Grid.CostRange(); highest > pathfind.Floor && !isText {
		lost = append(lost, "the terrain costs")
	} else if costs := ownCosts(s); costs != (scene.Costs{}) {
		lost = append(lost, "the terrain costs "+costs.String())
	}
	if s.Start != scene.Nowhere && (!isText || s.Grid.At(s.Start) != pathfind.Floor) {
		lost = append(lost, "the start at "+s.Name(s.Start))
	}
	goals := slices.DeleteFunc(s.Goals(), func(goal pathfind.Point) bool { return isText && s.Grid.At(goal) == pathfind.Floor && goal != s.Start })
	if len(goals) == 1 {
		lost = append(lost, "the goal at "+s.Name(goals[0]))
	} else if len(goals) > 1 {
		lost = append(lost, words.Count(len(goals), "goal"))
	}
	return lost
}

// ownCosts are those of the terrains on the map that do not cost their digit.
func ownCosts(s scene.Scene) (costs scene.Costs) {
	for terrain := pathfind.Floor; terrain <= pathfind.MaxTerrain; terrain++ {
		if cost := s.Options.Costs.Of(terrain); cost != float64(terrain) && s.Grid.Count(terrain) > 0 {
			costs[terrain] = cost
		}
	}
	return costs
}

// Lost says what the format cannot hold of a scene. It is empty if it holds all.
func (t Target) Lost(s scene.Scene) string {
	lost, readBack := t.LostOfMap(s), scene.Scene{Grid: s.Grid, Graph: s.Graph}
	if t.Format == MovingAIFormat {
		readBack.Options.Moves = pathfind.EightWay
	}
	if t.Format != SceneFormat && s.Covered.Count() > 0 {
		lost = append(lost, "the terrain under "+words.Count(s.Covered.Count(), "wall"))
	}
	if settings := differingSettings(s, readBack); t.Format != SceneFormat && len(settings) > 0 {
		lost = append(lost, "the settings ("+strings.Join(settings, ", ")+")")
	}
	if len(lost) == 0 {
		return ""
	}
	return "this format cannot hold " + strings.Join(lost, "; ") + ". A .json scene holds all"
}

func differingSettings(a, b scene.Scene) (names []string) {
	values := func(s scene.Scene) reflect.Value {
		s.Start, s.Goal, s.Options.Moves = scene.Nowhere, scene.Nowhere, s.Options.Resolved().Moves
		return reflect.ValueOf(s.Settings())
	}
	others := values(b)
	for field, value := range values(a).Fields() {
		if !reflect.DeepEqual(value.Interface(), others.FieldByIndex(field.Index).Interface()) {
			names = append(names, strings.TrimSuffix(field.Tag.Get("json"), ",omitempty"))
		}
	}
	if len(a.Rivals) != len(b.Rivals) {
		names = append(names, "compare")
	}
	return names
}
