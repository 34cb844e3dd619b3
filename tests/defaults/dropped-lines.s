# Three errors, since each MOV would be dropped.
.sm_86
.kernel: k
.if 1
.endif MOV R1, RZ;
.if 0
.elseif 1
MOV R2, RZ;
.endif
.if 0
.ELSE
MOV R3, RZ;
.endif
EXIT;
