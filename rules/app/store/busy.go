package store

import "time"

// busyRetryTimeout is how long to wait for a virus scanner, an indexer or a sync service to close a file.
const busyRetryTimeout = 2 * time.Second

// retryWhileBusy retries operation while another process has the file open, which is an error only on Windows.
func retryWhileBusy(operation func() error) error {
	deadline := time.Now().Add(busyRetryTimeout)
	for delay := time.Millisecond; ; delay = min(2*delay, 100*time.Millisecond) {
		err := operation()
		if !isBusy(err) || time.Now().After(deadline) {
			return err
		}
		time.Sleep(delay)
	}
}
