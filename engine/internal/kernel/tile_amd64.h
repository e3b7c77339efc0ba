// In every tile DI walks the rows of c, R8 apart, and DX their scales.
// FINISH adds a sum times its row's scale to c, and DOWN goes on to the next row.
#define FINISH(sum, scale, offset) VCVTDQ2PS sum, sum; VMULPS scale, sum, sum; VADDPS offset(DI), sum, sum; VMOVUPS sum, offset(DI)
#define DOWN ADDQ R8, DI; ADDQ $4, DX
#define ZFINISH(p, q) VBROADCASTSS (DX), Z18; FINISH(p, Z18, 0); FINISH(q, Z18, 64); DOWN
#define FINISH2(p, q) VBROADCASTSS (DX), Y10; FINISH(p, Y10, 0); FINISH(q, Y10, 32); DOWN
#define FINISH4(p, q, r, s) VBROADCASTSS (DX), Y10; FINISH(p, Y10, 0); FINISH(q, Y10, 32); FINISH(r, Y10, 64); FINISH(s, Y10, 96); DOWN
#define CLEAR(p, q, r, s) VPXOR p, p, p; VPXOR q, q, q; VPXOR r, r, r; VPXOR s, s, s

// Y0 holds the scale.
#define ROUND(values, to) VMULPS values, Y0, to; VCVTPS2DQ to, to
