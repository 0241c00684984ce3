package game

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"astarlab/assets"
	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
)

var smallestWindow = screen{1024, 640, 1, false}

// eachView opens a menu, and calls look on it and then on each of its submenus or tabs.
func (h *hands) eachView(menu ui.ID, items []ui.Item, look func()) {
	h.t.Helper()
	h.click(menu)
	look()
	for _, item := range items {
		if len(item.Submenu) > 0 {
			h.click(menu + "/" + ui.ID(item.Label))
			look()
		}
	}
	for _, id := range h.UI.Shown() {
		if strings.HasPrefix(string(id), "tab/") {
			h.click(id)
			look()
		}
	}
	h.press("Escape")
}

func (h *hands) menus() map[ui.ID][]ui.Item {
	return map[ui.ID][]ui.Item{"File": h.fileMenu(), "New map": h.newMapMenu(), "Learn": h.learnMenu(), "View": h.viewMenu(), "More": nil}
}

func TestEachMenuFitsUnderItsButtonInTheSmallestWindow(t *testing.T) {
	h := openRows(t, room)
	h.screen = smallestWindow
	h.drop(writeFile(t, "level.txt", assets.FirstMap))
	h.App.Files.Prefer(func(p *store.Preferences) {
		p.Site = "https://example.org/"
		for i := range 20 {
			p.AddRecent(fmt.Sprint("map", i, ".txt"))
		}
	})
	for menu, items := range h.menus() {
		button := h.place(menu)
		h.eachView(menu, items, func() {
			for _, id := range h.UI.Shown() {
				if r := h.place(id); r.Y < button.Bottom() || r.Bottom() > h.UI.Bounds.H {
					t.Errorf("%s has %s at %v", menu, id, r)
				}
			}
		})
	}
}

func TestEveryActionCanBeReachedWithTheMouse(t *testing.T) {
	// These have a control that offers all their values, in place of a button.
	controls := map[frame.ID]string{
		frame.Faster: "Speed", frame.Slower: "Speed", frame.ByLine: "Step by", frame.Overlay: "Overlay",
		frame.NextShape: "Brush", frame.WiderBrush: "Brush", frame.NarrowerBrush: "Brush",
	}
	for _, h := range []*hands{openRows(t, room), openDiamond(t)} {
		h.screen = smallestWindow
		h.settle()
		var labels []string
		look := func() {
			for _, id := range h.UI.Shown() {
				labels = append(labels, string(id[strings.LastIndex(string(id), "/")+1:]))
			}
		}
		look()
		h.click("Goal")
		look()
		menus := h.menus()
		if !h.OnGraph() {
			menus["Terrain"] = nil
		}
		for menu, items := range menus {
			h.eachView(menu, items, look)
		}
		for _, a := range h.Actions {
			if !slices.Contains(labels, a.Label) && !slices.Contains(labels, controls[a.ID]) {
				t.Errorf("%s has only its key, %s", a.Label, a.Keys)
			}
		}
	}
}

func TestASubmenuUnfoldsAloneAndByTheKeysToo(t *testing.T) {
	h := openRows(t, room)
	h.click("View", "View/Zoom", "View/Size of the interface")
	if _, isShown := h.UI.Place("View/Zoom in"); isShown {
		t.Error("two submenus are unfolded")
	}
	h.press("Escape")
	h.click("View")
	if h.press("Down", "Enter", "Down", "Down", "Enter"); h.board.Overlay != draw.GOverlay || h.UI.HasLayers() {
		t.Errorf("the overlay is %v", h.board.Overlay)
	}
}

func TestCutCornersJoinsTheRowWithDiagonals(t *testing.T) {
	h := openRows(t, room)
	if _, isShown := h.UI.Place("Cut corners"); isShown {
		t.Error("it is in the row with 4-way moves")
	}
	if h.click("Moves", "Moves/8-way", "Cut corners"); h.UI.TopLayer() != "Cut corners" {
		t.Error("it does not open")
	}
}

func TestAControlStaysUnderThePointerThatUsesIt(t *testing.T) {
	for _, size := range []screen{laptop, smallestWindow} {
		h := openRows(t, room)
		h.screen = size
		h.settle()
		stays := func(id ui.ID) {
			before := h.place(id)
			if h.click(id); h.place(id) != before {
				t.Errorf("at %v, %s moves from %v to %v", size, id, before, h.place(id))
			}
		}
		stays("Goal")
		h.press("A")
		stays("My map")
	}
}

func TestAPageOfALaptopNamesWhatAStepIs(t *testing.T) {
	v := visit(t, &fakeBrowser{}, "", smallestWindow)
	if v.click("Step by", "Step by/By line"); !v.App.Player.ByLine() {
		t.Error("a step is not a line")
	}
}

func TestATipLeavesAMenuAtTheEdgeInSight(t *testing.T) {
	h := openRows(t, room)
	h.click("View")
	line := h.place("View/Search tree")
	h.pointAt(line.Centre())
	texts := h.read()
	if tip := texts[len(texts)-1]; !strings.HasSuffix(h.Actions.Item(frame.Tree).Tip, tip.text) || tip.box.Right() > line.X {
		t.Errorf("the tip is %v, beside %v", tip, line)
	}
}
