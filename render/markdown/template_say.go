package markdown

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"puzzlepress/internal/message"
	"puzzlepress/internal/prose"
)

// Say returns the template function "say", which fills in a message from pairs of a name and its value.
func Say(lang message.Language) func(id string, pairs ...any) (string, error) {
	return func(id string, pairs ...any) (string, error) {
		if !isMessage(id) {
			return "", fmt.Errorf("unknown message %q%s", id, prose.Suggest(id, message.IDs("")))
		}
		if len(pairs)%2 == 1 {
			return "", errors.New("it takes a message's id, and then pairs of a name and a value")
		}
		var args []message.Arg
		for pair := range slices.Chunk(pairs, 2) {
			switch name, value := fmt.Sprint(pair[0]), reflect.ValueOf(pair[1]); {
			case value.CanInt():
				args = append(args, message.Int(name, value.Int()))
			case value.CanUint():
				args = append(args, message.Int(name, value.Uint()))
			default:
				args = append(args, message.Text(name, fmt.Sprint(pair[1])))
			}
		}
		return lang.Say(id, args...), nil
	}
}

// knownMessages saves a search of the catalogue for each word of each page's layout.
var knownMessages sync.Map

func isMessage(id string) bool {
	if _, known := knownMessages.Load(id); known {
		return true
	}
	found := slices.Contains(message.IDs(id), id)
	if found {
		knownMessages.Store(id, true)
	}
	return found
}
