//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "tile_amd64.h"

// SI walks a and BX walks b. R9 and R11 are one and three rows of a.
#define BEGIN \
	MOVQ tile_c(AX), DI; MOVQ tile_scales(AX), DX; MOVQ tile_a(AX), SI; MOVQ tile_b(AX), BX; \
	MOVQ tile_cStep(AX), R8; MOVQ tile_aStep(AX), R9; MOVQ tile_aPairStep(AX), R10; \
	MOVQ tile_pairs(AX), CX; LEAQ (R9)(R9*2), R11

#define NEXT ADDQ R10, SI; ADDQ $128, BX; DECQ CX

#define ZCLEAR(p, q, r, s) VPXORD p, p, p; VPXORD q, q, q; VPXORD r, r, r; VPXORD s, s, s
#define ZROW(a, p, q) VPBROADCASTD a, Z18; VPDPWSSD Z16, Z18, p; VPDPWSSD Z17, Z18, q

TEXT ·eightRowsVNNI(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	BEGIN
	ZCLEAR(Z0, Z1, Z2, Z3); ZCLEAR(Z4, Z5, Z6, Z7); ZCLEAR(Z8, Z9, Z10, Z11); ZCLEAR(Z12, Z13, Z14, Z15)
	PCALIGN $32

loop:
	VMOVDQU32 (BX), Z16
	VMOVDQU32 64(BX), Z17
	LEAQ      (SI)(R9*4), R12
	ZROW((SI), Z0, Z1); ZROW((SI)(R9*1), Z2, Z3); ZROW((SI)(R9*2), Z4, Z5); ZROW((SI)(R11*1), Z6, Z7)
	ZROW((R12), Z8, Z9); ZROW((R12)(R9*1), Z10, Z11); ZROW((R12)(R9*2), Z12, Z13); ZROW((R12)(R11*1), Z14, Z15)
	NEXT
	JNZ loop
	ZFINISH(Z0, Z1); ZFINISH(Z2, Z3); ZFINISH(Z4, Z5); ZFINISH(Z6, Z7)
	ZFINISH(Z8, Z9); ZFINISH(Z10, Z11); ZFINISH(Z12, Z13); ZFINISH(Z14, Z15)
	VZEROUPPER
	RET

#define MULADD(x, y, sum) VPMADDWD x, y, Y14; VPADDD Y14, sum, sum
#define ROW(a, p, q) VPBROADCASTD a, Y10; MULADD(Y8, Y10, p); MULADD(Y9, Y10, q)

// fourRowsAVX2 goes over the panel twice, half of its columns at a time. R13 is their offset.
TEXT ·fourRowsAVX2(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	XORQ R13, R13

half:
	BEGIN
	ADDQ R13, DI
	ADDQ R13, BX
	CLEAR(Y0, Y1, Y2, Y3); CLEAR(Y4, Y5, Y6, Y7)
	PCALIGN $32

loop:
	VMOVDQU (BX), Y8
	VMOVDQU 32(BX), Y9
	ROW((SI), Y0, Y1); ROW((SI)(R9*1), Y2, Y3); ROW((SI)(R9*2), Y4, Y5); ROW((SI)(R11*1), Y6, Y7)
	NEXT
	JNZ  loop
	FINISH2(Y0, Y1); FINISH2(Y2, Y3); FINISH2(Y4, Y5); FINISH2(Y6, Y7)
	XORQ $64, R13
	JNZ  half
	VZEROUPPER
	RET

#define COLUMNS(b, p, q) VMOVDQU b, Y10; MULADD(Y8, Y10, p); MULADD(Y9, Y10, q)

TEXT ·twoRowsAVX2(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	BEGIN
	CLEAR(Y0, Y1, Y2, Y3); CLEAR(Y4, Y5, Y6, Y7)
	PCALIGN $32

loop:
	VPBROADCASTD (SI), Y8
	VPBROADCASTD (SI)(R9*1), Y9
	COLUMNS((BX), Y0, Y4); COLUMNS(32(BX), Y1, Y5); COLUMNS(64(BX), Y2, Y6); COLUMNS(96(BX), Y3, Y7)
	NEXT
	JNZ loop
	FINISH4(Y0, Y1, Y2, Y3); FINISH4(Y4, Y5, Y6, Y7)
	VZEROUPPER
	RET

TEXT ·oneRowAVX2(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	BEGIN
	CLEAR(Y0, Y1, Y2, Y3)
	PCALIGN $32

loop:
	VPBROADCASTD (SI), Y8
	MULADD((BX), Y8, Y0); MULADD(32(BX), Y8, Y1); MULADD(64(BX), Y8, Y2); MULADD(96(BX), Y8, Y3)
	NEXT
	JNZ loop
	FINISH4(Y0, Y1, Y2, Y3)
	VZEROUPPER
	RET

TEXT ·roundRowAVX2(SB), NOSPLIT, $0-28
	MOVQ         to+0(FP), DI
	MOVQ         values+8(FP), SI
	MOVQ         count+16(FP), CX
	VBROADCASTSS scale+24(FP), Y0

loop:
	ROUND((SI), Y1); ROUND(32(SI), Y2)
	VPACKSSDW Y2, Y1, Y1
	VPERMQ    $0xd8, Y1, Y1
	VMOVDQU   Y1, (DI)
	ADDQ      $64, SI
	ADDQ      $32, DI
	SUBQ      $16, CX
	JNZ       loop
	VZEROUPPER
	RET

#define PAIRS(offset) ROUND(offset(SI), Y1); ROUND(offset(BX), Y2); VPSLLD $16, Y2, Y2; VPBLENDW $0xaa, Y2, Y1, Y1; VMOVDQU Y1, offset(DI)

TEXT ·roundRowsAVX2(SB), NOSPLIT, $0-44
	MOVQ         to+0(FP), DI
	MOVQ         panelStep+8(FP), DX
	MOVQ         upper+16(FP), SI
	MOVQ         lower+24(FP), BX
	MOVQ         count+32(FP), CX
	VBROADCASTSS scale+40(FP), Y0

loop:
	PAIRS(0); PAIRS(32); PAIRS(64); PAIRS(96)
	ADDQ $128, SI
	ADDQ $128, BX
	ADDQ DX, DI
	SUBQ $32, CX
	JNZ  loop
	VZEROUPPER
	RET
