//go:build go1.27 && goexperiment.simd && !purego

#include "go_asm.h"
#include "textflag.h"

// R0 is the tile, R1 walks a, R2 walks b, R3 counts the depth down, and R4 is a's step in depth.
// V0 to V7 hold the sums.

#define FIELD(offset, to) I64Load offset(R0); Set to
#define PLUS(x, y, to) Get x; Get y; I64Add; Set to
#define STEP(x, by) Get x; I64Const $by; I64Add; Set x
#define LOAD(base, offset, to) V128Load offset(base); Set to
// The assembler drops the offset of a V128Store.
#define STORE(from, base, offset) Get base; I32WrapI64; I32Const $offset; I32Add; Get from; V128Store $0
#define SPREAD(base, to) F32Load 0(base); F32x4Splat; Set to
#define MULADD(x, y, sum) Get sum; Get x; Get y; F32x4Mul; F32x4Add; Set sum
#define REPEAT(count) Get count; I64Const $1; I64Sub; Tee count; I32WrapI64; BrIf $0

#define COLUMNS(offset, sum) LOAD(R2, offset, V9); MULADD(V8, V9, sum)

TEXT ·oneRow(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	FIELD(tile_a, R1); FIELD(tile_b, R2); FIELD(tile_depth, R3); FIELD(tile_aDepthStep, R4); FIELD(tile_c, R5)
	LOAD(R5, 0, V0); LOAD(R5, 16, V1); LOAD(R5, 32, V2); LOAD(R5, 48, V3)
	LOAD(R5, 64, V4); LOAD(R5, 80, V5); LOAD(R5, 96, V6); LOAD(R5, 112, V7)
	Loop
		SPREAD(R1, V8)
		COLUMNS(0, V0); COLUMNS(16, V1); COLUMNS(32, V2); COLUMNS(48, V3)
		COLUMNS(64, V4); COLUMNS(80, V5); COLUMNS(96, V6); COLUMNS(112, V7)
		PLUS(R1, R4, R1); STEP(R2, 128)
		REPEAT(R3)
	End
	STORE(V0, R5, 0); STORE(V1, R5, 16); STORE(V2, R5, 32); STORE(V3, R5, 48)
	STORE(V4, R5, 64); STORE(V5, R5, 80); STORE(V6, R5, 96); STORE(V7, R5, 112)
	RET

// fourRows goes over the panel four times, eight columns at a time. R5 to R8 are the rows of c,
// R1 and R9 to R11 those of a, R12 is the first of the columns in b, and R13 counts the times.
#define ROW(a, left, right) SPREAD(a, V10); MULADD(V10, V8, left); MULADD(V10, V9, right); PLUS(a, R4, a)

TEXT ·fourRows(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	FIELD(tile_aDepthStep, R4); FIELD(tile_b, R12); FIELD(tile_c, R5); FIELD(tile_cStep, R14)
	PLUS(R5, R14, R6); PLUS(R6, R14, R7); PLUS(R7, R14, R8)
	MOVD $4, R13
	Loop
		FIELD(tile_a, R1); FIELD(tile_aStep, R14); FIELD(tile_depth, R3)
		PLUS(R1, R14, R9); PLUS(R9, R14, R10); PLUS(R10, R14, R11)
		MOVD R12, R2
		LOAD(R5, 0, V0); LOAD(R5, 16, V1); LOAD(R6, 0, V2); LOAD(R6, 16, V3)
		LOAD(R7, 0, V4); LOAD(R7, 16, V5); LOAD(R8, 0, V6); LOAD(R8, 16, V7)
		Loop
			LOAD(R2, 0, V8); LOAD(R2, 16, V9)
			ROW(R1, V0, V1); ROW(R9, V2, V3); ROW(R10, V4, V5); ROW(R11, V6, V7)
			STEP(R2, 128)
			REPEAT(R3)
		End
		STORE(V0, R5, 0); STORE(V1, R5, 16); STORE(V2, R6, 0); STORE(V3, R6, 16)
		STORE(V4, R7, 0); STORE(V5, R7, 16); STORE(V6, R8, 0); STORE(V7, R8, 16)
		STEP(R5, 32); STEP(R6, 32); STEP(R7, 32); STEP(R8, 32); STEP(R12, 32)
		REPEAT(R13)
	End
	RET
