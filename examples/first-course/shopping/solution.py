basket = input().split(", ")
while (line := input()) != "Pay":
    command, item = line.split(" - ")
    if command == "Add" and item not in basket:
        basket.append(item)
    elif command == "Drop" and item in basket:
        basket.remove(item)
print(f"{len(basket)} items: {', '.join(basket)}")
