"""Opening, keeping and exporting, as the window does them. Readers load on first use."""
