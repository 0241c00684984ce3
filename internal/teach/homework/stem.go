package homework

import (
	"fmt"
	"hash/crc32"
	"net/url"
	"regexp"
	"strings"
	"unicode/utf8"

	"astarlab/internal/world/words"
)

// reserved are the stems that Windows keeps for devices, and that of the key.
var reserved = regexp.MustCompile(`(?i)^(key$|(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$))`)

// StemOf is a student's name as a file can have it on any system, before its ending. What a file's name cannot hold,
// or what would hide it or make it a flag, is written as in a link: A/B becomes A%2FB.
func StemOf(name string) string {
	const mostBytes = 150
	var stem strings.Builder
	for i, c := range name {
		if stem.Len() >= mostBytes {
			return fmt.Sprintf("%s…%08x", stem.String(), crc32.ChecksumIEEE([]byte(name)))
		}
		isBadFirst := i == 0 && (strings.ContainsRune(".-~", c) || reserved.MatchString(name))
		if !isBadFirst && !strings.ContainsRune(`<>:"/\|?*%`, c) && !words.IsUnseen(c) {
			stem.WriteRune(c)
			continue
		}
		for _, b := range []byte(string(c)) {
			fmt.Fprintf(&stem, "%%%02X", b)
		}
	}
	return stem.String()
}

// NameOf undoes StemOf, but for the end of a very long name. Any other stem is a name as it stands.
func NameOf(stem string) string {
	if name, err := url.PathUnescape(stem); err == nil && utf8.ValidString(name) {
		return name
	}
	return stem
}
