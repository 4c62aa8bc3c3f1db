"""Tables that start as `inf`: all shortest paths, and the shortest tour by subsets."""

INF = float("inf")
seed, size = 1, 380
far = [[INF] * size for _ in range(size)]
for _ in range(3 * size):
    seed = seed * 48271 % 2147483647
    far[seed % size][seed // size % size] = seed % 1000
for k in range(size):
    for i in range(size):
        for j in range(size):
            far[i][j] = min(far[i][j], far[i][k] + far[k][j])
print(sum(each for row in far for each in row if each != INF))

towns = 17
best = [[INF] * towns for _ in range(1 << towns)]
best[1][0] = 0
for seen in range(1 << towns):
    for here in range(towns):
        for there in range(towns):
            cost = best[seen][here] + (here * 31 + there * 17) % 101
            if not seen >> there & 1 and cost < best[seen | 1 << there][there]:
                best[seen | 1 << there][there] = cost
print(min(best[-1]))
