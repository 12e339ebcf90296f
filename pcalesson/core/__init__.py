"""pca(), which runs the six steps, and its result."""
