package link

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/files/safefile"
)

const (
	opening = `^[\s<>"'(\[]*` // what mail and chat put before a link
	closing = `"'.,;:!?)]`
	address = `(?:https?|file)://`
)

var (
	withKey  = regexp.MustCompile(`(?i)` + opening + `(?:(?:` + address + `|[\w.:-]+/)\S*?)?(?:#|%23)(?:embed(?:&|%26|\s*$)|(?:scene|lesson|step|line|board)(?:=|%3D))`)
	anyAlone = regexp.MustCompile(`(?i)` + opening + address + `\S*\s*$`)
)

// Is reports whether a text that begins so is a link, or nothing but an address. A map may have another address as its title.
func Is(head string) bool {
	head = head[:min(len(head), 4096)]
	return withKey.MatchString(head) || anyAlone.MatchString(head)
}

// Embeds reports whether the part after # asks for the board alone, whatever else is wrong with it.
func Embeds(fragment string) bool {
	return slices.Contains(strings.Split(strings.ToLower(mailed.Replace(fragment)), "&"), "embed")
}

// mailed undoes what a link meets on its way: broken lines, the marks of a quotation, and the escapes of a page or a redirection.
var mailed = strings.NewReplacer(" ", "", "\t", "", "\r", "", "\n", "", "\u00a0", "", "\u200b", "", ">", "",
	"&amp;", "&", "%23", "#", "%26", "&", "%3D", "=", "%3d", "=")

var errCutShort = errors.New("is cut short: copy all of it, up to " + ending + ", or ask for the scene's file")

// Read reads a link, or its part from # on. Its errors go on from "the link".
func Read(r io.Reader) (l Link, err error) {
	text, err := io.ReadAll(&safefile.Limited{Reader: r, Left: MaxLength + MaxLength/10, Err: errTooLong}) // with room for broken lines
	if err != nil {
		return l, err
	}
	_, fragment, _ := strings.Cut(mailed.Replace(string(text)), "#")
	if fragment = strings.TrimRight(fragment, closing); fragment == "" {
		return l, errors.New("holds nothing after a #, and astarlab fetches nothing: use Copy link, or download the file")
	}
	var unknown string
	for part := range strings.SplitSeq(fragment, "&") {
		isKnown, err := l.take(part)
		if err != nil {
			return Link{}, err
		}
		if !isKnown {
			unknown = part
		}
	}
	switch {
	case l.Scene != nil && l.Lesson != "":
		return Link{}, errors.New("names both a scene and a lesson")
	case l.Scene != nil || l.Lesson != "": // what else it has was added on its way
	case unknown != "" && !strings.HasPrefix(sceneKey, unknown):
		return Link{}, fmt.Errorf("has %.20q where a scene or a lesson should be: it is cut short, or not astarlab's", unknown)
	case !strings.EqualFold(fragment, "embed"):
		return Link{}, errCutShort
	}
	return l, nil
}

// take reads one of the parts between & signs.
func (l *Link) take(part string) (isKnown bool, err error) {
	key, value, hasValue := strings.Cut(part, "=")
	key, numbers := strings.ToLower(key), l.numbers()
	switch i := slices.IndexFunc(numbers, func(n number) bool { return n.key == key }); {
	case key == "embed":
		l.Embed = true
	case !hasValue:
		return false, nil
	case value == "":
		return true, errCutShort
	case key == sceneKey:
		l.Scene, err = sceneOf(value)
	case key == "lesson":
		l.Lesson = value
	case i >= 0:
		n, err := strconv.ParseUint(value, 10, 31)
		if err != nil {
			return true, fmt.Errorf("has %s=%.20s, but that takes a whole number from 0 up", key, value)
		}
		*numbers[i].value = int(n)
	default:
		return false, nil
	}
	return true, err
}

func sceneOf(value string) ([]byte, error) {
	given, rest, _ := strings.Cut(value, ".")
	data, after, isWhole := strings.Cut(rest, ending)
	switch n, _ := strconv.Atoi(given); {
	case n > version:
		return nil, fmt.Errorf("is of version %d, but this astarlab reads only up to version %d: get a newer one", n, version)
	case n < 1:
		return nil, errors.New("is damaged: its scene begins with no version")
	case !isWhole:
		return nil, errCutShort
	case after != "":
		return nil, errors.New("has more text after its end: give the link alone")
	}
	return inflated(data)
}
