package dialog

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/world/words"
)

// picker is the dialog that chooses a file. Typing narrows its list, the arrows go through it, and Enter takes.
type picker struct {
	*Files
	hint, ending string // a picker with an ending is for writing
	wantsFolder  bool
	accept       func(path string, done func(error))

	dialog   *ui.Dialog
	folder   string
	entries  []entry
	name     string
	filter   string
	selected int    // in the entries shown, or -1
	replaces string // the file that the person has been warned of
	problem  string
}

type entry struct {
	name     string
	isFolder bool
}

const nameID = "File name"

// PickFile asks for a file to read. It stays open until accept is done with no error.
func (d *Files) PickFile(title string, accept func(path string, done func(error))) {
	if d.OnPage() {
		d.App.Files.Choose(host.Browser.ChooseFile, func(path string) { accept(path, d.App.Fail) })
		return
	}
	(&picker{Files: d, accept: accept}).open(title)
}

// pickFolder is PickFile for a folder. Its button takes the one that is listed.
func (d *Files) pickFolder(title, hint string, accept func(path string, done func(error))) {
	if d.OnPage() {
		d.App.Files.Choose(host.Browser.ChooseFolder, func(path string) { accept(path, d.App.Fail) })
		return
	}
	(&picker{Files: d, hint: hint, wantsFolder: true, accept: accept}).open(title)
}

// pickName suggests a name that no file has. A page has no folder to ask for, and takes the suggestion.
func (d *Files) pickName(title, hint, suffix, ending string, accept func(path string, done func(error))) {
	if d.OnPage() {
		accept(d.freeName(".", suffix, ending), d.App.Fail)
		return
	}
	p := &picker{Files: d, hint: hint, ending: ending, accept: accept}
	p.open(title)
	p.name = d.freeName(p.folder, suffix, ending)
}

// freeName is after the work's own file.
func (d *Files) freeName(folder, suffix, ending string) string {
	stem := "map"
	if path := d.App.Editor.Path(); path != "" {
		stem = strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	}
	taken, _ := d.App.Files.Host().List(folder) // the picker says why one cannot be listed
	name := stem + suffix + ending
	for n := 2; slices.ContainsFunc(taken, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), name) }); n++ {
		name = fmt.Sprint(stem, suffix, "-", n, ending)
	}
	return name
}

func (p *picker) open(title string) {
	p.folder = p.startFolder() // even if it cannot be listed
	p.enter(p.folder)
	p.dialog = p.UI.Dialog(title, 560, p.body)
	p.UI.Focus(nameID)
}

// startFolder is where the person last was, or else where their work is.
func (p *picker) startFolder() string {
	candidates := []string{p.lastFolder}
	for _, path := range append([]string{p.App.Editor.Path()}, p.App.Files.Preferences().Recent...) {
		candidates = append(candidates, words.If(path != "", filepath.Dir(path)))
	}
	working := p.App.Files.Host().Abs(".")
	if working == filepath.Dir(working) || strings.Contains(working, ".app/Contents") { // started from a desktop
		working = cmp.Or(p.App.Files.Host().Home(), working)
	}
	if i := slices.IndexFunc(candidates, p.isFolder); i >= 0 {
		return candidates[i]
	}
	return working
}

func (d *Files) isFolder(path string) bool { return host.IsFolder(d.App.Files.Host(), path) }

func (p *picker) enter(folder string) {
	listing, err := p.App.Files.Host().List(folder)
	p.problem = ""
	if err != nil {
		p.problem = safefile.Named(folder, err).Error()
		return
	}
	p.folder, p.entries, p.filter, p.selected = folder, []entry{{"..", true}}, "", -1
	for _, e := range listing {
		if !strings.HasPrefix(e.Name(), ".") {
			p.entries = append(p.entries, entry{e.Name(), e.IsDir() || !e.Type().IsRegular() && p.isFolder(filepath.Join(folder, e.Name()))})
		}
	}
	key := func(e entry) string { return words.If(!e.isFolder, "\U0010ffff") + strings.ToLower(e.name) }
	slices.SortFunc(p.entries[1:], func(a, b entry) int { return cmp.Compare(key(a), key(b)) })
	if folder == host.Drives {
		p.entries = p.entries[1:]
	}
	p.UI.Rewind("Files")
}

func (p *picker) shown() []entry {
	if p.filter == "" {
		return p.entries
	}
	return slices.DeleteFunc(slices.Clone(p.entries), func(e entry) bool { return !strings.Contains(strings.ToLower(e.name), p.filter) })
}

// resolve makes a path of what was typed.
func (p *picker) resolve(name string) string {
	name = strings.Trim(strings.TrimSpace(name), `"`)
	if home := p.App.Files.Host().Home(); home != "" && (name == "~" || strings.HasPrefix(filepath.ToSlash(name), "~/")) {
		name = home + name[1:]
	}
	return host.Resolve(p.App.Files.Host(), p.folder, name)
}

// confirm takes the selected entry, or what was typed, or for opening the one entry that matches it.
func (p *picker) confirm() {
	switch shown := p.shown(); {
	case p.selected >= 0:
		p.take(host.Resolve(p.App.Files.Host(), p.folder, shown[p.selected].name))
	case len(shown) == 1 && p.ending == "" && p.filter != "":
		p.take(host.Resolve(p.App.Files.Host(), p.folder, shown[0].name))
	case p.folder == host.Drives && p.resolve(p.name) == host.Drives:
		p.problem = "Choose a drive first."
	case strings.TrimSpace(p.name) != "":
		p.take(p.resolve(p.name))
	case p.wantsFolder:
		p.hand(p.folder)
	}
}

func (p *picker) take(path string) {
	p.UI.Focus(nameID)
	if path == host.Drives || p.isFolder(path) {
		if p.ending == "" || path == p.resolve(p.name) {
			p.name = ""
		}
		p.enter(path)
		return
	}
	if p.wantsFolder {
		p.problem = filepath.Base(path) + " is no folder."
		return
	}
	if filepath.Ext(path) == "" {
		path += p.ending
	}
	if _, err := p.App.Files.Host().Stat(path); err == nil && p.ending != "" && p.replaces != path {
		p.replaces, p.problem = path, filepath.Base(path)+" is there already. "+p.UI.Either("Press Enter or", "Tap")+" Replace to write over it."
		if p.selected >= 0 {
			p.name = filepath.Base(path)
		}
		return
	}
	p.hand(path)
}

// hand gives a path to whoever asked for it.
func (p *picker) hand(path string) {
	if p.ending == "" {
		stopAtClosing(p.Frame, p.dialog)
	}
	p.accept(path, func(err error) {
		if err == nil {
			p.lastFolder = filepath.Dir(path)
		}
		p.replaces, p.problem = "", finish(p.Frame, p.dialog, err)
	})
}

func (p *picker) body(r *draw.Rect) {
	const rowHeight = 24
	u, shown := &p.UI, p.shown()
	for key, by := range map[ui.Key]int{"Down": 1, "Up": -1, "PgDn": 10, "PgUp": -10} {
		if u.Take(key) {
			u.Do(func() { p.selected, p.replaces, p.problem = min(max(p.selected+by, -1), len(p.shown())-1), "", "" })
		}
	}
	u.Paragraph(cmp.Or(p.folder, "Drives"), r, p.UI.Theme.Title())
	r.CutTop(6)
	list := r.CutTop(rowHeight*float64(min(max(int(u.Bounds.H-290)/rowHeight, 3), 12)) + 8)
	u.Round(list, 6, u.Theme.Background)
	u.List("Files", list.Inset(4, 4), rowHeight, len(shown), p.selected, func(i int, row draw.Rect) {
		e, style := shown[i], u.Theme.Body()
		row.W -= 9
		t := u.SensePointer(ui.ID("file/"+e.name), row)
		if i == p.selected {
			u.Round(row, 4, draw.Faded(u.Theme.Accent, 0.3))
		} else if t.Hovered {
			u.Round(row, 4, u.Theme.Button)
		}
		if t.Clicked {
			u.Do(func() { p.selected, p.replaces = i, ""; p.confirm() })
		}
		if e.isFolder {
			e.name, style.Colour = e.name+string(filepath.Separator), u.Theme.Accent
		}
		u.Label(e.name, row.Inset(8, 0), style, draw.Left)
	})
	r.CutTop(8)
	u.Field(nameID, r.CutTop(u.RowHeight()), ui.Field{Text: p.name, Hint: "Type a name or a path, or choose with ↑ and ↓", Enter: p.confirm, Changed: func(text string) {
		p.name, p.selected, p.replaces, p.problem = text, -1, "", ""
		p.filter = words.If(p.ending == "" && !strings.ContainsAny(text, `/\~`), strings.ToLower(text))
	}})
	button := ui.Item{Label: "Open", On: true, Do: p.confirm}
	switch {
	case p.replaces != "":
		button.Label = "Replace"
	case p.ending != "":
		button.Label = "Save"
	case p.wantsFolder && p.selected < 0 && strings.TrimSpace(p.name) == "":
		button.Label = "Use this folder"
	}
	formEnd(p.Frame, r, p.problem, p.hint, button)
}
