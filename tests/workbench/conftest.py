import matplotlib.pyplot as plt
import pytest
from ipywidgets import Widget


@pytest.fixture
def own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    Widget.close_all()
    plt.close("all")
