"""Speed, as ratios measured side by side. docs/speed.md has the method and the results."""
