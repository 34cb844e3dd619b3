# Adds the second entry of a table to a counter, and stores the sum in `total`.
# One thread does it, with addresses that the driver fills in when it loads the module.
.sm_75

.global: counter
    .align 4
    .zero 4

.global: total
    .align 4
    .zero 4

.global: steps
    .align 4
    .word 1, 10, 100, 1000

.kernel: tally
    .registers 6
    # descriptor : wait mask : read barrier : write barrier : yield : stall
    --:--:-:-:Y:2  MOV R1, c[STACK];
    --:--:-:-:-:2  UMOV UR4, 32@lo(counter);
    --:--:-:-:-:2  UMOV UR5, 32@hi(counter);
    --:--:-:-:-:2  UMOV UR6, 32@lo(steps);
    --:--:-:-:-:2  UMOV UR7, 32@hi(steps);
    --:--:-:-:-:2  UMOV UR8, 32@lo(total);
    --:--:-:-:Y:c  UMOV UR9, 32@hi(total);
    --:--:-:1:-:1  LDG.E.SYS R0, [UR4];
    --:--:-:2:-:2  LDG.E.SYS R2, [UR6+0x4];
    --:03:-:-:Y:8  IADD3 R3, R0, R2, RZ;    # waits on barriers 1 and 2
    --:--:-:-:-:1  STG.E.SYS [UR8], R3;
    --:--:-:-:-:5  EXIT;
L_end:
    --:--:-:-:Y:0  BRA `(L_end);
