// [r1] + .Lweight_b·[r2] + .Lweight_c·[r3], in each lane.

// The multiplier takes the term [b] with any weight, and the flags take [c], whose weight is 0 or ±1.
.macro two_chains weight, b, sign, c
    set_weight \weight
    .if \weight < 0 && \sign < 0
        stream .Llimbs, r0, \c, -\weight, \b, -2, r1
    .else
        stream .Llimbs, r0, r1, \weight, \b, \sign, \c
    .endif
.endm

.set .Llimbs, .Llanes*.Ln
push {{r4-r11, lr}}
.if .Lweight_c == 0 && .Lweight_b*.Lweight_b == 1
    // One chain leaves registers for blocks of five.
    .set .Ldone, 0
    .rept (.Llimbs+4)/5
        next_block .Llimbs-.Ldone, 5
        block ld, r1, r4, r5, r6, r7, r12
        block ld, r2, r8, r9, r10, r11, lr
        each link, .Lweight_b
        .if .Lcount == 5
            .set .Llimb, .Ldone+4
            link r12, lr, .Lweight_b
        .endif
        block st, r0, r4, r5, r6, r7, r12
        .set .Ldone, .Ldone+5
    .endr
.elseif .Lweight_c*.Lweight_c > 1 || (.Lweight_c == 1 && .Lweight_b*.Lweight_b <= 1)
    two_chains .Lweight_c, r3, .Lweight_b, r2
.else
    two_chains .Lweight_b, r2, .Lweight_c, r3
.endif
pop {{r4-r11, pc}}

.purgem two_chains
