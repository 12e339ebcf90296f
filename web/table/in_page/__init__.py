"""What the table page asks of its Python. Start at calls.py.

desk.py holds the file and the choices. view.py and figures.py say what is to be shown of them,
and downloads.py makes the files to take away.
"""
