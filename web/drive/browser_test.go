package drive

import (
	"context"
	"flag"
	"fmt"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
)

var shots = flag.String("shots", "", "a folder for screenshots")

var (
	chromium context.Context
	built    string // the site's folder
	program  string // the command line
	origin   string
	site     string // its address, which is not at the server's root
)

func TestMain(m *testing.M) {
	flag.Parse()
	if err := run(m); err != nil {
		log.Fatal(err)
	}
}

func run(m *testing.M) error {
	scratch, err := os.MkdirTemp("", "astarlab")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	built, program = filepath.Join(scratch, "site"), filepath.Join(scratch, "astarlab")
	for _, build := range [][]string{{"../../packaging/web", built}, {"go", "build", "-C", "../..", "-o", program, "."}} {
		if out, err := exec.Command(build[0], build[1:]...).CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w", out, err)
		}
	}

	const path = "/a/course/astarlab/"
	mux := http.NewServeMux()
	mux.Handle(path, http.StripPrefix(path, http.FileServer(http.Dir(built))))
	mux.Handle("/", http.FileServer(http.Dir("testdata")))
	server := httptest.NewServer(mux)
	defer server.Close()
	origin, site = server.URL, server.URL+path

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Getuid() == 0))
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	chromium, stop = chromedp.NewContext(allocator)
	defer stop()
	if err := chromedp.Do(chromium); err != nil {
		return fmt.Errorf("starting Chromium: %w", err)
	}
	m.Run()
	return nil
}
