# An error with `--arch sm_90`.
.sm_86
.kernel: k
EXIT;
