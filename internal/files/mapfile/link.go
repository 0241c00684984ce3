package mapfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"astarlab/internal/files/link"
	"astarlab/internal/host"
	"astarlab/internal/world/scene"
)

// LinkName is what a message calls a link.
const LinkName = "the link"

// ErrLinkHasNoScene is the error for a link to a lesson, or to an empty board. The file has its Link.
var ErrLinkHasNoScene = errors.New(LinkName + " holds no scene: open it in the window")

// LinkTo returns a link with a scene in it.
func LinkTo(s scene.Scene, l link.Link) (link.Link, error) {
	data, err := EncodeScene(s, nil)
	l.Scene = data
	if compact := new(bytes.Buffer); len(data) < 1<<20 && json.Compact(compact, data) == nil { // a large one gains nothing
		l.Scene = compact.Bytes()
	}
	return l, err
}

// ReadLink takes only a scene from a link, and so nothing that names a file.
func ReadLink(r io.Reader) (File, error) {
	l, err := link.Read(r)
	if err != nil {
		return File{Format: LinkFormat}, fmt.Errorf("%s %w", LinkName, err)
	}
	if l.Scene == nil {
		return File{Format: LinkFormat, Link: &l}, ErrLinkHasNoScene
	}
	file, err := readJSON(&host.Memory{}, bytes.NewReader(l.Scene), ".", Hints{})
	if err == nil && file.Format != SceneFormat {
		err = errors.New("is of another format")
	}
	if err != nil {
		return File{Format: LinkFormat}, fmt.Errorf("the scene in %s: %s", LinkName, err.Error()) // no hint can settle it
	}
	l.Scene = nil
	return File{Scene: file.Scene, Format: LinkFormat, Link: &l}, nil
}
