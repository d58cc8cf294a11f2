"""Ways to guess an answer, one a module. A guess changes the time taken, never the optimum."""
