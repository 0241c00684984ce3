//go:build js

// Package browser is the host in a page. Its storage is the folder Storage, and any other path is a file that it was handed or has downloaded.
package browser

import (
	"io/fs"
	"path"
	"strings"
	"syscall/js"
	"time"
)

// Storage is the folder for the preferences and the autosaves.
const Storage = "/storage"

// Host is the browser's storage, files and clipboard. A page has one thread, so it needs no lock.
type Host struct {
	storage storage
	files   files

	pasted   string
	pastedAt time.Time
}

func isStored(name string) bool { return strings.HasPrefix(name, Storage+"/") }

//revive:disable:exported The interface documents the methods.

func (h *Host) Open(name string) (fs.File, error) {
	if isStored(name) {
		return h.storage.load(name).Open(name[1:])
	}
	return h.files.open(name)
}

func (h *Host) Stat(name string) (fs.FileInfo, error) {
	if isStored(name) {
		return h.storage.load(name).Stat(name[1:])
	}
	return h.files.stat(name)
}

func (h *Host) List(folder string) ([]fs.DirEntry, error) {
	if isStored(folder) {
		return h.storage.load(folder).ReadDir(folder[1:])
	}
	if entries, isThere := h.files.folders.list(folder); isThere {
		return entries, nil
	}
	return h.files.list(), nil
}

func (h *Host) Same(a, b string) bool {
	_, err := h.Stat(a)
	return err == nil && path.Clean(a) == path.Clean(b)
}

func (h *Host) Write(name string, data []byte) error {
	if isStored(name) {
		return h.storage.write(name, data)
	}
	return h.files.download(name, data)
}

func (h *Host) Touch(name string) error {
	data, err := fs.ReadFile(h, name)
	if err != nil {
		return err
	}
	return h.storage.write(name, data)
}

func (h *Host) Remove(name string) error { return h.storage.remove(name) }
func (*Host) MakeFolder(string) error    { return nil }
func (*Host) Abs(name string) string     { return name }
func (*Host) Home() string               { return "" }

func (*Host) Address() string {
	address, _, _ := strings.Cut(js.Global().Get("location").Get("href").String(), "#")
	return address
}
