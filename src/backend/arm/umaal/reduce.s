// Montgomery's reduction of [r1], plus .Lweight·[r3]. r2 points to the constants.
//
// The stack holds w, the low half as it is divided by R, then the saved r0, r1 and r3.

// The row that clears the lowest carry, with p in r0…; `factor` becomes a limb of the quotient.
// The finished limb is zero, so r12 stays zero.
.macro clearing_row factor
    mul \factor, r4, r11
    row r12, \factor, r0, r1, r2, r3
.endm

.macro flipped x, y, unused
    eor \y, \y, r3
    scaled \x, \y
.endm

.set .Lframe, 4*.Ln
.if .Lweight
    push {{r0, r1, r3-r11, lr}}
.else
    push {{r0, r1, r4-r11, lr}}
.endif
sub sp, sp, #.Lframe
add lr, r2, #4*.Ln

// Each strip finds four limbs of the quotient, then streams the rest of p and w past them.
.set .Ldone, 0
.rept (.Ln+3)/4
    next_block .Ln-.Ldone, 4
    .set .Lwidth, .Lcount
    .if .Ldone
        strip ld, sp, 0, r4, r5, r6, r7
    .else
        strip ld, r1, 0, r4, r5, r6, r7
    .endif
    strip ld, lr, 0, r0, r1, r2, r3
    ldr r11, [lr, #4*.Ln]
    .if .Ldone <= 4
        mov r12, #0
    .endif
    clearing_row r8
    clearing_row r9
    .if .Lwidth == 4
        clearing_row r10
        clearing_row r11
    .endif
    .if .Ldone == 0
        ldr r12, [sp, #.Lframe+4]
    .endif
    .set .Lk, .Lwidth
    .rept (.Ln-.Lwidth)/2
        ldrd r2, r3, [lr, #4*.Lk]
        .if .Ldone
            ldrd r0, r1, [sp, #4*.Lk]
        .else
            ldrd r0, r1, [r12, #4*.Lk]
        .endif
        row r0, r2
        row r1, r3
        strd r0, r1, [sp, #4*(.Lk-.Lwidth)]
        .set .Lk, .Lk+2
    .endr
    strip st, sp, .Ln-.Lwidth, r4, r5, r6, r7
    .set .Ldone, .Ldone+4
.endr
mov r2, lr

// The window of w + high half, in r5:r4.
.set .Lindex, .Lwindow/32
.if .Lweight
    mov r0, sp
    mov r1, sp
    ldr r3, [sp, #.Lframe+8]
    set_weight .Lweight
    stream .Ln, r0, r1, .Lweight, r3, 0
    // w gains a signed top limb, which takes the place of the pointer to the addend.
    .if .Lweight < 0
        sub lr, lr, r12
    .endif
    .if .Lslack == 0
        str lr, [sp, #.Lframe+8]
    .endif
.endif
ldrd r0, r1, [sp, #.Lframe]
add r1, r1, #4*.Ln
ldrd r8, r9, [r1, #4*.Lindex]
.if .Lindex+1 < .Ln
    ldrd r4, r5, [sp, #4*.Lindex]
    adds r4, r4, r8
    adc r5, r5, r9
.else
    ldr r4, [sp, #4*.Lindex]
    adds r4, r4, r8
    .if .Lweight
        adc r5, r9, lr
    .else
        adc r5, r9, #0
    .endif
.endif
.if .Lwindow%32
    lsr r4, r4, #.Lwindow%32
    orr r4, r4, r5, lsl #32-.Lwindow%32
.endif

// q = window/p, never too large and at most 6 units of the window too small. Without slack, take
// one more and add p back if the result is negative.
ldr r5, [r2, #4*.Ln+4]
sub r4, r4, #2
smull r4, r6, r5, r4
.if .Lslack == 0
    add r6, r6, #1 << 18
.endif

// Subtract q·p: add |q|·p, or |q|·~p + |q| if q is not negative, as the mask r3 says.
mvn r3, r6, asr #31
eor r12, r3, r6, asr #18
sub r12, r3, r12
and lr, r12, r3
.set .Ldone, 0
.rept (.Ln+3)/4
    next_block .Ln-.Ldone, 4
    block ld, sp, r4, r5, r6, r7
    block ld, r1, r8, r9, r10, r11
    each link, 1
    block ld, r2, r8, r9, r10, r11
    each flipped
    block st, r0, r4, r5, r6, r7
    .set .Ldone, .Ldone+4
.endr
.if .Lslack == 0
    ldr r4, [r1]
    .if .Lweight
        ldr r5, [sp, #8]
        adc r4, r4, r5
    .else
        adc r4, r4, #0
    .endif
    scaled r4, r3
    lsr r12, r4, #31
    sub r2, r2, #4*.Ln
    add_p_back r2, r1
.endif
.if .Lweight
    pop {{r0, r1, r3-r11, pc}}
.else
    pop {{r0, r1, r4-r11, pc}}
.endif

.purgem clearing_row
.purgem flipped
