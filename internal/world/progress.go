package world

// Progress hears what share of some long work is done, from 0 to 1. Its error stops the work. Nil hears nothing.
type Progress func(share float64) error

// Report tells that so much is done. Where the whole is not known, it is 0, and so is the share.
func (p Progress) Report(done, whole int) error {
	switch {
	case p == nil:
		return nil
	case whole == 0:
		return p(0)
	}
	return p(min(1, float64(done)/float64(whole)))
}
