"""The course's drawing kit: one look per concept, on parts that are quick to redraw."""
