// [rsi] + .Lweight_b·[rdx] + .Lweight_c·[rcx], in each lane.

// [rdi] = [source] ± [base], for one lane.
.macro pass source, first, rest, base
    .set .Lk, .Ldone
    .rept .Ln
        mov 8*.Lk(\source), %rax
        .if .Lk == .Ldone
            \first 8*.Lk(\base), %rax
        .else
            \rest 8*.Lk(\base), %rax
        .endif
        mov %rax, 8*.Lk(%rdi)
        .set .Lk, .Lk+1
    .endr
.endm

// Adds weight·[base]: a pass for each bit of the weight. A shift changes the flags, so it goes by
// the stack.
.macro term weight, base
    .set .Lshift, 0
    .rept 4
        .if ((\weight > 0) && ((\weight >> .Lshift) & 1)) || ((\weight < 0) && (((-\weight) >> .Lshift) & 1))
            .if .Lshift
                xor %r8d, %r8d
                .set .Lk, .Ldone
                .rept .Ln
                    mov 8*.Lk(\base), %rax
                    shr $(64-.Lshift), %r8
                    lea (%r8,%rax,1<<.Lshift), %r8
                    mov %r8, 8*.Lk(%rsp)
                    mov %rax, %r8
                    .set .Lk, .Lk+1
                .endr
                signed_pass \weight, %rsp
            .else
                signed_pass \weight, \base
            .endif
        .endif
        .set .Lshift, .Lshift+1
    .endr
.endm

.macro signed_pass weight, base
    .if .Lstarted && \weight > 0
        pass %rdi, add, adc, \base
    .elseif .Lstarted
        pass %rdi, sub, sbb, \base
    .elseif \weight > 0
        pass %rsi, add, adc, \base
    .else
        pass %rsi, sub, sbb, \base
    .endif
    .set .Lstarted, 1
.endm

.macro held_term weight, base
    .if \weight > 0
        chain add, adc, 0, .Ln, \base, .Ldone
    .else
        chain sub, sbb, 0, .Ln, \base, .Ldone
    .endif
.endm

// A lane that fits the registers stays there for both chains.
.set .Lheld, 0
.if .Lweight_b*.Lweight_b > 1 || .Lweight_c*.Lweight_c > 1
    enter 1, 8*.Llanes*.Ln
.elseif .Lweight_b && .Lweight_c && .Ln <= 10
    .set .Lheld, 1
    enter .Ln
.else
    enter 1
.endif
.set .Ldone, 0
.rept .Llanes
    .if .Lheld
        load 0, .Ln, %rsi, .Ldone
        held_term .Lweight_b, %rdx
        held_term .Lweight_c, %rcx
        store 0, .Ln, %rdi, .Ldone
    .else
        .set .Lstarted, 0
        term .Lweight_b, %rdx
        term .Lweight_c, %rcx
        .if .Lstarted == 0
            pass %rsi, and, and, %rsi
        .endif
    .endif
    .set .Ldone, .Ldone+.Ln
.endr
finish

.purgem held_term
.purgem pass
.purgem term
.purgem signed_pass
