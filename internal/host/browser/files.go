//go:build js

package browser

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"strings"
	"syscall/js"
	"time"

	"astarlab/internal/host"
)

// files are the File objects that the page holds, by name. A page is told of no folders, so a level finds a tile set
// by its name alone, and only among the files that came with it.
type files struct {
	own     map[string]js.Value // opened or downloaded
	beside  map[string]js.Value // that came with the last one opened
	folders folders
	picker  js.Value
	picked  chan string
}

// Receive takes a FileList that was chosen, dropped or pasted, and returns the path of the file to open.
func (h *Host) Receive(list js.Value) string {
	var names []string
	h.files.beside = map[string]js.Value{}
	for i := range list.Length() {
		name := list.Index(i).Get("name").String()
		names, h.files.beside[name] = append(names, name), list.Index(i)
	}
	main := host.MainFile(names)
	if main != "" {
		h.files.keep(main, h.files.beside[main])
	}
	return main
}

func (f *files) keep(name string, file js.Value) {
	if f.own == nil {
		f.own = map[string]js.Value{}
	}
	f.own[name] = file
	delete(f.beside, name)
}

// ChooseFile lets several be chosen, for the sake of tile sets.
func (h *Host) ChooseFile() string { return h.choose(false) }

// ChooseFolder has the browser hand over all that is in one.
func (h *Host) ChooseFolder() string { return h.choose(true) }

func (h *Host) choose(isFolder bool) string {
	f := &h.files
	answer := func(name string) {
		if f.picked != nil {
			f.picked <- name
			f.picked = nil
		}
	}
	if !f.picker.Truthy() {
		f.picker = document.Call("getElementById", "picker")
		On(f.picker, "change", func(js.Value) {
			if list := f.picker.Get("files"); f.picker.Get("webkitdirectory").Truthy() {
				answer(f.folders.takeChosen(list))
			} else {
				answer(h.Receive(list))
			}
		})
		On(f.picker, "cancel", func(js.Value) { answer("") })
	}
	answer("") // an older browser does not tell of a cancelling
	picked := make(chan string, 1)
	f.picked = picked
	f.picker.Set("value", "")
	f.picker.Set("webkitdirectory", isFolder)
	f.picker.Call("click")
	return <-picked
}

var errUnreadable = errors.New("the browser cannot read it: it is a folder, or has changed and must be opened again")

var errNotHanded = &notHanded{}

type notHanded struct{}

func (*notHanded) Error() string {
	return "the page has no such file: open it, together with any that it needs"
}
func (*notHanded) Unwrap() error { return fs.ErrNotExist }

func (f *files) stat(name string) (fs.FileInfo, error) {
	if found, isThere := f.folders.stat(name); isThere {
		return found, nil
	}
	if file, isThere := f.beside[path.Base(strings.ReplaceAll(name, `\`, "/"))]; isThere {
		return info{file}, nil
	}
	if file, isThere := f.own[name]; isThere {
		return info{file}, nil
	}
	return nil, errNotHanded
}

func (f *files) open(name string) (fs.File, error) {
	found, err := f.stat(name)
	if err != nil {
		return nil, err
	}
	file, isFile := found.(info)
	if !isFile {
		return nil, errUnreadable
	}
	buffer, err := await(file.Call("arrayBuffer"))
	if err != nil {
		return nil, errUnreadable
	}
	data := make([]byte, buffer.Get("byteLength").Int())
	js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
	return opened{bytes.NewReader(data), found}, nil
}

func (f *files) list() (entries []fs.DirEntry) {
	for _, file := range f.own {
		entries = append(entries, fs.FileInfoToDirEntry(info{file}))
	}
	return entries
}

// download cannot learn whether the person then keeps the file.
func (f *files) download(name string, data []byte) error {
	return Try(func() {
		array := js.Global().Get("Uint8Array").New(len(data))
		js.CopyBytesToJS(array, data)
		file := js.Global().Get("File").New([]any{array}, name, map[string]any{"type": "application/octet-stream"})
		urls, anchor := js.Global().Get("URL"), document.Call("createElement", "a")
		address := urls.Call("createObjectURL", file)
		anchor.Set("href", address)
		anchor.Set("download", name)
		anchor.Call("click")
		time.AfterFunc(time.Minute, func() { urls.Call("revokeObjectURL", address) })
		f.keep(name, file)
	})
}

// info is a File as an fs.FileInfo.
type info struct{ js.Value }

func (i info) Name() string       { return i.Get("name").String() }
func (i info) Size() int64        { return int64(i.Get("size").Float()) }
func (i info) ModTime() time.Time { return time.UnixMilli(int64(i.Get("lastModified").Float())) }
func (info) Mode() fs.FileMode    { return 0 }
func (info) IsDir() bool          { return false }
func (info) Sys() any             { return nil }

type opened struct {
	*bytes.Reader
	info fs.FileInfo
}

func (o opened) Stat() (fs.FileInfo, error) { return o.info, nil }
func (opened) Close() error                 { return nil }
