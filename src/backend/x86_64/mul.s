// [rsi]·[rdx], plus the wide [rcx] if .Laccumulate.
enter .Ln, 16
mov %rdx, (%rsp)
.if .Laccumulate
    mov %rcx, 8(%rsp)
    product 0, %rsi, 0, 0, 0, 2*.Ln+1, 8, 0
.else
    product 0, %rsi, 0, 0, 0
.endif
finish
