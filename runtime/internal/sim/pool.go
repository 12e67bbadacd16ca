package sim

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// MaxRuns bounds the runs of one case, so that their sums cannot overflow.
	MaxRuns = 1_000_000_000

	// A batch is small enough to keep all workers busy to the end, and large enough that they rarely contend.
	minBatches, maxBatch = 64, 512
	progressInterval     = 100 * time.Millisecond

	// Each worker takes memory, and more than there are cores gain nothing. So many are granted
	// all the same, so that a small machine can show that their number changes no result.
	alwaysGranted = 8
)

// Worker plays runs on one goroutine.
type Worker interface {
	// Play plays a run and counts it.
	Play(run int64) error
}

// Failure is the lowest run that failed; 0 if a worker could not be made.
type Failure struct {
	Run int64
	Err error
}

// Pool hands out the runs from 1 to Runs in batches.
type Pool struct {
	Runs int64
	// Workers is how many to start at most.
	Workers int
	// NewWorker makes a worker, on the goroutine that will use it. The context ends when its run is of no more interest.
	NewWorker func(context.Context) (Worker, error)
	// OnProgress, if not nil, is told now and then how many runs are done, on the goroutine that called Play.
	OnProgress func(done int64)

	handedOut, done atomic.Int64
	// last is the highest run that is still of interest.
	last atomic.Int64

	mutex   sync.Mutex
	workers []Worker
	failure *Failure
	slots   []workerSlot
}

// workerSlot is what the pool knows of one goroutine.
type workerSlot struct {
	// first is the first run of its batch.
	first  atomic.Int64
	cancel context.CancelFunc
}

// Play plays until all runs are done, one has failed or the context ends. It returns the workers, in no order.
func (p *Pool) Play(ctx context.Context) ([]Worker, *Failure) {
	p.last.Store(p.Runs)
	var group sync.WaitGroup
	p.slots = make([]workerSlot, min(int64(p.Workers), int64(max(runtime.GOMAXPROCS(0), alwaysGranted)), p.Runs))
	p.mutex.Lock()
	for i := range p.slots {
		own, cancel := context.WithCancel(ctx)
		defer cancel()
		p.slots[i].cancel = cancel
		group.Go(func() { p.work(own, &p.slots[i]) })
	}
	p.mutex.Unlock()
	finished := make(chan struct{})
	go func() {
		group.Wait()
		close(finished)
	}()
	for ticks := time.Tick(progressInterval); ; {
		select {
		case <-finished:
			return p.workers, p.failure
		case <-ticks:
			if p.OnProgress != nil {
				p.OnProgress(p.done.Load())
			}
		}
	}
}

func (p *Pool) work(ctx context.Context, own *workerSlot) {
	worker, err := p.NewWorker(ctx)
	if err != nil {
		p.fail(ctx, &Failure{Err: err})
		return
	}
	p.mutex.Lock()
	p.workers = append(p.workers, worker)
	p.mutex.Unlock()

	size := min(max(p.Runs/minBatches, 1), maxBatch)
	for ctx.Err() == nil {
		first := p.handedOut.Add(size) - size + 1
		own.first.Store(first)
		if first > p.last.Load() {
			return
		}
		for run := first; run < first+size && run <= p.last.Load() && ctx.Err() == nil; run++ {
			if err := worker.Play(run); err != nil {
				p.fail(ctx, &Failure{Run: run, Err: err})
				return
			}
			p.done.Add(1)
		}
	}
}

// fail keeps the lowest failure. The runs below it go on, as one of them may fail too; the batches above it stop.
func (p *Pool) fail(ctx context.Context, failure *Failure) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if ctx.Err() == nil && (p.failure == nil || failure.Run <= p.failure.Run) {
		p.failure = failure
		p.last.Store(failure.Run - 1)
		for i := range p.slots {
			if p.slots[i].first.Load() > failure.Run {
				p.slots[i].cancel()
			}
		}
	}
}
