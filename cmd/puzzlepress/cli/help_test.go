package cli

import (
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"puzzlepress/internal/console"
	"puzzlepress/render"
)

func TestEveryCommandAndFigureHasHelpWithAnExample(t *testing.T) {
	var commands []string
	var collect func(*kong.Node)
	collect = func(node *kong.Node) {
		commands = append(commands, node.Path())
		for _, child := range node.Children {
			collect(child)
		}
	}
	collect(kong.Must(newCLI("--help"), kong.Vars{"version": ""}).Model.Node)
	for _, figure := range render.Figures() {
		commands = append(commands, "draw "+figure.Name)
	}
	for _, command := range commands {
		var out strings.Builder
		code := Run(console.New(t.Context(), nil, &out, &out), "", append(strings.Fields(command), "--help"))
		if _, examples, _ := strings.Cut(out.String(), "Example"); code != 0 || !strings.Contains(examples, "puzzlepress "+command) {
			t.Errorf("%q exits %d with:\n%s", command, code, out.String())
		}
	}
}
