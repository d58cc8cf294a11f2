"""Points as an exercise prints them, such as `x₁ = (1, 1/2)ᵀ, y₁ = +1`."""
