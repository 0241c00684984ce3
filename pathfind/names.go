package pathfind

import (
	"fmt"
	"strings"
)

// isNamed reports whether value is one of its type's constants. names is keyed by them.
func isNamed[T ~uint8](value T, names []string) bool {
	return int(value) < len(names) && names[value] != ""
}

func nameOf[T ~uint8](value T, names []string) string {
	if isNamed(value, names) {
		return names[value]
	}
	return fmt.Sprintf("unknown(%d)", uint8(value))
}

func parseName[T ~uint8](value *T, text []byte, names []string) error {
	for i, name := range names {
		if strings.EqualFold(name, strings.TrimSpace(string(text))) {
			*value = T(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
}
