"""The course's drawing kit: one look per concept, on parts that can be moved."""
