#define FIELD(offset, to) I64Load offset(R0); Set to

// In every tile R0 is the tile, R1 walks a, R2 walks b, R3 counts the pairs down, R4 is the scales,
// R5 is c, and V0 to V7 hold the sums. The file that includes this defines MULADD.
#define CLEAR I32Const $0; I32x4Splat; Tee V0; Tee V1; Tee V2; Tee V3; Tee V4; Tee V5; Tee V6; Set V7

// FINISH adds a sum times V8 to c. The assembler drops the offset of a V128Store, so the address holds it.
#define FINISH(sum, c, offset) \
	Get c; I32WrapI64; I32Const $offset; I32Add; \
	Get sum; F32x4ConvertI32x4S; Get V8; F32x4Mul; V128Load offset(c); F32x4Add; V128Store $0
#define FINISHROW(scale, c, p, q, r, s) \
	SPREAD(R4, scale, V8); FINISH(p, c, 0); FINISH(q, c, 16); FINISH(r, c, 32); FINISH(s, c, 48); STEP(c, 64)

#define COLUMNS(offset, sum) LOAD(R2, offset, V9); MULADD(V8, V9, sum)
#define PAIR(a, b) \
	SPREAD(R1, a, V8); COLUMNS(b+0, V0); COLUMNS(b+16, V1); COLUMNS(b+32, V2); COLUMNS(b+48, V3); \
	COLUMNS(b+64, V4); COLUMNS(b+80, V5); COLUMNS(b+96, V6); COLUMNS(b+112, V7)

// PRODUCTS takes one step of the depth, for which a panel has size bytes. SETTLE makes the sums those of the columns.
#define ONEROW(PRODUCTS, size, SETTLE) \
	MOVD t+0(FP), R0; \
	FIELD(tile_a, R1); FIELD(tile_b, R2); FIELD(tile_pairs, R3); FIELD(tile_scales, R4); FIELD(tile_c, R5); \
	CLEAR; \
	Loop; \
		PRODUCTS(0, 0); PRODUCTS(4, size); PRODUCTS(8, 2*size); PRODUCTS(12, 3*size); \
		STEP(R1, 16); STEP(R2, (4*size)); \
		REPEAT(R3, 4); \
	End; \
	SETTLE; \
	FINISHROW(0, R5, V0, V1, V2, V3); FINISHROW(0, R5, V4, V5, V6, V7)

#define BOTH(offset, upper, lower) LOAD(R2, offset, V10); MULADD(V8, V10, upper); MULADD(V9, V10, lower)
#define PAIRS(a, b) \
	SPREAD(R1, a, V8); SPREAD(R7, a, V9); BOTH(b+0, V0, V4); BOTH(b+16, V1, V5); BOTH(b+32, V2, V6); BOTH(b+48, V3, V7)

// TWOROWS goes over the panel twice, half of its columns at a time. R6 and R7 are the second rows of c and a,
// R8 is the first of the columns in b, and R9 counts the times.
#define TWOROWS(PRODUCTS, size, SETTLE) \
	MOVD t+0(FP), R0; \
	FIELD(tile_b, R8); FIELD(tile_scales, R4); FIELD(tile_c, R5); FIELD(tile_cStep, R6); \
	PLUS(R5, R6, R6); \
	MOVD $2, R9; \
	Loop; \
		FIELD(tile_a, R1); FIELD(tile_aStep, R7); FIELD(tile_pairs, R3); \
		PLUS(R1, R7, R7); \
		MOVD R8, R2; \
		CLEAR; \
		Loop; \
			PRODUCTS(0, 0); PRODUCTS(4, size); PRODUCTS(8, 2*size); PRODUCTS(12, 3*size); \
			STEP(R1, 16); STEP(R7, 16); STEP(R2, (4*size)); \
			REPEAT(R3, 4); \
		End; \
		SETTLE; \
		FINISHROW(0, R5, V0, V1, V2, V3); FINISHROW(4, R6, V4, V5, V6, V7); \
		STEP(R8, (size/2)); \
		REPEAT(R9, 1); \
	End

// ROUND leaves four values from R1 times V0 as integers. Adding 1.5·2²³, which V1 holds, puts the nearest in a float32's low bits.
#define ROUND(offset) V128Load offset(R1); Get V0; F32x4Mul; Get V1; F32x4Add; Get V1; I32x4Sub
#define ROUNDING \
	MOVD to+0(FP), R0; MOVD values+8(FP), R1; MOVD count+16(FP), R2; \
	F32Load scale+24(FP); F32x4Splat; Set V0; \
	I32Const $0x4b400000; I32x4Splat; Set V1
