package dialog

import (
	"fmt"
	"strconv"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/words"
)

var anchorNames = [3][3]string{{"Top left", "Top", "Top right"}, {"Left", "Middle", "Right"}, {"Bottom left", "Bottom", "Bottom right"}}

// Resize is the dialog that gives the grid another size.
type Resize struct {
	*frame.Frame
	width, height string
	stays         app.Anchor
	Problem       string
}

// Show opens it on the present size.
func (d *Resize) Show() {
	u, grid := &d.UI, d.App.Scene().Grid
	if grid == nil { // an action ahead of this one has put a graph on the board
		return
	}
	d.width, d.height, d.Problem = strconv.Itoa(grid.Width()), strconv.Itoa(grid.Height()), ""
	var dialog *ui.Dialog
	resize := func() {
		size, err := wholeNumbers(d.width, d.height)
		if err != nil {
			d.Problem = words.Sentence(err.Error())
			return
		}
		stopAtClosing(d.Frame, dialog)
		d.App.Resize(size[0], size[1], d.stays, func(err error) { d.Problem = words.Sentence(finish(d.Frame, dialog, err)) })
	}
	dialog = u.Dialog("Resize the map", 380, func(r *draw.Rect) {
		row := r.CutTop(18 + u.RowHeight())
		Field(u, row.CutLeft(110), "Width", &d.width, "", resize)
		Field(u, row.CutLeft(110), "Height", &d.height, "", resize)
		r.CutTop(12)
		u.Label("What stays in place", r.CutTop(18), u.Theme.Note(), draw.Left)
		for y, names := range anchorNames {
			row := r.CutTop(u.RowHeight() + 4)
			for x, name := range names {
				anchor := app.Anchor{X: x, Y: y}
				u.Button(row.CutLeft(r.W/3).Inset(2, 2), ui.Item{Label: name, On: anchor == d.stays, Do: func() { d.stays = anchor }})
			}
		}
		formEnd(d.Frame, r, d.Problem, "Up to 8,192 cells a side. New cells are floor, and Undo brings back those that are cut off.", ui.Item{Label: "Resize", On: true, Do: resize})
	})
	u.Focus("Width")
}

func wholeNumbers(texts ...string) (numbers []int, err error) {
	for _, text := range texts {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 0 {
			return nil, fmt.Errorf("%.40q is not a whole number", text)
		}
		numbers = append(numbers, n)
	}
	return numbers, nil
}
