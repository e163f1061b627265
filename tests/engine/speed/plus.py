"""The same procedures as in plus.gpss. Given a call such as Loop(1000), prints its time and its result."""

import sys
import time
from math import sqrt


def loop(turns: int) -> float:
    turn = total = 0
    while turn < turns:
        if turn % 3 == 0:
            total = total + turn
        else:
            total = total - 1
        turn = turn + 1
    return total


def formula(turns: int) -> float:
    turn = 0
    total = 0.0
    while turn < turns:
        arg = turn / turns
        total = (
            total
            + (((0.5 * arg + 1.5) * arg - 2.5) * arg + 3.5) / (1 + arg * arg)
            + sqrt(arg + 1) * (arg - 0.25) * (arg + 0.75)
            - (2 * arg + 1) / (3 * arg + 2)
        )
        turn = turn + 1
    return total


def larger(first: int, second: int) -> int:
    if first > second:
        return first
    return second


def calls(turns: int) -> float:
    turn = total = 0
    while turn < turns:
        total = total + larger(turn, turns - turn)
        turn = turn + 1
    return total


def cells(turns: int) -> float:
    grid = [[0, 0, 0] for _ in range(101)]
    turn = 0
    while turn < turns:
        row = turn % 100 + 1
        grid[row][1] = turn
        grid[row][2] = grid[row][1] + row
        turn = turn + 1
    return grid[100][2]


def main() -> None:
    name, turns = sys.argv[1].rstrip(")").split("(")
    procedure = {"Loop": loop, "Formula": formula, "Calls": calls, "Cells": cells}[name]
    start = time.process_time()
    result = procedure(int(turns))
    print(time.process_time() - start, result)


main()
