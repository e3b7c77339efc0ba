//go:build go1.27 && goexperiment.simd && !purego

package kernel

import "testing"

func TestCountsAreRaisedUnlessTheyReachNarrowBothWays(t *testing.T) {
	if !hasDots {
		t.Skip("internal/shrink runs these tests with relaxed SIMD")
	}
	for _, test := range []struct {
		least, most int8
		raised      int32
	}{{-Narrow, Narrow - 1, Narrow}, {1 - Narrow, Narrow, Narrow - 1}, {-Narrow, Narrow, 0}} {
		counts := make([]byte, Panel*2*Panel)
		counts[0], counts[len(counts)-1] = byte(test.least), byte(test.most)
		var packed Packed
		if packed.PackCounts(counts, 2*Panel, 1); packed.quads.raised != test.raised {
			t.Errorf("counts from %d to %d are raised by %d, want %d", test.least, test.most, packed.quads.raised, test.raised)
		}
	}
}
