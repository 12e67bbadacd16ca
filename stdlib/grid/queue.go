package grid

// queue is a binary heap that yields the lowest priority first. Unlike container/heap it does not allocate.
type queue []entry

type entry struct {
	priority uint64
	index    int32
}

func (q *queue) push(e entry) {
	*q = append(*q, e)
	q.raise(len(*q)-1, e)
}

// raise puts e into the hole at i, or as far above it as it belongs.
func (q *queue) raise(i int, e entry) {
	heap := *q
	for i > 0 && e.priority < heap[(i-1)/2].priority {
		heap[i] = heap[(i-1)/2]
		i = (i - 1) / 2
	}
	heap[i] = e
}

func (q *queue) pop() entry {
	heap := *q
	first, last, hole := heap[0], len(heap)-1, 0
	for child := 1; child < last; child = 2*hole + 1 {
		if child+1 < last && heap[child+1].priority < heap[child].priority {
			child++
		}
		heap[hole], hole = heap[child], child
	}
	q.raise(hole, heap[last])
	*q = heap[:last]
	return first
}
