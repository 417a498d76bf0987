"""Executes each line with rapidcube. It prints the cheapest result there is, or with --net the whole cube."""
import sys

from rapidcube import Cube3x3

whole = "--net" in sys.argv
for line in sys.stdin:
    cube = Cube3x3()
    cube.do_moves(line)
    print(cube if whole else cube.corners)
