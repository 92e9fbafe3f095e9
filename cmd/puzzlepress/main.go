// Command puzzlepress solves the glasses puzzle, Flip and Auzzle, draws the
// results and publishes them. Run it with --help for its commands.
package main

import (
	"context"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"puzzlepress/cmd/puzzlepress/cli"
	"puzzlepress/internal/console"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// After the first Ctrl-C asks for a clean stop, a second one kills.
	context.AfterFunc(ctx, stop)
	os.Exit(cli.Run(console.New(ctx, os.Stdin, os.Stdout, os.Stderr), version(), os.Args[1:]))
}

// release is set by the linker in release archives.
var release string

func version() string {
	if release != "" {
		return release
	}
	// Go records the tag or the commit when it builds from a git checkout.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
