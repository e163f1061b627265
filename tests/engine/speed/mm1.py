"""mm1.gpss in SimPy. Given a number of customers, prints the time taken and their mean wait."""

import random
import sys
import time
from collections.abc import Iterator

try:
    import simpy
except ImportError:
    print("SimPy is missing; Debian has it as python3-simpy3")
    sys.exit(77)

ARRIVAL_RATE = 0.9
SERVICE_RATE = 1.0


def visit(env: simpy.Environment, server: simpy.Resource, waits: list[float]) -> Iterator[simpy.Event]:
    arrival = env.now
    with server.request() as turn:
        yield turn
        waits.append(env.now - arrival)
        yield env.timeout(random.expovariate(SERVICE_RATE))


def arrive(env: simpy.Environment, n_customers: int, waits: list[float]) -> Iterator[simpy.Event]:
    server = simpy.Resource(env)
    for _ in range(n_customers):
        yield env.timeout(random.expovariate(ARRIVAL_RATE))
        env.process(visit(env, server, waits))


def main() -> None:
    waits: list[float] = []
    random.seed(1)
    start = time.process_time()
    env = simpy.Environment()
    env.process(arrive(env, int(sys.argv[1]), waits))
    env.run()
    print(time.process_time() - start, sum(waits) / len(waits))


main()
