package flip

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puzzlepress/internal/prose"
	"puzzlepress/internal/textfile"
	"puzzlepress/solvers/flip"
)

// GameOptions choose a game. They have no defaults here, since a game file or ID has its own.
type GameOptions struct {
	Game   string     `placeholder:"NAME|FILE.yaml" help:"A built-in game, which the list command shows, or a game file."`
	Size   flip.Size  `placeholder:"RxC" help:"Rows by columns (default 5x5)."`
	Press  flip.Press `placeholder:"lit|unlit|any" help:"Which buttons may be pressed (default lit, or as the game says, or any for a game ID)."`
	Goal   flip.Goal  `placeholder:"off|on|BOARD" help:"What the lights must become (default off)."`
	Shape  flip.Shape `placeholder:"grid|torus|king|orbix" help:"What a press toggles (default grid)."`
	States *int       `placeholder:"N" help:"How many states a light has, from 2 to 9 (default 2)."`
}

// A Choice is a game, named by options or by one word.
type Choice struct {
	From        string `arg:"" optional:"" name:"game" help:"A built-in game, a game file, a Tatham game ID, or @FILE or - holding an ID or a board."`
	GameOptions `embed:""`
}

// BoardOptions say how to read a board.
type BoardOptions struct {
	GameOptions `embed:""`
	Seed        uint64 `default:"1" placeholder:"N" help:"Which random board (default 1)."`
	Lit         string `placeholder:"MARK" help:"The mark of a lit light, where it is not 1, #, X or *; the other mark is unlit."`
}

// A Position is a board, and the options that say how to read it.
type Position struct {
	Board        string `arg:"" help:"Rows of 0 and 1 joined by /, a Tatham game ID, @FILE, - for standard input, random, all-on or all-off."`
	BoardOptions `embed:""`
}

// A Base is a game as --game or --shape names it, and what the other options change in it.
type Base struct {
	game      *flip.Game
	variation flip.Variation
}

// gameFile returns --game as @FILE, or "" if it names no file.
func (o GameOptions) gameFile() string {
	if !strings.ContainsAny(o.Game, `./\@`) {
		return ""
	}
	return "@" + strings.TrimPrefix(o.Game, "@")
}

// Base reads the game that the options start from.
func (o GameOptions) Base(input textfile.Input) (b Base, err error) {
	b.variation = flip.Variation{Size: o.Size, Press: o.Press, Goal: o.Goal}
	if o.States != nil {
		b.variation.States = *o.States
		if *o.States < 2 || *o.States > 9 {
			return b, fmt.Errorf("--states %d: a light has from 2 to 9 states", *o.States)
		}
	}
	switch {
	case o.Game == "":
		b.game, err = flip.NewGame(flip.Size{}, flip.Rules{Shape: o.Shape})
	case o.Shape != "":
		err = errors.New("--game and --shape both say what a press toggles; give one of them")
	case o.gameFile() != "":
		var text, file string
		text, file, err = input(o.gameFile())
		if err == nil {
			b.game, err = flip.ParseGame(file, text)
		}
	default:
		b.game, err = flip.NamedGame(o.Game)
		if err != nil && !strings.HasSuffix(err.Error(), "?") {
			err = fmt.Errorf("%w; or a file, such as mine.yaml", err)
		}
	}
	return b, err
}

// Game returns the game with its changes.
func (b Base) Game() (*flip.Game, error) { return b.game.With(b.variation) }

// Parse reads a board of the game, or a game ID. lit is the value of --lit.
func (b Base) Parse(text, lit string) (*flip.Game, flip.Board, error) {
	return flip.Notation{Lit: lit}.ParseFor(text, b.game, b.variation)
}

// NewGame returns the game that the options choose.
func (o GameOptions) NewGame(input textfile.Input) (*flip.Game, error) {
	base, err := o.Base(input)
	if err != nil {
		return nil, err
	}
	return base.Game()
}

// Named returns the options with the word as their --game, or else with the word, which is then a game ID or a board.
func (c Choice) Named() (o GameOptions, word string, err error) {
	if _, err := flip.ParseSize(c.From); err == nil { // digits alone could be a board, but are surely meant as a size
		return o, "", errors.New("give a size as --size " + c.From)
	}
	extension := strings.ToLower(path.Ext(c.From))
	isName := c.From != "" && unicode.IsLetter(rune(c.From[0])) && !strings.ContainsAny(c.From, "/.\n")
	switch {
	case !isName && extension != ".yaml" && extension != ".yml":
		return c.GameOptions, c.From, nil
	case c.Game != "":
		return o, "", fmt.Errorf("both %.40q and --game name a game; give one of them", c.From)
	}
	c.Game = c.From
	return c.GameOptions, "", nil
}

// NewGame returns the chosen game.
func (c Choice) NewGame(input textfile.Input) (*flip.Game, error) {
	o, word, err := c.Named()
	if err != nil {
		return nil, err
	} else if word == "" {
		return o.NewGame(input)
	}
	game, _, err := BoardOptions{GameOptions: o}.parse(input, word)
	return game, err
}

// parse reads a board that is written out, or a game ID.
func (o BoardOptions) parse(input textfile.Input, word string) (*flip.Game, flip.Board, error) {
	base, err := o.Base(input)
	if err != nil {
		return nil, flip.Board{}, err
	}
	text, file, err := input(word)
	if err != nil {
		return nil, flip.Board{}, err
	}
	if word == "-" && file == "" { // or it would be one unlit light
		return nil, flip.Board{}, errors.New("there is no standard input here; write the board out, or name it as @FILE")
	}
	game, board, err := base.Parse(text, o.Lit)
	return game, board, textfile.InFile(cmp.Or(file, "board"), err)
}

// namedBoard returns what makes the board that a word names, or nil if it is no such name.
func namedBoard(word string, seed uint64) func(*flip.Game) flip.Board {
	return map[string]func(*flip.Game) flip.Board{
		"random":  func(g *flip.Game) flip.Board { return g.Random(seed) },
		"all-on":  func(g *flip.Game) flip.Board { return g.Blank().Invert() },
		"all-off": (*flip.Game).Blank,
	}[strings.ToLower(word)]
}

// Read reads a board that is written out, a game ID, or the name of a board: random, all-on or all-off.
func (o BoardOptions) Read(input textfile.Input, word string) (*flip.Game, flip.Board, error) {
	boardOf := namedBoard(word, o.Seed)
	named := boardOf != nil
	if count, _ := strconv.Atoi(o.Lit); named && count > 1 {
		return nil, flip.Board{}, errors.New("--lit names the mark of a lit light in a board that is written out, and not how many are lit")
	} else if named {
		game, err := o.NewGame(input)
		if err != nil {
			return nil, flip.Board{}, err
		}
		return game, boardOf(game), nil
	}
	game, board, err := o.parse(input, word)
	if err == nil {
		return game, board, nil
	}
	hint := prose.Suggest(word, []string{"random", "all-on", "all-off"})
	_, notBoard := flip.ParseBoard(word)
	if _, notSize := flip.ParseSize(word); notSize == nil && notBoard != nil {
		hint = "; for a board of that size, say random --size " + word
	} else if extension := path.Ext(word); !strings.HasPrefix(word, "@") && slices.Contains([]string{".txt", ".csv", ".tsv", ".json"}, extension) {
		hint = "; to read a file, say @" + word
	}
	return nil, flip.Board{}, fmt.Errorf("%w%s", err, hint)
}
