package game

import (
	"fmt"
	"os"
	"time"

	"github.com/ebitengine/purego"
)

// saveWhenDisplayIsLost is for a logout or a broken connection, at which Xlib ends the program without a signal.
func saveWhenDisplayIsLost(save func() error) {
	xlib, err := purego.Dlopen("libX11.so.6", purego.RTLD_LAZY)
	if err != nil {
		return // opening the window says so
	}
	var setHandler func(handler uintptr) uintptr
	purego.RegisterLibFunc(&setHandler, xlib, "XSetIOErrorHandler")
	setHandler(purego.NewCallback(func(uintptr) int32 {
		saved := make(chan error, 1)
		go func() { saved <- save() }()
		message := "the display has gone"
		select {
		case err := <-saved:
			if err != nil {
				message += ", and " + err.Error()
			}
		case <-time.After(5 * time.Second): // the tick in hand may be waiting for the display
			message += ", and your last edits may be lost"
		}
		fmt.Fprintln(os.Stderr, "astarlab: "+message)
		return 0
	}))
}
