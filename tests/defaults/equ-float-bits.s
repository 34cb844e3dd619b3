# The FMUL gets the error of a hex number in a float's place, and Z is -0.0.
.sm_86
.equ ONE, (0x3f800000)
.equ Z, -0
.kernel: k
FMUL R0, R0, ONE;
FADD R0, R0, Z;
EXIT;
