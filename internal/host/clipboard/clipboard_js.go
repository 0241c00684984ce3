package clipboard

import "errors"

var errNone = errors.New("there is no clipboard in a browser")

// Read fails.
func Read() (string, error) { return "", errNone }

// Write fails.
func Write(string) error { return errNone }
