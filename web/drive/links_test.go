package drive

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestLinkOpensAtItsStepAndSparesOwnWork(tt *testing.T) {
	t := inRoom(tt, laptop)
	address := t.linkTo(walled, "--step", "3", "--algo", "dijkstra")
	act(t, chromedp.Navigate("about:blank"))
	t.open(address)
	for range 2 {
		t.hear("sentence", "g = 1")
		t.hear("notice", "Undo brings your own map back")
		t.checkRows(walled)
		t.reload()
	}
	act(t, chromedp.Navigate("about:blank"))
	t.open(site).checkRows(room)
}

func TestEditedLinkBecomesWorkBesideTheOld(tt *testing.T) {
	t := inRoom(tt, laptop)
	eval[string](t, fmt.Sprintf("location = %q", t.linkTo(walled)))
	t.hear("notice", "Opened a link")
	eval[bool](t, "history.back(); true")
	t.waitUntil(`location.hash == "" && notice.textContent == ""`)
	t.checkRows(room)
	eval[bool](t, "history.forward(); true")
	t.hear("notice", "Opened a link")
	t.drag(t.cell(4, 1))
	t.waitUntil(`location.hash == ""`)
	t.reload()
	t.checkRows("S.#.../..#.#./.....G")
	t.waitUntil(`Object.values(localStorage).some(text => text.includes('"map"') && !text.includes("#"))`)
}

func TestCopiedLinkIsTheCommandLines(tt *testing.T) {
	t := inRoom(tt, laptop)
	t.press("ArrowRight", "ArrowRight")
	address := t.copied(func() { t.click("File", "File/Copy link") })
	if want := t.linkTo(room, "--step", "2"); address != want {
		t.Errorf("the link is %s, want %s", address, want)
	}
	t.paste(t.linkTo(walled))
	t.hear("notice", "Opened a link")
	t.checkRows(walled)
}

func TestLinkThatIsCutShort(tt *testing.T) {
	t := newTab(tt, phone)
	address := t.linkTo(walled)
	t.open(address[:len(address)-20]).hear("notice", "cut short")
	t.shoot("cut-short")
}

func TestLessonKeepsItsPageOverAReload(tt *testing.T) {
	t := newTab(tt, laptop).open(site + "#lesson=ties")
	title := act(t, chromedp.Title())
	t.click("Next")
	t.waitUntil(`location.hash == "#lesson=ties&page=2"`)
	t.reload()
	if got := act(t, chromedp.Title()); got != title || strings.Contains(got, "Untitled") {
		t.Errorf("the title was %q, and is %q", title, got)
	}
	t.click("Back")
	t.waitUntil(`location.hash == "#lesson=ties"`)
}

func TestAClickerGoesOnToTheNextLesson(tt *testing.T) {
	t := newTab(tt, phone).open(site + "#lesson=ties&page=3")
	t.press("PageDown")
	t.waitUntil(`location.hash == "#lesson=terrain"`)
	t.press("PageUp")
	t.waitUntil(`location.hash == "#lesson=ties&page=3"`)
	t.click("Learn", "Learn/Lessons…")
	t.shoot("course")
	t.click("lesson/by-hand")
	t.waitUntil(`location.hash == "#lesson=by-hand"`)
}

func TestEmbeddedInACoursesPage(tt *testing.T) {
	t := newTab(tt, laptop)
	act(t, chromedp.Navigate(origin+"/course.html"))
	eval[string](t, fmt.Sprintf("board.src = %q", t.linkTo(walled, "--embed")))
	t.frame, t.corner = "board.contentWindow", eval[point](t, "(r => ({X: r.x, Y: r.y}))(board.getBoundingClientRect())")
	t.started()
	if places := t.places(); places["File"] != (rect{}) || places["Algorithm"] != (rect{}) {
		t.Errorf("it shows %v", places)
	}
	t.click("Last step")
	t.hear("sentence", "cost 7")
	t.shoot("embedded")
	t.drag(t.cell(2, 2))
	t.hear("sentence", "no path")
	act(t, chromedp.Reload())
	if n := eval[int](t, "localStorage.length"); n != 0 {
		t.Errorf("it has stored %d things", n)
	}
}

// Both of these replace the search between two frames, which is when the live region is written.
func TestLiveRegionOutlastsTheSearch(tt *testing.T) {
	t := newTab(tt, laptop).open(site)
	for range 4 {
		eval[string](t, `location.hash = "lesson=ties"`)
		t.hear("sentence", "26 moves")
		eval[bool](t, "history.back(); true")
		t.hear("sentence", "Opened the start")
	}
	t.press("End")
	slider := t.place("Weight slider")
	var along []point
	for x := 2.0; x < slider.W; x += slider.W / 20 {
		along = append(along, point{slider.X + x, slider.centre().Y})
	}
	t.drag(along...)
	t.press("Home")
	t.hear("sentence", "Opened the start")
}
