# Global memory, which is spelt in another way from sm_90 on.

.if __SM__ < 80
    .error "these examples are for sm_80 and later"
.endif

# Every access uses a descriptor, which the driver leaves in bank 0.
.macro load_descriptor
    .if __SM__ < 90
        ULDC.64 UR4, c[0x0][0x118];
    .elif __SM__ < 100
        ULDC.64 UR4, c[0x0][0x208];
    .else
        LDCU.64 UR4, c[0x0][0x358];
    .endif
.endm

.macro load instruction, value, address
    .if __SM__ < 90
        instruction value, [address.64];
    .else
        instruction value, desc[UR4][address.64];
    .endif
.endm

.macro store instruction, address, value
    .if __SM__ < 90
        instruction [address.64], value;
    .else
        instruction desc[UR4][address.64], value;
    .endif
.endm

.if __SM__ < 90
    .equ ADD_ATOMICALLY, RED.E.ADD.F32.FTZ.RN.STRONG.GPU
.else
    .equ ADD_ATOMICALLY, REDG.E.ADD.F32.FTZ.RN.STRONG.GPU
.endif
