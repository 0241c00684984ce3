package cli

import (
	"errors"
	"os"
	"os/signal"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"astarlab/internal/host/desktop"
)

// interruption lets a signal end the program only between writes, and a window save its work first.
type interruption struct {
	signals chan os.Signal
	save    atomic.Pointer[func() error]
}

const hangUp = syscall.Signal(1) // not every system names it

func watchSignals(system *desktop.Host, tell func(string)) *interruption {
	in := &interruption{signals: make(chan os.Signal, 2)}
	signal.Notify(in.signals, append(slices.DeleteFunc([]os.Signal{os.Interrupt, hangUp}, signal.Ignored), syscall.SIGTERM)...)
	go func() {
		first := <-in.signals
		err := in.saveUnlessHurried()
		system.StopWriting()
		if err != nil {
			tell(err.Error())
			os.Exit(statusBadInput)
		}
		dieOf(first)
	}()
	return in
}

// saveFirst is for a window, which takes SIGINT even in a shell's background.
func (in *interruption) saveFirst(save func() error) {
	in.save.Store(&save)
	signal.Notify(in.signals, os.Interrupt)
}

// saveUnlessHurried waits no longer after another signal. One that comes at once, as at a logout, is no hurry.
func (in *interruption) saveUnlessHurried() error {
	save := in.save.Load()
	if save == nil {
		return nil
	}
	saved, began := make(chan error, 1), time.Now()
	go func() { saved <- (*save)() }()
	for {
		select {
		case err := <-saved:
			return err
		case <-in.signals:
			if time.Since(began) > time.Second {
				return errors.New("stopped before the autosave was known to be written")
			}
		}
	}
}

// dieOf ends by the signal itself where it can, so that a shell sees why.
func dieOf(sig os.Signal) {
	signal.Reset(sig)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(sig) == nil {
		time.Sleep(200 * time.Millisecond)
	}
	number, _ := sig.(syscall.Signal)
	os.Exit(128 + int(number))
}
