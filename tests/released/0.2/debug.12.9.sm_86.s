.compute_50
.sm_86
.abi 7
.toolkit 129
.attribute 0x53, flag
.attribute 0x53, flag

.cie: entry_0
.return_address R20
.cfi def_cfa(R1, 0), same_value(RZ), undefined(0x9000000), undefined(0x9000002), undefined(0x9000003)
.cfi undefined(0x9000004), undefined(0x9000005), undefined(0x9000006), undefined(0xb000004), undefined(0xb000005)
.cfi undefined(0xb000006), undefined(0xb000007), undefined(0xb000008), undefined(0xb000009), undefined(0xb00000a)
.cfi undefined(0xb00000b), undefined(0xb00000c), undefined(0xb00000d), undefined(0xb00000e), undefined(0xb00000f)
.cfi undefined(0xb000010), undefined(0xb000011), undefined(0xb000012), undefined(0xb000013), undefined(0xb000014)
.cfi undefined(0xb000015), undefined(0xb000016), undefined(0xb000017), undefined(0xb000018), undefined(0xb000019)
.cfi undefined(0xb00001a), undefined(0xb00001b), undefined(0xb00001c), undefined(0xb00001d), undefined(0xb00001e)
.cfi undefined(0xb00001f), undefined(0xb000020), undefined(0xb000021), undefined(0xb000022), undefined(0xb000023)
.cfi same_value(0xb000024), same_value(0xb000025), same_value(0xb000026), same_value(0xb000027), same_value(0xb000028)
.cfi same_value(0xb000029), same_value(0xb00002a), same_value(0xb00002b), same_value(0xb00002c), same_value(0xb00002d)
.cfi same_value(0xb00002e), same_value(0xb00002f), same_value(0xb000030), same_value(0xb000031), same_value(0xb000032)
.cfi same_value(0xb000033), same_value(0xb000034), same_value(0xb000035), same_value(0xb000036), same_value(0xb000037)
.cfi same_value(0xb000038), same_value(0xb000039), same_value(0xb00003a), same_value(0xb00003b), same_value(0xb00003c)
.cfi same_value(0xb00003d), same_value(0xb00003e), same_value(0xb00003f), same_value(0xb000040), same_value(0xb000041)
.cfi same_value(0xb000042), same_value(0xb000043), same_value(0xb000044), same_value(0xb000045), same_value(0xb000046)
.cfi same_value(0xb000047), same_value(0xb000048), same_value(0xb000049), same_value(0xb00004a), same_value(0xb00004b)
.cfi same_value(0xb00004c), same_value(0xb00004d), same_value(0xb00004e), same_value(0xb00004f), same_value(0xb000050)
.cfi same_value(0xb000051), same_value(0xb000052), same_value(0xb000053), same_value(0xb000054), same_value(0xb000055)
.cfi same_value(0xb000056), same_value(0xb000057), same_value(0xb000058), same_value(0xb000059), same_value(0xb00005a)
.cfi same_value(0xb00005b), same_value(0xb00005c), same_value(0xb00005d), same_value(0xb00005e), same_value(0xb00005f)
.cfi same_value(0xb000060), same_value(0xb000061), same_value(0xb000062), same_value(0xb000063), same_value(0xb000064)
.cfi same_value(0xb000065), same_value(0xb000066), same_value(0xb000067), same_value(0xb000068), same_value(0xb000069)
.cfi same_value(0xb00006a), same_value(0xb00006b), same_value(0xb00006c), same_value(0xb00006d), same_value(0xb00006e)
.cfi same_value(0xb00006f), same_value(0xb000070), same_value(0xb000071), same_value(0xb000072), same_value(0xb000073)
.cfi same_value(0xb000074), same_value(0xb000075), same_value(0xb000076), same_value(0xb000077), same_value(0xb000078)
.cfi same_value(0xb000079), same_value(0xb00007a), same_value(0xb00007b), same_value(0xb00007c), same_value(0xb00007d)
.cfi same_value(0xb00007e), same_value(0xb00007f), same_value(0xb000080), same_value(0xb000081), same_value(0xb000082)
.cfi same_value(0xb000083), same_value(0xb000084), same_value(0xb000085), same_value(0xb000086), same_value(0xb000087)
.cfi same_value(0xb000088), same_value(0xb000089), same_value(0xb00008a), same_value(0xb00008b), same_value(0xb00008c)
.cfi same_value(0xb00008d), same_value(0xb00008e), same_value(0xb00008f), same_value(0xb000090), same_value(0xb000091)
.cfi same_value(0xb000092), same_value(0xb000093), same_value(0xb000094), same_value(0xb000095), same_value(0xb000096)
.cfi same_value(0xb000097), same_value(0xb000098), same_value(0xb000099), same_value(0xb00009a), same_value(0xb00009b)
.cfi same_value(0xb00009c), same_value(0xb00009d), same_value(0xb00009e), same_value(0xb00009f), same_value(0xb0000a0)
.cfi same_value(0xb0000a1), same_value(0xb0000a2), same_value(0xb0000a3), same_value(0xb0000a4), same_value(0xb0000a5)
.cfi same_value(0xb0000a6), same_value(0xb0000a7), same_value(0xb0000a8), same_value(0xb0000a9), same_value(0xb0000aa)
.cfi same_value(0xb0000ab), same_value(0xb0000ac), same_value(0xb0000ad), same_value(0xb0000ae), same_value(0xb0000af)
.cfi same_value(0xb0000b0), same_value(0xb0000b1), same_value(0xb0000b2), same_value(0xb0000b3), same_value(0xb0000b4)
.cfi same_value(0xb0000b5), same_value(0xb0000b6), same_value(0xb0000b7), same_value(0xb0000b8), same_value(0xb0000b9)
.cfi same_value(0xb0000ba), same_value(0xb0000bb), same_value(0xb0000bc), same_value(0xb0000bd), same_value(0xb0000be)
.cfi same_value(0xb0000bf), same_value(0xb0000c0), same_value(0xb0000c1), same_value(0xb0000c2), same_value(0xb0000c3)
.cfi same_value(0xb0000c4), same_value(0xb0000c5), same_value(0xb0000c6), same_value(0xb0000c7), same_value(0xb0000c8)
.cfi same_value(0xb0000c9), same_value(0xb0000ca), same_value(0xb0000cb), same_value(0xb0000cc), same_value(0xb0000cd)
.cfi same_value(0xb0000ce), same_value(0xb0000cf), same_value(0xb0000d0), same_value(0xb0000d1), same_value(0xb0000d2)
.cfi same_value(0xb0000d3), same_value(0xb0000d4), same_value(0xb0000d5), same_value(0xb0000d6), same_value(0xb0000d7)
.cfi same_value(0xb0000d8), same_value(0xb0000d9), same_value(0xb0000da), same_value(0xb0000db), same_value(0xb0000dc)
.cfi same_value(0xb0000dd), same_value(0xb0000de), same_value(0xb0000df), same_value(0xb0000e0), same_value(0xb0000e1)
.cfi same_value(0xb0000e2), same_value(0xb0000e3), same_value(0xb0000e4), same_value(0xb0000e5), same_value(0xb0000e6)
.cfi same_value(0xb0000e7), same_value(0xb0000e8), same_value(0xb0000e9), same_value(0xb0000ea), same_value(0xb0000eb)
.cfi same_value(0xb0000ec), same_value(0xb0000ed), same_value(0xb0000ee), same_value(0xb0000ef), same_value(0xb0000f0)
.cfi same_value(0xb0000f1), same_value(0xb0000f2), same_value(0xb0000f3), same_value(0xb0000f4), same_value(0xb0000f5)
.cfi same_value(0xb0000f6), same_value(0xb0000f7), same_value(0xb0000f8), same_value(0xb0000f9), same_value(0xb0000fa)
.cfi same_value(0xb0000fb), same_value(0xb0000fc), same_value(0xb0000fd), same_value(0xb0000fe), undefined(0x1000000)
.cfi undefined(0x2000000), undefined(0x2000002), undefined(0x2000003), undefined(0x2000004), undefined(0x2000005)
.cfi undefined(0x2000006), undefined(R0), same_value(R1), same_value(R2), undefined(R3), undefined(R4), undefined(R5)
.cfi undefined(R6), undefined(R7), undefined(R8), undefined(R9), undefined(R10), undefined(R11), undefined(R12)
.cfi undefined(R13), undefined(R14), undefined(R15), same_value(R16), same_value(R17), same_value(R18), same_value(R19)
.cfi same_value(R20), same_value(R21), same_value(R22), same_value(R23), same_value(R24), same_value(R25)
.cfi same_value(R26), same_value(R27), same_value(R28), same_value(R29), same_value(R30), same_value(R31), undefined(R32)
.cfi undefined(R33), undefined(R34), undefined(R35), same_value(R36), same_value(R37), same_value(R38), same_value(R39)
.cfi undefined(R40), undefined(R41), undefined(R42), undefined(R43), same_value(R44), same_value(R45), same_value(R46)
.cfi same_value(R47), undefined(R48), undefined(R49), undefined(R50), undefined(R51), same_value(R52), same_value(R53)
.cfi same_value(R54), same_value(R55), undefined(R56), undefined(R57), undefined(R58), undefined(R59), same_value(R60)
.cfi same_value(R61), same_value(R62), same_value(R63), undefined(R64), undefined(R65), undefined(R66), undefined(R67)
.cfi same_value(R68), same_value(R69), same_value(R70), same_value(R71), undefined(R72), undefined(R73), undefined(R74)
.cfi undefined(R75), same_value(R76), same_value(R77), same_value(R78), same_value(R79), undefined(R80), undefined(R81)
.cfi undefined(R82), undefined(R83), same_value(R84), same_value(R85), same_value(R86), same_value(R87), undefined(R88)
.cfi undefined(R89), undefined(R90), undefined(R91), same_value(R92), same_value(R93), same_value(R94), same_value(R95)
.cfi undefined(R96), undefined(R97), undefined(R98), undefined(R99), same_value(R100), same_value(R101), same_value(R102)
.cfi same_value(R103), undefined(R104), undefined(R105), undefined(R106), undefined(R107), same_value(R108)
.cfi same_value(R109), same_value(R110), same_value(R111), undefined(R112), undefined(R113), undefined(R114)
.cfi undefined(R115), same_value(R116), same_value(R117), same_value(R118), same_value(R119), undefined(R120)
.cfi undefined(R121), undefined(R122), undefined(R123), same_value(R124), same_value(R125), same_value(R126)
.cfi same_value(R127), undefined(R128), undefined(R129), undefined(R130), undefined(R131), same_value(R132)
.cfi same_value(R133), same_value(R134), same_value(R135), undefined(R136), undefined(R137), undefined(R138)
.cfi undefined(R139), same_value(R140), same_value(R141), same_value(R142), same_value(R143), undefined(R144)
.cfi undefined(R145), undefined(R146), undefined(R147), same_value(R148), same_value(R149), same_value(R150)
.cfi same_value(R151), undefined(R152), undefined(R153), undefined(R154), undefined(R155), same_value(R156)
.cfi same_value(R157), same_value(R158), same_value(R159), undefined(R160), undefined(R161), undefined(R162)
.cfi undefined(R163), same_value(R164), same_value(R165), same_value(R166), same_value(R167), undefined(R168)
.cfi undefined(R169), undefined(R170), undefined(R171), same_value(R172), same_value(R173), same_value(R174)
.cfi same_value(R175), undefined(R176), undefined(R177), undefined(R178), undefined(R179), same_value(R180)
.cfi same_value(R181), same_value(R182), same_value(R183), undefined(R184), undefined(R185), undefined(R186)
.cfi undefined(R187), same_value(R188), same_value(R189), same_value(R190), same_value(R191), undefined(R192)
.cfi undefined(R193), undefined(R194), undefined(R195), same_value(R196), same_value(R197), same_value(R198)
.cfi same_value(R199), undefined(R200), undefined(R201), undefined(R202), undefined(R203), same_value(R204)
.cfi same_value(R205), same_value(R206), same_value(R207), undefined(R208), undefined(R209), undefined(R210)
.cfi undefined(R211), same_value(R212), same_value(R213), same_value(R214), same_value(R215), undefined(R216)
.cfi undefined(R217), undefined(R218), undefined(R219), same_value(R220), same_value(R221), same_value(R222)
.cfi same_value(R223), undefined(R224), undefined(R225), undefined(R226), undefined(R227), same_value(R228)
.cfi same_value(R229), same_value(R230), same_value(R231), undefined(R232), undefined(R233), undefined(R234)
.cfi undefined(R235), same_value(R236), same_value(R237), same_value(R238), same_value(R239), undefined(R240)
.cfi undefined(R241), undefined(R242), undefined(R243), same_value(R244), same_value(R245), same_value(R246)
.cfi same_value(R247), undefined(R248), undefined(R249), undefined(R250), undefined(R251), same_value(R252)
.cfi same_value(R253), same_value(R254)

.cie: entry_1
.return_address 0xffffffff
.cfi def_cfa(R1, 0), same_value(RZ), undefined(0x9000000), undefined(0x9000002), undefined(0x9000003)
.cfi undefined(0x9000004), undefined(0x9000005), undefined(0x9000006), undefined(0xb000004), undefined(0xb000005)
.cfi undefined(0xb000006), undefined(0xb000007), undefined(0xb000008), undefined(0xb000009), undefined(0xb00000a)
.cfi undefined(0xb00000b), undefined(0xb00000c), undefined(0xb00000d), undefined(0xb00000e), undefined(0xb00000f)
.cfi undefined(0xb000010), undefined(0xb000011), undefined(0xb000012), undefined(0xb000013), undefined(0xb000014)
.cfi undefined(0xb000015), undefined(0xb000016), undefined(0xb000017), undefined(0xb000018), undefined(0xb000019)
.cfi undefined(0xb00001a), undefined(0xb00001b), undefined(0xb00001c), undefined(0xb00001d), undefined(0xb00001e)
.cfi undefined(0xb00001f), undefined(0xb000020), undefined(0xb000021), undefined(0xb000022), undefined(0xb000023)
.cfi undefined(0xb000024), undefined(0xb000025), undefined(0xb000026), undefined(0xb000027), undefined(0xb000028)
.cfi undefined(0xb000029), undefined(0xb00002a), undefined(0xb00002b), undefined(0xb00002c), undefined(0xb00002d)
.cfi undefined(0xb00002e), undefined(0xb00002f), undefined(0xb000030), undefined(0xb000031), undefined(0xb000032)
.cfi undefined(0xb000033), undefined(0xb000034), undefined(0xb000035), undefined(0xb000036), undefined(0xb000037)
.cfi undefined(0xb000038), undefined(0xb000039), undefined(0xb00003a), undefined(0xb00003b), undefined(0xb00003c)
.cfi undefined(0xb00003d), undefined(0xb00003e), undefined(0xb00003f), undefined(0xb000040), undefined(0xb000041)
.cfi undefined(0xb000042), undefined(0xb000043), undefined(0xb000044), undefined(0xb000045), undefined(0xb000046)
.cfi undefined(0xb000047), undefined(0xb000048), undefined(0xb000049), undefined(0xb00004a), undefined(0xb00004b)
.cfi undefined(0xb00004c), undefined(0xb00004d), undefined(0xb00004e), undefined(0xb00004f), undefined(0xb000050)
.cfi undefined(0xb000051), undefined(0xb000052), undefined(0xb000053), undefined(0xb000054), undefined(0xb000055)
.cfi undefined(0xb000056), undefined(0xb000057), undefined(0xb000058), undefined(0xb000059), undefined(0xb00005a)
.cfi undefined(0xb00005b), undefined(0xb00005c), undefined(0xb00005d), undefined(0xb00005e), undefined(0xb00005f)
.cfi undefined(0xb000060), undefined(0xb000061), undefined(0xb000062), undefined(0xb000063), undefined(0xb000064)
.cfi undefined(0xb000065), undefined(0xb000066), undefined(0xb000067), undefined(0xb000068), undefined(0xb000069)
.cfi undefined(0xb00006a), undefined(0xb00006b), undefined(0xb00006c), undefined(0xb00006d), undefined(0xb00006e)
.cfi undefined(0xb00006f), undefined(0xb000070), undefined(0xb000071), undefined(0xb000072), undefined(0xb000073)
.cfi undefined(0xb000074), undefined(0xb000075), undefined(0xb000076), undefined(0xb000077), undefined(0xb000078)
.cfi undefined(0xb000079), undefined(0xb00007a), undefined(0xb00007b), undefined(0xb00007c), undefined(0xb00007d)
.cfi undefined(0xb00007e), undefined(0xb00007f), undefined(0xb000080), undefined(0xb000081), undefined(0xb000082)
.cfi undefined(0xb000083), undefined(0xb000084), undefined(0xb000085), undefined(0xb000086), undefined(0xb000087)
.cfi undefined(0xb000088), undefined(0xb000089), undefined(0xb00008a), undefined(0xb00008b), undefined(0xb00008c)
.cfi undefined(0xb00008d), undefined(0xb00008e), undefined(0xb00008f), undefined(0xb000090), undefined(0xb000091)
.cfi undefined(0xb000092), undefined(0xb000093), undefined(0xb000094), undefined(0xb000095), undefined(0xb000096)
.cfi undefined(0xb000097), undefined(0xb000098), undefined(0xb000099), undefined(0xb00009a), undefined(0xb00009b)
.cfi undefined(0xb00009c), undefined(0xb00009d), undefined(0xb00009e), undefined(0xb00009f), undefined(0xb0000a0)
.cfi undefined(0xb0000a1), undefined(0xb0000a2), undefined(0xb0000a3), undefined(0xb0000a4), undefined(0xb0000a5)
.cfi undefined(0xb0000a6), undefined(0xb0000a7), undefined(0xb0000a8), undefined(0xb0000a9), undefined(0xb0000aa)
.cfi undefined(0xb0000ab), undefined(0xb0000ac), undefined(0xb0000ad), undefined(0xb0000ae), undefined(0xb0000af)
.cfi undefined(0xb0000b0), undefined(0xb0000b1), undefined(0xb0000b2), undefined(0xb0000b3), undefined(0xb0000b4)
.cfi undefined(0xb0000b5), undefined(0xb0000b6), undefined(0xb0000b7), undefined(0xb0000b8), undefined(0xb0000b9)
.cfi undefined(0xb0000ba), undefined(0xb0000bb), undefined(0xb0000bc), undefined(0xb0000bd), undefined(0xb0000be)
.cfi undefined(0xb0000bf), undefined(0xb0000c0), undefined(0xb0000c1), undefined(0xb0000c2), undefined(0xb0000c3)
.cfi undefined(0xb0000c4), undefined(0xb0000c5), undefined(0xb0000c6), undefined(0xb0000c7), undefined(0xb0000c8)
.cfi undefined(0xb0000c9), undefined(0xb0000ca), undefined(0xb0000cb), undefined(0xb0000cc), undefined(0xb0000cd)
.cfi undefined(0xb0000ce), undefined(0xb0000cf), undefined(0xb0000d0), undefined(0xb0000d1), undefined(0xb0000d2)
.cfi undefined(0xb0000d3), undefined(0xb0000d4), undefined(0xb0000d5), undefined(0xb0000d6), undefined(0xb0000d7)
.cfi undefined(0xb0000d8), undefined(0xb0000d9), undefined(0xb0000da), undefined(0xb0000db), undefined(0xb0000dc)
.cfi undefined(0xb0000dd), undefined(0xb0000de), undefined(0xb0000df), undefined(0xb0000e0), undefined(0xb0000e1)
.cfi undefined(0xb0000e2), undefined(0xb0000e3), undefined(0xb0000e4), undefined(0xb0000e5), undefined(0xb0000e6)
.cfi undefined(0xb0000e7), undefined(0xb0000e8), undefined(0xb0000e9), undefined(0xb0000ea), undefined(0xb0000eb)
.cfi undefined(0xb0000ec), undefined(0xb0000ed), undefined(0xb0000ee), undefined(0xb0000ef), undefined(0xb0000f0)
.cfi undefined(0xb0000f1), undefined(0xb0000f2), undefined(0xb0000f3), undefined(0xb0000f4), undefined(0xb0000f5)
.cfi undefined(0xb0000f6), undefined(0xb0000f7), undefined(0xb0000f8), undefined(0xb0000f9), undefined(0xb0000fa)
.cfi undefined(0xb0000fb), undefined(0xb0000fc), undefined(0xb0000fd), undefined(0xb0000fe), undefined(0x1000000)
.cfi undefined(0x2000000), undefined(0x2000002), undefined(0x2000003), undefined(0x2000004), undefined(0x2000005)
.cfi undefined(0x2000006), undefined(R0), same_value(R1), undefined(R2), undefined(R3), undefined(R4), undefined(R5)
.cfi undefined(R6), undefined(R7), undefined(R8), undefined(R9), undefined(R10), undefined(R11), undefined(R12)
.cfi undefined(R13), undefined(R14), undefined(R15), undefined(R16), undefined(R17), undefined(R18), undefined(R19)
.cfi undefined(R20), undefined(R21), undefined(R22), undefined(R23), undefined(R24), undefined(R25), undefined(R26)
.cfi undefined(R27), undefined(R28), undefined(R29), undefined(R30), undefined(R31), undefined(R32), undefined(R33)
.cfi undefined(R34), undefined(R35), undefined(R36), undefined(R37), undefined(R38), undefined(R39), undefined(R40)
.cfi undefined(R41), undefined(R42), undefined(R43), undefined(R44), undefined(R45), undefined(R46), undefined(R47)
.cfi undefined(R48), undefined(R49), undefined(R50), undefined(R51), undefined(R52), undefined(R53), undefined(R54)
.cfi undefined(R55), undefined(R56), undefined(R57), undefined(R58), undefined(R59), undefined(R60), undefined(R61)
.cfi undefined(R62), undefined(R63), undefined(R64), undefined(R65), undefined(R66), undefined(R67), undefined(R68)
.cfi undefined(R69), undefined(R70), undefined(R71), undefined(R72), undefined(R73), undefined(R74), undefined(R75)
.cfi undefined(R76), undefined(R77), undefined(R78), undefined(R79), undefined(R80), undefined(R81), undefined(R82)
.cfi undefined(R83), undefined(R84), undefined(R85), undefined(R86), undefined(R87), undefined(R88), undefined(R89)
.cfi undefined(R90), undefined(R91), undefined(R92), undefined(R93), undefined(R94), undefined(R95), undefined(R96)
.cfi undefined(R97), undefined(R98), undefined(R99), undefined(R100), undefined(R101), undefined(R102), undefined(R103)
.cfi undefined(R104), undefined(R105), undefined(R106), undefined(R107), undefined(R108), undefined(R109)
.cfi undefined(R110), undefined(R111), undefined(R112), undefined(R113), undefined(R114), undefined(R115)
.cfi undefined(R116), undefined(R117), undefined(R118), undefined(R119), undefined(R120), undefined(R121)
.cfi undefined(R122), undefined(R123), undefined(R124), undefined(R125), undefined(R126), undefined(R127)
.cfi undefined(R128), undefined(R129), undefined(R130), undefined(R131), undefined(R132), undefined(R133)
.cfi undefined(R134), undefined(R135), undefined(R136), undefined(R137), undefined(R138), undefined(R139)
.cfi undefined(R140), undefined(R141), undefined(R142), undefined(R143), undefined(R144), undefined(R145)
.cfi undefined(R146), undefined(R147), undefined(R148), undefined(R149), undefined(R150), undefined(R151)
.cfi undefined(R152), undefined(R153), undefined(R154), undefined(R155), undefined(R156), undefined(R157)
.cfi undefined(R158), undefined(R159), undefined(R160), undefined(R161), undefined(R162), undefined(R163)
.cfi undefined(R164), undefined(R165), undefined(R166), undefined(R167), undefined(R168), undefined(R169)
.cfi undefined(R170), undefined(R171), undefined(R172), undefined(R173), undefined(R174), undefined(R175)
.cfi undefined(R176), undefined(R177), undefined(R178), undefined(R179), undefined(R180), undefined(R181)
.cfi undefined(R182), undefined(R183), undefined(R184), undefined(R185), undefined(R186), undefined(R187)
.cfi undefined(R188), undefined(R189), undefined(R190), undefined(R191), undefined(R192), undefined(R193)
.cfi undefined(R194), undefined(R195), undefined(R196), undefined(R197), undefined(R198), undefined(R199)
.cfi undefined(R200), undefined(R201), undefined(R202), undefined(R203), undefined(R204), undefined(R205)
.cfi undefined(R206), undefined(R207), undefined(R208), undefined(R209), undefined(R210), undefined(R211)
.cfi undefined(R212), undefined(R213), undefined(R214), undefined(R215), undefined(R216), undefined(R217)
.cfi undefined(R218), undefined(R219), undefined(R220), undefined(R221), undefined(R222), undefined(R223)
.cfi undefined(R224), undefined(R225), undefined(R226), undefined(R227), undefined(R228), undefined(R229)
.cfi undefined(R230), undefined(R231), undefined(R232), undefined(R233), undefined(R234), undefined(R235)
.cfi undefined(R236), undefined(R237), undefined(R238), undefined(R239), undefined(R240), undefined(R241)
.cfi undefined(R242), undefined(R243), undefined(R244), undefined(R245), undefined(R246), undefined(R247)
.cfi undefined(R248), undefined(R249), undefined(R250), undefined(R251), undefined(R252), undefined(R253)
.cfi undefined(R254)

# triple(int)
.function: _Z6triplei
.registers 24
.api_version 129
.sw2861232_war
.original 0xe52e1b7a54baf459
.file "kernels/debug.cu"
/*0000*/ --:03:-:-:Y:f MOV R0, R4 .loc("debug.cu", 3, ptx=25);
/*0010*/ --:03:-:-:Y:f MOV R0, R0 .loc("debug.cu", 3, ptx=25);
L_0:
/*0020*/ --:03:-:-:Y:f IMAD R3, R0, 0x3, RZ .loc("debug.cu", 3, ptx=28);
/*0030*/ --:03:-:-:Y:f MOV R3, R3 .loc("debug.cu", 3, ptx=28);
L_1:
/*0040*/ --:03:-:-:Y:f MOV R4, R3 .loc("debug.cu", 3, ptx=30);
/*0050*/ --:03:-:-:Y:f MOV R4, R4 .loc("debug.cu", 3, ptx=31);
L_3:
/*0060*/ --:03:-:-:Y:f BRA `(L_4) .loc("debug.cu", 3, ptx=32);
L_4:
/*0070*/ --:03:-:-:Y:f RET.ABS.NODEC R20 0x0 .loc("debug.cu", 3, ptx=32);
L_5:
/*0080*/ --:--:-:-:Y:0 BRA `(L_5) .loc("debug.cu", 3, ptx=32);
.frame entry_0, _Z6triplei, .end
.cfi at(_Z6triplei), def_cfa(R1, 0), at(L_4)

.kernel: debugged
.param 0, ARG_0, c[0x0][0x160], 8
.param 1, ARG_1, c[0x0][0x168], 4
.registers 26
.api_version 129
.sw2861232_war
.max_registers 255
.original 0x647d5c3c547581b9
.file "kernels/debug.cu"
/*0000*/ --:03:-:-:Y:f MOV R1, c[0x0][0x28] .loc("debug.cu", 4, ptx=42);
L_0:
/*0010*/ --:03:-:-:Y:f MOV R22, c[0x0][0x118] .loc("debug.cu", 4, ptx=42);
/*0020*/ --:03:-:-:Y:f MOV R23, c[0x0][0x11c] .loc("debug.cu", 4, ptx=42);
L_1:
/*0030*/ --:03:-:-:Y:f MOV R2, RZ .loc("debug.cu", 4, ptx=51);
/*0040*/ --:03:2:1:Y:f LDC.64 R2, c[0x0][R2+0x160] .loc("debug.cu", 4, ptx=51);
/*0050*/ --:03:-:-:Y:f MOV R16, R2 .loc("debug.cu", 4, ptx=51);
/*0060*/ --:03:-:-:Y:f MOV R2, R3 .loc("debug.cu", 4, ptx=51);
L_2:
/*0070*/ --:03:-:-:Y:f MOV R16, R16 .loc("debug.cu", 4, ptx=51);
L_3:
/*0080*/ --:03:-:-:Y:f MOV R2, R2 .loc("debug.cu", 4, ptx=51);
/*0090*/ --:03:-:-:Y:f MOV R0, 0x8 .loc("debug.cu", 4, ptx=52);
/*00a0*/ --:03:2:1:Y:f LDC R0, c[0x0][R0+0x160] .loc("debug.cu", 4, ptx=52);
L_5:
/*00b0*/ --:03:-:-:Y:f MOV R0, R0 .loc("debug.cu", 4, ptx=52);
/*00c0*/ --:03:-:-:Y:f MOV R16, R16 .loc("debug.cu", 4, ptx=52);
/*00d0*/ --:03:-:-:Y:f MOV R2, R2 .loc("debug.cu", 4, ptx=52);
L_6:
/*00e0*/ --:03:-:-:Y:f MOV R19, R0 .loc("debug.cu", 4, ptx=52);
L_7:
/*00f0*/ --:03:-:-:Y:f MOV R0, RZ .loc("debug.cu", 5, ptx=55);
L_8:
/*0100*/ --:03:-:-:Y:f MOV R0, R0 .loc("debug.cu", 5, ptx=56);
L_9:
/*0110*/ --:03:-:-:Y:f MOV R3, R0 .loc("debug.cu", 5, ptx=56);
/*0120*/ --:03:-:-:Y:f MOV R0, R0 .loc("debug.cu", 5, ptx=56);
L_10:
/*0130*/ --:03:-:-:Y:f MOV R3, R3 .loc("debug.cu", 6, ptx=59);
L_11:
/*0140*/ --:03:-:-:Y:f MOV R3, R3 .loc("debug.cu", 6, ptx=59);
L_12:
/*0150*/ --:03:-:-:Y:f MOV R0, R0 .loc("debug.cu", 6, ptx=61);
L_13:
/*0160*/ --:03:-:-:Y:f MOV R4, R0 .loc("debug.cu", 6, ptx=61);
L_14:
/*0170*/ --:03:-:-:Y:f MOV R0, R3 .loc("debug.cu", 6, ptx=63);
/*0180*/ --:03:-:-:Y:f MOV R0, R0 .loc("debug.cu", 6, ptx=63);
L_15:
/*0190*/ --:03:-:-:Y:f BRA `(L_16) .loc("debug.cu", 6, ptx=65);
# loop, depth 1
L_16:
/*01a0*/ --:03:-:-:Y:f MOV R18, R0 .loc("debug.cu", 6, ptx=68);
L_17:
/*01b0*/ --:03:-:-:Y:f MOV R17, R4 .loc("debug.cu", 6, ptx=69);
/*01c0*/ --:03:-:-:Y:f MOV R18, R18 .loc("debug.cu", 6, ptx=69);
/*01d0*/ --:03:-:-:Y:f MOV R17, R17 .loc("debug.cu", 6, ptx=69);
L_18:
/*01e0*/ --:03:-:-:Y:f ISETP.LT.AND P0, PT, R18, R19, PT .loc("debug.cu", 6, ptx=71);
L_19:
/*01f0*/ --:03:-:-:Y:f PLOP3.LUT P0, PT, P0, PT, PT, 0x8, 0x0 .loc("debug.cu", 6, ptx=72);
L_20:
/*0200*/ --:03:-:-:Y:f @P0 BRA `(L_42) .loc("debug.cu", 6, ptx=73);
/*0210*/ --:03:-:-:Y:f BRA `(L_22) .loc("debug.cu", 6, ptx=74);
L_22:
/*0220*/ --:03:-:-:Y:f MOV R4, R18 .loc("debug.cu", 7, ptx=79);
/*0230*/ --:03:-:-:Y:f SHF.R.S32.HI R5, RZ, 0x1f, R4 .loc("debug.cu", 7, ptx=79);
/*0240*/ --:03:-:-:Y:f MOV R0, R4 .loc("debug.cu", 7, ptx=79);
L_23:
/*0250*/ --:03:-:-:Y:f MOV R4, R0 .loc("debug.cu", 7, ptx=79);
L_24:
/*0260*/ --:03:-:-:Y:f MOV R5, R5 .loc("debug.cu", 7, ptx=79);
L_25:
/*0270*/ --:03:-:-:Y:f SHF.L.U64.HI R5, R4, 0x2, R5 .loc("debug.cu", 7, ptx=80);
L_26:
/*0280*/ --:03:-:-:Y:f SHF.L.U32 R4, R4, 0x2, RZ .loc("debug.cu", 7, ptx=80);
L_27:
/*0290*/ --:03:-:-:Y:f IADD3 R4, P0, R16, R4, RZ .loc("debug.cu", 7, ptx=81);
L_28:
/*02a0*/ --:03:-:-:Y:f IADD3.X R5, R2, R5, RZ, P0, !PT .loc("debug.cu", 7, ptx=81);
/*02b0*/ --:03:-:-:Y:f MOV R4, R4 .loc("debug.cu", 7, ptx=82);
/*02c0*/ --:03:-:-:Y:f MOV R5, R5 .loc("debug.cu", 7, ptx=82);
/*02d0*/ --:03:-:-:Y:f MOV R4, R4 .loc("debug.cu", 7, ptx=82);
/*02e0*/ --:03:-:-:Y:f MOV R5, R5 .loc("debug.cu", 7, ptx=82);
/*02f0*/ --:03:2:1:Y:f R2UR UR4, R22 .loc("debug.cu", 7, ptx=82);
/*0300*/ --:03:2:1:Y:f R2UR UR5, R23 .loc("debug.cu", 7, ptx=82);
L_30:
/*0310*/ 04:03:2:1:Y:f LD.E R4, [R4.64] .loc("debug.cu", 7, ptx=82);
L_31:
/*0320*/ --:03:-:-:Y:f MOV R4, R4 .loc("debug.cu", 7, ptx=86);
/*0330*/ --:03:-:-:Y:f MOV R20, 32@lo(debugged+L_33) .loc("debug.cu", 7, ptx=88);
/*0340*/ --:03:-:-:Y:f MOV R21, 32@hi(debugged+L_33) .loc("debug.cu", 7, ptx=88);
/*0350*/ --:03:-:-:Y:f CALL.ABS.NOINC `(_Z6triplei) .loc("debug.cu", 7, ptx=88);
L_33:
/*0360*/ --:03:-:-:Y:f MOV R4, R4 .loc("debug.cu", 7, ptx=93);
/*0370*/ --:03:-:-:Y:f MOV R4, R4 .loc("debug.cu", 7, ptx=93);
L_34:
/*0380*/ --:03:-:-:Y:f IADD3 R0, R17, R4, RZ .loc("debug.cu", 8, ptx=97);
/*0390*/ --:03:-:-:Y:f MOV R0, R0 .loc("debug.cu", 8, ptx=97);
L_35:
/*03a0*/ --:03:-:-:Y:f BRA `(L_36) .loc("debug.cu", 6, ptx=100);
L_36:
/*03b0*/ --:03:-:-:Y:f IADD3 R3, R18, 0x1, RZ .loc("debug.cu", 6, ptx=103);
L_37:
/*03c0*/ --:03:-:-:Y:f MOV R3, R3 .loc("debug.cu", 6, ptx=103);
L_38:
/*03d0*/ --:03:-:-:Y:f MOV R4, R0 .loc("debug.cu", 6, ptx=105);
L_39:
/*03e0*/ --:03:-:-:Y:f MOV R4, R4 .loc("debug.cu", 6, ptx=105);
L_40:
/*03f0*/ --:03:-:-:Y:f MOV R0, R3 .loc("debug.cu", 6, ptx=107);
/*0400*/ --:03:-:-:Y:f MOV R0, R0 .loc("debug.cu", 6, ptx=107);
L_41:
/*0410*/ --:03:-:-:Y:f BRA `(L_16) .loc("debug.cu", 6, ptx=109);
L_42:
/*0420*/ --:03:2:1:Y:f S2R R3, SR_TID.X .loc("debug.cu", 10, ptx=114);
L_43:
/*0430*/ --:03:-:-:Y:f MOV R3, R3 .loc("debug.cu", 10, ptx=114);
/*0440*/ --:03:-:-:Y:f MOV R3, R3 .loc("debug.cu", 10, ptx=115);
L_45:
/*0450*/ --:03:-:-:Y:f MOV R3, R3 .loc("debug.cu", 10, ptx=115);
L_46:
/*0460*/ --:03:-:-:Y:f MOV R5, RZ .loc("debug.cu", 10, ptx=115);
L_47:
/*0470*/ --:03:-:-:Y:f SHF.L.U64.HI R5, R3, 0x2, R5 .loc("debug.cu", 10, ptx=116);
L_48:
/*0480*/ --:03:-:-:Y:f SHF.L.U32 R3, R3, 0x2, RZ .loc("debug.cu", 10, ptx=116);
L_49:
/*0490*/ --:03:-:-:Y:f IADD3 R16, P0, R16, R3, RZ .loc("debug.cu", 10, ptx=117);
L_50:
/*04a0*/ --:03:-:-:Y:f IADD3.X R3, R2, R5, RZ, P0, !PT .loc("debug.cu", 10, ptx=117);
L_51:
/*04b0*/ --:03:-:-:Y:f MOV R2, R16 .loc("debug.cu", 10, ptx=118);
/*04c0*/ --:03:-:-:Y:f MOV R3, R3 .loc("debug.cu", 10, ptx=118);
/*04d0*/ --:03:-:-:Y:f MOV R2, R2 .loc("debug.cu", 10, ptx=118);
/*04e0*/ --:03:-:-:Y:f MOV R3, R3 .loc("debug.cu", 10, ptx=118);
/*04f0*/ --:03:2:1:Y:f R2UR UR4, R22 .loc("debug.cu", 10, ptx=118);
/*0500*/ --:03:2:1:Y:f R2UR UR5, R23 .loc("debug.cu", 10, ptx=118);
/*0510*/ 04:03:2:-:Y:f ST.E [R2.64], R17 .loc("debug.cu", 10, ptx=118);
/*0520*/ --:--:-:-:-:6 MEMBAR.SC.VC .loc("debug.cu", 11, ptx=120);
/*0530*/ --:03:-:-:Y:0 ERRBAR .loc("debug.cu", 11, ptx=120);
L_53:
/*0540*/ --:03:-:-:Y:f EXIT .loc("debug.cu", 11, ptx=120);
L_54:
/*0550*/ --:--:-:-:-:6 MEMBAR.SC.VC .loc("debug.cu", 11, ptx=120);
/*0560*/ --:03:-:-:Y:0 ERRBAR .loc("debug.cu", 11, ptx=120);
L_55:
/*0570*/ --:03:-:-:Y:f EXIT .loc("debug.cu", 11, ptx=120);
L_56:
/*0580*/ --:--:-:-:Y:0 BRA `(L_56) .loc("debug.cu", 11, ptx=120);
.frame entry_1, debugged, .end
.cfi at(L_0), at(L_1), def_cfa(R1, 0), at(L_55)

.section: .debug_line
.unit
.hex "0200240000000101fb0e0a0001010101000000016b65726e656c73000064656275672e63750001000000000902"
.quad _Z6triplei
.hex "0401"
.row 0x0, 3
.end_rows .end
.hex "000902"
.quad debugged
.hex "0401"
.row 0x0, 4
.advance 0x30
.row 0xf0, 5
.row 0x130, 6
.row 0x220, 7
.row 0x380, 8
.row 0x3a0, 6
.row 0x420, 10
.row 0x520, 11
.end_rows .end

.section: .nv_debug_line_sass
.unit
.hex "0200100000000101fb0e0a0001010101000000010000000902"
.quad _Z6triplei
.hex "0400"
.row 0x0, 18
.row 0x0, 25
.row 0x20, 28
.row 0x40, 30
.row 0x50, 31
.row 0x60, 32
.end_rows .end
.hex "000902"
.quad debugged
.hex "0400"
.row 0x0, 42
.row 0x30, 51
.row 0x90, 52
.row 0xf0, 55
.row 0x100, 56
.row 0x130, 59
.row 0x150, 61
.row 0x170, 63
.row 0x190, 65
.row 0x1a0, 68
.row 0x1b0, 69
.row 0x1e0, 71
.row 0x1f0, 72
.row 0x200, 73
.row 0x210, 74
.row 0x220, 79
.row 0x270, 80
.row 0x290, 81
.row 0x2b0, 82
.row 0x320, 86
.row 0x330, 88
.row 0x360, 93
.row 0x380, 97
.row 0x3a0, 100
.row 0x3b0, 103
.row 0x3d0, 105
.row 0x3f0, 107
.row 0x410, 109
.row 0x420, 114
.row 0x440, 115
.row 0x470, 116
.row 0x490, 117
.row 0x4b0, 118
.row 0x520, 120
.end_rows .end

.section: .nv_debug_ptx_txt
.hex "00000000000000002e76657273696f6e20372e38002e74617267657420736d5f35302c206465627567002e6164647265"
.hex "73735f73697a65203634000000002e76697369626c65202e66756e632020282e706172616d202e6233322066756e635f"
.hex "72657476616c3029205f5a36747269706c656928002e706172616d202e623332205f5a36747269706c65695f70617261"
.hex "6d5f300029007b002e726567202e623332200925723c343e3b0000244c5f5f66756e635f626567696e303a000000006c"
.hex "642e706172616d2e75333220092572312c205b5f5a36747269706c65695f706172616d5f305d3b00244c5f5f746d7030"
.hex "3a00006d756c2e6c6f2e73333220092572322c202572312c20333b00244c5f5f746d70313a006d6f762e623332200925"
.hex "72332c202572323b0073742e706172616d2e62333220095b66756e635f72657476616c302b305d2c202572333b007265"
.hex "743b00244c5f5f746d70323a00244c5f5f66756e635f656e64303a00007d00002e76697369626c65202e656e74727920"
.hex "646562756767656428002e706172616d202e7536342064656275676765645f706172616d5f302c002e706172616d202e"
.hex "7533322064656275676765645f706172616d5f310029007b002e726567202e70726564200925703c333e3b002e726567"
.hex "202e623332200925723c31343e3b002e726567202e62363420092572643c383e3b0000244c5f5f66756e635f62656769"
.hex "6e313a000000006c642e706172616d2e7536342009257264312c205b64656275676765645f706172616d5f305d3b006c"
.hex "642e706172616d2e75333220092572372c205b64656275676765645f706172616d5f315d3b00244c5f5f746d70333a00"
.hex "006d6f762e75333220092572382c20303b006d6f762e62333220092572312c202572383b00244c5f5f746d70343a0000"
.hex "6d6f762e62333220092572322c202572383b00244c5f5f746d70353a006d6f762e7533322009257231322c202572313b"
.hex "00244c5f5f746d70363a006d6f762e7533322009257231332c202572323b00244c5f5f746d70373a006272612e756e69"
.hex "2009244c5f5f4242315f313b0000244c5f5f4242315f313a006d6f762e75333220092572342c20257231333b006d6f76"
.hex "2e75333220092572332c20257231323b00244c5f5f746d70383a00736574702e6c742e73333220092570312c20257234"
.hex "2c202572373b006e6f742e7072656420092570322c202570313b0040257032206272612009244c5f5f4242315f343b00"
.hex "6272612e756e692009244c5f5f4242315f323b0000244c5f5f4242315f323a00244c5f5f746d70393a00006376742e73"
.hex "36342e7333322009257264352c202572343b0073686c2e6236342009257264362c20257264352c20323b006164642e73"
.hex "36342009257264372c20257264312c20257264363b006c642e7533322009257231302c205b257264375d3b007b202f2f"
.hex "2063616c6c73657120302c2030002e726567202e6233322074656d705f706172616d5f7265673b002e706172616d202e"
.hex "62333220706172616d303b0073742e706172616d2e62333220095b706172616d302b305d2c20257231303b002e706172"
.hex "616d202e6233322072657476616c303b0063616c6c2e756e69202872657476616c30292c20005f5a36747269706c6569"
.hex "2c20002800706172616d3000293b006c642e706172616d2e6233322009257231312c205b72657476616c302b305d3b00"
.hex "244c5f5f746d7031303a007d202f2f2063616c6c736571203000006164642e73333220092572352c202572332c202572"
.hex "31313b00244c5f5f746d7031313a00006272612e756e692009244c5f5f4242315f333b0000244c5f5f4242315f333a00"
.hex "6164642e73333220092572362c202572342c20313b00244c5f5f746d7031323a006d6f762e7533322009257231322c20"
.hex "2572353b00244c5f5f746d7031333a006d6f762e7533322009257231332c202572363b00244c5f5f746d7031343a0062"
.hex "72612e756e692009244c5f5f4242315f313b00244c5f5f746d7031353a0000244c5f5f4242315f343a00006d6f762e75"
.hex "333220092572392c20257469642e783b006376742e7536342e7533322009257264322c202572393b0073686c2e623634"
.hex "2009257264332c20257264322c20323b006164642e7336342009257264342c20257264312c20257264333b0073742e75"
.hex "333220095b257264345d2c202572333b00007265743b00244c5f5f746d7031363a00244c5f5f66756e635f656e64313a"
.hex "00007d00002e73656374696f6e092e64656275675f6c6f63007b00000000000000000000000000000000000000000000"
.hex "000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
.hex "00000000000000000000000000000000000000000000000000000000007d002e73656374696f6e092e64656275675f61"
.hex "6262726576007b0000000000000000000000000000000000000000000000000000000000000000000000000000000000"
.hex "000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
.hex "00000000000000000000000000000000000000000000000000000000000000000000000000007d002e73656374696f6e"
.hex "092e64656275675f696e666f007b00000000000000000000000000000000000000000000000000000000000000000000"
.hex "000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
.hex "000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
.hex "00000000000000000000000000000000007d002e73656374696f6e092e64656275675f6d6163696e666f007b0000007d"
.hex "00"

.section: .nv_debug_info_reg_sass
.hex "5f5a36747269706c65690003000000000000002572310000000005"
.word offset(_Z6triplei+_Z6triplei), offset(_Z6triplei+L_3)
.hex "000000002572320003000005"
.word offset(_Z6triplei+L_0), offset(_Z6triplei+L_3)
.hex "000000002572330004000005"
.word offset(_Z6triplei+L_1), offset(_Z6triplei+L_3)
.hex "6465627567676564002400000000000000257264310010000005"
.word offset(debugged+L_2), offset(debugged+L_49)
.hex "01000000257264310002000005"
.word offset(debugged+L_3), offset(debugged+L_51)
.hex "000000002572370000000005"
.word offset(debugged+L_5), offset(debugged+L_6)
.hex "000000002572370013000005"
.word offset(debugged+L_6), offset(debugged+L_41)
.hex "000000002572380000000005"
.word offset(debugged+L_7), offset(debugged+L_9)
.hex "000000002572310000000005"
.word offset(debugged+L_8), offset(debugged+L_13)
.hex "000000002572380003000005"
.word offset(debugged+L_9), offset(debugged+L_11)
.hex "000000002572320003000005"
.word offset(debugged+L_10), offset(debugged+L_15)
.hex "00000000257231320000000005"
.word offset(debugged+L_12), offset(debugged+L_13)
.hex "00000000257231320004000005"
.word offset(debugged+L_13), offset(debugged+L_20)
.hex "00000000257231330000000005"
.word offset(debugged+L_14), offset(debugged+L_20)
.hex "000000002572340012000005"
.word offset(debugged+L_16), offset(debugged+L_37)
.hex "000000002572330011000005"
.word offset(debugged+L_17), offset(debugged+L_35)
.hex "000000002570310000000002"
.word offset(debugged+L_18), offset(debugged+L_19)
.hex "000000002570320000000002"
.word offset(debugged+L_19), offset(debugged+L_20)
.hex "00000000257264350004000005"
.word offset(debugged+L_23), offset(debugged+L_26)
.hex "01000000257264350005000005"
.word offset(debugged+L_24), offset(debugged+L_25)
.hex "01000000257264360005000005"
.word offset(debugged+L_25), offset(debugged+L_28)
.hex "00000000257264360004000005"
.word offset(debugged+L_26), offset(debugged+L_27)
.hex "00000000257264370004000005"
.word offset(debugged+L_27), offset(debugged+L_30)
.hex "01000000257264370005000005"
.word offset(debugged+L_28), offset(debugged+L_31)
.hex "00000000257231300004000005"
.word offset(debugged+L_30), offset(debugged+L_31)
.hex "00000000257231310004000005"
.word offset(debugged+L_33), offset(debugged+L_35)
.hex "000000002572350000000005"
.word offset(debugged+L_34), offset(debugged+L_39)
.hex "000000002572360003000005"
.word offset(debugged+L_36), offset(debugged+L_41)
.hex "00000000257231320004000005"
.word offset(debugged+L_38), offset(debugged+L_53)
.hex "00000000257231330000000005"
.word offset(debugged+L_40), offset(debugged+L_53)
.hex "000000002572330011000005"
.word offset(debugged+L_42), offset(debugged+L_53)
.hex "000000002572390003000005"
.word offset(debugged+L_43), offset(debugged+L_48)
.hex "00000000257264320003000005"
.word offset(debugged+L_45), offset(debugged+L_48)
.hex "01000000257264320005000005"
.word offset(debugged+L_46), offset(debugged+L_47)
.hex "01000000257264330005000005"
.word offset(debugged+L_47), offset(debugged+L_53)
.hex "00000000257264330003000005"
.word offset(debugged+L_48), offset(debugged+L_50)
.hex "00000000257264340010000005"
.word offset(debugged+L_49), offset(debugged+L_51)
.hex "01000000257264340003000005"
.word offset(debugged+L_50), offset(debugged+L_53)
.hex "00000000257264340002000005"
.word offset(debugged+L_51), offset(debugged+L_53)

.section: .nv_debug_info_reg_type
.hex "5f5a36747269706c65690003000000020202646562756767656400240000000303020202020202020202020210100303"
.hex "03030303020202020202020203030303030303"

.section: .debug_abbrev
.hex "01110125081305030810061b0811010000022e0111011201400a87400803083a0b3b0b49133f0c0000030500020a330b"
.hex "03083a0b3b0b49130000040b01110112010000053400020a330b03083a0b3b0b49130000063400020603083a0b3b0b49"
.hex "13000007240003083e0b0b0b0000083b0003080000090f0049133306000000"

.section: .debug_loc
.reloc 2, debugged+L_10, in_place
.zero 8
.reloc 2, debugged+L_14, in_place
.hex "0000000000000000050090b1e49501"
.reloc 2, debugged+L_14, in_place
.zero 8
.reloc 2, debugged+L_18, in_place
.hex "0000000000000000060090b2e2c8ab02"
.reloc 2, debugged+L_18, in_place
.zero 8
.reloc 2, debugged+L_35, in_place
.hex "0000000000000000050090b3e49501"
.reloc 2, debugged+L_35, in_place
.zero 8
.reloc 2, debugged+L_40, in_place
.hex "0000000000000000050090b5e49501"
.reloc 2, debugged+L_40, in_place
.zero 8
.reloc 2, debugged+.end, in_place
.hex "0000000000000000060090b2e2c8ab0200000000000000000000000000000000"
.reloc 2, debugged+L_12, in_place
.zero 8
.reloc 2, debugged+L_15, in_place
.hex "0000000000000000050090b2e49501"
.reloc 2, debugged+L_15, in_place
.zero 8
.reloc 2, debugged+L_18, in_place
.hex "0000000000000000060090b3e2c8ab02"
.reloc 2, debugged+L_18, in_place
.zero 8
.reloc 2, debugged+L_38, in_place
.hex "0000000000000000050090b4e49501"
.reloc 2, debugged+L_38, in_place
.zero 8
.reloc 2, debugged+L_41, in_place
.hex "0000000000000000050090b6e49501"
.reloc 2, debugged+L_41, in_place
.zero 8
.reloc 2, debugged+.end, in_place
.hex "0000000000000000060090b3e2c8ab0200000000000000000000000000000000"

.section: .debug_info
.hex "6301000002000000000008016c67656e66653a2045444720362e380004002f6465762f6e756c6c00000000002f000000"
.hex "00000000000002"
.reloc 2, _Z6triplei, in_table
.zero 8
.reloc 2, _Z6triplei+.end, in_both
.hex "0000000000000000019c5f5a36747269706c656900747269706c650001035001000001030590b1e49501027600010350"
.hex "01000004"
.reloc 2, _Z6triplei+L_0, in_both
.zero 8
.reloc 2, _Z6triplei+L_4, in_both
.hex "0000000000000000050590b2e49501027200010350010000000002"
.reloc 2, debugged, in_table
.zero 8
.reloc 2, debugged+.end, in_both
.hex "0000000000000000019c6465627567676564006465627567676564000104570100000103090360010000000000000776"
.hex "0001045d0100000309036801000000000000076e0001045001000004"
.reloc 2, debugged+L_7, in_both
.zero 8
.reloc 2, debugged+L_54, in_both
.hex "0000000000000000060000000073756d0001055001000004"
.reloc 2, debugged+L_10, in_both
.zero 8
.reloc 2, debugged+L_42, in_both
.hex "00000000000000000685000000690001065001000004"
.reloc 2, debugged+L_22, in_both
.zero 8
.reloc 2, debugged+L_35, in_both
.hex "0000000000000000050690b1e2c8ab02026974656d000107500100000000000007696e7400050408766f696400095001"
.hex "00000c00000000"

.section: .debug_macinfo
.zero 1

.section: .nv.callgraph
.word 0x00000000, 0xffffffff
.word index(debugged), index(_Z6triplei)
.word 0x00000000, 0xfffffffe, 0x00000000, 0xfffffffd, 0x00000000, 0xfffffffc

# The rest makes this very file again. Without it, the text gives a sound cubin that is laid out anew.
.layout
.sections .shstrtab, .strtab, .symtab, .debug_frame, .debug_line, .nv_debug_line_sass, .nv_debug_ptx_txt
.sections .nv_debug_info_reg_sass, .nv_debug_info_reg_type, .debug_abbrev, .debug_loc, .debug_info, .debug_macinfo
.sections .nv.info, each(0-1, ".nv.info.%"), .nv.callgraph, .nv.rel.action, each(1, ".rela.text.%", ".rel.text.%")
.sections .rel.debug_line, .rel.nv_debug_line_sass, .rel.debug_loc, .rela.debug_info, .rel.debug_frame
.sections each(1, ".nv.constant0.%"), each(0-1, ".text.%")
.symbols each(0, ".text.%"), each(1, ".text.%", ".nv.constant0.%"), .debug_frame, .debug_line, .nv_debug_line_sass
.symbols .nv_debug_ptx_txt, .nv_debug_info_reg_sass, .nv_debug_info_reg_type, .debug_abbrev, .debug_loc, .debug_info
.symbols .debug_macinfo, .nv.callgraph, .nv.rel.action, each(0-1, "%")
.section_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%")
.section_strings each(1, ".text.%", ".nv.info.%", ".nv.shared.%", ".rela.text.%", ".rel.text.%", ".nv.constant0.%", ".rel.nv.constant0.%")
.section_strings .debug_frame, .debug_line, .rel.debug_line, .nv_debug_line_sass, .rel.nv_debug_line_sass
.section_strings .nv_debug_ptx_txt, .nv_debug_info_reg_sass, .nv_debug_info_reg_type, .debug_abbrev, .debug_loc
.section_strings .rel.debug_loc, .debug_info, .rela.debug_info, .debug_macinfo, .rel.debug_frame, .rela.debug_frame
.section_strings .nv.callgraph, .nv.prototype, .nv.rel.action
.symbol_strings .shstrtab, .strtab, .symtab, .symtab_shndx, .nv.info, each(0, ".text.%", ".nv.info.%")
.symbol_strings each(1, ".text.%", ".nv.info.%", ".nv.shared.%", ".rela.text.%", ".rel.text.%", ".rel.nv.constant0.%", ".nv.constant0.%")
.symbol_strings .debug_frame, .debug_line, .rel.debug_line, .nv_debug_line_sass, .rel.nv_debug_line_sass
.symbol_strings .nv_debug_ptx_txt, .nv_debug_info_reg_sass, .nv_debug_info_reg_type, .debug_abbrev, .debug_loc
.symbol_strings .rel.debug_loc, .debug_info, .rela.debug_info, .debug_macinfo, .rel.debug_frame, .rela.debug_frame
.symbol_strings .nv.callgraph, .nv.prototype, .nv.rel.action, each(0-1, "%")
.records each(1, "registers %", "stack %"), errbar_at_exit, each(0, "registers %", "stack %"), errbar_at_exit
.records each(1, "min_stack %")
.attributes each(0), api_version, sw2861232_war
.attributes each(1), api_version, sw2861232_war, param_bank, param_bytes, param, max_registers, exit
