//go:build go1.27 && goexperiment.simd && !purego

#include "go_asm.h"
#include "textflag.h"

#define FIELD(offset, to) I64Load offset(R0); Set to
#define PLUS(x, y, to) Get x; Get y; I64Add; Set to
#define STEP(x, by) Get x; I64Const $by; I64Add; Set x
#define LOAD(base, offset, to) V128Load offset(base); Set to
#define SPREAD(base, offset, to) I32Load offset(base); I32x4Splat; Set to
#define REPEAT(count, by) Get count; I64Const $by; I64Sub; Tee count; I32WrapI64; BrIf $0

// In both tiles R0 is the tile, R1 walks a, R2 walks b, R3 counts the pairs down, R4 is the scales,
// R5 is c, and V0 to V7 hold the sums.
#define CLEAR I32Const $0; I32x4Splat; Tee V0; Tee V1; Tee V2; Tee V3; Tee V4; Tee V5; Tee V6; Set V7
#define MULADD(x, y, sum) Get sum; Get x; Get y; I32x4DotI16x8S; I32x4Add; Set sum

// FINISH adds a sum times V8 to c. The assembler drops the offset of a V128Store, so the address holds it.
#define FINISH(sum, c, offset) \
	Get c; I32WrapI64; I32Const $offset; I32Add; \
	Get sum; F32x4ConvertI32x4S; Get V8; F32x4Mul; V128Load offset(c); F32x4Add; V128Store $0

#define COLUMNS(offset, sum) LOAD(R2, offset, V9); MULADD(V8, V9, sum)

TEXT ·oneRow(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	FIELD(tile_a, R1); FIELD(tile_b, R2); FIELD(tile_pairs, R3); FIELD(tile_scales, R4); FIELD(tile_c, R5)
	CLEAR
	Loop
		SPREAD(R1, 0, V8)
		COLUMNS(0, V0); COLUMNS(16, V1); COLUMNS(32, V2); COLUMNS(48, V3)
		COLUMNS(64, V4); COLUMNS(80, V5); COLUMNS(96, V6); COLUMNS(112, V7)
		STEP(R1, 4); STEP(R2, 128)
		REPEAT(R3, 1)
	End
	SPREAD(R4, 0, V8)
	FINISH(V0, R5, 0); FINISH(V1, R5, 16); FINISH(V2, R5, 32); FINISH(V3, R5, 48)
	FINISH(V4, R5, 64); FINISH(V5, R5, 80); FINISH(V6, R5, 96); FINISH(V7, R5, 112)
	RET

// fourRows goes over the panel four times, eight columns at a time. R6 to R8 are the other rows of c,
// R9 to R11 those of a, R12 is the first of the columns in b, and R13 counts the times.
#define ROW(a, left, right) SPREAD(a, 0, V10); MULADD(V10, V8, left); MULADD(V10, V9, right); STEP(a, 4)
#define FINISHROW(scale, c, left, right) SPREAD(R4, scale, V8); FINISH(left, c, 0); FINISH(right, c, 16); STEP(c, 32)

TEXT ·fourRows(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	FIELD(tile_b, R12); FIELD(tile_scales, R4); FIELD(tile_c, R5); FIELD(tile_cStep, R14)
	PLUS(R5, R14, R6); PLUS(R6, R14, R7); PLUS(R7, R14, R8)
	MOVD $4, R13
	Loop
		FIELD(tile_a, R1); FIELD(tile_aStep, R14); FIELD(tile_pairs, R3)
		PLUS(R1, R14, R9); PLUS(R9, R14, R10); PLUS(R10, R14, R11)
		MOVD R12, R2
		CLEAR
		Loop
			LOAD(R2, 0, V8); LOAD(R2, 16, V9)
			ROW(R1, V0, V1); ROW(R9, V2, V3); ROW(R10, V4, V5); ROW(R11, V6, V7)
			STEP(R2, 128)
			REPEAT(R3, 1)
		End
		FINISHROW(0, R5, V0, V1); FINISHROW(4, R6, V2, V3); FINISHROW(8, R7, V4, V5); FINISHROW(12, R8, V6, V7)
		STEP(R12, 32)
		REPEAT(R13, 1)
	End
	RET

// Adding 1.5·2²³, which V1 holds, leaves the nearest integer in a float32's low bits.
#define ROUND(offset) V128Load offset(R1); Get V0; F32x4Mul; Get V1; F32x4Add; Get V1; I32x4Sub

TEXT ·roundWasm(SB), NOSPLIT, $0-28
	MOVD to+0(FP), R0
	MOVD values+8(FP), R1
	MOVD count+16(FP), R2
	F32Load scale+24(FP); F32x4Splat; Set V0
	I32Const $0x4b400000; I32x4Splat; Set V1
	Loop
		Get R0; I32WrapI64; ROUND(0); ROUND(16); I16x8NarrowI32x4S; V128Store $0
		STEP(R0, 16); STEP(R1, 32)
		REPEAT(R2, 8)
	End
	RET
