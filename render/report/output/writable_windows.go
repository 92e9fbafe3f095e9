package output

// writable has nothing to go by: Windows ignores a folder's read-only mark.
func writable(string) error { return nil }
