package game

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
)

// fakeBrowser is a host in a page, with no page.
type fakeBrowser struct {
	host.Memory
	isFull bool
}

func (*fakeBrowser) Address() string      { return "https://example.org/lab/" }
func (*fakeBrowser) ChooseFile() string   { return "" }
func (*fakeBrowser) ChooseFolder() string { return "" }

func (b *fakeBrowser) Write(path string, data []byte) error {
	if b.isFull {
		return errors.New("full")
	}
	return b.Memory.Write(path, data)
}

// visitor works a page, with hands for the mouse and the keys.
type visitor struct {
	*hands
	page *page
	now  time.Duration
}

func visit(t *testing.T, b *fakeBrowser, fragment string, s screen) *visitor {
	p := newPage(store.Folder{Host: b, Path: "storage"}, fragment, float64(s.width), float64(s.height))
	v := &visitor{hands: &hands{window: p.window, t: t, screen: s, in: p.in}, page: p}
	p.feed = func(in ui.Input) {
		v.update(in, v.screen)
		p.sentence() // the document asks between any two frames
	}
	v.settle()
	return v
}

var (
	laptop = screen{1280, 800, 1, false}
	phone  = screen{360, 640, 1, true}
)

// wait plays the frames of a time.
func (v *visitor) wait(d time.Duration) {
	const frame = 16 * time.Millisecond
	for end := v.now + d; v.now < end; v.App.Jobs.Wait() {
		v.now += frame
		v.page.touches.advance(v.now, frame)
		v.page.frame(frame)
	}
}

func fragmentWith(rows string) string {
	_, fragment, _ := strings.Cut(linkOf(`{"version": 1, "from": [0, 0], "to": [2, 0], "map": ["`+rows+`"]}`), "#")
	return fragment
}

func (v *visitor) checkFragment(want string) {
	v.t.Helper()
	if got := v.page.fragment(); got != want {
		v.t.Errorf("the address has %q, want %q", got, want)
	}
}

func TestTheAddressHoldsALinkUntilItsSceneIsEdited(t *testing.T) {
	b, fragment := &fakeBrowser{}, fragmentWith(".#..")
	own := visit(t, b, "", laptop)
	own.pasteText("S..G")
	own.App.Keep(true)
	own.settle()

	v := visit(t, b, fragment, laptop)
	v.checkMap("S#G.")
	v.press("Right")
	v.checkFragment(fragment)
	v.App.Keep(true)
	v.settle()
	visit(t, b, "", laptop).checkMap("S..G")

	v.page.follow("")
	v.settle()
	v.checkMap("S..G")
	v.checkFragment("")

	v.page.follow(fragment)
	v.settle()
	v.dragOver(v.cell(3, 0))
	v.checkFragment("")
	v.App.Keep(true)
	v.settle()
	visit(t, b, "", laptop).checkMap("S#G#")
	if kept := (store.Folder{Host: b, Path: "storage"}).Autosaves(); len(kept) != 2 {
		t.Errorf("%d pieces of work are kept, want the person's own and the link's", len(kept))
	}
}

func TestTheAddressHoldsABadLinkWhileItsMessageShows(t *testing.T) {
	cut := fragmentWith("....")[:30]
	v := visit(t, &fakeBrowser{}, cut, laptop)
	v.checkNotice("cut short")
	v.checkFragment(cut)
	v.press("Escape")
	v.checkFragment("")

	v.page.follow("lesson=ties")
	v.settle()
	v.click("Next")
	v.checkFragment("lesson=ties&page=2")
}

func TestAnEmbeddedBoardStoresNothingAndHasNoMenus(t *testing.T) {
	b, fragment := &fakeBrowser{}, "embed&"+fragmentWith("....")
	v := visit(t, b, fragment, laptop)
	v.dragOver(v.cell(1, 0))
	v.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "F1", "Ctrl+S", "R", "End")
	v.App.Keep(true)
	v.settle()
	v.checkMap("S#G.")
	v.checkFragment(fragment)
	_, hasMenu := v.UI.Place("File")
	if files, _ := b.List("."); len(files) > 0 || hasMenu || v.UI.HasLayers() || !strings.Contains(v.page.sentence(), "no path") {
		t.Errorf("it has written %v, shows %v and says %q", files, v.UI.Shown(), v.page.sentence())
	}
}

func TestWorkIsAtRiskWhileTheStorageIsFull(t *testing.T) {
	b := &fakeBrowser{isFull: true}
	v := visit(t, b, "", laptop)
	v.pasteText("S..G")
	for _, b.isFull = range []bool{true, false} {
		if v.wait(3 * time.Second); v.App.IsAtRisk() != b.isFull {
			t.Errorf("that the work is at risk should be %v", b.isFull)
		}
	}
	visit(t, b, "", laptop).checkMap("S..G")
}

func TestTheSentenceOutlastsItsSearch(t *testing.T) {
	v := visit(t, &fakeBrowser{}, "lesson=ties", laptop)
	if v.page.follow(""); !strings.Contains(v.page.sentence(), "26 moves") {
		t.Errorf("until the next frame it says %q", v.page.sentence())
	}
	if v.wait(16 * ms); !strings.Contains(v.page.sentence(), "Opened the start") {
		t.Errorf("then it says %q", v.page.sentence())
	}
}

func TestALinkWhoseEditIsUndoneIsNoWork(t *testing.T) {
	b := &fakeBrowser{}
	v := visit(t, b, "", laptop)
	v.pasteText("S..G")
	v.page.follow(fragmentWith("...."))
	v.settle()
	v.dragOver(v.cell(3, 0))
	v.wait(time.Second)
	v.press("Ctrl+Z")
	v.wait(time.Second)
	visit(t, b, "", laptop).checkMap("S..G")
}

func TestALinkEndsAGameAndAnEdit(t *testing.T) {
	for _, control := range []ui.ID{"Game", "Weight"} {
		v := visit(t, &fakeBrowser{}, "", laptop)
		v.click(control)
		v.page.follow("step=1&" + fragmentWith("...."))
		if v.settle(); v.App.Player.Step() != 1 || v.App.Game.Kind != app.NoGame || v.UI.Typing() {
			t.Errorf("after %s: step %d, game %v, field %v", control, v.App.Player.Step(), v.App.Game.Kind, v.UI.Editing())
		}
	}
}

func TestDownloadedWorkStaysInEarlierWork(t *testing.T) {
	b := &fakeBrowser{}
	v := visit(t, b, "", laptop)
	v.pasteText("S.#G")
	v.press("Ctrl+S")
	v.checkNotice("Downloaded map.json")
	v.wait(time.Second)

	v = visit(t, b, "", laptop)
	v.dragOver(v.cell(1, 0))
	v.wait(time.Second)
	v.press("Ctrl+Z")
	_ = b.Write("other.txt", []byte("S.G")) // it is not full
	v.drop("other.txt")
	v.wait(time.Second)

	v = visit(t, b, "", laptop)
	v.checkMap("S.G")
	v.click("File", "File/Earlier work…", ui.ID(v.App.Files.Autosaves()[1].Path))
	v.checkMap("S.#G")
}

func TestALargeInterfaceLeavesAPageItsLeastWidth(t *testing.T) {
	for width, want := range map[int]int{360: 100, 460: 125, 820: 200} {
		v := visit(t, &fakeBrowser{}, "", screen{width, 900, 1, true})
		v.App.Files.Prefer(func(p *store.Preferences) { p.Percent = 200 })
		if v.press("Right"); v.Percent() != want {
			t.Errorf("%d wide, it is at %d%%, want %d%%", width, v.Percent(), want)
		}
		v.checkFingers("when larger")
	}
}

func TestEventsWithinOneFrameKeepTheirOrder(t *testing.T) {
	v := visit(t, &fakeBrowser{}, fragmentWith("......"), laptop)
	for _, step := range []struct{ x, buttons int }{{3, 1}, {5, 1}, {5, 0}, {4, 2}, {4, 0}} {
		v.page.point(v.cell(step.x, 0), step.buttons)
	}
	v.checkMap("S.G#.#")
	for _, buttons := range []int{1, 0} {
		v.page.point(v.place("Weight").Centre(), buttons)
	}
	v.page.retype("2")
	v.page.retype("2.5")
	if v.page.press("Enter"); *v.App.Boards.Options().Weight != 2.5 {
		t.Errorf("the weight is %v", *v.App.Boards.Options().Weight)
	}
}

func TestKeysOfAPage(t *testing.T) {
	for k, want := range map[keyPress]ui.Key{
		{key: "z", code: "KeyY", command: true}:              "Ctrl+Z", // German
		{key: "я", code: "KeyZ", command: true}:              "Ctrl+Z",
		{key: "Z", code: "KeyZ", command: true, shift: true}: "Ctrl+Shift+Z",
		{key: "G", code: "KeyG"}:                             "G", // Caps Lock
		{key: "1", code: "Digit1", shift: true}:              "1", // French
		{key: "?", code: "Slash", shift: true}:               "?",
		{key: " ", code: "Space"}:                            "Space",
		{key: "ArrowLeft", code: "Numpad4"}:                  "Left",
		{key: "ArrowLeft", code: "ArrowLeft", other: true}:   "",
		{key: "+", code: "Equal", command: true}:             "",
		{key: "r", code: "KeyR", command: true}:              "",
		{key: "F5", code: "F5"}:                              "",
		{key: "F11", code: "F11"}:                            "",
		{key: "ö", code: "Semicolon"}:                        "",
		{key: "Dead", code: "KeyE"}:                          "",
	} {
		if got := k.name(); got != want {
			t.Errorf("%+v is %q, want %q", k, got, want)
		}
	}
	if !(keyPress{key: "ArrowRight", repeats: true}).counts() || (keyPress{key: " ", repeats: true}).counts() {
		t.Error("an arrow should repeat, and Space not")
	}
	if !leavesField("Enter") || leavesField("Left") || leavesField("Ctrl+Z") {
		t.Error("a field should keep the keys that edit, and only those")
	}
}

func TestMonkeyWithFingers(t *testing.T) {
	for seed := range uint64(*monkeys) {
		v, random := visit(t, &fakeBrowser{}, "", phone), rand.New(rand.NewPCG(seed, 1))
		v.Random = random
		touches := &v.page.touches
		for range 1500 {
			id, at := random.IntN(2), draw.Vec{X: random.Float64() * v.UI.Bounds.W, Y: random.Float64() * v.UI.Bounds.H}
			switch ids := v.UI.Shown(); random.IntN(40) / 3 {
			case 0, 1, 2, 3:
				if len(ids) > 0 {
					v.tap(v.place(ids[random.IntN(len(ids))]).Centre())
				}
			case 4, 5:
				if touches.find(id) < 0 {
					touches.press(id, at, v.now)
				}
			case 6, 7, 8:
				touches.move(id, at, v.now)
			case 13:
				v.screen = screen{200 + random.IntN(900), 150 + random.IntN(1000), 1, true}
			default:
				touches.lift(id, v.now, random.IntN(9) == 0)
			}
			if v.wait(16 * time.Millisecond); len(touches.fingers) == 0 && (v.board.Dragging() || v.UI.Holding()) {
				t.Fatalf("seed %d: a drag is left hanging", seed)
			}
		}
	}
}
