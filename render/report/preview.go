package report

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"html"
	"io"
	"net"
	"net/http"
	"net/netip"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"puzzlepress/internal/sitepath"
	"puzzlepress/render/report/output"
	"puzzlepress/templates"
)

// No site can have a file here, since names that start with a dot are not published.
const (
	versionPath = "/.puzzlepress/version"
	scriptPath  = "/.puzzlepress/reload.js"
)

// A previewServer shows the last site that built, under the errors of any build since.
type previewServer struct {
	listener net.Listener
	state    atomic.Pointer[previewState]
}

type previewState struct {
	site    *output.Memory // nil until a build has succeeded
	problem error
	version string
}

// listen opens a port, on this machine only.
func listen(addr string) (*previewServer, error) {
	host, port, err := net.SplitHostPort(addr)
	if err != nil {
		return nil, fmt.Errorf("the address %q must be a host and a port, such as 127.0.0.1:8080", addr)
	}
	if !loopback(host) {
		return nil, fmt.Errorf("%s could be reached from other machines; use a loopback address, such as 127.0.0.1:%s", addr, port)
	}
	if strings.EqualFold(host, "localhost") {
		host = "127.0.0.1" // whatever the resolver says
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err != nil {
		if op, ok := errors.AsType[*net.OpError](err); ok {
			err = op.Err
		}
		return nil, fmt.Errorf("cannot listen on %s: %w; choose another port with --addr", addr, err)
	}
	s := &previewServer{listener: listener}
	s.Show(nil, nil)
	return s, nil
}

func loopback(host string) bool {
	ip, err := netip.ParseAddr(strings.Trim(host, "[]"))
	return strings.EqualFold(host, "localhost") || err == nil && ip.IsLoopback()
}

// URL is the address of the front page.
func (s *previewServer) URL() string { return "http://" + s.listener.Addr().String() + "/" }

// Show replaces what is served, and makes open pages reload.
func (s *previewServer) Show(site *output.Memory, problem error) {
	s.state.Store(&previewState{site, problem, rand.Text()})
}

// Run serves until ctx ends.
func (s *previewServer) Run(ctx context.Context) error {
	server := &http.Server{Handler: s, ReadHeaderTimeout: 10 * time.Second}
	defer context.AfterFunc(ctx, func() { _ = server.Close() })() // Serve reports what matters
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *previewServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	host, _, err := net.SplitHostPort(r.Host)
	if err != nil {
		host = r.Host
	}
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	now := s.state.Load()
	switch {
	case !loopback(host):
		// Another site could point its own name at 127.0.0.1, and read the preview.
		http.Error(w, "This preview answers only to localhost and loopback addresses.", http.StatusForbidden)
	case r.Method != http.MethodGet && r.Method != http.MethodHead:
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, "This preview can only be read.", http.StatusMethodNotAllowed)
	case r.URL.Path == versionPath:
		_, _ = io.WriteString(w, now.version) // a browser that has gone needs no answer
	case r.URL.Path == scriptPath:
		w.Header().Set("Content-Type", output.MediaType(scriptPath))
		http.ServeFileFS(w, r, templates.FS(), "preview/reload.js")
	default:
		now.serve(w, r)
	}
}

func (st *previewState) file(name string) ([]byte, bool) {
	if st.site == nil {
		return nil, false
	}
	return st.site.File(name)
}

func (st *previewState) serve(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(path.Clean("/"+r.URL.Path), "/")
	index := path.Join(name, "index.html")
	if strings.HasSuffix(r.URL.Path, "/") {
		name = index
	} else if _, ok := st.file(index); ok {
		http.Redirect(w, r, "/"+sitepath.URL(".", name)+"/", http.StatusFound)
		return
	}
	data, found := st.file(name)
	if found && path.Ext(name) != ".html" {
		w.Header().Set("Content-Type", output.MediaType(name))
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(data))
		return
	}
	status := http.StatusOK
	switch {
	case st.problem != nil && (found || st.site == nil):
		status = http.StatusInternalServerError
		if !found {
			data = notice("The build failed")
		}
	case st.site == nil:
		status, data = http.StatusServiceUnavailable, notice("Building…")
	case !found:
		status = http.StatusNotFound
		data, found = st.file("404.html")
		if !found {
			data = notice("The site has no such page")
		}
	}
	w.Header().Set("Content-Type", output.MediaType(".html"))
	w.WriteHeader(status)
	_, _ = w.Write(st.decorate(data)) // a browser that has gone needs no answer
}

func notice(text string) []byte {
	return []byte(`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark"><title>` + text +
		`</title><body style="font: 1.2rem system-ui, sans-serif; margin: 3rem"><p>` + text + `</p></body></html>`)
}

// decorate adds the errors, and the script that reloads the page.
func (st *previewState) decorate(page []byte) []byte {
	extra := `<script src="` + scriptPath + `" data-version="` + st.version + `"></script>`
	if st.problem != nil {
		const style = "position:fixed;inset:auto 0 0;z-index:9999;max-height:60vh;overflow:auto;margin:0;padding:1.25rem 1.5rem;" +
			"border:0;border-top:4px solid #ff7b6b;border-radius:0;background:#2b1214;color:#ffe9e6;font:15px/1.6 ui-monospace,monospace;white-space:pre-wrap"
		extra = `<pre id="puzzlepress-errors" role="alert" style="` + style + `"><b>The build failed. Save a fix, and this page will reload.</b>` +
			"\n\n" + html.EscapeString(st.problem.Error()) + "</pre>" + extra
	}
	end := bytes.LastIndex(page, []byte("</body>"))
	if end < 0 {
		end = len(page)
	}
	return slices.Concat(page[:end], []byte(extra), page[end:])
}
