//go:build !js

package desktop

import (
	"errors"
	"fmt"

	"github.com/atotto/clipboard"
)

var errNone = errors.New("there is no clipboard: install xclip or xsel (under Wayland, wl-clipboard), and start astarlab again")

//revive:disable:exported The interface documents the methods.

func (*Host) ReadClipboard() (string, error) {
	if clipboard.Unsupported {
		return "", errNone
	}
	text, err := clipboard.ReadAll()
	if err != nil {
		return "", fmt.Errorf("the clipboard holds no text: %w", err)
	}
	return text, nil
}

func (*Host) WriteClipboard(text string) error {
	if clipboard.Unsupported {
		return errNone
	}
	if err := clipboard.WriteAll(text); err != nil {
		return fmt.Errorf("nothing was copied: %w", err)
	}
	return nil
}
