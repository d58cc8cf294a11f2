"""The files that a solution can be written to, by their ending."""

from importlib import import_module

from svmgui.models.optimum import Optimum

# Each module has an `encode`, and is imported when first used, to keep start-up quick.
MODULES = {
    "json": "model",
    "py": "script",
    "onnx": "onnx_model",
    "model": "libsvm",
    "csv": "point_table",
}


def encode(ending: str, optimum: Optimum) -> bytes:
    """Raises `FileError` if that format cannot hold this model."""
    content: bytes = import_module(f"svmgui.files.{MODULES[ending]}").encode(optimum)
    return content
