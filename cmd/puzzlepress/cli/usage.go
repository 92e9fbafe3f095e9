package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// checkHyphens refuses a long flag typed with one hyphen, since kong would read
// "build -out" as "build -o ut".
func checkHyphens(root *kong.Node, args []string) error {
	for _, arg := range args {
		if arg == "--" {
			break
		}
		name, _, _ := strings.Cut(arg, "=")
		if start, ok := strings.CutPrefix(name, "-"); ok && len(start) > 2 {
			if flag := findFlag(root, func(flag string) bool { return strings.HasPrefix(flag, start) }); flag != "" {
				return fmt.Errorf("unknown flag %s; did you mean \"--%s\", with two hyphens?", name, flag)
			}
		}
	}
	return nil
}

// findFlag returns the first flag of a command, or of any below it, whose name matches.
func findFlag(node *kong.Node, matches func(name string) bool) string {
	for _, flag := range node.Flags {
		if matches(flag.Name) {
			return flag.Name
		}
	}
	for _, child := range node.Children {
		if name := findFlag(child, matches); name != "" {
			return name
		}
	}
	return ""
}

// usageError adds to kong's error where to look for help, and whether a flag came too early.
func usageError(err *kong.ParseError) error {
	node, hint := err.Context.Selected(), ""
	if node == nil {
		node = err.Context.Model.Node
	}
	early := slices.ContainsFunc(node.Children, func(child *kong.Node) bool {
		return findFlag(child, func(name string) bool { return err.Error() == "unknown flag --"+name }) != ""
	})
	if early {
		hint = " here; put it after the whole command, as in solve glasses 4 --json"
	}
	return fmt.Errorf("%w%s\nRun \"%s --help\" for usage", err, hint, node.FullPath())
}
