// Package cli is the command line: flags, exit codes and the commands that know no puzzle.
package cli

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"puzzlepress/internal/console"
	"puzzlepress/internal/words"
	"puzzlepress/render/puzzles"
)

// cli is the list of commands.
type cli struct {
	Build    buildCmd    `cmd:"" help:"Build the built-in report, or your own site."`
	Draw     drawCmd     `cmd:"" passthrough:"" help:"Draw a figure as PNG, JPEG, SVG, PDF, GIF, APNG or HTML."`
	Refresh  refreshCmd  `cmd:"" help:"Keep the figures declared in posts up to date."`
	Init     initCmd     `cmd:"" help:"Start a site of your own."`
	Serve    serveCmd    `cmd:"" help:"Show a site in the browser as you edit it."`
	List     listCmd     `cmd:"" help:"List every figure, with an example recipe, and the built-in games."`
	Messages messagesCmd `cmd:"" help:"Print every word that readers see, as a file to reword or translate."`
	Markdown markdownCmd `cmd:"" passthrough:"" help:"Print the Markdown of a poster or another sheet, to edit and draw."`
	Solve    solveCmd    `cmd:"" help:"Solve a puzzle, or prove that it has no solution."`
	Analyze  analyzeCmd  `cmd:"" help:"Count every position of a puzzle by its fewest moves."`
	Generate generateCmd `cmd:"" help:"Make puzzles of an exact difficulty."`
	Map      mapCmd      `cmd:"" help:"Give the whole graph of a puzzle: its positions and moves."`
	Coach    coachCmd    `cmd:"" help:"Talk someone through a real puzzle."`

	Completion completionCmd    `cmd:"" help:"Print a script that completes commands in your shell."`
	Version    kong.VersionFlag `help:"Print the version."`
}

// These verbs have a command for each puzzle that offers one.
type (
	solveCmd    struct{ kong.Plugins }
	analyzeCmd  struct{ kong.Plugins }
	generateCmd struct{ kong.Plugins }
	mapCmd      struct{ kong.Plugins }
	coachCmd    struct{ kong.Plugins }
)

// newCLI leaves out the puzzles' commands that a line's first word cannot lead to, as they are most of start-up.
func newCLI(first string) *cli {
	plugins := func(verb string) kong.Plugins {
		if first == verb || first == "__complete" || strings.HasPrefix(first, "-") && first != "--version" {
			return puzzlesOf(verb)
		}
		return nil
	}
	return &cli{
		Solve: solveCmd{plugins("solve")}, Analyze: analyzeCmd{plugins("analyze")},
		Generate: generateCmd{plugins("generate")}, Map: mapCmd{plugins("map")}, Coach: coachCmd{plugins("coach")},
	}
}

// puzzlesOf returns a verb's commands. kong takes a command's name only from the tag of a field, so each gets a struct.
func puzzlesOf(verb string) (all kong.Plugins) {
	for _, puzzle := range puzzles.All() {
		for _, command := range puzzle.Commands {
			if command.Verb != verb {
				continue
			}
			tag := fmt.Sprintf(`cmd:"" name:%q help:%q`, puzzle.Name, command.Help)
			field := reflect.StructField{Name: "Command", Type: reflect.TypeOf(command.Options).Elem(), Tag: reflect.StructTag(tag)}
			all = append(all, reflect.New(reflect.StructOf([]reflect.StructField{field})).Interface())
		}
	}
	return all
}

func (*mapCmd) Help() string   { return "Example:\n\n  puzzlepress map auzzle --json" }
func (*coachCmd) Help() string { return "Example:\n\n  puzzlepress coach auzzle" }
func (*solveCmd) Help() string { return "Example:\n\n  puzzlepress solve flip 010/110/011" }

func (*generateCmd) Help() string {
	return "Example:\n\n  puzzlepress generate flip --presses 4 --count 12"
}

func (*analyzeCmd) Help() string { return "Example:\n\n  puzzlepress analyze flip --size 4x4" }

// errReported ends a command that has already printed its errors.
var errReported = errors.New("errors were reported")

// Run carries out a command line. It returns the exit code: 0 for done, 1 if the answer is no, and 2 for a failure.
func Run(a *console.Console, version string, args []string) int {
	err := dispatch(a, version, args)
	if a.Stdout.Err != nil && (err == nil || errors.Is(err, console.ErrAnswerNo)) {
		err = a.Stdout.Err
	}
	switch {
	case err == nil:
		return 0
	case errors.Is(err, console.ErrAnswerNo):
		return 1
	case errors.Is(err, errReported):
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(a.Stderr, "puzzlepress: interrupted")
	default:
		fmt.Fprintln(a.Stderr, "puzzlepress:", err)
	}
	return 2
}

func dispatch(a *console.Console, version string, args []string) error {
	if len(args) == 0 || args[0] == "help" {
		args = append(args[min(1, len(args)):], "--help")
	}
	if err := words.CheckDashes(args); err != nil {
		return err
	}
	// A recipe has a parser of its own.
	switch args[0] {
	case "draw":
		return (&drawCmd{Words: args[1:]}).Run(a)
	case "markdown":
		return (&markdownCmd{Words: args[1:]}).Run(a)
	}
	// kong asks to exit once it has printed help; parsing then runs on to no purpose.
	answered := false
	parser, err := kong.New(newCLI(args[0]),
		kong.Name("puzzlepress"),
		kong.Description("Solve the glasses puzzle, Flip and Auzzle, draw the results and publish them.\n\n"+
			"Examples:\n\n  puzzlepress build\n  puzzlepress draw glasses pyramid 42 -o poster.png\n  puzzlepress solve flip 010/110/011"),
		kong.Vars{"version": "puzzlepress " + version},
		words.Numbers(),
		kong.Writers(a.Stdout, a.Stderr),
		kong.Exit(func(int) { answered = true }),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, NoExpandSubcommands: true, WrapUpperBound: 100}),
	)
	if err != nil {
		return err
	}
	if args[0] == "__complete" {
		a.Printf("%s\n", strings.Join(completions(parser.Model.Node, args[1:]), "\n"))
		return nil
	}
	if err := checkHyphens(parser.Model.Node, args); err != nil {
		return err
	}
	command, err := parser.Parse(words.HyphenArgumentLast(parser.Model.Node, args))
	if answered {
		return nil
	}
	if usage, ok := errors.AsType[*kong.ParseError](err); ok {
		return usageError(usage)
	} else if err != nil {
		return err
	}
	reporter, ok := command.Selected().Target.Addr().Interface().(console.Reporter)
	if ok && reporter.Output().Report != "" {
		return publish(a, reporter)
	}
	return command.Run(a)
}
