// [x0]²: each product of two different limbs once, then all of them doubled, then the limbs' squares.
enter 0, 2, .Ln, 2*.Ln
transfer ld, .La, 0, .Ln, x0, 0

.set .Lrow, 0
.rept .Ln-1
    .if .Lrow == 0
        .set .Li, 1
        .rept .Ln-1
            op mul, .Lt+.Li, .La+.Li, .La
            .set .Li, .Li+1
        .endr
        op and, .Lt+.Ln, .Lzero, .Lzero
    .else
        halves mul, add, .La+.Lrow, .Lrow+1, .Ln, .Lrow, .Lrow+1
        op adc, .Lt+.Lrow+.Ln, .Lzero, .Lzero
    .endif
    halves umulh, add, .La+.Lrow, .Lrow+1, .Ln, .Lrow+1, .Lrow+1
    .set .Lrow, .Lrow+1
.endr

.set .Li, 1
.rept 2*.Ln-2
    link add, .Li-1, .Lt+.Li, .Lt+.Li, .Lt+.Li
    .set .Li, .Li+1
.endr
op adc, .Lt+.Li, .Lzero, .Lzero

op mul, .Lt, .La, .La
op umulh, .Ltmp+1, .La, .La
.set .Li, 1
.rept 2*.Ln-1
    .set .Lnext, .La+(.Li+1)/2
    .if .Li%2 == 0
        op umulh, .Ltmp+1, .Lnext, .Lnext
    .elseif .Li < 2*.Ln-1
        op mul, .Ltmp, .Lnext, .Lnext
    .endif
    link add, .Li-1, .Lt+.Li, .Lt+.Li, .Ltmp+.Li%2
    .set .Li, .Li+1
.endr
transfer st, .Lt, 0, 2*.Ln, x8, 0
str xzr, [x8, #16*.Ln]
leave
