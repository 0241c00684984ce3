package ui

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"astarlab/internal/draw"
)

// Field is a line of text to edit. Changed hears of each key; Commit hears of Enter, or of leaving the
// field after a change.
type Field struct {
	Text, Hint, Tip string
	Caret           int // where editing begins, in letters; at 0 all the text is selected
	Disabled        string
	Changed, Commit func(string)
	Enter           func()
}

// editor is the state of the field that has the focus.
type editor struct {
	id        ID
	text      []rune
	hint      string
	caret     int
	selectAll bool
	from      string // the field's text when it was last the same as the editor's
	commit    func(string)
	shown     bool
}

// Typing reports whether a text field has the keyboard.
func (u *UI) Typing() bool { return u.editor.id != "" && u.editor.id == u.focus }

// Edit is the field that has the keyboard, for a host that lays one of its own over it.
type Edit struct {
	ID         ID
	Place      draw.Rect
	Text, Hint string
	Caret      int // in letters
	SelectsAll bool
}

// Editing returns the zero value unless a text field has the keyboard.
func (u *UI) Editing() Edit {
	e := &u.editor
	if !u.Typing() {
		return Edit{}
	}
	return Edit{e.id, u.places[e.id], string(e.text), e.hint, e.caret, e.selectAll}
}

// DropEdit takes the keyboard from a field, which does not hear of what was typed.
func (u *UI) DropEdit() { u.editor, u.focus = editor{}, "" }

// Field draws a text field.
func (u *UI) Field(id ID, r draw.Rect, f Field) {
	t, style, e := u.Sense(id, r), u.Theme.Body(), &u.editor
	u.Round(r, radius, u.Theme.Background)
	u.Outline(r, radius, 1, u.Theme.Line)
	u.Tip(Touch{Hovered: t.Hovered}, r, u.tipOf(&Item{Tip: f.Tip, Disabled: f.Disabled}, false))
	inner := r.Inset(8, 0)
	if t.Held && f.Disabled == "" {
		u.focus = id
	}
	if !u.hasFocus(id) || f.Disabled != "" {
		if f.Text == "" || f.Disabled != "" {
			style.Colour = draw.Faded(u.Theme.Dim, 0.7)
		}
		shown := []rune(f.Text)
		tooWide := func(from int) bool { return u.Width("…"+string(shown[from+1:f.Caret]), style) > inner.W*0.7 }
		if f.Caret > 2 && u.Width(string(shown[:f.Caret]), style) > inner.W*0.7 {
			shown = shown[1+sort.Search(f.Caret-3, func(i int) bool { return !tooWide(i + 1) }):]
			shown[0] = '…'
		}
		u.Label(cmp.Or(string(shown), f.Hint), inner, style, draw.Left)
		u.FocusRing(t, r)
		return
	}
	if e.id != id || e.from != f.Text {
		u.commitEditor()
		*e = editor{id: id, text: []rune(f.Text), caret: cmp.Or(f.Caret, len([]rune(f.Text))), selectAll: f.Caret == 0, from: f.Text}
	}
	e.commit, e.hint, e.shown = f.Commit, f.Hint, true
	if before := string(e.text); u.edit() != before && f.Changed != nil {
		text := string(e.text)
		e.from = text
		u.Do(func() { f.Changed(text) })
	}
	if t.Clicked && !t.Held {
		u.commitEditor()
		u.Do(f.Enter)
		e.selectAll = true
		if f.Enter == nil {
			u.focus = ""
		}
	}
	u.Outline(r, radius, 1.5, u.Theme.Accent)
	u.drawEditor(inner, style)
}

// edit applies the keys and the typed text, and returns the text.
func (u *UI) edit() string {
	e := &u.editor
	remove := func(from, to int) {
		if e.selectAll {
			from, to = 0, len(e.text)
		}
		from, to = max(0, from), min(to, len(e.text))
		e.text, e.caret, e.selectAll = slices.Delete(e.text, from, to), from, false
	}
	move := func(to int) { e.caret, e.selectAll = max(0, min(to, len(e.text))), false }
	for _, key := range slices.Clone(u.In.Keys) {
		switch key {
		case "Backspace":
			remove(e.caret-1, e.caret)
		case "Delete":
			remove(e.caret, e.caret+1)
		case "Left":
			move(e.caret - 1)
		case "Right":
			move(e.caret + 1)
		case "Home":
			move(0)
		case "End":
			move(len(e.text))
		case "Ctrl+A":
			e.selectAll = true
		case "Escape":
			e.commit = nil
			continue
		default:
			if name := strings.TrimPrefix(string(key), "Shift+"); len(name) > 1 && name != "Space" { // it types nothing
				continue
			}
		}
		u.Take(key)
	}
	if typed := []rune(u.In.Text); len(typed) > 0 {
		remove(e.caret, e.caret)
		e.text, e.caret, u.In.Text = slices.Insert(e.text, e.caret, typed...), e.caret+len(typed), ""
	}
	return string(e.text)
}

func (u *UI) drawEditor(r draw.Rect, style draw.Style) {
	e := &u.editor
	toCaret := u.Width(string(e.text[:e.caret]), style)
	at := draw.Vec{X: r.X - max(0, toCaret-r.W), Y: r.Centre().Y}
	u.Within(r.Inset(-2, 0), func() {
		if e.selectAll {
			u.Fill(draw.Rect{X: at.X, Y: at.Y - 9, W: u.Width(string(e.text), style), H: 18}, draw.Faded(u.Theme.Accent, 0.35))
		}
		if len(e.text) == 0 {
			u.Text(e.hint, at, style.In(draw.Faded(u.Theme.Dim, 0.7)), draw.Left)
		}
		u.Text(string(e.text), at, style, draw.Left)
		u.Fill(draw.Rect{X: at.X + toCaret, Y: at.Y - 8, W: 1, H: 16}, style.Colour)
	})
}

// commitEditor hands over what was typed, before any action that the same click asks for.
func (u *UI) commitEditor() {
	e := &u.editor
	if text, commit := string(e.text), e.commit; commit != nil && text != e.from {
		u.queue = slices.Insert(u.queue, 0, func() { commit(text) })
	}
	e.commit = nil
}

// settleEditor ends the editing once the field has lost the focus, or is gone.
func (u *UI) settleEditor() {
	if !u.Typing() || !u.editor.shown {
		u.commitEditor()
		u.editor = editor{}
	}
	u.editor.shown = false
}
