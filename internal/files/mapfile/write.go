package mapfile

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"

	"astarlab/internal/files/safefile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/host"
	"astarlab/internal/world/scene"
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
	}[strings.ToLower(filepath.Ext(path))]
	if !known {
		return target, safefile.Named(path, errors.New("the ending names the format, and is one of .txt, .csv, .json, .map and .png"))
	}
	return target, nil
}

// Target returns the format in which a file can be written back, if that would keep all that it holds beside the map.
func (f File) Target() (target Target, isWhole bool) {
	if f.Format == TextFormat && f.Text != nil && f.Text.Layout != nil {
		return Target{TextFormat, *f.Text.Layout}, true
	}
	return Target{Format: SceneFormat}, f.Format == SceneFormat
}

// Save writes a scene whole or not at all.
func (t Target) Save(h host.Host, path string, s scene.Scene) error {
	data, err := t.Encode(s)
	if err != nil {
		return err
	}
	return safefile.Write(h, path, data)
}

// Encode returns the contents of the file.
func (t Target) Encode(s scene.Scene) ([]byte, error) {
	switch t.Format {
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
	file, err := Read(strings.NewReader(t.Layout.Write(s)), Hints{})
	return err == nil && file.Scene.Grid.String() == s.Grid.String()
}

// LostOfMap lists what the format cannot hold of the map, its start and its goal.
func (t Target) LostOfMap(s scene.Scene) (lost []string) {
	if t.Format == SceneFormat {
		return nil
	}
	isText := t.Format == TextFormat
	if _, highest := s.Grid.CostRange(); highest > pathfind.Floor && !isText {
		lost = append(lost, "the terrain costs")
	}
	if s.Start != scene.Nowhere && (!isText || s.Grid.At(s.Start) != pathfind.Floor) {
		lost = append(lost, "the start at "+s.Name(s.Start))
	}
	if s.Goal != scene.Nowhere && (!isText || s.Grid.At(s.Goal) != pathfind.Floor || s.Goal == s.Start) {
		lost = append(lost, "the goal at "+s.Name(s.Goal))
	}
	return lost
}

// Lost says what the format cannot hold of a scene. It is empty if it holds all.
func (t Target) Lost(s scene.Scene) string {
	lost, readBack := t.LostOfMap(s), scene.Of(s.Grid)
	if t.Format == MovingAIFormat {
		readBack.Options.Moves = pathfind.EightWay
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
