"""The workbench's own controls. Each shows the state, and reports what the learner does."""
