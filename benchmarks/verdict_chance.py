"""How often does `course.evaluate` say yes with shuffled targets, and how often with real ones?

python benchmarks/verdict_chance.py [TABLES]
"""

import sys

import numpy as np
import pandas as pd

import course


def measurements(rng, rows, columns=4):
    return pd.DataFrame(rng.normal(size=(rows, columns))).add_prefix("x")


def classes(rng, rows, shares=(0.5, 0.5), gap=1.0):
    """Each class has its own mean in the first two of four columns."""
    labels = np.repeat(range(len(shares)), np.round(np.array(shares) * rows).astype(int))
    table = measurements(rng, len(labels))
    table[["x0", "x1"]] += gap * labels[:, None]
    return table.assign(y=labels)


def categories(rng, rows):
    """Three columns of three values, so that rows repeat by coincidence."""
    table = pd.DataFrame(rng.choice(list("abc"), size=(rows, 3))).add_prefix("x")
    return table.assign(y=rng.uniform(size=rows) < table["x0"].map({"a": 0.15, "b": 0.5, "c": 0.85}))


def texts(rng, rows):
    """Twelve words each. The two classes draw on vocabularies that largely overlap."""
    labels = rng.randint(2, size=rows)
    words = rng.randint(100, size=(rows, 12)) + 15 * labels[:, None]
    return pd.DataFrame({"text": [" ".join(f"w{word}" for word in row) for row in words], "y": labels})


def amounts(rng, rows, shape=lambda y: y, columns=4):
    table = measurements(rng, rows, columns)
    return table.assign(y=shape(table["x0"] + table["x1"] + rng.normal(scale=0.5, size=rows)))


def with_one_giant(y):
    return y.where(y < y.max(), 1e6)


# Each kind of table: how to make one, and how many times each row is then written.
KINDS = {
    "Two equal classes, 12 rows": (lambda rng: classes(rng, 12), 1),
    "Two equal classes, 30 rows": (lambda rng: classes(rng, 30, gap=2), 1),
    "Two equal classes, 200 rows": (lambda rng: classes(rng, 200), 1),
    "Two equal classes, 5,000 rows, faint signal": (lambda rng: classes(rng, 5000, gap=0.2), 1),
    "Classes 90 to 10, 300 rows": (lambda rng: classes(rng, 300, (0.9, 0.1), gap=2.5), 1),
    "Five classes, 200 rows": (lambda rng: classes(rng, 200, [0.2] * 5), 1),
    "Two classes, 100 rows, each 4 times": (lambda rng: classes(rng, 100, gap=1.5), 4),
    "Categories with 27 combinations, 300 rows": (lambda rng: categories(rng, 300), 1),
    "Text, 200 rows": (lambda rng: texts(rng, 200), 1),
    "Text, 100 rows, each 3 times": (lambda rng: texts(rng, 100), 3),
    "A number, 20 rows": (lambda rng: amounts(rng, 20), 1),
    "A number, 200 rows": (lambda rng: amounts(rng, 200), 1),
    "A number, 100 rows, each 4 times": (lambda rng: amounts(rng, 100), 4),
    "A log-normal number, 300 rows": (lambda rng: amounts(rng, 300, np.exp), 1),
    "A number with one giant value, 200 rows": (lambda rng: amounts(rng, 200, with_one_giant, 12), 1),
}


def says_yes(kind, seed, shuffled):
    """Targets are shuffled before rows are copied, so copies still agree: the case that fools a model."""
    make, copies = KINDS[kind]
    rng = np.random.RandomState(seed)
    table = make(rng)
    if shuffled:
        table["y"] = rng.permutation(table["y"])
    return course.evaluate(pd.concat([table] * copies), "y", seed=seed).beats_baseline


if __name__ == "__main__":
    tables = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    print(f"| Table | Yes when shuffled, of {tables} | Yes when real, of {tables // 5} |\n|---|--:|--:|")
    for kind in KINDS:
        wrong = sum(says_yes(kind, seed, shuffled=True) for seed in range(tables))
        found = sum(says_yes(kind, seed, shuffled=False) for seed in range(tables // 5))
        print(f"| {kind} | {wrong} | {found} |", flush=True)
