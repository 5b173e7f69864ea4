// `Kernels::complex_mul` of [rsi] and [rdx] with the offset [rcx], or, if .Lsquare,
// `Kernels::complex_square` of [rsi] with the offset [rdx]. The three sums go on the stack, followed
// by two pointers.

// Stores as sum `index` the result of `first`/`rest` on two halves of the pair at `base`.
.macro operand index, base, first, rest, second, offset
    load 0, .Ln, \base, 0
    chain \first, \rest, 0, .Ln, \base, \second
    .ifnb \offset
        add_limbs 0, .Ln, \offset, 0
    .endif
    store 0, .Ln, %rsp, \index*.Ln
.endm

.set .La, 24*.Ln
.set .Lb, .La+8
.set .Limaginary, 2*.Ln+1
enter .Ln, .La+16
mov %rsi, .La(%rsp)
.if .Lsquare
    mov %rsp, .Lb(%rsp)
    operand 0, %rsi, add, adc, 0
    operand 1, %rsi, add, adc, .Ln
    operand 2, %rsi, sub, sbb, .Ln, %rdx
    product .Limaginary, %rsp, 0, .La, .Ln
    product 0, %rsp, .Ln, .Lb, 2*.Ln
.else
    mov %rdx, .Lb(%rsp)
    operand 0, %rsi, sub, sbb, .Ln, %rcx
    operand 1, %rdx, sub, sbb, .Ln, %rcx
    operand 2, %rdx, add, adc, .Ln
    product .Limaginary, %rsp, 0, .Lb, .Ln
    product 0, %rsp, .Ln, .La, 0, 2*.Ln, %rdi, .Limaginary
    product .Limaginary, %rsp, 2*.Ln, .La, .Ln, 2*.Ln, %rdi, .Limaginary
.endif
finish

.purgem operand
