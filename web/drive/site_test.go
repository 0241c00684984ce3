package drive

import (
	"bytes"
	"compress/gzip"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

func TestSiteIsSmall(t *testing.T) {
	var all bytes.Buffer
	paths, _ := filepath.Glob(filepath.Join(built, "*")) // the pattern is good
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if filepath.Ext(path) == ".bin" { // it is gzipped already, and a host sends it as it is
			all.Write(data)
			continue
		}
		packer := gzip.NewWriter(&all)
		_, _ = packer.Write(data) // to memory
		_ = packer.Close()
	}
	t.Logf("%d files are %d bytes gzipped", len(paths), all.Len())
	if all.Len() > 7_000_000 || len(paths) < 5 {
		t.Error("it should be whole, and 7,000,000 bytes at most")
	}
}

func TestLoadsFromItsOwnFolderWithProgress(tt *testing.T) {
	t := newTab(tt, laptop)
	t.before(`window.said = new Set(); new MutationObserver(() => said.add(document.getElementById("status")?.textContent)).observe(document, {childList: true, subtree: true})`)
	requests := chromedp.Events(t.ctx, network.RequestWillBeSent)
	t.open(site)
	if said := eval[string](t, `[...said].join()`); !strings.Contains(said, "%") || !strings.Contains(said, "Starting") {
		t.Errorf("while it loaded, it said %q", said)
	}
	if title := act(t, chromedp.Title()); title != "Untitled – astarlab" {
		t.Errorf("the title is %q", title)
	}
	if !eval[bool](t, `fetch(document.querySelector("link[rel=icon]").href + "?last").then(r => r.headers.get("Content-Type") == "image/png")`) {
		t.Error("it has no icon")
	}
	for sent, err := range requests {
		if t.must(err); !strings.HasPrefix(sent.Request.URL, site) {
			t.Errorf("it asked for %s", sent.Request.URL)
		}
		if strings.HasSuffix(sent.Request.URL, "?last") {
			break
		}
	}
}

func TestSaysWhatIsMissing(tt *testing.T) {
	for want, script := range map[string]string{
		"needs WebAssembly":   `delete window.WebAssembly`,
		"needs WebGL":         `HTMLCanvasElement.prototype.getContext = () => null`,
		"server answered 404": `const real = fetch; window.fetch = () => real("gone")`,
	} {
		t := newTab(tt, phone)
		t.before(script)
		act(t, chromedp.Navigate(site))
		t.hear("status", want)
		t.shoot(strings.ReplaceAll(want, " ", "-"))
	}
}
