"""Trains models/reader.safetensors from the example sentences."""
