# Refused by the limit of 256 MiB.
.sm_86
.kernel: k
.align 0x80000000
EXIT;
