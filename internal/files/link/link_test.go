package link

import (
	"errors"
	"math/rand/v2"
	"net/url"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

const site = "https://example.org/a/"

var example = Link{Scene: []byte(`{"version":1,"map":["S.#","..G"]}`), Step: 12, Line: 3, Board: 2, Embed: true}

func textOf(t testing.TB, l Link) string {
	t.Helper()
	text, err := l.On(site)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func TestALinkSurvivesTheMail(t *testing.T) {
	text := textOf(t, example)
	broken := regexp.MustCompile(`.{60}`)
	for _, mailed := range []string{
		text, text + "\n", "  " + text + "\r\n\r\n", "<" + text + ">", `"` + text + `"`, "(" + text + ").", text + "&utm_source=mail",
		broken.ReplaceAllString(text, "$0\r\n"), "> " + broken.ReplaceAllString(text, "$0\n> "), strings.ReplaceAll(text, "&", "&amp;"),
		"#" + example.Fragment(), strings.TrimPrefix(text, "https://"), "https://filter.example/?url=" + url.QueryEscape(text) + "&data=1",
	} {
		if got, err := Read(strings.NewReader(mailed)); !Is(mailed) || err != nil || !reflect.DeepEqual(got, example) {
			t.Errorf("%q gives %+v, %v", mailed, got, err)
		}
	}
}

func TestEveryCutIsNoticed(t *testing.T) {
	text := textOf(t, example)
	for end := len(site) + 2; end < len(text); end++ {
		if cut := strings.TrimPrefix(text[:end], site); cut != "#embed" { // which is whole
			if _, err := Read(strings.NewReader(cut)); err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Errorf("%s: %v", cut, err)
			}
		}
	}
}

func TestALostOrChangedCharacterNeverGivesAnotherScene(t *testing.T) {
	text := textOf(t, example)
	for i := strings.Index(text, "scene="); i < len(text); i++ {
		for _, other := range []string{"", "A", "z", "_", "%"} {
			if got, err := Read(strings.NewReader(text[:i] + other + text[i+1:])); err == nil && !reflect.DeepEqual(got, example) {
				t.Errorf("with %q at %d: %+v", other, i, got)
			}
		}
	}
}

func TestWhatIsRefusedAndWhy(t *testing.T) {
	bomb := "#" + Link{Scene: make([]byte, MaxSceneBytes+1)}.Fragment()
	for text, want := range map[string]string{
		site: "fetches nothing", "#scene=2.whatever": "version 2", "#scene=1.AAAA.end": "damaged", "#step=-1&lesson=ties": "whole number",
		"#contents": "not astarlab's", textOf(t, example) + " and more": "more text", textOf(t, example) + "&lesson=ties": "both",
		bomb: "inflates past", "#scene=1." + strings.Repeat("A", 2*MaxLength): "2,000,000 characters",
	} {
		if _, err := Read(strings.NewReader(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60s: %v, want %q", text, err, want)
		}
	}
}

func TestNoLinkIsMadeThatCannotBeRead(t *testing.T) {
	noise := make([]byte, MaxLength)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	for _, scene := range [][]byte{noise, make([]byte, MaxSceneBytes+1)} {
		if _, err := (Link{Scene: scene}).On(site); !errors.Is(err, ErrTooLarge) {
			t.Errorf("%d bytes: %v", len(scene), err)
		}
	}
	if short, long := textOf(t, example), textOf(t, Link{Scene: noise[:1600]}); Warning(short) != "" || !strings.Contains(Warning(long), "mail") {
		t.Errorf("the warnings are %q and %q", Warning(short), Warning(long))
	}
}

func TestAMapIsNoLink(t *testing.T) {
	for _, text := range []string{"#####\n#S.G#", "# embed\nA -> B 1", "#embedded\nS.G", "https://example.org/maps#top\nS.G", "maps/a#b.txt", ""} {
		if Is(text) {
			t.Errorf("%q is taken for one", text)
		}
	}
}

func TestSite(t *testing.T) {
	for typed, want := range map[string]string{
		" example.org/a/ ": site, site + "#lesson=ties": site, "localhost:8080": "http://localhost:8080/", "HTTP://example.org/a b": "http://example.org/a%20b",
		"": "", "javascript:alert(1)": "", "ftp://example.org": "", "my site": "", `https://example.org/?"><b>`: "",
	} {
		if got, err := Site(typed); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q, %v", typed, got, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(textOf(f, example))
	f.Add("#lesson=ties&page=2")
	f.Fuzz(func(t *testing.T, text string) {
		l, err := Read(strings.NewReader(text))
		if err != nil || l.Scene == nil {
			return
		}
		if again, err := Read(strings.NewReader(textOf(t, l))); err != nil || !reflect.DeepEqual(again, l) {
			t.Errorf("%+v comes back as %+v, %v", l, again, err)
		}
	})
}
