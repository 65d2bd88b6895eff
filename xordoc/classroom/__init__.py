"""A class: its list, its exercises, its answer sheets and its gradebook."""
