// The frame of a NEON kernel: d8 to d15, and below them `bytes` for what the registers cannot hold.
// The function is already open, as ../frame.s describes.

// Says that d8 to d15 and `bytes` more are on the stack from here on.
.macro vectors_saved bytes
    .if .L.ehabi
        .fnend
        .fnstart
        .vsave {{d8-d15}}
        .pad #\bytes
    .endif
    .if .L.dwarf
        .cfi_def_cfa_offset 64+\bytes
    .endif
.endm

.macro enter bytes
    .inst 0xed2d8b10 // vpush d8-d15
    vectors_saved bytes=0
    .if .L.dwarf
        .irp number, 8,9,10,11,12,13,14,15
            .cfi_offset 256+\number, 8*(\number-16)
        .endr
    .endif
    .if \bytes
        sub sp, sp, #\bytes
        vectors_saved \bytes
    .endif
.endm

.macro leave bytes
    .if \bytes
        add sp, sp, #\bytes
        vectors_saved bytes=0
    .endif
    .inst 0xecbd8b10 // vpop d8-d15
    .if .L.ehabi
        .fnend
        .fnstart
    .endif
    .if .L.dwarf
        .cfi_def_cfa_offset 0
        .irp number, 8,9,10,11,12,13,14,15
            .cfi_restore 256+\number
        .endr
    .endif
    .inst 0xe12fff1e // bx lr
    // The next kernel in this object file defines the macros again.
    .purgem vectors_saved
    .purgem enter
    .purgem leave
.endm

// The instructions are spelt out as ARM code, since stable Rust does not say whether a target uses
// Thumb. This jump works from both. The compiler restores the assembler's mode after a naked
// function. Under ThinLTO the triple `arm` does not even imply BX: see ../instructions.s.
adr r12, 2f
.if .L.encode_arm
    .inst 0xe12fff1c // bx r12
.else
    bx r12
.endif
.p2align 2
.arm
2:
