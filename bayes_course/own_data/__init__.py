"""Lesson 12's workbench, which classifies a learner's own table.

These know no widget: `sources` (where a table came from), `suggest` (a first guess at each
column's use), `study` (cross-validation), `explanation` (one row) and `recipe` (the code that
repeats a result). `views` draws their results, and `workbench` joins them to the `widgets`.
"""
