"""One analysis of a learner's file, as the workbench and the web edition's table page share it.

choices.py lists what can be chosen, and study.py analyses a file accordingly.
From a study follow figures.py, words.py, the labels.py of its saved tables, and its code.py.
"""
