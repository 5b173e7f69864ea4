// `Kernels::complex_mul` of [r1] and [r2] with the offset [r3], or, if .Lsquare,
// `Kernels::complex_square` of [r1] with the offset [r2]. The three sums go on the stack, followed
// by the saved r0 to r2.

// Appends x0 - x1 + [r3] at r0, for the pair x at r1. Leaves r1 at x1.
.macro difference
    add r2, r1, #4*.Ln
    stream .Ln, r0, r1, 1, r3, -1, r2
.endm

// Appends x0 + x1 after that.
.macro total
    sub r2, r1, #4*.Ln
    stream .Ln, r0, r2, 0, r2, 1, r1
.endm

.macro doubled x, y, unused
    link \x, \x, 1
.endm

.set .Lframe, 12*.Ln
.set .Limaginary, 2*.Ln+1
push {{r0-r2, r4-r11, lr}}
sub sp, sp, #.Lframe
mov r0, sp
mov r12, #1
.if .Lsquare
    mov r3, r2
    difference
    total
    sub r1, r2, #4*.Ln
    .set .Ldone, 0
    .rept (.Ln+3)/4
        next_block .Ln-.Ldone, 4
        block ld, r1, r4, r5, r6, r7
        each doubled
        block st, r0, r4, r5, r6, r7
        .set .Ldone, .Ldone+4
    .endr
    ldr r12, [sp, #.Lframe]
    mov lr, r1
    product .Limaginary, sp, 2*.Ln, 0
    mov lr, sp
    product 0, sp, 0, .Ln
.else
    difference
    sub r3, r3, #4*.Ln
    ldr r1, [sp, #.Lframe+8]
    difference
    total
    ldr r12, [sp, #.Lframe]
    mov lr, r2
    product 0, sp, 0, 0
    ldr lr, [sp, #.Lframe+4]
    product .Limaginary, sp, 2*.Ln, .Ln, 2*.Ln, r12, 0
    product 0, sp, .Ln, 0, 2*.Ln, r12, 0, 1
.endif
add sp, sp, #.Lframe+12
pop {{r4-r11, pc}}

.purgem difference
.purgem total
.purgem doubled
