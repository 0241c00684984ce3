package desktop

import "errors"

var errNone = errors.New("there is no clipboard in a browser")

//revive:disable:exported The interface documents the methods.

func (*Host) ReadClipboard() (string, error) { return "", errNone }

func (*Host) WriteClipboard(string) error { return errNone }
