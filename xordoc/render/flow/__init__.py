"""The figure that follows the working: values flow forward through it, and gradients back."""
