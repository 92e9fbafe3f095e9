package browser

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puzzlepress/internal/testtool"
	"puzzlepress/render/report"
	"puzzlepress/solvers/auzzle"
)

// Firefox has no driver here. It opens testdata/firefox.html, which plays each widget in a frame and posts what happened.
func TestTheWidgetsInFirefox(t *testing.T) {
	firefox := testtool.Need(t, "firefox-esr", "firefox")
	dir := t.TempDir()
	_, err := report.Build(t.Context(), report.Options{Source: source(t, allWidgets), Output: filepath.Join(dir, "site")})
	must(t, err)
	query := "?views=" + strings.Join(viewsOnTheWay(t, "0173/2456"), ",")
	for name, recipe := range map[string]string{
		"game": "flip board 00100/01110/00000/00000/00000", "orbix": "flip board random --game orbix-2 --lang de",
		"glasses": "glasses row 0000", "player": "auzzle solution 0173/2456", "coach": "auzzle coach",
	} {
		query += fmt.Sprintf("&%s=%d", name, drawHTML(t, dir, name+".html", recipe).Height)
	}

	results := make(chan string, 1)
	routes := http.NewServeMux()
	routes.Handle("/", http.FileServer(http.Dir(dir)))
	routes.Handle("/firefox.html", http.FileServer(http.Dir("testdata")))
	routes.HandleFunc("/result", func(_ http.ResponseWriter, r *http.Request) {
		result, _ := io.ReadAll(r.Body)
		results <- string(result)
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	// With our own server as its proxy, whatever Firefox asks of the outside goes nowhere.
	profile, err := os.MkdirTemp("", "firefox")
	must(t, err)
	defer func() { _ = os.RemoveAll(profile) }() // its helpers may still be writing
	host, port, _ := net.SplitHostPort(server.Listener.Addr().String())
	settings := `user_pref("network.proxy.type", 1); user_pref("network.proxy.failover_direct", false); user_pref("network.proxy.allow_bypass", false);` + "\n"
	for _, scheme := range []string{"http", "ssl"} {
		settings += fmt.Sprintf("user_pref(\"network.proxy.%s\", %q); user_pref(\"network.proxy.%[1]s_port\", %[3]s);\n", scheme, host, port)
	}
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(settings), 0o666))
	ctx, stop := context.WithTimeout(t.Context(), patience)
	command := exec.CommandContext(ctx, firefox, "--headless", "--no-remote", "--profile", profile, server.URL+"/firefox.html"+query)
	command.Env, command.WaitDelay = append(os.Environ(), "HOME="+profile), time.Second
	must(t, command.Start())
	defer func() {
		stop()
		_ = command.Wait() // it was killed
	}()
	select {
	case result := <-results:
		if want := "site game own orbix glasses player coach"; result != want {
			t.Errorf("got %s\nwant %s", result, want)
		}
	case <-ctx.Done():
		t.Error("Firefox never reported")
	}
}

// viewsOnTheWay returns the magnets that an owner sees in following the coach.
func viewsOnTheWay(t *testing.T, start string) []string {
	t.Helper()
	puzzle, state, err := auzzle.Read(start, 3, 1)
	must(t, err)
	o := owner{tab: &tab{T: t}, puzzle: puzzle, state: state}
	views := []string{o.magnets()}
	for _, move := range o.plan() {
		o.state = o.state.Apply(move)
		views = append(views, o.magnets())
	}
	return views
}
