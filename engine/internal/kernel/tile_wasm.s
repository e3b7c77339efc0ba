//go:build go1.27 && goexperiment.simd && !purego

#include "go_asm.h"
#include "textflag.h"
#include "loops_wasm.h"
#include "tile_wasm.h"

#define MULADD(x, y, sum) Get sum; Get x; Get y; I32x4DotI16x8S; I32x4Add; Set sum
#define NOTHING

TEXT ·oneRow(SB), NOSPLIT, $0-8
	ONEROW(PAIR, 128, NOTHING)
	RET

TEXT ·twoRows(SB), NOSPLIT, $0-8
	TWOROWS(PAIRS, 128, NOTHING)
	RET

// The tiles of quads go as those of pairs do, with half the loads. UNMIX turns the sums for a vector of quads
// into those of its low and its high columns.
#define SHIFT(v) Get v; I32Const $8; I16x8Shl; Set v
#define UNMIX(low, high) Get high; Get low; I32Const $8; I32x4ShrS; Tee low; I32x4Sub; I32Const $8; I32x4ShrS; Set high
#define UNMIXALL UNMIX(V0, V1); UNMIX(V2, V3); UNMIX(V4, V5); UNMIX(V6, V7)

#define QUADCOLUMNS(offset, low, high) COLUMNS(offset, high); SHIFT(V9); MULADD(V8, V9, low)
#define QUAD(a, b) \
	SPREAD(R1, a, V8); QUADCOLUMNS(b+0, V0, V1); QUADCOLUMNS(b+16, V2, V3); QUADCOLUMNS(b+32, V4, V5); QUADCOLUMNS(b+48, V6, V7)

TEXT ·oneQuadRow(SB), NOSPLIT, $0-8
	ONEROW(QUAD, 64, UNMIXALL)
	RET

#define BOTHQUADS(offset, p, q, r, s) BOTH(offset, q, s); SHIFT(V10); MULADD(V8, V10, p); MULADD(V9, V10, r)
#define QUADS(a, b) SPREAD(R1, a, V8); SPREAD(R7, a, V9); BOTHQUADS(b+0, V0, V1, V4, V5); BOTHQUADS(b+16, V2, V3, V6, V7)

TEXT ·twoQuadRows(SB), NOSPLIT, $0-8
	TWOROWS(QUADS, 64, UNMIXALL)
	RET

TEXT ·roundWasm(SB), NOSPLIT, $0-28
	ROUNDING
	Loop
		AT(R0); ROUND(0); ROUND(16); I16x8NarrowI32x4S; V128Store $0
		STEP(R0, 16); STEP(R1, 32)
		REPEAT(R2, 8)
	End
	RET
