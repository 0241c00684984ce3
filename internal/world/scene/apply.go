package scene

import (
	"fmt"
	"slices"

	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// Apply returns the scene with each setting that is set. From and To are x,y.
func (t Settings) Apply(s Scene) (Scene, error) {
	for _, setting := range describe(&t, &s) {
		setting.apply()
	}
	switch {
	case s.First != 0 && s.First != 1:
		return s, &pathfind.OptionError{Option: "first", Reason: fmt.Sprintf("rows and columns count from 0 or from 1, not from %d", s.First)}
	case t.From != nil && !s.Grid.Contains(s.Start):
		return s, s.offMap("from", s.Start)
	case t.To != nil && !s.Grid.Contains(s.Goal):
		return s, s.offMap("to", s.Goal)
	}
	return s, nil
}

// ApplyTyped is Apply for flags, whose From and To are in the person's own convention.
// They change every board of a comparison, and Algo leaves only one.
func (t Settings) ApplyTyped(s Scene) (Scene, error) {
	take(&s.Coords, t.Coords)
	take(&s.First, t.First)
	for _, pair := range []**Pair{&t.From, &t.To} {
		if *pair != nil {
			*pair = new(Pair(s.CellWritten(pathfind.Point(**pair))))
		}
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

func (s Scene) offMap(setting string, cell pathfind.Point) error {
	first := pathfind.Point{X: s.First, Y: s.First}
	last := s.ordered(pathfind.Point{X: s.First + s.Grid.Width() - 1, Y: s.First + s.Grid.Height() - 1})
	return &pathfind.OptionError{Option: setting, Reason: fmt.Sprintf("%s is off the map, which runs from %v to %v", s.Name(cell), first, last)}
}

// Settings returns every setting of the scene, so that applying them to its grid gives it back.
func (s Scene) Settings() Settings { return s.SettingsOfVersion(NewestVersion) }

// SettingsOfVersion leaves out the keys that a version of the saved scene does not have.
func (s Scene) SettingsOfVersion(version int) Settings {
	var t Settings
	for _, setting := range describe(&t, &s) {
		if setting.Since <= version {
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
	if s.Coords == XYUp {
		version = 2
	}
	for _, options := range s.Boards() {
		for _, setting := range s.WithBoards(options).Describe() {
			if setting.Text != setting.Default {
				version = max(version, setting.Since)
			}
		}
	}
	return version
}

// Describe returns each setting, with its value in the scene.
func (s Scene) Describe() []Setting { return describe(&Settings{}, &s) }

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
