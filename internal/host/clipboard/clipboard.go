//go:build !js

// Package clipboard is the system's, for text.
package clipboard

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
)

var errNone = errors.New("there is no clipboard: install xclip or xsel (under Wayland, wl-clipboard), and start astarlab again")

// Read returns its text. It may take a while.
func Read() (string, error) {
	if clipboard.Unsupported {
		return "", errNone
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		return "", fmt.Errorf("the clipboard holds no text: %w", err)
	}
	return text, nil
}

// Write replaces its text.
func Write(text string) error {
	if clipboard.Unsupported {
		return errNone
	}
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("nothing was copied: %w", err)
	}
	return nil
}
