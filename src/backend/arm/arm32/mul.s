// [r1]·[r2], plus the wide [r3] if .Laccumulate.
.if .Laccumulate
    push {{r1, r3-r11, lr}}
.else
    push {{r1, r4-r11, lr}}
.endif
mov r12, r0
mov lr, r2
.if .Laccumulate
    product 0, 0, 0, 0, 2*.Ln+1, 4, 0
    pop {{r1, r3-r11, pc}}
.else
    product 0, 0, 0, 0
    pop {{r1, r4-r11, pc}}
.endif
