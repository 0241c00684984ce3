//go:build js

package browser

import (
	"io/fs"
	"path"
	"strings"
	"syscall/js"
	"time"
)

// folders are those that the page has been handed, with the two levels below each. A path begins with the folder's own name.
type folders struct {
	entries map[string][]fs.DirEntry // of each folder
	infos   map[string]fs.FileInfo   // of each folder and file
}

const mostDepth = 2

func (f *folders) stat(name string) (fs.FileInfo, bool) {
	found, isThere := f.infos[name]
	return found, isThere
}

func (f *folders) list(name string) ([]fs.DirEntry, bool) {
	found, isThere := f.infos[name]
	return append([]fs.DirEntry{}, f.entries[name]...), isThere && found.IsDir()
}

// begin puts an empty folder in place of any of its name.
func (f *folders) begin(root string) {
	if f.infos == nil {
		f.entries, f.infos = map[string][]fs.DirEntry{}, map[string]fs.FileInfo{}
	}
	for name := range f.infos {
		if name == root || strings.HasPrefix(name, root+"/") {
			delete(f.infos, name)
			delete(f.entries, name)
		}
	}
	f.infos[root] = folderInfo(root)
}

func (f *folders) add(name string, found fs.FileInfo) {
	parent := path.Dir(name)
	if _, isKnown := f.infos[parent]; !isKnown {
		f.add(parent, folderInfo(path.Base(parent)))
	}
	f.infos[name], f.entries[parent] = found, append(f.entries[parent], fs.FileInfoToDirEntry(found))
}

// takeChosen takes the FileList of the browser's picker, and returns the path of its folder.
func (f *folders) takeChosen(list js.Value) (root string) {
	for i := range list.Length() {
		name := list.Index(i).Get("webkitRelativePath").String()
		if i == 0 {
			root, _, _ = strings.Cut(name, "/")
			f.begin(root)
		}
		if strings.HasPrefix(name, root+"/") {
			f.add(name, info{list.Index(i)})
		}
	}
	return root
}

// foldersOf returns the FileSystemDirectoryEntry of each in a DataTransfer, which gives them only during its event.
func foldersOf(transfer js.Value) (entries []js.Value) {
	items := transfer.Get("items")
	for i := range items.Length() {
		if entry := items.Index(i).Call("webkitGetAsEntry"); entry.Truthy() && entry.Get("isDirectory").Bool() {
			entries = append(entries, entry)
		}
	}
	return entries
}

// HasFolder reports whether a DataTransfer has one.
func HasFolder(transfer js.Value) bool { return len(foldersOf(transfer)) > 0 }

// ReceiveFolders takes those of a DataTransfer, and later tells their paths.
func (h *Host) ReceiveFolders(transfer js.Value, then func(paths []string)) {
	dropped := foldersOf(transfer)
	go func() {
		var paths []string
		for _, entry := range dropped {
			root := entry.Get("name").String()
			h.files.folders.begin(root)
			h.files.folders.read(root, entry, 1)
			paths = append(paths, root)
		}
		then(paths)
	}()
}

// read takes in a folder, which the browser lists some entries at a time. A file that it will not give is kept as an empty folder, so that it is listed.
func (f *folders) read(folder string, entry js.Value, depth int) {
	reader := entry.Call("createReader")
	for batch, err := called(reader, "readEntries"); err == nil && batch.Length() > 0; batch, err = called(reader, "readEntries") {
		for i := range batch.Length() {
			child := batch.Index(i)
			name := path.Join(folder, child.Get("name").String())
			if child.Get("isFile").Bool() {
				if file, err := called(child, "file"); err == nil {
					f.add(name, info{file})
					continue
				}
			}
			f.add(name, folderInfo(path.Base(name)))
			if child.Get("isDirectory").Bool() && depth < mostDepth {
				f.read(name, child, depth+1)
			}
		}
	}
}

// called waits for a method that takes a function for its result and one for its error.
func called(object js.Value, method string) (js.Value, error) {
	return await(js.Global().Get("Promise").New(object.Get(method).Call("bind", object)))
}

// folderInfo is a folder's name as an fs.FileInfo.
type folderInfo string

func (i folderInfo) Name() string     { return string(i) }
func (folderInfo) Size() int64        { return 0 }
func (folderInfo) ModTime() time.Time { return time.Time{} }
func (folderInfo) Mode() fs.FileMode  { return fs.ModeDir }
func (folderInfo) IsDir() bool        { return true }
func (folderInfo) Sys() any           { return nil }
