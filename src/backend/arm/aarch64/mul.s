// [x0] times the last argument, plus the wide [x1] if .Laccumulate.
.if .Laccumulate
    enter 2, 4, .Ln, .Ln+1
    transfer ld, .La, 0, .Ln, x2, 0
    product 0, x0, 0, 2*.Ln+1, x1, 0
.else
    enter 1, 4, .Ln, .Ln+1
    transfer ld, .La, 0, .Ln, x1, 0
    product 0, x0, 0
.endif
leave
