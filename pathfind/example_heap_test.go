package pathfind_test

import (
	"fmt"

	"astarlab/pathfind"
)

func ExampleHeap_Push() {
	heap := pathfind.Heap[int]{Tree: []int{4, 6, 8}, Before: func(a, b *int) bool { return *a < *b }}
	heap.Swapped = func(from, to int) { fmt.Println("from", from, "to", to, heap.Tree) }
	heap.Push(2)
	// Output:
	// from 3 to 1 [4 2 8 6]
	// from 1 to 0 [2 4 8 6]
}

func ExampleHeap_Pop() {
	heap := pathfind.Heap[int]{Tree: []int{2, 4, 8, 6}, Before: func(a, b *int) bool { return *a < *b }}
	fmt.Println(heap.Pop(0))
	fmt.Println(heap.Tree)
	// Output:
	// 2
	// [4 6 8]
}
