//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "tile_amd64.h"

// SI walks a, BX walks b and R12 is the starts. R9 and R11 are one and three rows of a.
#define BEGIN \
	MOVQ quadTile_c(AX), DI; MOVQ quadTile_scales(AX), DX; MOVQ quadTile_a(AX), SI; MOVQ quadTile_b(AX), BX; \
	MOVQ quadTile_cStep(AX), R8; MOVQ quadTile_aStep(AX), R9; MOVQ quadTile_starts(AX), R12; \
	MOVQ quadTile_quads(AX), CX; LEAQ (R9)(R9*2), R11

#define NEXT ADDQ $4, SI; ADDQ $128, BX

#define ZSTART(p, q) VMOVDQU32 (R12), p; VMOVDQU32 64(R12), q
#define ZROW(a, p, q) VPBROADCASTD a, Z18; VPDPBUSD Z16, Z18, p; VPDPBUSD Z17, Z18, q

TEXT ·eightQuadRowsVNNI(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	BEGIN
	ZSTART(Z0, Z1); ZSTART(Z2, Z3); ZSTART(Z4, Z5); ZSTART(Z6, Z7)
	ZSTART(Z8, Z9); ZSTART(Z10, Z11); ZSTART(Z12, Z13); ZSTART(Z14, Z15)
	PCALIGN $32

loop:
	VMOVDQU32 (BX), Z16
	VMOVDQU32 64(BX), Z17
	LEAQ      (SI)(R9*4), R12
	ZROW((SI), Z0, Z1); ZROW((SI)(R9*1), Z2, Z3); ZROW((SI)(R9*2), Z4, Z5); ZROW((SI)(R11*1), Z6, Z7)
	ZROW((R12), Z8, Z9); ZROW((R12)(R9*1), Z10, Z11); ZROW((R12)(R9*2), Z12, Z13); ZROW((R12)(R11*1), Z14, Z15)
	NEXT
	DECQ      CX
	JNZ       loop
	ZFINISH(Z0, Z1); ZFINISH(Z2, Z3); ZFINISH(Z4, Z5); ZFINISH(Z6, Z7)
	ZFINISH(Z8, Z9); ZFINISH(Z10, Z11); ZFINISH(Z12, Z13); ZFINISH(Z14, Z15)
	VZEROUPPER
	RET

// A run, which R10 counts down, adds up in 16 bits. WIDEN then adds it to a sum of 32, with ones in Y13.
#define ONES VPCMPEQW Y13, Y13, Y13; VPSRLW $15, Y13, Y13
#define RUN MOVQ quadTile_run(AX), R10; SUBQ R10, CX
#define MULADD(b, a, run) VPMADDUBSW b, a, Y14; VPADDW Y14, run, run
#define WIDEN(run, sum) VPMADDWD Y13, run, run; VPADDD sum, run, run; VMOVDQU run, sum

#define ROW(a, p, q) VPBROADCASTD a, Y10; MULADD(Y8, Y10, p); MULADD(Y9, Y10, q)
#define START(offset) VMOVDQU Y8, offset(R15); VMOVDQU Y9, (offset+32)(R15)

// fourQuadRowsAVX2 goes over the panel twice, half of its columns at a time. R13 is their offset, and R15 the sums.
TEXT ·fourQuadRowsAVX2(SB), NOSPLIT, $288-8
	MOVQ t+0(FP), AX
	LEAQ 31(SP), R15
	ANDQ $-32, R15
	XORQ R13, R13
	ONES

half:
	BEGIN
	ADDQ    R13, DI
	ADDQ    R13, BX
	VMOVDQU (R12)(R13*1), Y8
	VMOVDQU 32(R12)(R13*1), Y9
	START(0); START(64); START(128); START(192)

run:
	RUN
	CLEAR(Y0, Y1, Y2, Y3); CLEAR(Y4, Y5, Y6, Y7)

loop:
	VMOVDQU (BX), Y8
	VMOVDQU 32(BX), Y9
	ROW((SI), Y0, Y1); ROW((SI)(R9*1), Y2, Y3); ROW((SI)(R9*2), Y4, Y5); ROW((SI)(R11*1), Y6, Y7)
	NEXT
	DECQ    R10
	JNZ     loop
	WIDEN(Y0, (R15)); WIDEN(Y1, 32(R15)); WIDEN(Y2, 64(R15)); WIDEN(Y3, 96(R15))
	WIDEN(Y4, 128(R15)); WIDEN(Y5, 160(R15)); WIDEN(Y6, 192(R15)); WIDEN(Y7, 224(R15))
	TESTQ   CX, CX
	JNZ     run
	FINISH2(Y0, Y1); FINISH2(Y2, Y3); FINISH2(Y4, Y5); FINISH2(Y6, Y7)
	XORQ    $64, R13
	JNZ     half
	VZEROUPPER
	RET

TEXT ·oneQuadRowAVX2(SB), NOSPLIT, $0-8
	MOVQ t+0(FP), AX
	BEGIN
	ONES
	VMOVDQU (R12), Y4; VMOVDQU 32(R12), Y5; VMOVDQU 64(R12), Y6; VMOVDQU 96(R12), Y7

run:
	RUN
	CLEAR(Y0, Y1, Y2, Y3)

loop:
	VPBROADCASTD (SI), Y8
	MULADD((BX), Y8, Y0); MULADD(32(BX), Y8, Y1); MULADD(64(BX), Y8, Y2); MULADD(96(BX), Y8, Y3)
	NEXT
	DECQ         R10
	JNZ          loop
	WIDEN(Y0, Y4); WIDEN(Y1, Y5); WIDEN(Y2, Y6); WIDEN(Y3, Y7)
	TESTQ        CX, CX
	JNZ          run
	FINISH4(Y4, Y5, Y6, Y7)
	VZEROUPPER
	RET

#define SPREAD(value, to) MOVL $value, DX; VMOVD DX, X1; VPBROADCASTD X1, to

TEXT ·roundQuadsAVX2(SB), NOSPLIT, $0-28
	MOVQ         to+0(FP), DI
	MOVQ         values+8(FP), SI
	MOVQ         count+16(FP), CX
	VBROADCASTSS scale+24(FP), Y0
	SPREAD(0x80808080, Y5)

loop:
	ROUND((SI), Y1); ROUND(32(SI), Y2); ROUND(64(SI), Y3); ROUND(96(SI), Y4)
	VPACKSSDW Y2, Y1, Y1
	VPACKSSDW Y4, Y3, Y3
	VPACKSSWB Y3, Y1, Y1
	VPERMQ    $0xd8, Y1, Y1
	VPSHUFD   $0xd8, Y1, Y1
	VPXOR     Y5, Y1, Y1
	VMOVDQU   Y1, (DI)
	ADDQ      $128, SI
	ADDQ      $32, DI
	SUBQ      $32, CX
	JNZ       loop
	VZEROUPPER
	RET

#define BYTES(row, offset, shift) VPMOVZXBD offset(row), Y1; VPSLLD $shift, Y1, Y1; VPOR Y1, Y0, Y0
#define EIGHT(offset) VPMOVZXBD offset(AX), Y0; BYTES(BX, offset, 8); BYTES(CX, offset, 16); BYTES(DX, offset, 24); VMOVDQU Y0, (4*offset)(DI)

TEXT ·interleaveAVX2(SB), NOSPLIT, $0-40
	MOVQ to+0(FP), DI
	MOVQ r0+8(FP), AX
	MOVQ r1+16(FP), BX
	MOVQ r2+24(FP), CX
	MOVQ r3+32(FP), DX
	EIGHT(0); EIGHT(8); EIGHT(16); EIGHT(24)
	VZEROUPPER
	RET

// A run is safe if its positive weights, in Y1, sum to at most 128, and so do its negative ones, in Y2:
// the left side is at most 255. Y3 keeps the greatest of those sums, and Y4 the columns' own.
TEXT ·measureAVX2(SB), NOSPLIT, $0-33
	MOVQ  starts+24(FP), DI
	SPREAD(0x01010101, Y12)
	ONES
	VPXOR Y0, Y0, Y0
	VPXOR Y3, Y3, Y3
	XORQ  R13, R13

columns:
	MOVQ  panel+0(FP), BX
	MOVQ  depth+8(FP), CX
	VPXOR Y4, Y4, Y4

run:
	MOVQ  run+16(FP), R10
	SUBQ  R10, CX
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2

loop:
	VPMAXSB  (BX)(R13*1), Y0, Y5
	VPSUBB   (BX)(R13*1), Y5, Y6
	MULADD(Y5, Y12, Y1); MULADD(Y6, Y12, Y2)
	ADDQ     $128, BX
	DECQ     R10
	JNZ      loop
	VPMAXSW  Y1, Y3, Y3
	VPMAXSW  Y2, Y3, Y3
	VPSUBW   Y1, Y2, Y2
	WIDEN(Y2, Y4)
	TESTQ    CX, CX
	JNZ      run
	VPSLLD   $7, Y4, Y4
	VMOVDQU  Y4, (DI)(R13*1)
	ADDQ     $32, R13
	CMPQ     R13, $128
	JNE      columns
	VPSLLW   $7, Y13, Y13
	VPCMPGTW Y13, Y3, Y3
	VPTEST   Y3, Y3
	SETEQ    ret+32(FP)
	VZEROUPPER
	RET
