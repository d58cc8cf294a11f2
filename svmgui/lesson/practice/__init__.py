"""Problems to solve by hand: setting them, marking them, and working them out."""
