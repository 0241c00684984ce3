package scene

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"testing"

	"astarlab/pathfind"
)

func keysOf(t *testing.T, s Scene) (keys map[string]json.RawMessage) {
	t.Helper()
	data, _ := json.Marshal(s.Settings())
	if err := json.Unmarshal(data, &keys); err != nil {
		t.Fatal(err)
	}
	return keys
}

func TestEachControlChangesItsOwnKeyAndThatComesBack(t *testing.T) {
	plain := MustParse("S.G")
	plain.OtherGoals = []pathfind.Point{{X: 1}}
	before, all := keysOf(t, plain), plain.Describe()
	if fields := reflect.TypeFor[Settings]().NumField(); len(all) != fields || len(before) != fields {
		t.Fatalf("of %d settings, %d are described and %d saved", fields, len(all), len(before))
	}
	for _, setting := range slices.DeleteFunc(all, func(s Setting) bool { return s.Group == FlagOnly }) {
		text := map[Control]string{Checkbox: setting.Other, Number: "2", Slider: "2", Field: setting.Placeholder}[setting.Control]
		if setting.Control == Menu {
			text = setting.Choices[len(setting.Choices)-1].Value
		}
		changed, err := plain.With(setting.Flag, text)
		back, _ := changed.Settings().Apply(plain)
		after := keysOf(t, back)
		maps.DeleteFunc(after, func(key string, value json.RawMessage) bool { return string(value) == string(before[key]) })
		if err != nil || len(after) != 1 || after[setting.Flag] == nil {
			t.Errorf("--%s %s changes %s: %v", setting.Flag, text, after, err)
		}
	}
}
