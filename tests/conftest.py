import pytest
from hypothesis import settings

import assistant  # noqa: F401  # it turns telemetry off, before any test imports onnxruntime

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HEYTABLE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("HEYTABLE_DEBUG", raising=False)
    (tmp_path / "home").mkdir()
    return tmp_path / "home"
