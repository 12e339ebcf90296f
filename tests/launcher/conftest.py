import pytest

from tests.harness.copies import small_checkout


@pytest.fixture
def checkout(tmp_path):
    return small_checkout(tmp_path / "checkout")


@pytest.fixture
def copy(checkout):
    """The path of a learner's copy that is not the checkout's own. It is not made yet."""
    return checkout.with_name("my course")
