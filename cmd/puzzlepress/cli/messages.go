package cli

import (
	"puzzlepress/internal/console"
	"puzzlepress/internal/message"
	"puzzlepress/internal/textfile"
)

type messagesCmd struct {
	Lang string `placeholder:"en|de|fr|es|FILE.yaml" help:"The language to start from (default en)."`
}

func (*messagesCmd) Help() string {
	return `German, French and Spanish are model-translated.

Example:

  puzzlepress messages --lang de > mine.yaml`
}

func (c *messagesCmd) Run(a *console.Console) error {
	lang, err := message.Load(c.Lang, textfile.Read)
	if err == nil {
		a.Printf("%s", lang.File())
	}
	return err
}
