package game

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"astarlab/game/panel"
	"astarlab/internal/app"
	"astarlab/internal/draw/ui"
	"astarlab/internal/teach/lesson"
)

var smallest = screen{1024, 640, 1, false}

func (h *hands) pageName() string {
	return fmt.Sprint(h.App.Reading().Name, " ", h.App.Reading().Index+1)
}

func (h *hands) checkPage(want string) {
	h.t.Helper()
	if got := h.pageName(); got != want {
		h.t.Fatalf("the page is %s, want %s", got, want)
	}
}

func TestAClickerGoesThroughTheWholeCourseAndBack(t *testing.T) {
	var pages []string
	for _, listing := range lesson.BuiltIn() {
		l, err := listing.Read()
		if err != nil {
			t.Fatal(err)
		}
		for i := range l.Pages {
			pages = append(pages, fmt.Sprint(l.Name, " ", i+1))
		}
	}
	h := openRows(t, room)
	h.click("Learn", "Learn/Lessons…", "lesson/dijkstra")
	for _, name := range pages {
		h.checkPage(name)
		reading := h.App.Reading()
		for presses := 0; presses < 4 && h.App.Reading() == reading; presses++ {
			h.Folded = true
			h.press("PgDn")
		}
		if reading.Page().Question != "" && !reading.AnswerShown {
			t.Errorf("%s turned with its answer hidden", name)
		}
	}
	h.checkNotice("last page")
	for _, name := range slices.Backward(pages) {
		h.checkPage(name)
		h.press("PgUp")
	}
	h.checkPage(pages[0])
}

func TestPgDnShowsWhatIsLeftOfAPage(t *testing.T) {
	for _, s := range []screen{laptop, phone} {
		v := visit(t, &fakeBrowser{}, "lesson=ties&page=2", s)
		pgDn := keyPress{key: "PageDown", code: "PageDown"}.name()
		if v.press(pgDn); v.App.Player.Playing() || !v.App.Player.ResultReached() || v.App.Reading().AnswerShown {
			t.Error("the first press should end the run, and no more")
		}
		if v.press("P", pgDn); !v.App.Reading().AnswerShown || v.Folded {
			t.Error("the second should bring the answer into view")
		}
		v.press(pgDn)
		v.checkFragment("lesson=ties&page=3")
	}
}

func TestPgDnPlaysARunThatNoLaterPageGoesOnWith(t *testing.T) {
	v := visit(t, &fakeBrowser{}, "lesson=variants&page=2", laptop)
	if v.press("Right"); v.App.Player.Step() != 5 {
		t.Errorf("the arrow leads to step %d", v.App.Player.Step())
	}
	v.press("PgDn")
	if v.wait(3 * time.Second); !v.App.Player.ResultReached() {
		t.Errorf("it has come to step %d", v.App.Player.Step())
	}
	v.checkPage("variants 2")

	v = visit(t, &fakeBrowser{}, "lesson=by-hand&page=2", laptop)
	v.press("PgDn", "PgDn")
	v.checkPage("by-hand 3")
}

func TestPgDnStepsOutsideALessonAndLeavesItAloneUnderADialog(t *testing.T) {
	v := visit(t, &fakeBrowser{}, "lesson=ties", laptop)
	v.press("F1", "PgDn", "Escape")
	v.checkPage("ties 1")
	v.click("Leave the lesson")
	if v.press("Home", "PgDn", "PgDn", "PgUp"); v.App.Player.Step() != 1 {
		t.Errorf("it is at step %d", v.App.Player.Step())
	}
}

func TestAPageShowsTheTreeForItselfAlone(t *testing.T) {
	v := visit(t, &fakeBrowser{}, "lesson=graphs&page=3", laptop)
	for _, want := range []bool{true, false} {
		if v.press("N"); (v.side.View == lesson.TreeView) != want {
			t.Errorf("on %s, that the tree shows should be %v", v.pageName(), want)
		}
	}
}

func TestAPagePlaysAGameBesideItsCard(t *testing.T) {
	for _, s := range []screen{laptop, phone} {
		v := visit(t, &fakeBrowser{}, "lesson=game&page=3", s)
		for _, want := range []app.GameKind{app.CrowdGame, app.RangeGame, app.FogGame} {
			v.press("N")
			if _, hasCard := v.UI.Place("Next"); v.App.Game.Kind != want || !hasCard {
				t.Fatalf("%s has the game %q, and shows %v", v.pageName(), v.App.Game.Kind, v.UI.Shown())
			}
			if s.isTouched {
				v.checkFingers("in a game")
			}
		}
		if v.press("N"); v.App.Reading() != nil || v.App.Game.Kind != app.NoGame || v.Folded {
			t.Errorf("after the lesson the game is %q, and folded is %v", v.App.Game.Kind, v.Folded)
		}
	}
}

// A clicker cannot scroll.
func TestEachPageFitsTheSmallestWindowWithItsAnswer(t *testing.T) {
	for v := visit(t, &fakeBrowser{}, "lesson=dijkstra", smallest); v.App.Reading() != nil; v.press("N") {
		v.App.Reading().AnswerShown = true
		card := v.place("Leave the lesson").Inset(0, -10)
		card.W = v.place("Reset").Right() - v.place("Back").X + 2*panel.Margin
		if height := v.UI.Measure(card.W, v.side.DrawActivity); card.Y+height > v.UI.Bounds.H {
			t.Errorf("the card of %s is %v high", v.pageName(), height)
		}
	}
}

func TestTheCourseFitsOrScrollsAndOpensALesson(t *testing.T) {
	v := visit(t, &fakeBrowser{}, "", smallest)
	v.click("Learn", "Learn/Lessons…")
	if _, scrolls := v.UI.Place("dialog/Lessons/scroll"); scrolls {
		t.Error("the course does not fit")
	}
	v.click("lesson/landmarks")
	v.checkPage("landmarks 1")

	v = visit(t, &fakeBrowser{}, "", phone)
	v.click("Learn", "Learn/Lessons…")
	v.checkFingers("in the course")
	v.press(slices.Repeat([]ui.Key{"PgDn"}, 3)...)
	v.click("lesson/game")
	v.checkPage("game 1")
}
