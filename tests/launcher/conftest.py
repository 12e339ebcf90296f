import pytest

from pcalesson.folders import ROOT
from tests.harness.copies import CENTRING, COVARIANCE, small_checkout


@pytest.fixture
def checkout(tmp_path):
    return small_checkout(tmp_path / "checkout")


@pytest.fixture
def copy(checkout):
    """The path of a learner's copy that is not the checkout's own. It is not made yet."""
    return checkout.with_name("my course")


@pytest.fixture
def bilingual(tmp_path):
    """A checkout with its lessons in Chinese too."""
    folder = small_checkout(tmp_path / "checkout")
    for name in "docs/zh/glossary.md", f"notebooks/zh/{CENTRING}", f"notebooks/zh/{COVARIANCE}":
        (folder / name).parent.mkdir(exist_ok=True)
        (ROOT / name).copy(folder / name)
    return folder
