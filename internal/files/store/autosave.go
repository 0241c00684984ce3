package store

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/world/scene"
)

// Each piece of unsaved work has one slot, from one start to the next, until it is saved or its owner removes it.
// Work with no unsaved changes has nothing to lose, and shares one.
const (
	autosaves = "autosave"
	savedSlot = "saved.json"
)

// Slot is the autosave of a piece of work. The zero value has no file yet. It is for one goroutine at a time.
type Slot struct {
	name string
	sum  [sha256.Size]byte // of what this window last saw in it
}

// SlotOf returns the slot that a file is, or else a new one.
func (f Folder) SlotOf(path string) *Slot {
	name := filepath.Base(path)
	if f.Path == "" || isSavedSlot(name) || !f.Host.Same(path, f.pathOf(name)) {
		return &Slot{}
	}
	return &Slot{name, f.sumOf(name)}
}

// savedSlot leaves the shared one to a newer version that has written it.
func (f Folder) savedSlot() string {
	var keys struct{ Version float64 }
	head, _, _ := bytes.Cut(safefile.Head(f.Host, f.pathOf(savedSlot), 1<<8), []byte(","))
	_ = json.Unmarshal(append(head, '}'), &keys) // a damaged one has no version
	if keys.Version > float64(scene.NewestVersion) {
		return fmt.Sprintf("saved-%d.json", scene.NewestVersion)
	}
	return savedSlot
}

func isSavedSlot(name string) bool { return name == savedSlot || strings.HasPrefix(name, "saved-") }

func (f Folder) pathOf(name string) string { return filepath.Join(f.Path, autosaves, name) }

func (f Folder) sumOf(name string) [sha256.Size]byte {
	return sha256.Sum256(safefile.Head(f.Host, f.pathOf(name), safefile.MaxBytes)) // one that cannot be read is not this window's
}

// holds reports whether a slot has a file, which no other window has changed.
func (f Folder) holds(slot *Slot) bool { return slot.name != "" && f.sumOf(slot.name) == slot.sum }

// Release removes the autosave of work that has nothing to lose any more.
func (f Folder) Release(slot *Slot) {
	if f.holds(slot) {
		_ = f.Host.Remove(f.pathOf(slot.name)) // one that stays does no harm
	}
}

// Save writes an autosave: of unsaved work as SaveApart does, and else to the shared slot.
func (f Folder) Save(slot *Slot, s scene.Scene, source mapfile.Source) error {
	if source.Unsaved {
		return f.SaveApart(slot, s, source)
	}
	data, err := mapfile.EncodeScene(s, &source)
	if err != nil {
		return err
	}
	f.Release(slot)
	return f.write(filepath.Join(autosaves, f.savedSlot()), data)
}

// SaveApart writes to the work's own slot. If another window has changed that, the work has become two, and this one takes a new slot.
func (f Folder) SaveApart(slot *Slot, s scene.Scene, source mapfile.Source) error {
	data, err := mapfile.EncodeScene(s, &source)
	if err != nil {
		return err
	}
	if !f.holds(slot) {
		*slot = Slot{name: strings.ToLower(rand.Text()[:12]) + ".json"}
	}
	sum := sha256.Sum256(data)
	if sum == slot.sum {
		_ = f.Host.Touch(f.pathOf(slot.name)) // that only makes it the last work
		return nil
	}
	if err = f.write(filepath.Join(autosaves, slot.name), data); err == nil {
		slot.sum = sum
	}
	return err
}

// Autosave is a scene file that was written unasked.
type Autosave struct {
	Path    string
	Written time.Time
	Unsaved bool
	host    host.Host
}

// Autosaves returns all that there are, the newest first.
func (f Folder) Autosaves() (all []Autosave) {
	if f.Path == "" {
		return nil
	}
	entries, _ := f.Host.List(f.pathOf("")) // there is none before the first edit
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && info.Size() > 0 && filepath.Ext(entry.Name()) == ".json" {
			all = append(all, Autosave{f.pathOf(entry.Name()), info.ModTime(), !isSavedSlot(entry.Name()), f.Host})
		}
	}
	slices.SortFunc(all, func(a, b Autosave) int { return b.Written.Compare(a.Written) })
	return all
}

// Origin returns the path of the file that the work came from, if any. It does not read the map, which comes last.
func (a Autosave) Origin() string {
	var keys struct{ Autosave mapfile.Source }
	head, _, _ := bytes.Cut(safefile.Head(a.host, a.Path, 1<<14), []byte(`"map":`))
	head, _, _ = bytes.Cut(head, []byte(`"graph":`))
	_ = json.Unmarshal(append(head, `"map": 0}`...), &keys) // a damaged one has none
	return keys.Autosave.Path
}

// Remove deletes it for good.
func (a Autosave) Remove() error { return safefile.Named(a.Path, a.host.Remove(a.Path)) }
