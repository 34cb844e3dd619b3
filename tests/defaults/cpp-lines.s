# A warning for each line of the C preprocessor.
.sm_86
.kernel: k
#if 0
MOV R0, RZ;
#else
MOV R0, 1;
#endif
EXIT;
