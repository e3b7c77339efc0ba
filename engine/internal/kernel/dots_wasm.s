//go:build go1.27 && goexperiment.simd && !purego

#include "go_asm.h"
#include "textflag.h"
#include "loops_wasm.h"
#include "tile_wasm.h"

// DOT stands in for i32x4.relaxed_dot_i8x16_i7x16_add_s, which has the same length and operands.
#define DOT V128Bitselect; Nop
#define MULADD(x, y, sum) Get x; Get y; Get sum; DOT; Set sum

TEXT ·dotOfOnes(SB), NOSPLIT, $0-8
	MOVD to+0(FP), R0
	I32Const $1; I8x16Splat; Set V0
	AT(R0); Get V0; Get V0; I32Const $0; I32x4Splat; DOT; V128Store $0
	RET

// LOWER adds what follows a row of a to four of its sums.
#define ADD(sum) Get sum; Get V8; I32x4Add; Set sum
#define LOWER(a, p, q, r, s) SPREAD(a, 0, V8); ADD(p); ADD(q); ADD(r); ADD(s)
#define LOWERONE LOWER(R1, V0, V1, V2, V3); LOWER(R1, V4, V5, V6, V7)
#define LOWERTWO LOWER(R1, V0, V1, V2, V3); LOWER(R7, V4, V5, V6, V7)

TEXT ·oneDotRow(SB), NOSPLIT, $0-8
	ONEROW(PAIR, 128, LOWERONE)
	RET

TEXT ·twoDotRows(SB), NOSPLIT, $0-8
	TWOROWS(PAIRS, 128, LOWERTWO)
	RET

TEXT ·roundBytes(SB), NOSPLIT, $0-40
	ROUNDING
	I32Const $0; I32x4Splat; Set V2
	Loop
		AT(R0); ROUND(0); ROUND(16); I16x8NarrowI32x4S; ROUND(32); ROUND(48); I16x8NarrowI32x4S; I8x16NarrowI16x8S; Tee V3; V128Store $0
		Get V3; I16x8ExtaddPairwiseI8x16S; I32x4ExtaddPairwiseI16x8S; Get V2; I32x4Add; Set V2
		STEP(R0, 16); STEP(R1, 64)
		REPEAT(R2, 16)
	End
	MOVD sums+32(FP), R0
	AT(R0); Get V2; V128Store $0
	RET

// RAISE takes 16 counts of the row at R4 plus V0, notes their bits in V1, and moves R4 to the next row.
#define RAISE(to) V128Load 0(R4); Get V0; I8x16Add; Tee to; Get V1; V128Or; Set V1; PLUS(R4, R2, R4)
#define ZIP(EXTEND, SHIFT, bits, low, high) Get low; EXTEND; Get high; EXTEND; I32Const $bits; SHIFT; V128Or
#define FOUR(EXTEND) AT(R0); ZIP(EXTEND, I32x4Shl, 16, V6, V7); V128Store $0; STEP(R0, 16)
#define EIGHT(EXTEND) \
	ZIP(EXTEND, I16x8Shl, 8, V2, V3); Set V6; ZIP(EXTEND, I16x8Shl, 8, V4, V5); Set V7; \
	FOUR(I32x4ExtendLowI16x8U); FOUR(I32x4ExtendHighI16x8U)
#define SIXTEEN(column) \
	MOVD R1, R4; STEP(R4, column); RAISE(V2); RAISE(V3); RAISE(V4); RAISE(V5); \
	EIGHT(I16x8ExtendLowI8x16U); EIGHT(I16x8ExtendHighI8x16U)

TEXT ·raisePanel(SB), NOSPLIT, $0-41
	MOVD to+0(FP), R0
	MOVD counts+8(FP), R1
	MOVD rows+16(FP), R3
	MOVD cols+24(FP), R2
	I32Load by+32(FP); I8x16Splat; Set V0
	I32Const $0; I32x4Splat; Set V1
	Loop
		SIXTEEN(0); SIXTEEN(16)
		MOVD R4, R1; STEP(R1, -16)
		REPEAT(R3, 4)
	End
	Get SP; Get V1; I8x16Bitmask; I32Eqz; I32Store8 fits+40(FP)
	RET
