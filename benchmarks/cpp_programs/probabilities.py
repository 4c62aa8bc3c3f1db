"""Floats in lists: the chances of heads for biased coins, and the closest pair of points."""

from math import sqrt

coins = 7000
chances = [1.0]
for coin in range(coins):
    heads = (coin * 37 % 98 + 1) / 100
    following = [0.0] * (coin + 2)
    for count in range(coin + 1):
        following[count] += chances[count] * (1 - heads)
        following[count + 1] += chances[count] * heads
    chances = following
print(f"{sum(chances[coins // 2 :]):.9f}")

points = [(i * 7919 % 10007 / 7, i * i % 10009 / 3) for i in range(5000)]
least = 1e18
for index, (x, y) in enumerate(points):
    for other in range(index):
        u, v = points[other]
        least = min(least, sqrt((x - u) * (x - u) + (y - v) ** 2))
print(f"{least:.9f}")
