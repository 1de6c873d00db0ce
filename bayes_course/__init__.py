"""This course, and what a teacher does with it. docs/code.md is the map."""
