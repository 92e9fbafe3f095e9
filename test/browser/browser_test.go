package browser

import (
	"context"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"puzzlepress/internal/testtool"
	"puzzlepress/render/report"
)

// shared holds what is too slow to make for each test. The tests run one at a time.
var shared struct {
	browser context.Context
	report  string
	cleanUp []func()
}

func TestMain(m *testing.M) {
	m.Run()
	for _, cleanUp := range shared.cleanUp {
		cleanUp()
	}
}

func needChromium(t *testing.T) string {
	t.Helper()
	return testtool.Need(t, "chromium", "chromium-browser", "google-chrome", "chrome")
}

func browser(t *testing.T) context.Context {
	t.Helper()
	if shared.browser != nil {
		return shared.browser
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(needChromium(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // as root, Chromium starts no other way
	allocator, stopAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, stop := chromedp.NewContext(allocator)
	shared.cleanUp = append(shared.cleanUp, stop, stopAllocator)
	must(t, chromedp.Do(ctx))
	shared.browser = ctx
	return ctx
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// build returns the folder or the file that it built.
func build(t *testing.T, options report.Options) string {
	t.Helper()
	needChromium(t)
	result, err := report.Build(t.Context(), options)
	must(t, err)
	return result.Path
}

// builtIn returns the folder of the built-in report.
func builtIn(t *testing.T) string {
	t.Helper()
	if shared.report == "" {
		dir, err := os.MkdirTemp("", "browsertest")
		must(t, err)
		shared.cleanUp = append(shared.cleanUp, func() { _ = os.RemoveAll(dir) })
		shared.report = build(t, report.Options{Output: dir})
	}
	return shared.report
}

// source returns the folder of a site whose only page is the given template.
func source(t *testing.T, template string) string {
	t.Helper()
	dir := t.TempDir()
	must(t, os.WriteFile(filepath.Join(dir, "index.md.tmpl"), []byte(template), 0o666))
	return dir
}

// ownSite builds and serves such a site, and returns its page's address.
func ownSite(t *testing.T, template string) string {
	t.Helper()
	return served(t, build(t, report.Options{Source: source(t, template), Output: t.TempDir()})) + "index.html"
}

// served returns the address of a folder under a sub-path of a server on loopback.
func served(t *testing.T, dir string) string {
	const subPath = "/blog/puzzles/"
	server := httptest.NewServer(http.StripPrefix(subPath, http.FileServer(http.Dir(dir))))
	t.Cleanup(server.Close)
	return server.URL + subPath
}

// onDisk returns the address of a folder as a file.
func onDisk(dir string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/") + "/"}).String()
}
