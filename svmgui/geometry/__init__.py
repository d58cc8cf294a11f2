"""Between the data's space and a picture: projections, hulls and lifts."""
