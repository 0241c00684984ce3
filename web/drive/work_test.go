package drive

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
)

const (
	room   = "S...../....../.....G"
	walled = "S.#.../..#.../.....G"
)

// inRoom has work of the person's own on the board.
func inRoom(tb testing.TB, d device) *tab {
	t := newTab(tb, d).open(site)
	t.paste(strings.ReplaceAll(room, "/", "\n"))
	t.hear("sentence", "|0−5|")
	return t
}

func TestDrawStepAndReload(tt *testing.T) {
	for name, d := range map[string]device{"laptop": laptop, "tablet": tablet, "phone": phone} {
		tt.Run(name, func(tt *testing.T) {
			t := newTab(tt, d).open(site)
			before := strings.Split(t.rows(), "/")
			t.drag(t.cell(2, 0), t.cell(2, 1), t.cell(2, 3))
			for y := range 4 {
				before[y] = before[y][:2] + "#" + before[y][3:]
			}
			t.checkRows(strings.Join(before, "/"))
			t.click("Step forward", "Step forward", "Step forward", "Step back")
			t.hear("sentence", "g = 1,")
			t.click("Last step")
			cost, _, _ := strings.Cut(strings.SplitAfter(t.command("solve", t.file("map.txt", strings.Join(before, "\n"))), "Cost:")[1], ",")
			t.hear("sentence", "cost "+strings.TrimSpace(cost))
			t.shoot(name)
			t.reload()
			t.hear("notice", "unsaved work is back")
			t.checkRows(strings.Join(before, "/"))
		})
	}
}

func TestReloadAtOnceKeepsTheLastStrokeAndThePreferences(tt *testing.T) {
	t := inRoom(tt, laptop)
	t.click("View", "View/Light theme")
	t.drag(t.cell(2, 0), t.cell(2, 1))
	t.reload()
	t.checkRows(walled)
	t.click("Weight")
	t.waitUntil(`parseInt(getComputedStyle(field).backgroundColor.slice(4)) > 200 && !field.hidden`)
}

func TestTwoTabsKeepTheirOwnWork(tt *testing.T) {
	first := inRoom(tt, laptop)
	first.waitUntil(`localStorage.length > 0`)
	second := first.sibling().open(site)
	second.drag(second.cell(4, 1))
	const ofSecond = "S...../....#./.....G"
	second.checkRows(ofSecond)
	call(first, page.BringToFront, struct{}{})
	first.drag(first.cell(2, 0), first.cell(2, 1))
	for t, want := range map[*tab]string{first: walled, second: ofSecond} {
		call(t, page.BringToFront, struct{}{})
		t.reload()
		t.checkRows(want)
	}
}

func TestFullStorageIsSaid(tt *testing.T) {
	t := newTab(tt, laptop).open(site)
	eval[bool](t, `for (let n = 1 << 23, i = 0; n >= 1; i++) try { localStorage.setItem(i, "x".repeat(n)) } catch { n /= 2 }; true`)
	t.drag(t.cell(2, 0))
	t.hear("notice", "storage is full")
	const asks = `!dispatchEvent(new Event("beforeunload", {cancelable: true}))`
	if !eval[bool](t, asks) {
		t.Error("the page can be left with no question")
	}
	eval[bool](t, `localStorage.clear(); true`)
	t.hear("notice", "autosaved")
	if eval[bool](t, asks) {
		t.Error("it still asks")
	}
}

func TestForbiddenStorageIsSaid(tt *testing.T) {
	t := newTab(tt, laptop)
	t.before(`Object.defineProperty(window, "localStorage", {get() { throw new DOMException("", "SecurityError") }})`)
	t.open(site).hear("notice", "store nothing")
	t.press("ArrowRight")
	t.hear("sentence", "Took out 1,1")
}
