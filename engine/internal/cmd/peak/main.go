// Peak prints two rates for the benchmark, in operations a second: that of the network's products on the sentences of
// standard input, a line each, and that of the same kernel on a product small enough to stay in the first cache.
package main

import (
	"bufio"
	"fmt"
	"log"
	"os"
	"time"

	"github.com/lacuna/lacuna/engine"
	"github.com/lacuna/lacuna/engine/internal/kernel"
	"github.com/lacuna/lacuna/engine/internal/parser"
	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/modelpack/english"
)

func main() {
	pack, err := english.Pack()
	if err != nil {
		log.Fatal(err)
	}
	network, err := parser.Load(pack.Models.Parser)
	if err != nil {
		log.Fatal(err)
	}
	var operations int
	var elapsed time.Duration
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		var s parser.Sentence
		for _, t := range engine.Tokenize(lines.Text()).Tokens {
			s.Words = append(s.Words, token.Normalize(t.Text))
		}
		start := time.Now()
		// Only a constraint can be refused.
		_, _ = network.Score(s, nil)
		elapsed, operations = elapsed+time.Since(start), operations+network.Operations(len(s.Words))
	}
	fmt.Println(float64(operations)/elapsed.Seconds(), peak())
}

// peak takes the best of many short runs. The transposed product is used because it rounds nothing.
func peak() (best float64) {
	const depth, times = 192, 1000
	var side kernel.Packed
	var c kernel.Matrix
	side.Pack(kernel.View(make([]float32, depth*kernel.Panel), kernel.Panel))
	c.Reset(kernel.Panel, kernel.Panel)
	for range 50 {
		start := time.Now()
		for range times {
			kernel.MulAddTransposed(c, &side, &side)
		}
		best = max(best, 2*times*depth*kernel.Panel*kernel.Panel/time.Since(start).Seconds())
	}
	return best
}
