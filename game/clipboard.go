package game

import (
	"slices"
	"strings"

	"astarlab/internal/app"
	"astarlab/internal/draw/table"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

func (w *window) clipboardActions(add addAction) {
	add(pasteAction, "Ctrl+V", ui.Item{Label: "Paste a map or an answer", Do: func() { w.app.Paste(w.openPasted) }})
	add(copyMapAction, "Ctrl+C", ui.Item{Label: "Copy the map", Tip: "As a text grid.", Do: w.copyMap})
	add(copyStepsAction, "Ctrl+Shift+C", ui.Item{Label: "Copy the steps table", Tip: "For a spreadsheet or a document.", Disabled: w.refused(), Do: w.copySteps})
}

func (w *window) openPasted(text string) {
	w.tryOpen(mapfile.Input{Bytes: text}, func(err error) {
		if err != nil {
			w.app.Notice = app.Notice{Text: "The pasted text: " + err.Error(), IsError: true}
		}
	})
}

func (w *window) copyMap() {
	target := mapfile.Target{Format: mapfile.TextFormat}
	w.app.Copy("the map, "+w.app.Scene().Size(), func(s scene.Scene, _ world.Progress) ([]byte, string, error) {
		lost := target.LostOfMap(s)
		return []byte(target.Layout.Write(s)), words.If(len(lost) > 0, "a text grid cannot hold "+strings.Join(lost, " or ")), nil
	})
}

func (w *window) copySteps() {
	w.app.Copy("the table of steps", stepsTable(w.app.Boards.Options(), table.Tabbed))
}

// clipboardInField takes the keys of the clipboard from the input, if a text field has the keyboard.
func (w *window) clipboardInField(in *ui.Input) {
	in.Text, w.pasted = w.pasted+in.Text, ""
	if !w.ui.Typing() {
		return
	}
	field, typed := w.ui.Typed()
	if slices.Contains(in.Keys, "Ctrl+V") {
		w.app.Paste(func(text string) {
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
		w.app.Copy("the text", func(scene.Scene, world.Progress) ([]byte, string, error) { return []byte(typed), "", nil })
	}
	in.Keys = slices.DeleteFunc(slices.Clone(in.Keys), func(key ui.Key) bool { return key == "Ctrl+V" || key == "Ctrl+C" })
}
