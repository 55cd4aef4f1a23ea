package search

import (
	"context"
	"iter"
)

// playback is a run that can be parked between two steps. The search is a
// coroutine, which is switched to only where someone wants to look.
type playback[S State] struct {
	run     Run[S]
	probe   Probe
	outcome Outcome
	pace    *Pace
	resume  func() (struct{}, bool)
	stop    func()
	claim   *Claim
}

func newPlayback[S State](life context.Context, run Run[S]) *playback[S] {
	p := &playback[S]{run: run, pace: NewPace(), claim: NewClaim(life)}
	p.resume, p.stop = iter.Pull(func(park func(struct{}) bool) {
		p.probe.look = func() bool { return park(struct{}{}) }
		p.probe.aside = func(int64) bool { return park(struct{}{}) }
		p.outcome = run.Search(&p.probe)
	})
	return p
}

func (p *playback[S]) close() {
	p.stop()
	p.claim.Release()
}

// proceed waits while the gate is shut. It is false once ctx is done or the run must give up its memory.
func (p *playback[S]) proceed(ctx context.Context) bool {
	track(p.claim, p.run)
	if p.claim.gate.shut.Load() {
		either, cancel := context.WithCancel(p.claim.Context())
		defer cancel()
		defer context.AfterFunc(ctx, cancel)()
		Proceed(either)
	}
	return p.wanted(ctx)
}

func (p *playback[S]) wanted(ctx context.Context) bool {
	return ctx.Err() == nil && p.claim.Context().Err() == nil
}

func (p *playback[S]) step() int64 { return p.probe.steps }

func (p *playback[S]) ended() bool { return p.outcome != Running }

func (p *playback[S]) frame() Frame[S] { return Frame[S]{p.step(), p.probe.last, p.run.Snapshot()} }

// advance runs to a step, a watched action, the search's end or the end of ctx.
func (p *playback[S]) advance(ctx context.Context, until int64, watched actionSet, passing func(Frame[S])) {
	for p.step() < until && !p.ended() && p.proceed(ctx) {
		p.probe.sleep(min(until, p.step()+pollEvery), watched)
		p.resume()
		if watched.has(p.probe.last) {
			return
		}
		if passing != nil && p.pace.Due() {
			passing(p.frame())
		}
	}
}
