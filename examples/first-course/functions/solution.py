def is_leap(year):
    """
    >>> is_leap(2024)
    True
    >>> is_leap(2023)
    False
    """
    return year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)


def second_largest(numbers):
    """
    >>> second_largest([3, 9, 4])
    4
    """
    return sorted(set(numbers))[-2]
