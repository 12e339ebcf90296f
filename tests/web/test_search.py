"""What a search of the web edition puts first."""

from urllib.parse import urlencode

from playwright.sync_api import expect

FIRST = {
    "n-1": "02 · Covariance › Why n",
    "n − 1": "02 · Covariance › Why n",
    "variance": "02 · Covariance › One feature: variance",
    "eigenvector": "03 · Eigenvalues and eigenvectors › A matrix moves arrows",
    "principal component": "00 · Start here › New axes",
    "scree plot": "04 · Sort and keep › Choosing k",
    "projection": "05 · Projection › The formula",
    "z-score": "07 · Scaling › The formula",
    "RMSE": "14 · Prediction › Regression on the scores",
}


def test_the_section_that_explains_a_term_comes_first(visit, site):
    page = visit(site.as_uri(), "search")
    for query, section in FIRST.items():
        page.goto(f"{site.as_uri()}/search.html?{urlencode({'q': query})}")
        expect(page.locator("#search-results a").first).to_contain_text(section)
