# A warning with `-D TILE=8`, and with `-D TILES=8`.
.sm_90
.equ TILE, 4
.kernel: k
MOV R0, TILE;
EXIT;
