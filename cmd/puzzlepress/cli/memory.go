package cli

import (
	"os"
	"runtime/debug"
)

const (
	// usualGrowth suits scenes and parsed posts, which are short-lived. It trades some 40 MB for a twentieth of a build's time.
	usualGrowth = 200
	// posterGrowth is for a picture past posterPixels. Its heap is boards, sprites and bands, with no pointers, so collecting often costs little.
	posterGrowth, posterPixels = 20, 30_000_000
)

// collectAt sets how far, in percent, the heap grows between collections, unless the user has set GOGC.
func collectAt(percent int) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(percent)
	}
}
