package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"puzzlepress/internal/console"
	"puzzlepress/render"
)

type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish,powershell" help:"bash, zsh, fish or powershell."`
}

func (*completionCmd) Help() string {
	return `Put the line for your shell in its start-up file. Examples:

  eval "$(puzzlepress completion bash)"
  eval "$(puzzlepress completion zsh)"
  puzzlepress completion fish | source
  puzzlepress completion powershell | Out-String | Invoke-Expression`
}

// Each script passes the finished words to __complete, keeps the answers that
// start with the word under the cursor, and offers files when there are none.
func (c *completionCmd) Run(a *console.Console) error {
	_, err := fmt.Fprintln(a.Stdout, map[string]string{
		"bash": `_puzzlepress() {
  local IFS=$'\n'
  COMPREPLY=($(compgen -W "$(puzzlepress __complete "${COMP_WORDS[@]:1:COMP_CWORD-1}")" -- "${COMP_WORDS[COMP_CWORD]}"))
  # Options are offered only once a hyphen is typed, so that files still are.
  [[ ${COMP_WORDS[COMP_CWORD]} == -* ]] || COMPREPLY=($(compgen -W "${COMPREPLY[*]}" -X '-*'))
}
complete -o default -F _puzzlepress puzzlepress`,
		"zsh": `_puzzlepress() {
  local -a found
  found=(${(f)"$(puzzlepress __complete "${(@)words[2,CURRENT-1]}")"})
  [[ $PREFIX == -* ]] || found=(${found:#-*})
  compadd -a found || _files
}
(( $+functions[compdef] )) || { autoload -Uz compinit && compinit }
compdef _puzzlepress puzzlepress`,
		"fish": `complete -c puzzlepress -a '(puzzlepress __complete (commandline -opc)[2..])'`,
		"powershell": `Register-ArgumentCompleter -Native -CommandName puzzlepress -ScriptBlock {
  param($word, $command, $cursor)
  $done = @($command.CommandElements | Select-Object -Skip 1 | Where-Object { $_.Extent.EndOffset -lt $cursor } | ForEach-Object { "$_" })
  puzzlepress __complete @done | Where-Object { $_.StartsWith($word) -and ($word -or -not $_.StartsWith('-')) }
}`,
	}[c.Shell])
	return err
}

// completions returns the words that may follow those given.
func completions(node *kong.Node, done []string) []string {
	for len(done) > 0 {
		i := slices.IndexFunc(node.Children, func(child *kong.Node) bool { return child.Name == done[0] })
		if i < 0 {
			break
		}
		node, done = node.Children[i], done[1:]
	}
	if node.Name == "draw" {
		return recipeCompletions(done)
	}
	var next []string
	for _, child := range node.Children {
		next = append(next, child.Name)
	}
	if len(done) == 0 && len(node.Positional) > 0 && node.Positional[0].Enum != "" {
		next = node.Positional[0].EnumSlice()
	}
	var options []render.Parameter
	for _, f := range node.Flags {
		option := render.Parameter{Name: "--" + f.Name}
		if !f.IsBool() {
			option.Value = f.FormatPlaceHolder()
		}
		options = append(options, option)
	}
	return optionCompletions(next, options, done)
}

func recipeCompletions(done []string) []string {
	options := append(render.CommonParameters(), render.Parameter{Name: "--from", Value: "IMAGE"}, render.Parameter{Name: "--force"},
		render.Parameter{Name: "--output", Value: "FILE"}, render.Parameter{Name: "-o", Value: "FILE"})
	var next []string
	for _, figure := range drawable() {
		name := strings.Fields(figure.Name)
		switch {
		case len(done) < len(name) && slices.Equal(done, name[:len(done)]):
			next = append(next, name[len(done)])
		case len(done) >= len(name) && slices.Equal(done[:len(name)], name):
			options = append(options, figure.Parameters()...)
		}
	}
	return optionCompletions(slices.Compact(next), options, done)
}

// optionCompletions returns the choices of an option that wants its value, or else next and the options.
func optionCompletions(next []string, options []render.Parameter, done []string) []string {
	for _, option := range options {
		if len(done) > 0 && done[len(done)-1] == option.Name && option.Value != "" {
			if !strings.Contains(option.Value, "|") {
				return nil
			}
			return slices.DeleteFunc(strings.Split(option.Value, "|"), func(choice string) bool { return choice != strings.ToLower(choice) })
		}
		if strings.HasPrefix(option.Name, "-") {
			next = append(next, option.Name)
		}
	}
	return next
}
