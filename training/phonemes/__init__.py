"""Trains models/phonemes.onnx. See models/README.md."""
