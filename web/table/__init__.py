"""your-table.html: a PCA of the reader's own file. docs/your-table.md describes it.

page.py writes the page, in_page/ runs in the page's Python, and static/table/ paints.
"""
