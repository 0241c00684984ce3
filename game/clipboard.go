package game

import (
	"slices"
	"strings"

	"astarlab/game/dialog"
	"astarlab/game/frame"
	"astarlab/game/panel"
	"astarlab/internal/draw/table"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// clipboard copies and pastes, for the window and for its text fields.
type clipboard struct {
	*frame.Frame
	files  *dialog.Files
	pasted string // into a field, and still to be typed there
}

func (c *clipboard) paste() { c.App.Files.Paste(c.files.OpenPasted) }

func (c *clipboard) copyMap() {
	c.App.Files.Copy("the map, "+c.App.Scene().Size(), func(s scene.Scene, _ world.Progress) ([]byte, string, error) {
		target := mapfile.PlainText(s)
		text, err := target.Encode(s)
		lost := target.LostOfMap(s)
		return text, words.If(len(lost) > 0, "a text grid cannot hold "+strings.Join(lost, " or ")), err
	})
}

func (c *clipboard) copySteps() {
	c.App.Files.Copy("the table of steps", c.App.Boards.AsShown(dialog.StepsTable(c.App.Boards.Options(), table.Tabbed)))
}

// longestPaste is the most that goes into a text field, in bytes.
const longestPaste = 4000

// isWholeAnswer reports whether a text that is pasted into a field is to be read as a file is.
func isWholeAnswer(into ui.Edit, text string) bool {
	return into.ID == panel.AnswerID && (into.Text == "" || len(text) > longestPaste || strings.ContainsAny(text, "\r\n"))
}

// serveField takes the keys of the clipboard from the input, if a text field has the keyboard.
func (c *clipboard) serveField(in *ui.Input) {
	in.Text, c.pasted = c.pasted+in.Text, ""
	if !c.UI.Typing() {
		return
	}
	edit := c.UI.Editing()
	if slices.Contains(in.Keys, "Ctrl+V") {
		c.App.Files.Paste(func(text string) {
			text = strings.Trim(text, "\r\n")
			if isWholeAnswer(edit, text) {
				c.UI.DropEdit()
				c.files.OpenPasted(text)
			} else if c.UI.Typing() {
				c.pasted = strings.Join(strings.Fields(strings.ToValidUTF8(text[:min(len(text), longestPaste)], "")), " ")
			}
		})
	}
	if slices.Contains(in.Keys, "Ctrl+C") && edit.Text != "" {
		c.App.Files.Copy("the text", func(scene.Scene, world.Progress) ([]byte, string, error) { return []byte(edit.Text), "", nil })
	}
	in.Keys = slices.DeleteFunc(slices.Clone(in.Keys), func(key ui.Key) bool { return key == "Ctrl+V" || key == "Ctrl+C" })
}
