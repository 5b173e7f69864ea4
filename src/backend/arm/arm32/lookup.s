// Stores at r0 the number in entry r3 - 1 of the r2 entries at r1, or zero if r3 is 0.
//
// Every byte of r3 counts down to the wanted entry. USUB8 clears the GE flags only there, and SEL
// picks by them.

.macro pick a, b, at
    .if \at < .Lcount
        ldrd r2, r3, [r1, #4*(.Ldone+\at)]
        sel \a, \a, r2
        sel \b, \b, r3
    .endif
.endm

.macro put a, b, at
    .if \at < .Lcount
        strd \a, \b, [r0, #4*(.Ldone+\at)]
    .endif
.endm

sub r3, r3, #1
uxtb r3, r3
orr r3, r3, r3, lsl #8
orr r3, r3, r3, lsl #16
push {{r0-r11, lr}}
mov r12, #1
orr r12, r12, r12, lsl #8
orr r12, r12, r12, lsl #16
.set .Ldone, 0
.rept (.Ln+7)/8
    next_block .Ln-.Ldone, 8
    ldr r1, [sp, #4]
    ldr r0, [sp, #8]
    ldr lr, [sp, #12]
    .set .Lk, 0
    .irp limb, r4,r5,r6,r7,r8,r9,r10,r11
        .if .Lk < .Lcount
            mov \limb, #0
        .endif
        .set .Lk, .Lk+1
    .endr
2:
    usub8 lr, lr, r12
    pick r4, r5, 0
    pick r6, r7, 2
    pick r8, r9, 4
    pick r10, r11, 6
    add r1, r1, #.Lstride
    subs r0, r0, #1
    bne 2b
    ldr r0, [sp]
    put r4, r5, 0
    put r6, r7, 2
    put r8, r9, 4
    put r10, r11, 6
    .set .Ldone, .Ldone+8
.endr
add sp, sp, #16
pop {{r4-r11, pc}}

.purgem pick
.purgem put
