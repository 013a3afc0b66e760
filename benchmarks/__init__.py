"""Measurements of speed and accuracy. docs/measurements.md has the commands and the current figures."""

import assistant  # noqa: F401  # it turns telemetry off, before any module here imports onnxruntime
