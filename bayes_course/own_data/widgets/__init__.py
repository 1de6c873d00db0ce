"""The workbench's own controls. They hold text and numbers, and know nothing of the model."""
