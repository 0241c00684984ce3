package host

import (
	"runtime"
	"syscall/js"
	"time"
)

// A page has one thread, and gets it back only when every goroutine waits. With one thread these need no lock.
var (
	sliceEnd time.Time
	wake     chan struct{} // closed when the browser has had its turn; nil while no one waits
	// A timer would wait 4 ms, and in a hidden tab a second.
	messages = js.Global().Get("MessageChannel").New()
)

const slice = 12 * time.Millisecond

func init() {
	messages.Get("port1").Set("onmessage", js.FuncOf(func(js.Value, []js.Value) any {
		RunFor(slice)
		return nil
	}))
}

// Yield lets the page answer, if the work in hand has had its slice of time.
func Yield() {
	if left := time.Until(sliceEnd); left > 0 {
		if left > slice {
			runtime.Gosched() // so that one job does not take all of a long slice
		}
		return
	}
	if wake == nil {
		wake = make(chan struct{})
		messages.Get("port2").Call("postMessage", nil)
	}
	<-wake
}

// RunFor wakes all that has yielded, and lets nothing yield for a time.
func RunFor(d time.Duration) {
	sliceEnd = time.Now().Add(d)
	if wake != nil {
		close(wake)
		wake = nil
	}
}

// Hold keeps a frame from yielding before its own slice is over, and wakes nothing.
func Hold() {
	if end := time.Now().Add(slice); end.After(sliceEnd) {
		sliceEnd = end
	}
}
