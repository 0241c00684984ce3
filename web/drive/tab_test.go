package drive

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

const patience = 90 * time.Second

type device struct {
	width, height int64
	density       float64
	isTouched     bool
}

var (
	laptop = device{1280, 800, 1, false}
	tablet = device{820, 1180, 2, true}
	phone  = device{390, 844, 3, true}
)

// tab is a page of the browser, and the test that it fails.
type tab struct {
	testing.TB
	ctx       context.Context
	device    device
	downloads string
	frame     string // the script that names the window in which astarlab runs
	corner    point  // of that
}

// newTab has a profile of its own, with empty storage.
func newTab(tb testing.TB, d device) *tab {
	t := &tab{TB: tb, ctx: chromium, device: d, downloads: tb.TempDir()}
	t = t.sibling(chromedp.WithNewBrowserContext())
	profile := chromedp.FromContext(t.ctx).BrowserContextID
	_, err := chromedp.CallBrowser(t.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", BrowserContextID: profile, DownloadPath: t.downloads})
	t.must(err)
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err = chromedp.CallBrowser(t.ctx, browser.SetPermission, browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted", BrowserContextID: profile})
		t.must(err)
	}
	return t
}

// sibling is another tab of the same profile.
func (t tab) sibling(options ...chromedp.ContextOption) *tab {
	ctx, closeTab := chromedp.NewContext(t.ctx, options...)
	t.ctx, t.frame = ctx, "window"
	t.Cleanup(closeTab)
	t.resize(t.device)
	call(&t, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	t.before(`window.faults = []; addEventListener("error", e => faults.push(e.message)); addEventListener("securitypolicyviolation", e => faults.push(e.blockedURI))`)
	t.Cleanup(func() {
		if faults := eval[[]string](&t, "window.faults"); len(faults) > 0 {
			t.Errorf("the page had errors: %q", faults)
		}
		if t.Failed() {
			t.shoot("failed-" + strings.ReplaceAll(t.Name(), "/", "-"))
		}
	})
	return &t
}

func (t *tab) must(err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func call[P, R any](t *tab, command cdp.Command[P, R], params P) R {
	t.Helper()
	result, err := chromedp.Call(t.ctx, command, params)
	t.must(err)
	return result
}

func act[T any](t *tab, action chromedp.Action[T]) T {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	t.must(err)
	return result
}

func eval[T any](t *tab, script string) T {
	t.Helper()
	return act(t, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
}

func (t *tab) resize(d device) {
	t.device = d
	call(t, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: d.width, Height: d.height, DeviceScaleFactor: d.density, Mobile: d.isTouched})
	call(t, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: d.isTouched, MaxTouchPoints: 5})
}

// before runs a script ahead of those of each page.
func (t *tab) before(script string) {
	call(t, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// waitFor polls until something holds a text.
func (t *tab) waitFor(what, want string, get func() string) {
	t.Helper()
	var got string
	for began := time.Now(); time.Since(began) < patience; time.Sleep(50 * time.Millisecond) {
		if got = get(); strings.Contains(got, want) {
			return
		}
	}
	t.Fatalf("%s is %q, and never held %q", what, got, want)
}

func (t *tab) waitUntil(condition string) {
	t.Helper()
	t.waitFor(condition, "true", func() string {
		holds, _ := chromedp.Run(t.ctx, chromedp.Evaluate[bool](condition)) // a page that is loading has no answer
		return fmt.Sprint(holds)
	})
}

func (t *tab) text(id string) string {
	return eval[string](t, fmt.Sprintf("%s.document.getElementById(%q).textContent", t.frame, id))
}

// hear waits for an element, such as a live region, to hold a text.
func (t *tab) hear(id, want string) {
	t.Helper()
	t.waitFor("the "+id, want, func() string { return t.text(id) })
}

// settle waits for some frames.
func (t *tab) settle() {
	eval[bool](t, `(async () => { for (let i = 0; i < 3; i++) await new Promise(requestAnimationFrame); return true })()`)
}

func (t *tab) started() *tab {
	t.Helper()
	t.waitUntil(t.frame + `.document.getElementById("cover").hidden`)
	t.settle()
	return t
}

func (t *tab) open(address string) *tab {
	t.Helper()
	act(t, chromedp.Navigate(address))
	return t.started()
}

func (t *tab) reload() {
	t.Helper()
	act(t, chromedp.Reload())
	t.started()
}

// copied does what copies, and returns the clipboard.
func (t *tab) copied(copying func()) string {
	t.Helper()
	t.setClipboard("?")
	copying()
	t.waitUntil(`navigator.clipboard.readText().then(text => window.clip = text), (window.clip ?? "?") != "?"`)
	return eval[string](t, "navigator.clipboard.readText()")
}

func (t *tab) setClipboard(text string) {
	eval[bool](t, fmt.Sprintf("navigator.clipboard.writeText(%q).then(() => delete window.clip)", text))
}

// rows returns the map, with a slash between rows.
func (t *tab) rows() string {
	t.Helper()
	return strings.Join(strings.Fields(t.copied(func() { t.press("Ctrl+c") })), "/")
}

func (t *tab) checkRows(want string) {
	t.Helper()
	if got := t.rows(); got != want {
		t.Fatalf("the map is %s, want %s", got, want)
	}
}

// downloaded waits for a file to be whole.
func (t *tab) downloaded(name string) (path string) {
	t.Helper()
	t.waitFor("the list of downloads", "/"+name+"/", func() string {
		entries, err := os.ReadDir(t.downloads)
		t.must(err)
		names := "/"
		for _, e := range entries {
			names += e.Name() + "/"
		}
		return names
	})
	return filepath.Join(t.downloads, name)
}

func (t *tab) file(name, text string) (path string) {
	path = filepath.Join(t.TempDir(), name)
	t.must(os.WriteFile(path, []byte(text), 0o600))
	return path
}

// command runs the command line, which is what the page is held against.
func (t *tab) command(args ...string) string {
	t.Helper()
	out, err := exec.Command(program, args...).Output()
	t.must(err)
	return strings.TrimSpace(string(out))
}

// linkTo takes a map with a slash between rows.
func (t *tab) linkTo(rows string, flags ...string) string {
	return t.command(append([]string{"link", t.file("map.txt", strings.ReplaceAll(rows, "/", "\n")), "--base", site}, flags...)...)
}

func (t *tab) screenshot() []byte {
	t.settle()
	return act(t, chromedp.CaptureScreenshot())
}

func (t *tab) shoot(name string) {
	if *shots != "" {
		t.must(os.WriteFile(filepath.Join(*shots, name+".png"), t.screenshot(), 0o600))
	}
}
