"""Speed and memory measurements. Each module runs with python -m and prints Markdown."""
