//go:build !js

// Package desktop is the disk and the clipboard of Linux, macOS and Windows.
package desktop

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
)

var errNone = errors.New("there is no clipboard: install xclip or xsel (under Wayland, wl-clipboard), and start astarlab again")

// ReadClipboard returns its text. It may take a while.
func ReadClipboard() (string, error) {
	if clipboard.Unsupported {
		return "", errNone
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		return "", fmt.Errorf("the clipboard holds no text: %w", err)
	}
	return text, nil
}

// WriteClipboard replaces its text.
func WriteClipboard(text string) error {
	if clipboard.Unsupported {
		return errNone
	}
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("nothing was copied: %w", err)
	}
	return nil
}
