package lesson

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"astarlab/internal/world/graph"
)

var (
	// withoutColon is a word, and then what no sentence has there.
	withoutColon = regexp.MustCompile(`^([A-Za-z]+)(?:\s*[;=].*|\s+(?:--.*|\S*[^\s.?!:,]|\S+ [<=>]+ \S*[^\s.?!:,]))?$`)
	nearHeading  = regexp.MustCompile(`^(#+\s*\pL{3}|#+\s+\pL|##\s+\d)`)
	rowOfMap     = regexp.MustCompile(`^[.#SG1-9]*[.#][.#SG1-9]{2,}$|^\S+ (->|--) \S+( [\d.]+)?$`)
)

// doubtOf says what else a line may be meant as, which is read as text or as a row of a map. Mostly it is empty.
func doubtOf(line string, version int, inMap bool) string {
	taken := "this is taken for text"
	if inMap {
		taken = "this is taken for a part of the map"
	}
	line = plainSpaces(line)
	if parts := labelled.FindStringSubmatch(line); parts != nil {
		typed := strings.ToLower(parts[1])
		meant := likeliest(typed, slices.Sorted(maps.Keys(directives)))
		switch {
		case meant == typed && directives[meant] > version && len(strings.Fields(parts[2])) == 1:
			return fmt.Sprintf(`%s: "%s:" needs "astarlab lesson %d" as the first line`, taken, meant, directives[meant])
		case meant != "" && directives[meant] <= version:
			return fmt.Sprintf(`%s: is "%s:" meant as "%s:"?`, taken, parts[1], meant)
		}
	}
	if _, _, isDirective := directiveIn(strings.TrimLeft(line, "-*•> "), version); isDirective && !inMap {
		return fmt.Sprintf("%s: is the %q before it meant?", taken, line[:len(line)-len(strings.TrimLeft(line, "-*•> "))])
	}
	if parts := withoutColon.FindStringSubmatch(line); parts != nil {
		if _, _, isDirective := directiveIn(parts[1]+":", version); isDirective {
			return fmt.Sprintf("%s: is a colon missing after %q?", taken, parts[1])
		}
	}
	switch {
	case inMap:
	case rowOfMap.MatchString(line):
		return taken + `: a map stands under "map:", and a blank line ends it`
	case nearHeading.MatchString(line):
		return taken + ": a page begins with ##, a plain space and a title in words"
	}
	return ""
}

// likeliest returns the name that a word is, or is a slip of the fingers away from. If there is none, it is empty.
func likeliest(typed string, names []string) (meant string) {
	const shortest, long = 3, 6 // a long name is known after two slips
	if len(typed) < shortest || len(typed) > 20 {
		return ""
	}
	fewest := 3
	for _, name := range names {
		slips := graph.EditDistance([]rune(typed), []rune(name))
		isSwap := slips == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(typed))), slices.Sorted(slices.Values([]byte(name))))
		if slips < fewest && (slips < 2 || isSwap || len(name) >= long) {
			meant, fewest = name, slips
		}
	}
	return meant
}
