"""Integers as large bitsets: subset sums, and which vertices of a DAG reach which."""

seed, sums = 1, 1
for _ in range(6000):
    seed = seed * 48271 % 2147483647
    sums |= sums << seed % 400
print(sums.bit_length(), bin(sums).count("1"))

size = 20_000
reach = [1 << vertex for vertex in range(size)]
for vertex in range(size):
    for _ in range(15):
        seed = seed * 48271 % 2147483647
        reach[vertex] |= reach[seed % (vertex + 1)]
print(sum(row >> 5 & 1 for row in reach))
