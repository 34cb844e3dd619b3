# sum[i] = a[i] + b[i], with one thread for each i below n.

.kernel: vector_add
    .param a, ptr
    .param b, ptr
    .param sum, ptr
    .param n, u32
    .reg i, block, width, count, x, y, R
    .reg a[2], b[2], sum[2], R
    .reg done, P

    S2R R_i, SR_TID.X;
    S2R R_block, SR_CTAID.X;
    LDC R_width, c[BLOCK_DIM_X];
    LDC R_count, c[n];
    IMAD R_i, R_block, R_width, R_i;
    ISETP.GE.U32.AND P_done, PT, R_i, R_count, PT;
    @P_done EXIT;

    ULDC.64 UR4, c[DESCRIPTOR];
    LDC.64 R_a, c[a];
    LDC.64 R_b, c[b];
    LDC.64 R_sum, c[sum];
    IMAD.WIDE.U32 R_a, R_i, 4, R_a;
    IMAD.WIDE.U32 R_b, R_i, 4, R_b;
    IMAD.WIDE.U32 R_sum, R_i, 4, R_sum;
    LDG.E R_x, [R_a.64];
    LDG.E R_y, [R_b.64];
    FADD R_x, R_x, R_y;
    STG.E [R_sum.64], R_x;
    EXIT;
L_end:
    BRA `(L_end);
