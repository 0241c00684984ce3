package grading

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"astarlab/internal/teach/homework"
)

// fit is how closely the name of a file agrees with a student's. More is closer.
type fit uint8

const (
	amongOthers fit = iota + 1 // beside words that are no name, such as hw1
	sameLetters                // but for accents, signs, and which part comes first
	sameName                   // but for the case of its letters
)

// roster finds students by each spelling of their names.
type roster struct{ byName, byLetters map[string][]int }

func newRoster(names []string) roster {
	r := roster{map[string][]int{}, map[string][]int{}}
	for i, name := range names {
		r.byName[homework.Folded(name)] = append(r.byName[homework.Folded(name)], i)
		parts := wordsOf(name)
		for first := range parts {
			// Numbers keep their places: 1 23 is not 231.
			if key := joined(slices.Concat(parts[first:], parts[:first])); !slices.Contains(r.byLetters[key], i) && (first == 0 || !digits.MatchString(name)) {
				r.byLetters[key] = append(r.byLetters[key], i)
			}
		}
	}
	return r
}

var (
	word   = regexp.MustCompile(`[\pL\pM]+|\pN+`)
	digits = regexp.MustCompile(`\pN+`)
	// smallNumber is likelier that of the homework than of a student.
	smallNumber = regexp.MustCompile(`^\d\d?$`)
	// filler is what people and their courses' sites put beside a name.
	filler = regexp.MustCompile(`^(\pN+|hw|homework|assignment|assignsubmission|submission|answers?|solutions?|exercise|quiz|attempt|late|final|copy|file|order|path|astar|txt|dat|q|v)$`)
)

// wordsOf drops the case, and the accents of Latin letters.
func wordsOf(name string) []string {
	isAccent := func(c rune) bool { return c >= 0x300 && c <= 0x36f }
	return word.FindAllString(string(slices.DeleteFunc([]rune(norm.NFD.String(homework.Folded(name))), isAccent)), -1)
}

// joined keeps two numbers apart.
func joined(words []string) (text string) {
	for i, w := range words {
		if i > 0 && digits.MatchString(w) && digits.MatchString(words[i-1]) {
			text += " "
		}
		text += w
	}
	return text
}

// find returns those whose name a file's is. A name beside another word is not enough: Ann Smith need not be Ann.
func (r roster) find(name string) ([]int, fit) {
	if found := r.byName[homework.Folded(name)]; found != nil {
		return found, sameName
	}
	words := wordsOf(name)
	if found := r.byLetters[joined(words)]; found != nil {
		return found, sameLetters
	}
	isApart := func(i int) bool { return i < 0 || i == len(words) || filler.MatchString(words[i]) }
	for length := len(words) - 1; length > 0; length-- {
		var found []int
		for from := 0; from+length <= len(words); from++ {
			if key := joined(words[from : from+length]); isApart(from-1) && isApart(from+length) && !smallNumber.MatchString(key) {
				found = append(found, r.byLetters[key]...)
			}
		}
		if found != nil {
			return slices.Compact(slices.Sorted(slices.Values(found))), amongOthers
		}
	}
	return nil, 0
}

// compareNames sorts as a register does: whatever the case and the accents, and 2 before 10.
func compareNames(a, b string) int {
	return cmp.Or(slices.CompareFunc(wordsOf(a), wordsOf(b), func(a, b string) int {
		if unicode.IsDigit(rune(a[0])) && unicode.IsDigit(rune(b[0])) && len(a) != len(b) {
			return len(a) - len(b)
		}
		return strings.Compare(a, b)
	}), strings.Compare(a, b))
}
