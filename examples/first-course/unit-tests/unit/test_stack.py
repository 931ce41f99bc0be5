import unittest

from stack import Stack


class StackTest(unittest.TestCase):
    def test_the_last_item_comes_out_first(self):
        stack = Stack()
        stack.push(1)
        stack.push(2)
        self.assertEqual(stack.pop(), 2)

    def test_an_empty_stack_cannot_be_popped(self):
        with self.assertRaises(IndexError):
            Stack().pop()
