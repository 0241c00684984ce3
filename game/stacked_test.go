package game

import (
	"regexp"
	"strings"
	"testing"

	"astarlab/game/panel"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/teach/lesson"
)

func TestTheFirstMapShowsItsScoresAboveThePanels(t *testing.T) {
	for _, size := range [][2]int{{360, 560}, {360, 640}, {390, 844}, {640, 280}, {640, 360}, {844, 390}, {600, 960}, {768, 1024}, {820, 1180}} {
		v := visit(t, &fakeBrowser{}, "", screen{size[0], size[1], 1, true})
		board := v.board.Views[0]
		if board.CellSize < draw.SmallestCellWithScores || board.Area.Bottom() > v.UI.Bounds.H || v.place("tab/Code").Y < board.Area.Bottom() {
			t.Errorf("at %v the board is %v, with cells of %v, and the code is at %v", size, board.Area, board.CellSize, v.place("tab/Code"))
		}
	}
}

// checkFingers fails for each control that is too small, or not all on the screen from side to side.
func (v *visitor) checkFingers(where string) {
	v.t.Helper()
	for _, id := range v.UI.Shown() {
		r := v.place(id)
		// The board has a place only for the keys, a finger swipes in place of a scroll bar, and the legend repeats a menu.
		if id == panel.BoardID || r.W == 9 || strings.HasPrefix(string(id), "legend/") {
			continue
		}
		if r.H < 43.5 || r.W < 40 || r.X < -0.5 || r.Right() > v.UI.Bounds.W+0.5 {
			v.t.Errorf("%s, at %d wide: %s is %.0f", where, v.screen.width, id, r)
		}
	}
}

func TestControlsFitAPhoneAndAFinger(t *testing.T) {
	for _, s := range []screen{phone, {640, 360, 1, true}, {820, 1180, 1, true}, {1180, 820, 1, true}} {
		for _, keys := range []string{"", "C", "U", "A", "M", "Y", "X", "F1", "Shift+T", "Shift+R", "Ctrl+Shift+S", "Right Right Right"} {
			v := visit(t, &fakeBrowser{}, "", s)
			for key := range strings.FieldsSeq(keys) {
				v.press(ui.Key(key))
			}
			v.checkFingers("after " + keys)
		}
		v := visit(t, &fakeBrowser{}, "", s)
		for _, id := range v.UI.Shown() {
			v := visit(t, &fakeBrowser{}, "", s)
			v.UI.Focus(id)
			v.settle()
			v.click(id)
			v.checkFingers("after " + string(id))
		}
		v.newMap.Show()
		v.settle()
		v.checkFingers("in New map")
		for _, l := range lesson.BuiltIn() {
			visit(t, &fakeBrowser{}, "lesson="+l.Name, s).checkFingers("in " + l.Name)
		}
	}
}

func TestATouchScreenIsToldOfNoMouseAndNoKey(t *testing.T) {
	foreign := regexp.MustCompile(`(?i:\bclick|\bpress\b|point at|right button|the keys \d)|\b(Space|Esc|End)\b|\b[HKOP](:| shows| puts)`)
	for _, keys := range []string{"", "H", "H Right", "H End", "H Y", "Y", "M", "O", "A Enter", "End Space", "W Space", "U", "U Space", "U Range", "U Fog", "Ctrl+G"} {
		v := visit(t, &fakeBrowser{}, "", screen{820, 2000, 1, true})
		for key := range strings.FieldsSeq(keys) {
			switch key {
			case "Range", "Fog":
				v.click(ui.ID("tab/" + key))
			case "Ctrl+G": // the browser keeps it
				v.click("Edit", "Edit/Empty graph")
			default:
				v.press(ui.Key(key))
			}
		}
		var texts []string
		for _, line := range v.read() {
			texts = append(texts, line.text)
		}
		for _, a := range v.Actions {
			texts = append(texts, a.Tip, a.Disabled)
		}
		for _, text := range texts {
			if foreign.MatchString(text) {
				t.Errorf("after %q: %s", keys, text)
			}
		}
	}
}

func TestAPhoneShowsALongNoticeWhole(t *testing.T) {
	v := visit(t, &fakeBrowser{}, "", phone)
	board, text := v.board.Views[0].Area, strings.Repeat("Read 0 as floor, and 1 as a wall. ", 12)+"That is all."
	v.App.Notice = app.Notice{Text: text, IsReading: true}
	v.screen.height = 900
	v.settle()
	var shown []string
	widest, cross, change := 0.0, v.place("Dismiss"), v.place("Change…")
	for _, line := range v.read() {
		if line.box.Y >= cross.Y && line.box.Bottom() <= change.Y && line.box.Intersect(cross).Empty() {
			shown, widest = append(shown, line.text), max(widest, line.box.W)
		}
	}
	if _, scrolls := v.UI.Place("Notice"); scrolls || strings.Join(shown, " ") != text || widest < 290 || v.board.Views[0].Area != board {
		t.Errorf("it scrolls: %v; its lines are up to %v wide: %q", scrolls, widest, shown)
	}
}
