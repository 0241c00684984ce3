package scene

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// Apply returns the scene with each setting that is set. A cell is x,y.
func (t Settings) Apply(s Scene) (Scene, error) {
	take(&s.Coords, t.Coords) // errors name cells in these
	take(&s.First, t.First)
	switch {
	case s.First != 0 && s.First != 1:
		return s, &pathfind.OptionError{Option: "first", Reason: fmt.Sprintf("rows and columns count from 0 or from 1, not from %d", s.First)}
	case t.Formula != nil && *t.Formula != "" && t.Heuristic != nil && *t.Heuristic != pathfind.AutoHeuristic:
		return s, &pathfind.OptionError{Option: FormulaFlag, Reason: "a formula takes the place of --heuristic: give one of the two"}
	case t.GiveUp != nil && *t.GiveUp == 0:
		return s, &pathfind.OptionError{Option: "give-up", Reason: "a search gives up after 1 to 1,000,000,000 expansions, not 0"}
	case t.Unit != nil && *t.Unit == 0:
		return s, &pathfind.OptionError{Option: "unit", Reason: "a unit is 1 to 16 cells square, not 0"}
	}
	for _, setting := range describe(&t, &s) {
		if setting.NeedsGrid && setting.isGiven && s.Graph != nil {
			return s, &pathfind.OptionError{Option: setting.Flag, Reason: "this setting needs a grid, and the map is a graph"}
		}
		err := setting.apply()
		if err != nil {
			return s, err
		}
	}
	return s, nil
}

// IsZero reports whether no setting is set.
func (t Settings) IsZero() bool { return reflect.ValueOf(t).IsZero() }

// ApplyTyped is Apply for flags, whose cells are in the person's own convention.
// They change every board of a comparison, and Algo leaves only one.
func (t Settings) ApplyTyped(s Scene) (Scene, error) {
	take(&s.Coords, t.Coords)
	take(&s.First, t.First)
	for _, place := range []**Place{&t.From, &t.To} {
		if *place != nil {
			*place = new(s.untyped(**place))
		}
	}
	t.Or = slices.Clone(t.Or)
	for i, place := range t.Or {
		t.Or[i] = s.untyped(place)
	}
	s.Rivals = slices.Clone(s.Rivals)
	for i, options := range s.Rivals {
		rival, _ := t.Apply(s.WithBoards(options)) // the first board has the same error
		s.Rivals[i] = rival.Options
	}
	if t.Algo != nil {
		s.Rivals = nil
	}
	return t.Apply(s)
}

func take[T any](into, from *T) {
	if from != nil {
		*into = *from
	}
}

// Settings returns every setting of the scene, so that applying them to its map gives it back.
func (s Scene) Settings() Settings { return s.SettingsOfVersion(NewestVersion) }

// SettingsOfVersion leaves out the keys that a version of the saved scene does not have.
func (s Scene) SettingsOfVersion(version int) Settings {
	var t Settings
	for _, setting := range describe(&t, &s) {
		if setting.Since <= version && !s.lacks(setting) {
			setting.store()
		}
	}
	return t
}

// NewestVersion is that of the saved scene which has every key.
var NewestVersion = slices.MaxFunc(Scene{}.Describe(), func(a, b Setting) int { return a.Since - b.Since }).Since

// OldestVersion is the oldest that holds the scene, so that earlier releases open it if they can.
func (s Scene) OldestVersion() int {
	version := 1
	if s.Graph != nil || len(s.OtherGoals) > 0 || s.Covered.Count() > 0 {
		version = 2
	}
	for _, options := range s.Boards() {
		for _, setting := range s.WithBoards(options).Describe() {
			if setting.Text != setting.Default {
				version = max(version, setting.Since)
			}
			if known, isMenu := choicesOfVersion1[setting.Flag]; isMenu && !slices.Contains(strings.Fields(known), setting.Text) {
				version = max(version, 2)
			}
		}
	}
	return version
}

var choicesOfVersion1 = map[string]string{
	"algo": "astar dijkstra bfs greedy bidirectional jps theta", "heuristic": "auto manhattan euclidean chebyshev octile zero",
	"ties": "low-h fifo lifo reading", "coords": "x-y row-col",
}

// Describe returns each setting that the scene's world has, with its value.
func (s Scene) Describe() []Setting { return slices.DeleteFunc(describe(&Settings{}, &s), s.lacks) }

func (s Scene) lacks(setting Setting) bool { return setting.NeedsGrid && s.Graph != nil }

// With returns the scene with a setting changed to a text from its control.
func (s Scene) With(flag, text string) (Scene, error) {
	all := describe(&Settings{}, &s)
	err := all[slices.IndexFunc(all, func(setting Setting) bool { return setting.Flag == flag })].parse(text)
	return s, err
}

// Ignored returns a line for each setting that is not at its default, and that the search has no use for.
func (s Scene) Ignored() (notes []string) {
	for _, setting := range s.Describe() {
		if why := algorithm.Ignored(s.Options, setting.Flag); why != "" && setting.Text != setting.Default {
			notes = append(notes, "--"+setting.Flag+" is not used: "+why)
		}
	}
	return notes
}
