n = int(input())
temperatures = [int(input()) for _ in range(n)]
frosts = [t for t in temperatures if t < 0]
print(f"Highest: {max(temperatures)}")
print(f"Days of frost: {len(frosts)}")
