# Adds the n floats of `values` to `total`. Blocks have THREADS threads, one for each float.

.ifndef THREADS
    .equ THREADS, 256
.endif
.equ WARPS, THREADS / 32

# Leaves the sum over a warp in each of its threads.
.macro sum_warp value, other
    .rept 5, step
        SHFL.BFLY PT, other, value, (16 >> step), 0x1f;
        FADD value, value, other;
    .endr
.endm

.kernel: reduce
    .param values, ptr
    .param total, ptr
    .param n, u32
    .threads THREADS, 1, 1
    .shared partial, f32[WARPS]
    .reg thread, i, count, sum, other, lane, slot, R
    .reg address[2], R
    .reg chosen, P

    S2R R_thread, SR_TID.X;
    S2R R_i, SR_CTAID.X;
    ULDC.64 UR4, c[DESCRIPTOR];
    LDC R_count, c[n];
    LDC.64 R_address, c[values];
    IMAD R_i, R_i, THREADS, R_thread;
    ISETP.LT.U32.AND P_chosen, PT, R_i, R_count, PT;
    IMAD.WIDE.U32 R_address, R_i, 4, R_address;
    MOV R_sum, RZ;
    @P_chosen LDG.E R_sum, [R_address.64];
    sum_warp R_sum, R_other

    # The first thread of each warp hands on its sum. Its number is 32 times the warp's.
    LOP3.LUT R_lane, R_thread, 31, RZ, 0xc0, !PT;
    ISETP.EQ.AND P_chosen, PT, R_lane, RZ, PT;
    SHF.R.U32.HI R_slot, RZ, 3, R_thread;
    @P_chosen STS [R_slot+partial], R_sum;
    BAR.SYNC.DEFER_BLOCKING 0x0;

    # The first warp adds those up.
    ISETP.GE.U32.AND P_chosen, PT, R_thread, 32, PT;
    @P_chosen EXIT;
    ISETP.LT.U32.AND P_chosen, PT, R_thread, WARPS, PT;
    SHF.L.U32 R_slot, R_thread, 2, RZ;
    MOV R_sum, RZ;
    @P_chosen LDS R_sum, [R_slot+partial];
    sum_warp R_sum, R_other

    ISETP.NE.AND P_chosen, PT, R_thread, RZ, PT;
    @P_chosen EXIT;
    LDC.64 R_address, c[total];
    RED.E.ADD.F32.FTZ.RN.STRONG.GPU [R_address.64], R_sum;
    EXIT;
L_end:
    BRA `(L_end);
