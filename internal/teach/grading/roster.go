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

// roster finds students by each spelling of their names: as it is but for its case, by its letters alone, and with another part first.
type roster struct{ byName, byLetters, byTurned map[string][]int }

var (
	umlauts = strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "å", "aa", "ø", "oe")
	strokes = strings.NewReplacer("ł", "l", "ø", "o", "đ", "d", "ß", "ss", "æ", "ae") // letters that are no accent on another
)

func newRoster(names []string) roster {
	r := roster{map[string][]int{}, map[string][]int{}, map[string][]int{}}
	for i, name := range names {
		add := func(to map[string][]int, key string) {
			if !slices.Contains(to[key], i) {
				to[key] = append(to[key], i)
			}
		}
		add(r.byName, homework.Folded(name))
		for _, parts := range [][]string{wordsOf(name), wordsOf(umlauts.Replace(homework.Folded(name)))} {
			add(r.byLetters, joined(parts))
			for first := 1; first < len(parts) && !digits.MatchString(name); first++ { // numbers keep their places
				add(r.byTurned, joined(slices.Concat(parts[first:], parts[:first])))
			}
		}
	}
	delete(r.byLetters, "")
	return r
}

func (r roster) spelt(key string) []int {
	if found := r.byLetters[key]; found != nil {
		return found
	}
	return r.byTurned[key]
}

var (
	word   = regexp.MustCompile(`[\pL\pM]+|\pN+`)
	digits = regexp.MustCompile(`\pN+`)
	// smallNumber is likelier that of the homework than of a student.
	smallNumber = regexp.MustCompile(`^\d\d?$`)
	// filler is what people and their courses' sites put beside a name.
	filler = regexp.MustCompile(`^(\pN+|hw|homework|assignment|assignsubmission|submission|answers?|solutions?|exercise|quiz|attempt|late|final|copy|of|worksheet|file|order|path|astar|txt|dat|q|v)$`)
)

// wordsOf drops the case, and the accents of Latin letters.
func wordsOf(name string) []string {
	isAccent := func(c rune) bool { return c >= 0x300 && c <= 0x36f }
	return word.FindAllString(string(slices.DeleteFunc([]rune(norm.NFD.String(strokes.Replace(homework.Folded(name)))), isAccent)), -1)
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
func (r roster) find(name string) []int {
	if found := r.byName[homework.Folded(name)]; found != nil {
		return found
	}
	words := wordsOf(strings.ReplaceAll(name, " - ", " file ")) // such a dash parts a title from a name
	isApart := func(i int) bool { return i < 0 || i == len(words) || filler.MatchString(words[i]) }
	for length := len(words); length > 0; length-- {
		var found []int
		for from := 0; from+length <= len(words); from++ {
			if key := joined(words[from : from+length]); isApart(from-1) && isApart(from+length) && (length == len(words) || !smallNumber.MatchString(key)) {
				found = append(found, r.spelt(key)...)
			}
		}
		if found != nil {
			return slices.Compact(slices.Sorted(slices.Values(found)))
		}
	}
	return nil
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
