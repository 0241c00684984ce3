package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"astarlab/assets"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
)

// captions returns all that is written over each board's.
func (h *hands) captions() (all []string) {
	lines := h.read()
	for board := range h.board.Views {
		place, texts := h.place(ui.ID(fmt.Sprint("Board ", board+1))), []string{}
		for _, line := range lines {
			if !place.Intersect(line.box).Empty() {
				texts = append(texts, line.text)
			}
		}
		all = append(all, strings.Join(texts, " | "))
	}
	return all
}

func TestCaptionsKeepTheirFiguresAtEverySizeAndNoTipCoversThem(t *testing.T) {
	for _, size := range []screen{{1280, 800, 1, false}, {1024, 640, 1, false}} {
		for percent := 75; percent <= 200; percent += 25 {
			h := openRows(t, assets.FirstMap)
			h.screen = size
			h.App.Files.Prefer(func(p *store.Preferences) { p.Percent = percent })
			h.press("C", "End")
			captions, pointed := h.captions(), []draw.Vec{h.place("Compare").Centre(), h.place("Timeline").Centre()}
			for i, run := range h.App.Boards.Runs() {
				for _, want := range []string{run.Algorithm.Name, fmt.Sprint(run.Result().Cost), fmt.Sprint("expanded ", run.Result().Expanded)} {
					if !strings.Contains(captions[i], want) || strings.Contains(captions[i], "…") {
						t.Errorf("%v at %d%%: the caption %q lacks %q", size, percent, captions[i], want)
					}
				}
				v := h.board.Views[i]
				if pixels := v.CellSize * h.UI.Scale; pixels < 10 {
					t.Errorf("%v at %d%%: a cell has %.1f pixels", size, percent, pixels)
				}
				pointed = append(pointed, h.place(ui.ID(fmt.Sprint("Board ", i+1))).Centre(), v.NodeCentre(run.Start), v.NodeCentre(run.Goal))
			}
			for _, at := range pointed {
				if h.pointAt(at); !slices.Equal(h.captions(), captions) {
					t.Errorf("%v at %d%%, pointing at %v: %q", size, percent, at, h.captions())
				}
			}
		}
	}
}
