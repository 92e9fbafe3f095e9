package results

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
)

// counting lets one table be counted at a time, since each wants every core and may want most of the memory.
var counting = make(chan struct{}, 1)

// Table is Once for a count of a whole puzzle. A slow one is also kept, as JSON, in the user's cache folder.
func Table[T any](ctx context.Context, key string, slow bool, count func() (*T, error)) (*T, error) {
	return Once(ctx, key, func() (*T, error) {
		select {
		case counting <- struct{}{}:
			defer func() { <-counting }()
		case <-ctx.Done():
			return nil, ctx.Err()
		}
		if !slow {
			return count()
		}
		return stored(key, count)
	})
}

func fileName(key string) string {
	return fmt.Sprintf("%s-%.12x.txt", strings.Fields(key)[0], sha256.Sum256([]byte(key)))
}

func stored[T any](key string, count func() (*T, error)) (*T, error) {
	table := new(T)
	if body, ok := LoadFile(fileName(key), key); ok && json.Unmarshal(body, table) == nil {
		return table, nil
	}
	table, err := count()
	if err != nil {
		return nil, err
	}
	if body, err := json.Marshal(table); err == nil {
		SaveFile(fileName(key), key, body)
	}
	return table, nil
}
