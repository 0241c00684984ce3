//go:build js

package browser

import (
	"errors"
	"syscall/js"
)

var document = js.Global().Get("document")

// On hears of an event ahead of all other listeners. A listener must not wait for anything, but the goroutines
// that it starts run, until they wait, before the browser goes on.
func On(target js.Value, event string, listen func(event js.Value)) {
	target.Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
		listen(args[0])
		return nil
	}), map[string]any{"capture": true, "passive": false})
}

// Try returns what some calls throw.
func Try(calls func()) (err error) {
	defer func() {
		switch thrown := recover().(type) {
		case nil:
		case js.Error:
			err = errorOf(thrown.Value)
		default:
			panic(thrown)
		}
	}()
	calls()
	return nil
}

// errorOf is the name of an exception, such as QuotaExceededError.
func errorOf(thrown js.Value) error { return errors.New(thrown.Get("name").String()) }

// await waits for a promise.
func await(promise js.Value) (value js.Value, err error) {
	done := make(chan struct{})
	kept := js.FuncOf(func(_ js.Value, args []js.Value) any { value = args[0]; close(done); return nil })
	broken := js.FuncOf(func(_ js.Value, args []js.Value) any { err = errorOf(args[0]); close(done); return nil })
	defer kept.Release()
	defer broken.Release()
	promise.Call("then", kept, broken)
	<-done
	return value, err
}
