import pytest


@pytest.fixture(autouse=True)
def in_the_source_folder(tmp_path, monkeypatch):
    """Messages name files relative to the working directory."""
    (tmp_path / "source").mkdir()
    monkeypatch.chdir(tmp_path / "source")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
