package cli

import (
	"os"
	"os/signal"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"astarlab/internal/safefile"
)

// interruption lets a signal end the program only between writes, and a window save its work first.
type interruption struct {
	signals   chan os.Signal
	hasWindow atomic.Bool
	stop      chan struct{} // closed at the first signal
	first     os.Signal
}

const hangUp = syscall.Signal(1) // not every system names it

func watchSignals() *interruption {
	in := &interruption{signals: make(chan os.Signal, 2), stop: make(chan struct{})}
	signal.Notify(in.signals, append(slices.DeleteFunc([]os.Signal{os.Interrupt, hangUp}, signal.Ignored), syscall.SIGTERM)...)
	go func() {
		in.first = <-in.signals
		if close(in.stop); in.hasWindow.Load() {
			<-in.signals // a second one waits no longer
		}
		in.die()
	}()
	return in
}

// forWindow returns what tells a window to close. It takes Ctrl+C even in a shell's background.
func (in *interruption) forWindow() <-chan struct{} {
	in.hasWindow.Store(true)
	signal.Notify(in.signals, os.Interrupt)
	return in.stop
}

// obey ends the program if a signal has come.
func (in *interruption) obey() {
	select {
	case <-in.stop:
		in.die()
	default:
	}
}

// die ends by the signal itself where it can, so that a shell sees why.
func (in *interruption) die() {
	safefile.StopWriting()
	signal.Reset(in.first)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(in.first) == nil {
		time.Sleep(200 * time.Millisecond)
	}
	number, _ := in.first.(syscall.Signal)
	os.Exit(128 + int(number))
}
