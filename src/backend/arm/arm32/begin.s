// Macros shared by the 32-bit kernels. The limb count .Ln of a field is even.
.set .Lumaal, 0
.if .Lcore
    .set .Lumaal, 1
.endif
.if .Lcore == 2
    .arch armv6
.elseif .Lcore == 3
    // LLVM does not know `.arch_extension dsp`. This core is ARMv8-M with that extension.
    .cpu cortex-m33
.endif

// hi:lo = a·b + lo + hi. Without UMAAL it changes the flags, and is shorter given a `zero` register.
.macro mac lo, hi, a, b, zero
    .if .Lumaal
        umaal \lo, \hi, \a, \b
    .else
        adds \lo, \lo, \hi
        .ifb \zero
            mov \hi, #0
            adc \hi, \hi, #0
        .else
            adc \hi, \zero, #0
        .endif
        umlal \lo, \hi, \a, \b
    .endif
.endm

// Loads (`ld`) or stores (`st`) limbs `at` and `at` + 1. ARMv5TE's LDRD needs 8-byte alignment.
.macro pair name, a, b, base, at
    .if .Lumaal
        \name\()rd \a, \b, [\base, #4*(\at)]
    .else
        \name\()r \a, [\base, #4*(\at)]
        \name\()r \b, [\base, #4*(\at)+4]
    .endif
.endm

// Sets .Lcount to the size of the next block: `most` limbs, or the `left` that remain.
.macro next_block left, most
    .set .Lcount, \most
    .if \left < \most
        .set .Lcount, \left
    .endif
.endm

// Loads (`ld`) or stores (`st`) the first .Lcount registers, and advances `base`.
.macro block name, base, a, b, c, d, e
    .if .Lcount == 1
        \name\()r \a, [\base], #4
    .elseif .Lcount == 2
        \name\()m \base!, {{\a, \b}}
    .elseif .Lcount == 3
        \name\()m \base!, {{\a, \b, \c}}
    .elseif .Lcount == 4
        \name\()m \base!, {{\a, \b, \c, \d}}
    .else
        \name\()m \base!, {{\a, \b, \c, \d, \e}}
    .endif
.endm

// Runs `step x, y, …` on the limbs of two blocks, r4… and r8…, with .Llimb at each one's index.
.macro each step, rest:vararg
    .set .Llimb, .Ldone
    \step r4, r8, \rest
    .if .Lcount > 1
        .set .Llimb, .Ldone+1
        \step r5, r9, \rest
    .endif
    .if .Lcount > 2
        .set .Llimb, .Ldone+2
        \step r6, r10, \rest
    .endif
    .if .Lcount > 3
        .set .Llimb, .Ldone+3
        \step r7, r11, \rest
    .endif
.endm

// A link of the flags' chain, which starts anew with each lane: x = x + y for sign 1, x - y for
// -1, and y - x for -2.
.macro link x, y, sign
    .if \sign == 1 && .Llimb%.Ln == 0
        adds \x, \x, \y
    .elseif \sign == 1
        adcs \x, \x, \y
    .elseif \sign == -1 && .Llimb%.Ln == 0
        subs \x, \x, \y
    .elseif \sign == -1
        sbcs \x, \x, \y
    .elseif .Llimb%.Ln == 0
        subs \x, \y, \x
    .else
        sbcs \x, \y, \x
    .endif
.endm

// A link of the multiplier's chain: x += r12·y, with the carry in lr.
.macro scaled x, y, unused
    mac \x, lr, \y, r12
.endm

// The same for a constant weight, whose size is in r12: -k·y = k·~y + k.
.macro weighted x, y, weight
    .if .Llimb%.Ln == 0 && \weight < 0
        mov lr, r12
    .elseif .Llimb%.Ln == 0
        mov lr, #0
    .endif
    .if \weight < 0
        mvn \y, \y
    .endif
    scaled \x, \y
.endm

.macro set_weight weight
    .if \weight < 0
        mov r12, #-(\weight)
    .else
        mov r12, #\weight
    .endif
.endm

// [out] = [a] + weight·[b], then a `link` with [c] unless its sign is 0. Advances the pointers.
// r12 holds the weight's size, or any factor if the weight is given as .Lany.
.set .Lany, 99
.macro stream limbs, out, a, weight, b, sign, c
    .if .Lumaal || \weight == 0
        pass \limbs, \out, \a, \weight, \b, \sign, \c
    .else
        // Both chains need the flags, so they take a pass each.
        .if \weight*\weight == 1
            pass \limbs, \out, \a, 0, \b, \weight, \b
        .else
            pass \limbs, \out, \a, \weight, \b, 0
        .endif
        .if \sign
            sub \out, \out, #4*\limbs
            mov lr, \out
            pass \limbs, \out, lr, 0, \b, \sign, \c
        .endif
    .endif
.endm

.macro pass limbs, out, a, weight, b, sign, c
    .set .Ldone, 0
    .rept (\limbs+3)/4
        next_block \limbs-.Ldone, 4
        block ld, \a, r4, r5, r6, r7
        .if \weight
            block ld, \b, r8, r9, r10, r11
            each weighted, \weight
        .endif
        .if \sign
            block ld, \c, r8, r9, r10, r11
            each link, \sign
        .endif
        block st, \out, r4, r5, r6, r7
        .set .Ldone, .Ldone+4
    .endr
.endm

// Adds r12 (0 or 1) times [p] to the lane that r0 has just passed. `p` advances.
.macro add_p_back p, spare
    sub r0, r0, #4*.Ln
    mov \spare, r0
    stream .Ln, r0, \spare, .Lany, \p, 0
.endm

// Loads or stores the strip of .Lwidth limbs at limb `at` of `base`.
.macro strip name, base, at, a, b, c, d
    .if (\at) == 0 && .Lwidth == 4
        \name\()m \base, {{\a, \b, \c, \d}}
    .else
        pair \name, \a, \b, \base, \at
        .if .Lwidth == 4
            pair \name, \c, \d, \base, \at+2
        .endif
    .endif
.endm

// One row of a strip: adds factor·(a, b, c, d) and the limb t to the carries r4…, and leaves the
// finished limb in t. Each step adds two neighbouring carries, so no register moves.
.macro row t, factor, zero, a=r8, b=r9, c=r10, d=r11
    mac \t, r4, \a, \factor, \zero
    rest_of_row \factor, \zero, \b, \c, \d
.endm

.macro rest_of_row factor, zero, b, c, d
    mac r4, r5, \b, \factor, \zero
    .if .Lwidth == 4
        mac r5, r6, \c, \factor, \zero
        mac r6, r7, \d, \factor, \zero
    .endif
.endm

// Two rows, with factors from `factors` and limbs from `limbs` (zero if it is blank), stored at
// `out`. Without UMAAL, r3 must be zero and r1 is kept.
.macro two_rows factors, factors_at, out, out_at, limbs, limbs_at
    .if .Lumaal
        pair ld, r2, r3, \factors, \factors_at
        .ifb \limbs
            mov r0, #0
            mov r1, #0
        .else
            pair ld, r0, r1, \limbs, \limbs_at
        .endif
        row r0, r2
        row r1, r3
        pair st, r0, r1, \out, \out_at
    .else
        .irp next, 0,1
            ldr r2, [\factors, #4*(\factors_at+\next)]
            .ifb \limbs
                mov r0, r4
                mov r4, #0
                umlal r0, r4, r8, r2
                rest_of_row r2, r3, r9, r10, r11
            .else
                ldr r0, [\limbs, #4*(\limbs_at+\next)]
                row r0, r2, r3
            .endif
            str r0, [\out, #4*(\out_at+\next)]
        .endr
    .endif
.endm

// Loads a strip of a number at `base`. A base that is a number is the stack offset of a pointer.
.macro fetch base, at, a, b, c, d
    .ifc \base, sp
        strip ld, sp, \at, \a, \b, \c, \d
    .else
        .ifc \base, r12
            strip ld, r12, \at, \a, \b, \c, \d
        .else
            ldr r0, [sp, #\base]
            strip ld, r0, \at, \a, \b, \c, \d
        .endif
    .endif
.endm

// Stores at limb `out` of [r12] the product of the number at `a` and the one at limb `b_at` of
// [lr], plus the first `addend_limbs` limbs of the wide number at `addend`.
//
// A strip of four limbs of the first stays in r8…, and the second and the result stream past.
// The addend's high half enters on the flags' chain. Its low half seeds the carries, or streams
// past if it is `in_place`, where the result goes.
.macro product out, a, a_at, b_at, addend_limbs=0, addend, addend_at, in_place=0
    .if .Lumaal == 0
        mov r3, #0
    .endif
    .set .Ldone, 0
    .rept (.Ln+3)/4
        next_block .Ln-.Ldone, 4
        .set .Lwidth, .Lcount
        fetch \a, \a_at+.Ldone, r8, r9, r10, r11
        .if \addend_limbs && \in_place == 0
            fetch \addend, \addend_at+.Ldone, r4, r5, r6, r7
        .else
            .if .Ldone || \in_place || .Lumaal == 0
                mov r4, #0
                mov r5, #0
            .endif
            .if .Lwidth == 4
                mov r6, #0
                mov r7, #0
            .endif
        .endif
        .set .Lk, 0
        .rept .Ln/2
            .if .Ldone || \in_place
                two_rows lr, \b_at+.Lk, r12, \out+.Ldone+.Lk, r12, \out+.Ldone+.Lk
            .elseif .Lk || \addend_limbs || .Lumaal == 0
                two_rows lr, \b_at+.Lk, r12, \out+.Lk
            .else
                // Two UMULLs create four of the values that would have to be cleared.
                pair ld, r2, r3, lr, \b_at
                umull r0, r4, r8, r2
                umull r1, r5, r9, r2
                umaal r5, r6, r10, r2
                umaal r6, r7, r11, r2
                row r1, r3
                pair st, r0, r1, r12, \out
            .endif
            .set .Lk, .Lk+2
        .endr
        .if \addend_limbs
            fetch \addend, \addend_at+.Ln+.Ldone, r8, r9, r10, r11
            // Without UMAAL the carry waits in r1.
            .if .Lumaal == 0 && .Ldone
                cmp r1, #1
            .endif
            each link, 1
            .if .Lumaal == 0
                adc r1, r3, #0
            .endif
        .endif
        strip st, r12, \out+.Ln+.Ldone, r4, r5, r6, r7
        .set .Ldone, .Ldone+4
    .endr
    .if \addend_limbs > 2*.Ln
        ldr r0, [r0, #8*.Ln]
    .else
        mov r0, #0
    .endif
    .if \addend_limbs
        adc r0, r0, #0
    .endif
    str r0, [r12, #4*(\out+2*.Ln)]
.endm
