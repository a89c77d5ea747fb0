package shell

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"pavise/rules"
)

// Question is all that an answer depends on: whatever is stored, and a form's values.
type Question struct {
	revision int
	who      rules.CharacterID
	values   string
}

// Question is the key for a Memo or a Job. who may be nil.
func (h *Host) Question(who *rules.Character, values rules.Values) Question {
	question := Question{revision: h.Revision(), values: values.Fingerprint()}
	if who != nil {
		question.who = who.ID
	}
	return question
}

// Memo keeps the answer to the latest question.
type Memo[Key comparable, Answer any] struct {
	key    Key
	answer *Answer
}

// Get works the answer out, unless the question is the same as the last.
func (m *Memo[Key, Answer]) Get(key Key, work func() Answer) Answer {
	if m.answer == nil || m.key != key {
		m.key = key
		m.answer = new(work())
	}
	return *m.answer
}

// Job is a Memo for slow work, which must not hold up typing. A new question drops the last one's work.
type Job[Key comparable, Answer any] struct {
	key    Key
	answer *Answer
	cancel context.CancelFunc

	turn sync.Mutex  // dropped runs that have yet to notice must not take every core
	slow atomic.Bool // the last run outlasted the patience, so the next is not waited for
}

// Get is the answer, or false while it is being worked out; the window is drawn again when it comes.
// work runs on another goroutine, so it may read only what it was handed.
func (j *Job[Key, Answer]) Get(host *Host, key Key, work func(context.Context) Answer) (answer Answer, ready bool) {
	if j.cancel == nil || j.key != key {
		j.start(host, key, work)
	}
	if j.answer == nil {
		return answer, false
	}
	return *j.answer, true
}

// Stop drops the work in hand and the last answer.
func (j *Job[Key, Answer]) Stop() {
	if j.cancel != nil {
		j.cancel()
	}
	j.cancel = nil
	j.answer = nil
}

func (j *Job[Key, Answer]) start(host *Host, key Key, work func(context.Context) Answer) {
	j.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	j.key = key
	j.cancel = cancel
	done, waitTimeout := make(chan *Answer, 1), host.JobWaitTimeout
	worthWaiting := waitTimeout > 0 && !j.slow.Load()
	go func() { done <- j.run(ctx, waitTimeout, work) }()
	if worthWaiting {
		select {
		case j.answer = <-done:
			return
		case <-time.After(waitTimeout):
		}
	}
	host.unfinished++
	go func() {
		answer := <-done
		host.Later(func() {
			host.unfinished--
			if ctx.Err() == nil {
				j.answer = answer
			}
		})
	}()
}

func (j *Job[Key, Answer]) run(ctx context.Context, waitTimeout time.Duration, work func(context.Context) Answer) *Answer {
	j.turn.Lock()
	defer j.turn.Unlock()
	if ctx.Err() != nil {
		return nil
	}
	began := time.Now()
	answer := work(ctx)
	j.slow.Store(time.Since(began) > waitTimeout || ctx.Err() != nil)
	return &answer
}
