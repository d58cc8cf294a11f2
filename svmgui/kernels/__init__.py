"""What the app knows about each kernel, and the parameters of a problem."""
