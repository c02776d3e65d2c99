pico-8 cartridge
version 8
__gfx__
0011
__gff__
00010203
__map__
0001020300
