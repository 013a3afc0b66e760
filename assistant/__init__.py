"""heytable: a hands-free referee for a gaming table."""

import os

# A library reads these as it loads, and every entry point passes here first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # else onnxruntime keeps a device id, and reports to Microsoft
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # huggingface_hub is never used, but a plain `pip install` brings it
