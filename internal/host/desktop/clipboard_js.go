package desktop

import "errors"

var errNone = errors.New("there is no clipboard in a browser")

// ReadClipboard fails.
func ReadClipboard() (string, error) { return "", errNone }

// WriteClipboard fails.
func WriteClipboard(string) error { return errNone }
