"""Sphinx's settings. Its source folder is the checkout, so links work as they do on GitHub."""

project = html_title = "pcalesson"
extensions = ["myst_nb", "sphinx.ext.githubpages"]
root_doc = "README"
include_patterns = [
    "README.md",
    "CHANGELOG.md",
    "notebooks/[0-9][0-9]_*.ipynb",
    "docs/**.md",
    "data/README.md",
]
exclude_patterns = [".*", "**/.*", "build"]
suppress_warnings = ["misc.highlighting_failure"]

nb_execution_mode = "off"
nb_render_markdown_format = "myst"
myst_enable_extensions = ["colon_fence", "dollarmath", "html_image", "strikethrough", "tasklist"]
myst_fence_as_directive = ["math"]
myst_dmath_double_inline = True
myst_heading_anchors = 4
smartquotes = False  # it would turn --option into a dash

mathjax_path = "mathjax/tex-svg-full.js"
mathjax3_config = {"options": {"enableMenu": False}}  # the menu's choices load further files

html_theme = "sphinx_book_theme"
html_theme_options = {
    "use_download_button": False,
    "use_fullscreen_button": False,
    "navigation_with_keys": False,
    "navbar_persistent": [],
    "footer_content_items": [],
}
html_context = {"default_mode": "auto"}  # light or dark, as the reader's system is
html_static_path = ["static"]
html_css_files = ["figure.css", "web.css"]
html_js_files = [(name, {"defer": "defer"}) for name in ("figure.js", "download.js")]
html_copy_source = html_use_index = html_show_copyright = False
html_show_search_summary = False  # summaries are fetched, which browsers forbid on file://
