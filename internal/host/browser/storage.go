//go:build js

package browser

import (
	"strconv"
	"strings"
	"syscall/js"
	"testing/fstest"
	"time"

	"astarlab/internal/host"
)

// storage keeps text files in localStorage, which alone can be written while a page closes. A file's key is
// keyPrefix and its path. Its value is when it was written, in milliseconds since 1970, a new line, and its text.
type storage struct{ lastWrite int64 }

// keyPrefix sets ours apart from those of other pages of the site.
const keyPrefix = "astarlab"

const (
	errForbidden = host.StorageError("this browser lets the page store nothing")
	errFull      = host.StorageError("the browser's storage is full, and File, Earlier work may make room")
)

// withStorage hands over localStorage, to name which may already throw.
func withStorage(use func(local js.Value)) error {
	var local js.Value
	if Try(func() { local = js.Global().Get("Reflect").Call("get", js.Global(), "localStorage") }) != nil || !local.Truthy() {
		return errForbidden
	}
	switch err := Try(func() { use(local) }); {
	case err == nil:
		return nil
	case err.Error() == "QuotaExceededError":
		return errFull
	}
	return errForbidden
}

// CheckStorage says why nothing can be stored, if that is known before a write.
func CheckStorage() error { return withStorage(func(js.Value) {}) }

// load returns a file, or all in a folder.
func (*storage) load(name string) fstest.MapFS {
	files := fstest.MapFS{}
	_ = withStorage(func(local js.Value) { // forbidden storage is empty
		for i := range local.Length() {
			key := local.Call("key", i).String()
			if key == keyPrefix+name || strings.HasPrefix(key, keyPrefix+name+"/") {
				stamp, text, _ := strings.Cut(local.Call("getItem", key).String(), "\n")
				written, _ := strconv.ParseInt(stamp, 10, 64) // a damaged one is the oldest
				files[strings.TrimPrefix(key, keyPrefix+"/")] = &fstest.MapFile{Data: []byte(text), ModTime: time.UnixMilli(written)}
			}
		}
	})
	return files
}

func (s *storage) write(name string, data []byte) error {
	s.lastWrite = max(s.lastWrite+1, time.Now().UnixMilli())
	return withStorage(func(local js.Value) {
		local.Call("setItem", keyPrefix+name, strconv.FormatInt(s.lastWrite, 10)+"\n"+string(data))
	})
}

func (*storage) remove(name string) error {
	return withStorage(func(local js.Value) { local.Call("removeItem", keyPrefix+name) })
}
