"""Controls for explore that belong to one lesson."""
