package game

import (
	"errors"
	"slices"
	"strings"

	"astarlab/internal/app"
	"astarlab/internal/draw/table"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/search/explain"
	"astarlab/internal/world/words"
)

func (w *window) clipboardActions(add addAction) {
	add(pasteAction, "Ctrl+V", ui.Item{Label: "Paste a map or an answer", Do: func() { w.paste(w.openPasted) }})
	add(copyMapAction, "Ctrl+C", ui.Item{Label: "Copy the map", Tip: "As a text grid.", Do: w.copyMap})
	steps := ui.Item{Label: "Copy the steps table", Tip: "For a spreadsheet or a document.", Do: w.copySteps}
	if err := w.app.Run().Err(); err != nil {
		steps.Disabled = words.Sentence(explain.Reason(err))
	}
	add(copyStepsAction, "Ctrl+Shift+C", steps)
}

func (w *window) paste(take func(text string)) {
	w.app.InBackground(func() func() {
		text, err := w.app.Host().ReadClipboard()
		if err == nil && strings.TrimSpace(text) == "" {
			err = errors.New("the clipboard holds no text")
		}
		return func() {
			if err != nil {
				w.app.Notice = app.Notice{Text: words.Sentence(err.Error()), IsError: true}
			} else {
				take(text)
			}
		}
	})
}

func (w *window) openPasted(text string) {
	if err := w.tryOpen(mapfile.Input{Bytes: text}); err != nil {
		w.app.Notice = app.Notice{Text: "The pasted text: " + err.Error(), IsError: true}
	}
}

// copyText makes a text in the background, and says what it is once it is on the clipboard.
func (w *window) copyText(what string, makeText func() (string, error)) {
	w.app.InBackground(func() func() {
		text, err := makeText()
		if err == nil {
			err = w.app.Host().WriteClipboard(text)
		}
		return func() {
			if w.app.Notice = (app.Notice{Text: "Copied " + what + "."}); err != nil {
				w.app.Notice = app.Notice{Text: words.Sentence(err.Error()), IsError: true}
			}
		}
	})
}

func (w *window) copyMap() {
	s, target := w.app.Editor.Snapshot(), mapfile.Target{Format: mapfile.TextFormat}
	what := "the map, " + s.Size()
	if lost := target.LostOfMap(s); len(lost) > 0 {
		what += ". A text grid cannot hold " + strings.Join(lost, " or ")
	}
	w.copyText(what, func() (string, error) { return target.Layout.Write(s), nil })
}

func (w *window) copySteps() {
	s := w.app.Editor.Snapshot().WithBoards(w.app.Boards.Options())
	w.copyText("the table of steps", func() (string, error) {
		text, err := stepsTable(s, table.Tabbed)
		return string(text), err
	})
}

// clipboardInField takes the keys of the clipboard from the input, if a text field has the keyboard.
func (w *window) clipboardInField(in *ui.Input) {
	in.Text, w.pasted = w.pasted+in.Text, ""
	if !w.ui.Typing() {
		return
	}
	field, typed := w.ui.Typed()
	if slices.Contains(in.Keys, "Ctrl+V") {
		w.paste(func(text string) {
			const longest = 4000
			if text = strings.Trim(text, "\r\n"); field == answerID && (typed == "" || len(text) > longest || strings.ContainsAny(text, "\r\n")) {
				w.ui.DropEdit()
				w.openPasted(text)
			} else if w.ui.Typing() {
				w.pasted = strings.Join(strings.Fields(strings.ToValidUTF8(text[:min(len(text), longest)], "")), " ")
			}
		})
	}
	if slices.Contains(in.Keys, "Ctrl+C") && typed != "" {
		w.copyText("the text", func() (string, error) { return typed, nil })
	}
	in.Keys = slices.DeleteFunc(slices.Clone(in.Keys), func(key ui.Key) bool { return key == "Ctrl+V" || key == "Ctrl+C" })
}
