//go:build js

package browser

import (
	"errors"
	"syscall/js"
	"time"
)

// clipboard is missing on a site that is served without HTTPS.
var clipboard = js.Global().Get("navigator").Get("clipboard")

// Pasted gives ReadClipboard the text of a paste event, for which no permission is needed.
func (h *Host) Pasted(text string) { h.pasted, h.pastedAt = text, time.Now() }

//revive:disable:exported The interface documents the methods.

func (h *Host) ReadClipboard() (string, error) {
	if time.Since(h.pastedAt) < 2*time.Second {
		h.pastedAt = time.Time{}
		return h.pasted, nil
	}
	if clipboard.Truthy() && clipboard.Get("readText").Truthy() {
		if text, err := await(clipboard.Call("readText")); err == nil {
			return text.String(), nil
		}
	}
	return "", errors.New("the browser does not let the page read the clipboard: paste with the keyboard, or open a file")
}

func (*Host) WriteClipboard(text string) error {
	if clipboard.Truthy() {
		if _, err := await(clipboard.Call("writeText", text)); err == nil {
			return nil
		}
	}
	isCopied := false
	fill := js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Get("clipboardData").Call("setData", "text/plain", text)
		args[0].Call("preventDefault")
		isCopied = true
		return nil
	})
	defer fill.Release()
	document.Call("addEventListener", "copy", fill)
	document.Call("execCommand", "copy")
	document.Call("removeEventListener", "copy", fill)
	if !isCopied {
		return errors.New("nothing was copied, since the browser refused")
	}
	return nil
}
