//go:build go1.27 && goexperiment.simd && !purego

#include "textflag.h"
#include "loops_wasm.h"

TEXT ·addScaledWasm(SB), NOSPLIT, $0-28
	MOVD y+0(FP), R0
	MOVD x+8(FP), R1
	MOVD count+16(FP), R2
	F32Load scale+24(FP); F32x4Splat; Set V0
	Loop
		AT(R0); V128Load 0(R1); Get V0; F32x4Mul; V128Load 0(R0); F32x4Add; V128Store $0
		STEP(R0, 16); STEP(R1, 16)
		REPEAT(R2, 4)
	End
	RET

#define PRODUCT(offset) V128Load offset(R0); V128Load offset(R1); F32x4Mul

TEXT ·dotWasm(SB), NOSPLIT, $0-32
	MOVD x+0(FP), R0
	MOVD y+8(FP), R1
	MOVD count+16(FP), R2
	I32Const $0; I32x4Splat; Set V0
	Loop
		PRODUCT(0); PRODUCT(16); F32x4Add; PRODUCT(32); PRODUCT(48); F32x4Add; F32x4Add; Get V0; F32x4Add; Set V0
		STEP(R0, 64); STEP(R1, 64)
		REPEAT(R2, 16)
	End
	MOVD sums+24(FP), R0
	AT(R0); Get V0; V128Store $0
	RET

#define GREATER(offset) V128Load offset(R0); F32x4Abs; F32x4Pmax

TEXT ·peakWasm(SB), NOSPLIT, $0-24
	MOVD x+0(FP), R0
	MOVD count+8(FP), R2
	I32Const $0; I32x4Splat; Set V0
	Loop
		Get V0; GREATER(0); GREATER(16); GREATER(32); GREATER(48); Set V0
		STEP(R0, 64)
		REPEAT(R2, 16)
	End
	MOVD tops+16(FP), R0
	AT(R0); Get V0; V128Store $0
	RET

// V0 to V8 are the terms. TANH and SIGMOID replace the top of the stack, and use V9 and V10.
#define TIMES(x, plus) Get x; F32x4Mul; Get plus; F32x4Add
#define TANH \
	Get V1; F32x4Pmin; Get V2; F32x4Pmax; Tee V9; Get V9; Get V9; F32x4Mul; Tee V10; \
	Get V5; F32x4Add; TIMES(V10, V4); TIMES(V10, V3); F32x4Mul; \
	Get V8; TIMES(V10, V7); TIMES(V10, V6); TIMES(V10, V3); F32x4Div
#define SIGMOID Get V0; F32x4Mul; TANH; TIMES(V0, V0)

// R0, R7, R8 and R9 walk the four gates.
TEXT ·cellWasm(SB), NOSPLIT, $0-56
	MOVD gates+0(FP), R0
	MOVD oldCell+8(FP), R1
	MOVD cell+16(FP), R2
	MOVD squashed+24(FP), R3
	MOVD hidden+32(FP), R4
	MOVD terms+40(FP), R5
	MOVD count+48(FP), R6
	SPREAD(R5, 0, V0); SPREAD(R5, 4, V1); SPREAD(R5, 8, V2); SPREAD(R5, 12, V3); SPREAD(R5, 16, V4)
	SPREAD(R5, 20, V5); SPREAD(R5, 24, V6); SPREAD(R5, 28, V7); SPREAD(R5, 32, V8)
	Get R6; I64Const $4; I64Mul; Set R5
	PLUS(R0, R5, R7); PLUS(R7, R5, R8); PLUS(R8, R5, R9)
	Loop
		AT(R0); V128Load 0(R0); SIGMOID; Tee V11; V128Store $0
		AT(R9); V128Load 0(R9); TANH; Tee V12; V128Store $0
		AT(R7); V128Load 0(R7); SIGMOID; Tee V13; V128Store $0
		AT(R2); Get V11; Get V12; F32x4Mul; Get V13; V128Load 0(R1); F32x4Mul; F32x4Add; Tee V11; V128Store $0
		AT(R8); V128Load 0(R8); SIGMOID; Tee V12; V128Store $0
		AT(R3); Get V11; TANH; Tee V11; V128Store $0
		AT(R4); Get V12; Get V11; F32x4Mul; V128Store $0
		STEP(R0, 16); STEP(R7, 16); STEP(R8, 16); STEP(R9, 16); STEP(R1, 16); STEP(R2, 16); STEP(R3, 16); STEP(R4, 16)
		REPEAT(R6, 4)
	End
	RET
