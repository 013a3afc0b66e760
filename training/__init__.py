"""Trains the models that heytable ships. See models/README.md."""

import assistant  # noqa: F401  # it turns telemetry off, before any module here imports onnxruntime
