"""Worked calculations in exact fractions. Each function takes your numbers and shows every step."""
