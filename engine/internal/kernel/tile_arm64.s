//go:build go1.27 && !purego

#include "go_asm.h"
#include "textflag.h"

// R1 walks a and R2 walks b, R3 counts the pairs down, R4 is the scales and R5 is c.
#define BEGIN \
	MOVD tile_a(R0), R1; MOVD tile_b(R0), R2; MOVD tile_pairs(R0), R3; \
	MOVD tile_scales(R0), R4; MOVD tile_c(R0), R5; MOVD tile_aPairStep(R0), R6

#define CLEAR(p, q, r, s) VMOVI $0, p.B16; VMOVI $0, q.B16; VMOVI $0, r.B16; VMOVI $0, s.B16

// COLUMNS takes the next eight columns, with the first values of their pairs in V20 and the second in V21.
#define COLUMNS VLD2.P 32(R2), [V20.H8, V21.H8]

// MULADD adds them, times a row's pair spread over x and y, to the sums p and q.
#define MULADD(x, y, p, q) VSMLAL V20.H4, x.H4, p.S4; VSMLAL2 V20.H8, x.H8, q.S4; VSMLAL V21.H4, y.H4, p.S4; VSMLAL2 V21.H8, y.H8, q.S4

// FINISH adds a sum times V20 to the next four values of c.
#define FINISH(c, sum) \
	VSCVTF sum.S4, sum.S4; VFMUL V20.S4, sum.S4, sum.S4; VLD1 (c), [V21.S4]; VFADD V21.S4, sum.S4, sum.S4; VST1.P [sum.S4], 16(c)
#define FINISH4(c, p, q, r, s) FINISH(c, p); FINISH(c, q); FINISH(c, r); FINISH(c, s)

TEXT ·oneRowNEON(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	BEGIN
	CLEAR(V0, V1, V2, V3); CLEAR(V4, V5, V6, V7)

loop:
	VLD2R (R1), [V16.H8, V17.H8]
	COLUMNS; MULADD(V16, V17, V0, V1)
	COLUMNS; MULADD(V16, V17, V2, V3)
	COLUMNS; MULADD(V16, V17, V4, V5)
	COLUMNS; MULADD(V16, V17, V6, V7)
	ADD   R6, R1
	SUBS  $1, R3
	BNE   loop
	VLD1R (R4), [V20.S4]
	FINISH4(R5, V0, V1, V2, V3); FINISH4(R5, V4, V5, V6, V7)
	RET

// R7 and R8 are the second rows of a and c.
TEXT ·twoRowsNEON(SB), NOSPLIT, $0-8
	MOVD t+0(FP), R0
	BEGIN
	MOVD tile_aStep(R0), R7
	ADD  R1, R7
	MOVD tile_cStep(R0), R8
	ADD  R5, R8
	CLEAR(V0, V1, V2, V3); CLEAR(V4, V5, V6, V7); CLEAR(V8, V9, V10, V11); CLEAR(V12, V13, V14, V15)

loop:
	VLD2R (R1), [V16.H8, V17.H8]
	VLD2R (R7), [V18.H8, V19.H8]
	COLUMNS; MULADD(V16, V17, V0, V1); MULADD(V18, V19, V8, V9)
	COLUMNS; MULADD(V16, V17, V2, V3); MULADD(V18, V19, V10, V11)
	COLUMNS; MULADD(V16, V17, V4, V5); MULADD(V18, V19, V12, V13)
	COLUMNS; MULADD(V16, V17, V6, V7); MULADD(V18, V19, V14, V15)
	ADD   R6, R1
	ADD   R6, R7
	SUBS  $1, R3
	BNE   loop
	VLD1R (R4), [V20.S4]
	FINISH4(R5, V0, V1, V2, V3); FINISH4(R5, V4, V5, V6, V7)
	ADD   $4, R4
	VLD1R (R4), [V20.S4]
	FINISH4(R8, V8, V9, V10, V11); FINISH4(R8, V12, V13, V14, V15)
	RET
