"""What a teacher sets from the practice problems: homework for each student, and exams.

Homework: class_list.py reads the names, sheets.py says whose problems are whose, and
notebooks.py writes them out. marking.py and copying.py read what comes back.
Exams: exam.py. The command reaches both through handing_out.py.
"""
