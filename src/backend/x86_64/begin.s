// Macros shared by the x86-64 kernels, in AT&T syntax.
//
// Limb k of a running result is in slot k % .Lring, so a window slides over it with no moves. The
// slots are r8 to r11, then the callee-saved registers.
//
// Inside `.rept`, write `$(0)` for `$0`: for Mach-O the assembler takes a dollar and a digit there
// for a macro argument, and drops them.

// `name operands…, slot`, or `name slot, operands…` if `slot_first`.
.macro with_slot slot_first, name, limb, operands:vararg
    .set .Lslot, 0
    .irp register, r8,r9,r10,r11,rbx,r12,r13,r14,r15,rbp
        .if .Lslot == (\limb)%.Lring
            .if \slot_first
                \name %\register, \operands
            .else
                \name \operands, %\register
            .endif
        .endif
        .set .Lslot, .Lslot+1
    .endr
.endm

.macro to name, limb, operands:vararg
    with_slot 0, \name, \limb, \operands
.endm

.macro from name, limb, operands:vararg
    with_slot 1, \name, \limb, \operands
.endm

// Saves the registers of a ring of `ring` slots, and makes room for `frame` bytes.
.macro enter ring, frame=0
    .set .Lring, \ring
    .set .Lframe, \frame
    .set .Lk, 5
    .irp register, rbx,r12,r13,r14,r15,rbp
        .if .Lk <= .Lring
            push %\register
        .endif
        .set .Lk, .Lk+1
    .endr
    .if .Lframe
        sub $.Lframe, %rsp
    .endif
.endm

.macro finish
    .if .Lframe
        add $.Lframe, %rsp
    .endif
    .set .Lk, 10
    .irp register, rbp,r15,r14,r13,r12,rbx
        .if .Lk <= .Lring
            pop %\register
        .endif
        .set .Lk, .Lk-1
    .endr
    mov %rdi, %rax
    ret
.endm

// `first`, then `rest`, from `count` limbs of memory into the ring at limb `limb`.
.macro chain first, rest, limb, count, base, at
    to \first, \limb, 8*(\at)(\base)
    .set .Lk, 1
    .rept \count-1
        to \rest, \limb+.Lk, 8*(\at+.Lk)(\base)
        .set .Lk, .Lk+1
    .endr
.endm

.macro load limb, count, base, at
    chain mov, mov, \limb, \count, \base, \at
.endm

.macro store limb, count, base, at
    .set .Lk, 0
    .rept \count
        from mov, \limb+.Lk, 8*(\at+.Lk)(\base)
        .set .Lk, .Lk+1
    .endr
.endm

// Adds rdx times the number at `base` to limbs `limb`… of the ring: low halves on the overflow flag
// and high halves on the carry flag. The lowest limb is then finished. It goes to limb `out` of the
// result if that is given, and its slot takes the new top limb.
.macro row limb, base, at, out
    xor %eax, %eax
    .set .Lk, 0
    .rept .Ln-1
        mulx 8*(\at+.Lk)(\base), %rax, %rcx
        to adox, \limb+.Lk, %rax
        to adcx, \limb+.Lk+1, %rcx
        .set .Lk, .Lk+1
    .endr
    .ifnb \out
        from mov, \limb, 8*(\out)(%rdi)
    .endif
    to mulx, \limb+.Ln, 8*(\at+.Lk)(\base), %rax
    to adox, \limb+.Lk, %rax
    mov $0, %eax
    to adcx, \limb+.Ln, %rax
    to adox, \limb+.Ln, %rax
.endm

// Stores at limb `out` of the result the product of the numbers at `a` and `b`, plus the first
// `addend_limbs` limbs of the wide number at `addend`, which may be the output. `b` and `addend`
// are rdi, or the stack offset of a pointer.
.macro product out, a, a_at, b, b_at, addend_limbs=0, addend, addend_at
    .set .Lrow, 0
    .if \addend_limbs
        via load, 0, .Ln, \addend, \addend_at
    .else
        via factor, 0, 0, \b, \b_at
        mulx 8*(\a_at)(\a), %rax, %rcx
        mov %rax, 8*(\out)(%rdi)
        to mov, 1, %rcx
        clc
        .set .Lk, 1
        .rept .Ln-1
            to mulx, .Lk+1, 8*(\a_at+.Lk)(\a), %rax
            to adc, .Lk, %rax
            .set .Lk, .Lk+1
        .endr
        to adc, .Ln, $0
        .set .Lrow, 1
    .endif
    .rept .Ln-.Lrow
        via factor, 0, 0, \b, \b_at+.Lrow
        row .Lrow, \a, \a_at, \out+.Lrow
        .set .Lrow, .Lrow+1
    .endr
    xor %eax, %eax
    .if \addend_limbs
        via add_limbs, .Ln, .Ln, \addend, \addend_at+.Ln
        .if \addend_limbs > 2*.Ln
            mov 16*.Ln(%rdx), %rax
        .endif
        adc $0, %rax
    .endif
    store .Ln, .Ln, %rdi, \out+.Ln
    mov %rax, 8*(\out+2*.Ln)(%rdi)
.endm

.macro factor unused_limb, unused_count, base, at
    mov 8*(\at)(\base), %rdx
.endm

.macro add_limbs limb, count, base, at
    chain add, adc, \limb, \count, \base, \at
.endm

// Runs `name` on memory, after loading its pointer into rdx if that is on the stack.
.macro via name, limb, count, base, at
    .ifc \base, %rdi
        \name \limb, \count, \base, \at
    .else
        mov \base(%rsp), %rdx
        \name \limb, \count, %rdx, \at
    .endif
.endm
