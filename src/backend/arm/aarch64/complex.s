// `Kernels::complex_mul` of [x0] and [x1] with the offset [x2], or, if .Lsquare,
// `Kernels::complex_square` of [x0] with the offset [x1]. Each sum is formed in the registers that
// its product reads.

.macro operand name, base, first, second
    transfer ld, .La, 0, .Ln, \base, \first
    chain \name, .La, 0, .Ln, .Ln, \base, \second
.endm

.macro difference base, offset
    operand sub, \base, 0, .Ln
    chain add, .La, 0, .Ln, .Ln, \offset, 0
.endm

.set .Limaginary, 2*.Ln+1
enter 3-.Lsquare, 4, .Ln, .Ln+1
.if .Lsquare
    difference x0, x1
    transfer st, .La, 0, .Ln, x8, .Limaginary
    operand add, x0, 0, .Ln
    product 0, x8, .Limaginary
    operand add, x0, 0, 0
    product .Limaginary, x0, .Ln
.else
    difference x0, x2
    product .Limaginary, x1, .Ln
    difference x1, x2
    product 0, x0, 0, 2*.Ln, x8, .Limaginary
    operand add, x1, 0, .Ln
    product .Limaginary, x0, .Ln, 2*.Ln, x8, .Limaginary
.endif
leave

.purgem operand
.purgem difference
