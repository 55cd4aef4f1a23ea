package search

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
)

// Threads is the number of workers to use: the one asked for, or one for each core.
func Threads(asked int) int { return cmp.Or(asked, runtime.GOMAXPROCS(0)) }

// Parallel runs workers and waits for them. A panic in one stops the others and
// is raised again in the caller, where the app can restore the terminal.
func Parallel(ctx context.Context, workers int, work func(ctx context.Context, worker int)) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	panics := make(chan string, workers)
	var group sync.WaitGroup
	for worker := range workers {
		group.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					panics <- fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
					cancel()
				}
			}()
			work(ctx, worker)
		})
	}
	group.Wait()
	if len(panics) > 0 {
		panic(<-panics)
	}
}
