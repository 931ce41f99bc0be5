n = int(input("How many days? "))
highest = 0
frosts = 0
for day in range(n):
    t = int(input("Temperature: "))
    if t > highest:
        highest = t
    if t < 0:
        frosts += 1
print(f"Highest: {highest}")
print(f"Days of frost: {frosts}")
