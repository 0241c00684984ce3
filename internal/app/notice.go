package app

import "time"

// Notice is a message for the person, until it is dismissed or replaced. The zero value is none.
type Notice struct {
	Text    string
	IsError bool
	// IsReading marks what was assumed in reading a map, which the person may change.
	IsReading bool
	age       time.Duration
}

func (n *Notice) fail(err error) {
	if err != nil {
		*n = Notice{Text: err.Error(), IsError: true}
	}
}

// expire takes away a message that is no error, once it has been read. An error waits for the playhead to move, if there is one.
func (n *Notice) expire(elapsed time.Duration, hasPlayhead bool) (expired bool) {
	n.age += elapsed
	return (!n.IsError || !hasPlayhead) && n.dropIfRead()
}

// dropIfRead makes way for the step's sentence, if there has been time to read the message in its place.
func (n *Notice) dropIfRead() (dropped bool) {
	const toNotice, perLetter = 2 * time.Second, 70 * time.Millisecond
	if n.Text == "" || n.age <= toNotice+perLetter*time.Duration(len(n.Text)) {
		return false
	}
	*n = Notice{}
	return true
}
