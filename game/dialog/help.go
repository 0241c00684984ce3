package dialog

import (
	"astarlab/game/frame"
	"astarlab/internal/draw"
)

type helpSection struct {
	title string
	lines [][2]string // how, and what it does
}

func helpSections(f *frame.Frame) []helpSection {
	keys := func(section string, more ...[2]string) helpSection {
		var lines [][2]string
		for _, a := range f.Actions {
			if a.Section == section && a.Keys != "" {
				lines = append(lines, [2]string{a.Keys, a.Label})
			}
		}
		return helpSection{section, append(lines, more...)}
	}
	mouse := [][2]string{{"Drag", "Use the tool"}, {"Drag start or goal", "Move it"}, {"Right drag", "Erase"}}
	editing := keys("Editing", [2]string{"1 to 9", "That terrain"})
	if f.OnGraph() {
		mouse = [][2]string{{"Click, drag", "Use the tool"}, {"Click a node", "Change its name or h"}, {"Click an edge", "Change its cost or way"}, {"Right click", "Delete"}}
		editing = keys("Editing")
	}
	pointing := helpSection{"Mouse", append(mouse, [][2]string{
		{"Wheel", "Zoom"}, {"Middle or Shift drag", "Pan"}, {"Point at a " + f.Noun(), "Explain it"}, {"Drop a file", "Open it"},
	}...)}
	if f.UI.ForFingers {
		pointing = helpSection{"Touch", [][2]string{
			{"One finger", "Use the tool"}, {"Two fingers", "Pan and zoom"}, {"Hold a " + f.Noun() + " or button", "Explain it"}, {"Swipe off the board", "Scroll"},
		}}
	}
	return []helpSection{
		pointing,
		keys("Playback"),
		editing,
		keys("View"),
		{"With the cursor on the board", [][2]string{
			{"Arrows", "Move it"}, {"Enter", "Use the tool there"}, {"Shift+arrows", "Drag the tool"}, {"Esc", "Put it away"},
		}},
		keys("Files", [2]string{"Tab, Enter", "Reach, use any control"}),
		keys("Learning", [2]string{"N, Shift+N", "A lesson's pages"}, [2]string{"PgDn, PgUp", "Present a lesson"}),
	}
}

// ShowHelp opens the help sheet. Each section goes in the column that is shortest so far.
func ShowHelp(f *frame.Frame) {
	const columnWidth, rowHeight = 300, 19
	u := &f.UI
	u.Dialog(u.Either("Mouse", "Touch")+" and keys", 3*columnWidth+80, func(r *draw.Rect) {
		var columns []draw.Rect
		for rest, count := *r, max(1, int(r.W/columnWidth)); len(columns) < count; {
			columns = append(columns, rest.CutLeft(r.W/float64(count)))
		}
		for _, section := range helpSections(f) {
			column := &columns[0]
			for i := range columns {
				if columns[i].Y < column.Y {
					column = &columns[i]
				}
			}
			u.Label(section.title, column.CutTop(24), draw.Style{Font: draw.Bold, Size: 13, Colour: u.Theme.Accent}, draw.Left)
			for _, line := range section.lines {
				row := column.CutTop(rowHeight)
				u.Label(line[0], row.CutLeft(138), u.Theme.Body(), draw.Left)
				u.Label(line[1], row, u.Theme.Body().In(u.Theme.Dim), draw.Left)
			}
			column.CutTop(12)
			r.Y = max(r.Y, column.Y-12)
		}
	})
}
