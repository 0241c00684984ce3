// Package link writes and reads the links that open a scene or a lesson. All is in the part after #, which a browser sends to no server.
package link

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/world/words"
)

// Link is what a link holds: a scene, a lesson or neither.
type Link struct {
	Scene []byte // the JSON of a scene file
	Step  int
	Line  int // of the step, from 1; or 0 if a step is a whole expansion
	Board int // that is selected, from 1; or 0 for the first

	Lesson string // the name of a built-in one
	Page   int    // from 1, or 0 for the first

	Embed bool // only the board and the transport are shown
}

// The limits. Chromium takes no address of over 2 MiB, and mail may break a line of over 998 characters, or refuse a link of over about 2,000.
const (
	MaxLength     = 2_000_000
	MaxSceneBytes = 64 << 20
	mailLength    = 2000
)

// A scene is its version, a dot, its data, and an ending. That shows a cut, and keeps a - or _ from the end, where mail would take it for punctuation.
const (
	version  = 1
	ending   = ".end"
	sceneKey = "scene"
)

var (
	errTooLong  = errors.New("is past the limit of 2,000,000 characters for a link")
	errInflates = errors.New("inflates past the limit of 64 MiB for the scene of a link")
)

// ErrTooLarge is the error of a scene that no link can hold.
var ErrTooLarge = errors.New("the scene is past the limits of a link, which are 64 MiB, and 2,000,000 characters once compressed: send its file instead")

// On returns the link on a site, whose address is one from Site.
func (l Link) On(site string) (string, error) {
	if len(l.Scene) > MaxSceneBytes {
		return "", ErrTooLarge
	}
	text := site + "#" + l.Fragment()
	if len(text) > MaxLength {
		return "", ErrTooLarge
	}
	return text, nil
}

// Fragment is the part after #. The scene comes last, so that no cut goes unnoticed.
func (l Link) Fragment() string {
	var parts []string
	if l.Embed {
		parts = append(parts, "embed")
	}
	if l.Lesson != "" {
		parts = append(parts, "lesson="+url.QueryEscape(l.Lesson))
	}
	for _, n := range l.numbers() {
		if *n.value > 0 {
			parts = append(parts, fmt.Sprint(n.key, "=", *n.value))
		}
	}
	if l.Scene != nil {
		parts = append(parts, fmt.Sprint(sceneKey, "=", version, ".", deflated(l.Scene), ending))
	}
	return strings.Join(parts, "&")
}

type number struct {
	key   string
	value *int
}

func (l *Link) numbers() []number {
	return []number{{"page", &l.Page}, {"step", &l.Step}, {"line", &l.Line}, {"board", &l.Board}}
}

func deflated(data []byte) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = host.Yielding(w).Write(data) // a buffer takes all
	_ = w.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

// inflated checks all of the data before it keeps any.
func inflated(text string) ([]byte, error) {
	inflate := func(into io.Writer) (int64, error) {
		r, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
		if err != nil {
			return 0, err
		}
		return io.Copy(into, &safefile.Limited{Reader: r, Left: MaxSceneBytes, Err: errInflates})
	}
	size, err := inflate(io.Discard)
	if errors.Is(err, errInflates) {
		return nil, err
	}
	data := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if err == nil {
		_, err = inflate(data)
	}
	if err != nil {
		return nil, errors.New("is damaged: some of its characters are missing or changed, so ask for it again")
	}
	return data.Bytes(), nil
}

// Warning is empty unless a link may be too long for mail.
func Warning(link string) string {
	return words.If(len(link) > mailLength, "the link has "+words.Thousands(len(link))+" characters, and mail or chat may cut one of over 2,000: the scene's file is safer")
}

// Site checks the address of a site as a person types it, and returns it whole, without any part after #.
func Site(typed string) (string, error) {
	address, _, _ := strings.Cut(strings.TrimSpace(typed), "#")
	if !strings.Contains(address, "://") {
		isLocal := strings.HasPrefix(address, "localhost") || strings.HasPrefix(address, "127.")
		address = cmp.Or(words.If(isLocal, "http://"), "https://") + address
	}
	site, err := url.Parse(address)
	if err != nil || site.Scheme != "http" && site.Scheme != "https" || site.Hostname() == "" || strings.ContainsAny(site.Host+site.RawQuery, " \"'<>") {
		return "", fmt.Errorf("%.60q is not the address of a site: give one such as https://example.org/astarlab/", typed)
	}
	site.Path = cmp.Or(site.Path, "/")
	return site.String(), nil
}
