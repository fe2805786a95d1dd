package main

import "runtime"

// deep keeps a pointer in every frame while the stack grows and the collector runs.
func deep(n int, kept *int) int {
	if n%1000 == 0 {
		runtime.GC()
	}
	if n == 0 {
		return *kept
	}
	return deep(n-1, &n) + *kept
}

func collatz(n int) (steps int) {
	for ; n != 1; steps++ {
		if n%2 == 0 {
			n /= 2
		} else {
			n = 3*n + 1
		}
	}
	return steps
}

func failure(run func()) (message string) {
	defer func() { message = recover().(error).Error() }()
	run()
	return ""
}

func main() {
	steps := make(chan int)
	go func() { steps <- collatz(27) }()
	println(deep(3000, new(int)), <-steps)
	index, missing := collatz(5), (*int)(nil)
	println(failure(func() { println(make([]int, 3)[index]) }))
	println(failure(func() { println(*missing) }))
}
