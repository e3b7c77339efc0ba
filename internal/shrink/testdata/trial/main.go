// Trial leans on all that package shrink rewrites, and prints what it finds. It ends in a panic.
package main

import (
	"fmt"
	"reflect"
	"runtime"
	"runtime/debug"
)

type link struct {
	value int
	next  *link
}

func (l link) get() int { return l.value }

// deep keeps pointers to the heap and to its own frame across calls that move the stack and collect garbage.
//
//go:noinline
func deep(n int, outer *int) int {
	own, kept := n, &link{n, &link{value: 1}}
	if n == 0 {
		runtime.GC()
		return 0
	}
	sum := deep(n-1, &own)
	late := []*link{{value: 2}, kept}
	if n%500 == 0 {
		runtime.GC()
	}
	*outer++
	return sum + own + late[0].value + late[1].value + kept.next.value
}

// tangle has nested loops with and without calls, and a loop with two ways in.
//
//go:noinline
func tangle(n int) (sum int) {
outer:
	for i := range n {
		for j := range i {
			switch {
			case (i+j)%11 == 0:
				continue outer
			case i*j > 5000:
				break outer
			}
			for k := j; k > 0; k /= 2 {
				sum += k
			}
		}
		runtime.Gosched()
	}
	for range 3 {
		if sum%2 == 0 {
			goto second
		}
	first:
		sum += 7
	second:
		if sum++; sum%5 != 0 {
			goto first
		}
	}
	return sum
}

// rescued needs its result, which is on the heap, to outlive a collection during the panic.
func rescued(fault func()) (report *string) {
	report = new(string)
	*report = "rescued: "
	defer func() {
		runtime.GC()
		deep(600, new(int))
		*report += fmt.Sprint(recover())
	}()
	fault()
	return nil
}

func count(yield func(int) bool) {
	for i := 0; yield(i); i++ {
	}
}

func main() {
	debug.SetGCPercent(1)
	fmt.Println(deep(3000, new(int)), tangle(200), tangle(7))

	var nothing *link
	var getter interface{ get() int } = nothing
	zero, few := 0, []int{1}
	for _, fault := range []func(){
		func() { panic("on purpose") },
		func() { zero = nothing.value },
		func() { getter.get() },
		func() { zero = few[3+zero] },
		func() { zero = 1 / zero },
		func() {
			for i := range count {
				defer fmt.Println("deferred", i)
				zero = few[i] - 1
			}
		},
	} {
		fmt.Println(*rescued(fault))
	}

	results := make(chan int)
	go func() {
		defer close(results)
		defer rescued(func() { panic("while leaving") })
		for i := range 3 {
			results <- deep(100*i, new(int))
		}
		runtime.Goexit()
	}()
	for result := range results {
		fmt.Println(result)
	}

	var made func(*link) int
	reflect.ValueOf(&made).Elem().Set(reflect.MakeFunc(reflect.TypeOf(made), func(in []reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(deep(700, new(int)) + in[0].Interface().(*link).value)}
	}))
	fmt.Println(made(&link{value: 5}))
	last[string]()
}

//go:noinline
func last[T any]() { panic("the end") }
