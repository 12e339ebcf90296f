"""The course's font for Chinese. tools/font.py makes it, and OFL.txt is its licence."""

from pathlib import Path

FAMILY = "PCA Lesson Han"
FILE = Path(__file__).with_name("PCALessonHan.ttf")
LICENCE = Path(__file__).with_name("OFL.txt")
