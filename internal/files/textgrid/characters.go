package textgrid

import (
	"encoding/binary"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// characters yields what a person sees as one character each, less any selector of its style.
func characters(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for len(text) > 0 {
			c, size := utf8.DecodeRuneInString(text)
			character := text[:size]
			if next, _ := utf8.DecodeRuneInString(text[size:]); !standsAlone(c) || !standsAlone(next) {
				character, _, _, _ = uniseg.FirstGraphemeClusterInString(text, -1)
				size, character = len(character), withoutStyle(character)
			}
			text = text[size:]
			if !yield(character) {
				return
			}
		}
	}
}

// standsAlone holds for Latin letters, blocks and squares, two of which never join. That spares the slow way on a large map.
func standsAlone(c rune) bool { return c < 0x300 || c >= 0x2500 && c <= 0x2bff }

func withoutStyle(mark string) string {
	if bare := strings.TrimRight(mark, "\ufe0e\ufe0f"); bare != "" {
		return bare
	}
	return mark
}

func countCharacters(text string) (n int) {
	if isASCII(text) {
		return len(text)
	}
	for _, c := range text {
		n++
		if !standsAlone(c) {
			return countOf(characters(text))
		}
	}
	return n
}

// isASCII looks at eight bytes at a time.
func isASCII(text string) bool {
	for ; len(text) >= 8; text = text[8:] {
		if binary.LittleEndian.Uint64([]byte(text[:8]))&0x8080808080808080 != 0 {
			return false
		}
	}
	return !strings.ContainsFunc(text, func(c rune) bool { return c >= utf8.RuneSelf })
}

func countOf(items iter.Seq[string]) (n int) {
	for range items {
		n++
	}
	return n
}

// charactersOf returns the set of characters in some lines.
func charactersOf(lines []Line) map[string]bool {
	set, hasByte := map[string]bool{}, [256]bool{}
	for _, l := range lines {
		if isASCII(l.Text) {
			for _, c := range []byte(l.Text) {
				hasByte[c] = true
			}
			continue
		}
		for c := range characters(l.Text) {
			if len(c) == 1 {
				hasByte[c[0]] = true
			} else if !set[c] {
				set[c] = true
			}
		}
	}
	for c, has := range hasByte {
		if has {
			set[string([]byte{byte(c)})] = true
		}
	}
	return set
}

// holdsAny is strings.ContainsAny, for a long text and a few characters.
func holdsAny(text, set string) bool {
	return strings.ContainsFunc(set, func(c rune) bool { return strings.ContainsRune(text, c) })
}

func isOneCharacter(text string) bool { return len(text) == 1 || countCharacters(text) == 1 }
