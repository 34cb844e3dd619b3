# C = A B, for row-major matrices: A is m by k, and B is k by n. m and n are multiples of 32, and k of 8.
# A block of 64 threads makes a tile of 32 by 32, and each thread 4 by 4 of that. The grid is n / 32 by m / 32.

.equ TILE, 32
.equ DEPTH, 8
.equ ROW_BYTES, TILE * 4

.kernel: sgemm
    .param left, ptr
    .param right, ptr
    .param product, ptr
    .param n, u32
    .param k, u32
    .threads 64, 1, 1
    # Both have a row for each step of k, so the tile of A is transposed.
    .shared a_tile, f32[DEPTH * TILE], 16
    .shared b_tile, f32[DEPTH * TILE], 16
    .reg thread, top, first, n, k, row, column, index, R
    .reg a_store, b_store, a_read, b_read, R
    .reg a_from[2], b_from[2], to[2], R
    .reg a_next[4], b_next[4], a[8], b[8], sum[16], R
    .reg more, P

.schedule
    S2R R_thread, SR_TID.X;
    S2R R_first, SR_CTAID.X;
    S2R R_top, SR_CTAID.Y;
    ULDC.64 UR4, c[DESCRIPTOR];
    LDC R_n, c[n];
    LDC R_k, c[k];
    LDC.64 R_a_from, c[left];
    LDC.64 R_b_from, c[right];
    SHF.L.U32 R_first, R_first, 5, RZ;
    SHF.L.U32 R_top, R_top, 5, RZ;

    # Each thread fetches four floats of A: from row thread / 2, at column thread % 2 * 4.
    SHF.R.U32.HI R_row, RZ, 1, R_thread;
    LOP3.LUT R_column, R_thread, 1, RZ, 0xc0, !PT;
    SHF.L.U32 R_column, R_column, 2, RZ;
    IMAD R_a_store, R_column, TILE, R_row;
    SHF.L.U32 R_a_store, R_a_store, 2, RZ;
    IMAD R_index, R_row, R_k, R_column;
    IMAD R_index, R_top, R_k, R_index;
    IMAD.WIDE.U32 R_a_from, R_index, 4, R_a_from;

    # And four of B: from row thread / 8, at column thread % 8 * 4. The same numbers place its part of C.
    SHF.R.U32.HI R_row, RZ, 3, R_thread;
    LOP3.LUT R_column, R_thread, 7, RZ, 0xc0, !PT;
    SHF.L.U32 R_b_store, R_thread, 4, RZ;
    SHF.L.U32 R_a_read, R_row, 4, RZ;
    SHF.L.U32 R_b_read, R_column, 4, RZ;
    IMAD R_first, R_column, 4, R_first;
    IMAD R_top, R_row, 4, R_top;
    IMAD R_index, R_row, R_n, R_first;
    IMAD.WIDE.U32 R_b_from, R_index, 4, R_b_from;

    LDG.E.128 R_a_next, [R_a_from.64];
    LDG.E.128 R_b_next, [R_b_from.64];
    .rept 16, i
        MOV R_sum[i], RZ;
    .endr
.end_schedule

L_next:
    .rept 4, i
        STS [R_a_store+(a_tile + i * ROW_BYTES)], R_a_next[i];
    .endr
    STS.128 [R_b_store+b_tile], R_b_next;
    BAR.SYNC.DEFER_BLOCKING 0x0;

    # The next tiles are on their way while these are multiplied.
    ISETP.GT.AND P_more, PT, R_k, DEPTH, PT;
    MOV R_index, DEPTH;
    IMAD R_k, R_index, -1, R_k;
    IMAD.WIDE.U32 R_a_from, R_index, 4, R_a_from;
    IMAD.WIDE.U32 R_b_from, R_n, (4 * DEPTH), R_b_from;
    @P_more LDG.E.128 R_a_next, [R_a_from.64];
    @P_more LDG.E.128 R_b_next, [R_b_from.64];

.schedule
    .rept DEPTH, step
        # Steps take turns with two sets of registers, so that a load can go ahead of the step before.
        .equ set, step % 2 * 4
        LDS.128 R_a[set], [R_a_read+(a_tile + step * ROW_BYTES)];
        LDS.128 R_b[set], [R_b_read+(b_tile + step * ROW_BYTES)];
        .rept 16, i
            FFMA R_sum[i], R_a[set + i / 4], R_b[set + i % 4], R_sum[i];
        .endr
    .endr
.end_schedule
    BAR.SYNC.DEFER_BLOCKING 0x0;
    @P_more BRA `(L_next);

    LDC.64 R_to, c[product];
    IMAD R_index, R_top, R_n, R_first;
    IMAD.WIDE.U32 R_to, R_index, 4, R_to;
    .rept 4, i
        .if i > 0
            IMAD.WIDE.U32 R_to, R_n, 4, R_to;
        .endif
        STG.E.128 [R_to.64], R_sum[4 * i];
    .endr
    EXIT;
L_end:
    BRA `(L_end);
