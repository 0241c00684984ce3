package desktop

import "errors"

var errNone = errors.New("there is no clipboard in a browser")

func (*Host) ReadClipboard() (string, error) { return "", errNone }

func (*Host) WriteClipboard(string) error { return errNone }
