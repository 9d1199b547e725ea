"""What the lessons' methods lean on. You can skip this folder on a first reading.

Checking what you pass in: rows, cells, numbers, labels, settings and model.
Getting through large data quickly: columns, nearest, groups and corpus.
"""
