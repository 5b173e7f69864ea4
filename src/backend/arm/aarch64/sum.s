// [x0] + .Lweight_b·[x1] + .Lweight_c·[x2], in each lane.
.if .Lweight_c == 0 && .Lweight_b*.Lweight_b == 1
    // One chain streams through all lanes, six limbs at a time.
    enter 2, 0, 6, 6
    .set .Ldone, 0
    .rept (.Llanes*.Ln+5)/6
        .set .Lcount, .Llanes*.Ln-.Ldone
        .if .Lcount > 6
            .set .Lcount, 6
        .endif
        transfer ld, .Lt, 0, .Lcount, x0, .Ldone
        transfer ld, .La, 0, .Lcount, x1, .Ldone
        .set .Li, 0
        .rept .Lcount
            .if .Lweight_b > 0
                link add, (.Ldone+.Li)%.Ln, .Lt+.Li, .Lt+.Li, .La+.Li
            .else
                link sub, (.Ldone+.Li)%.Ln, .Lt+.Li, .Lt+.Li, .La+.Li
            .endif
            .set .Li, .Li+1
        .endr
        transfer st, .Lt, 0, .Lcount, x8, .Ldone
        .set .Ldone, .Ldone+6
    .endr
.else
    // There is one carry flag, so a lane stays in registers for several chains.
    enter 3, 4, 0, .Ln
    .set .Ldone, 0
    .rept .Llanes
        transfer ld, .Lt, 0, .Ln, x0, .Ldone
        weighted .Lweight_b, 0, .Ln, .Ln, x1, .Ldone
        weighted .Lweight_c, 0, .Ln, .Ln, x2, .Ldone
        transfer st, .Lt, 0, .Ln, x8, .Ldone
        .set .Ldone, .Ldone+.Ln
    .endr
.endif
leave
