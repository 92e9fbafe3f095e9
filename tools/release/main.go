// Command release builds the release archives and their checksums.
// Run it from the top of the repository:
//
//	go run ./tools/release v1.0.0
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"
	"time"

	"puzzlepress/internal/atomicfile"
)

const command = "puzzlepress/cmd/puzzlepress"

func main() {
	log.SetFlags(0)
	out := flag.String("o", "dist", "the folder for the archives")
	targets := flag.String("targets", "linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64", "the systems to build for")
	flag.Parse()
	if flag.NArg() != 1 || !regexp.MustCompile(`^[\w.+-]+$`).MatchString(flag.Arg(0)) {
		log.Fatal("usage: go run ./tools/release [-o DIR] [-targets OS/ARCH,...] VERSION")
	}
	if err := release(flag.Arg(0), strings.Split(*targets, ","), *out); err != nil {
		log.Fatal(err)
	}
}

func release(version string, targets []string, out string) error {
	var sums bytes.Buffer
	for _, target := range targets {
		system, arch, _ := strings.Cut(target, "/")
		folder := fmt.Sprintf("puzzlepress_%s_%s_%s", version, system, arch)
		files := contents{fstest.MapFS{}, folder}
		if err := files.fill(version, system, arch); err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		name, pack := folder+".tar.gz", files.writeTarGz
		if system == "windows" {
			name, pack = folder+".zip", files.writeZip
		}
		var archive bytes.Buffer
		if err := pack(&archive); err != nil {
			return err
		}
		if err := atomicfile.Write(filepath.Join(out, name), atomicfile.Bytes(archive.Bytes())); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
		fmt.Printf("%s  %.1f MB\n", name, float64(archive.Len())/1e6)
	}
	return atomicfile.Write(filepath.Join(out, "SHA256SUMS"), atomicfile.Bytes(sums.Bytes()))
}

// contents are the members of an archive, all inside one folder.
type contents struct {
	fstest.MapFS
	folder string
}

// fill adds the binary, the manual with its pictures, and the licence of everything linked in.
func (c contents) fill(version, system, arch string) error {
	temp, err := os.MkdirTemp("", "release")
	if err != nil {
		return err
	}
	defer os.RemoveAll(temp)
	_, err = goTool(system, arch, "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -X main.release="+version, "-o", temp, command)
	if err != nil {
		return err
	}
	return errors.Join(c.add(temp, "", 0o755, "*"),
		c.add(".", "", 0o644, "README.md", "CHANGELOG.md", "LICENSE", "NOTICE.md", "docs/*.md", "out/gallery/*"), c.addLicences(system, arch))
}

func goTool(system, arch string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch), os.Stderr
	out, err := cmd.Output()
	return strings.TrimSpace(string(out)), err
}

// linkedModules returns the folder of each module in the binary, by its path.
func linkedModules(system, arch string) (map[string]string, error) {
	list, err := goTool(system, arch, "list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", command)
	modules := map[string]string{}
	for line := range strings.Lines(list) {
		if module, dir, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			modules[module] = dir
		}
	}
	return modules, err
}

// licenceFile matches a licence anywhere in a module, since a package or a font may have its own. That of the Go fonts is a README.
var licenceFile = regexp.MustCompile(`(?i)(^|/)([^/]*licen[sc]e[^/]*|copying|notice|patents|ofl\.txt|ftl\.txt|ttfs/readme)$`)

func (c contents) addLicences(system, arch string) error {
	modules, err := linkedModules(system, arch)
	if err != nil {
		return err
	}
	for module, dir := range modules {
		var names []string
		err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case entry.Name() == "testdata":
				return fs.SkipDir
			case !entry.IsDir() && licenceFile.MatchString(name) && path.Ext(name) != ".go":
				names = append(names, name)
			}
			return err
		})
		if names == nil {
			return errors.Join(err, fmt.Errorf("%s has no licence file", module))
		}
		if err := errors.Join(err, c.add(dir, "licenses/"+module, 0o644, names...)); err != nil {
			return err
		}
	}
	// Some packagers move Go's own licence out of its folder. That of x/text, by the same authors, is the same.
	return c.add(modules["golang.org/x/text"], "licenses/go", 0o644, "LICENSE", "PATENTS")
}

// add puts the files in dir that match the patterns under a prefix. They have
// a fixed time, so that the same source gives the same archive.
func (c contents) add(dir, prefix string, mode fs.FileMode, patterns ...string) error {
	tree, fixed := os.DirFS(dir), time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	for _, pattern := range patterns {
		names, _ := fs.Glob(tree, pattern) // it fails only for a malformed pattern
		for _, name := range names {
			if info, err := fs.Stat(tree, name); err == nil && info.IsDir() {
				continue
			}
			data, err := fs.ReadFile(tree, name)
			if err != nil {
				return err
			}
			name = path.Join(c.folder, prefix, name)
			c.MapFS[name] = &fstest.MapFile{Data: data, Mode: mode, ModTime: fixed}
			// A MapFS would make up folders that cannot be written to.
			for above := path.Dir(name); above != "."; above = path.Dir(above) {
				c.MapFS[above] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: fixed}
			}
		}
	}
	return nil
}

func (c contents) writeTarGz(w io.Writer) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	return errors.Join(archive.AddFS(c), archive.Close(), packed.Close())
}

func (c contents) writeZip(w io.Writer) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(c), archive.Close())
}
