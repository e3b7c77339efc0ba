#define PLUS(x, y, to) Get x; Get y; I64Add; Set to
#define STEP(x, by) Get x; I64Const $by; I64Add; Set x
#define LOAD(base, offset, to) V128Load offset(base); Set to
#define SPREAD(base, offset, to) F32Load offset(base); F32x4Splat; Set to
#define REPEAT(count, by) Get count; I64Const $by; I64Sub; Tee count; I32WrapI64; BrIf $0

// AT is the address for a V128Store, whose offset the assembler drops.
#define AT(base) Get base; I32WrapI64
