"""Distinct substrings by hashes modulo 2**61 - 1, of a text from a 64-bit xorshift generator."""

MOD = (1 << 61) - 1
BASE = 1_234_567_890_123_456_789
size = 1_000_000
state = 88172645463325252
letters = []
for _ in range(size):
    state ^= (state << 13) & 0xFFFFFFFFFFFFFFFF
    state ^= state >> 7
    state ^= (state << 17) & 0xFFFFFFFFFFFFFFFF
    letters.append("ab"[state & 1])
text = "".join(letters)
prefix, powers = [0] * (size + 1), [1] * (size + 1)
for i, letter in enumerate(text):
    prefix[i + 1] = (prefix[i] * BASE + ord(letter)) % MOD
    powers[i + 1] = powers[i] * BASE % MOD


def window(start: int, stop: int) -> int:
    return (prefix[stop] - prefix[start] * powers[stop - start]) % MOD


for length in (4, 12, 16, 30):
    print(len({window(i, i + length) for i in range(size - length + 1)}))
