package cli

import (
	"fmt"
	"strings"

	"puzzlepress/internal/console"
	"puzzlepress/internal/prose"
	"puzzlepress/render/post"
)

type refreshCmd struct {
	Paths  []string          `arg:"" name:"path" help:"Posts (Markdown, MDX or HTML), folders of them, or images that puzzlepress made."`
	Check  bool              `xor:"mode" help:"Write nothing; list what is stale, missing or edited, and exit 1 if anything is."`
	Watch  bool              `xor:"mode" help:"Keep running, and redraw on every save."`
	Force  bool              `help:"Also replace files that puzzlepress did not make, and images that were edited."`
	Strict bool              `help:"Exit 2 after a warning too, such as one that readers will not see an image."`
	Static string            `placeholder:"DIR" help:"The folder in which site paths such as /images/x.png start."`
	Alias  map[string]string `placeholder:"@=DIR" mapsep:"none" help:"The folder that an alias in a path stands for, as @ does in @/assets/x.png; may repeat."`
	Root   string            `placeholder:"DIR" help:"Read and write only inside this folder (default: the git work tree, else the working folder)."`
}

func (*refreshCmd) Help() string {
	return `A figure is a comment with a recipe, and then an ordinary image. Posts are never written to.

  <!-- puzzlepress: glasses pyramid 10 -->
  ![Ten glasses, solved in ten moves](figures/ten.png)

Examples:

  puzzlepress refresh README.md docs
  puzzlepress refresh content --static static --watch
  puzzlepress refresh . --static . --check`
}

func (c *refreshCmd) Run(a *console.Console) error {
	options := post.Options{Check: c.Check, Force: c.Force, Static: c.Static, Aliases: c.Alias, Root: c.Root}
	collectAt(usualGrowth)
	if c.Watch {
		return c.watch(a, options)
	}
	status := a.StartProgress("Reading posts")
	options.Progress = func(done, total int) {
		status.Set(fmt.Sprintf("%s of %s done", prose.Number(done), prose.Count(total, "image")))
	}
	result, err := post.Refresh(a.Ctx, c.Paths, options)
	status.Finish()
	if err != nil {
		return err
	}
	return c.print(a, result)
}

func (c *refreshCmd) watch(a *console.Console, options post.Options) error {
	first := true
	return post.Watch(a.Ctx, c.Paths, options, func(result *post.Result) {
		_ = c.print(a, result) // a mistake is for the next save to mend
		if first {
			fmt.Fprintln(a.Stderr, "Watching for changes. Press Ctrl-C to stop.")
		}
		first = false
	})
}

// print lists what happened, ends with the line of counts, and returns what the exit code should say.
func (c *refreshCmd) print(a *console.Console, result *post.Result) error {
	found := map[post.State]int{}
	for _, image := range result.Images {
		found[image.State]++
		switch {
		case image.State == post.Fresh:
		case c.Check:
			a.Printf("%s %s\n", image.State, image.Path)
		default:
			a.Printf("drew %s\n", image.Path)
			if image.Embed != "" {
				a.Printf("%s\n", image.Embed)
			}
		}
	}
	mistakes := 0
	for _, problem := range result.Problems {
		fmt.Fprintln(a.Stderr, problem)
		if !problem.Warning {
			mistakes++
		}
	}

	behind := found[post.Stale] + found[post.Missing] + found[post.Edited]
	counts := []string{prose.Number(behind) + " drawn"}
	if c.Check {
		counts = []string{prose.Number(found[post.Stale]) + " stale", prose.Number(found[post.Missing]) + " missing"}
		if found[post.Edited] > 0 {
			counts = append(counts, prose.Number(found[post.Edited])+" edited")
		}
	}
	counts = append(counts, prose.Number(found[post.Fresh])+" up to date")
	if mistakes > 0 {
		counts = append(counts, prose.Count(mistakes, "error"))
	}
	a.Printf("%s, %s: %s\n", prose.Count(result.Posts, "post"), prose.Count(len(result.Images), "image"), strings.Join(counts, ", "))

	switch {
	case mistakes > 0, c.Strict && len(result.Problems) > 0:
		return errReported
	case c.Check && behind > 0:
		return console.ErrAnswerNo
	}
	return nil
}
