basket = input().split(", ")
while (line := input()) != "Pay":
    command, item = line.split(" - ")
    if command == "Add":
        basket.append(item)
    elif item in basket:
        basket.remove(item)
print(f"{len(basket)} items: {', '.join(basket)}")
