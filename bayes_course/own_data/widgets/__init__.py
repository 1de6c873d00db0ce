"""The widgets that only the workbench uses."""
