"""Controls and boxes that belong to one or two lessons."""
