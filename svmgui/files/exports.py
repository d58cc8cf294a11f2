"""The formats that a solution can be written in. The Export menu and `svmgui export` read this."""

from collections.abc import Callable
from dataclasses import dataclass

from svmgui.files import libsvm, onnx_model, point_table, script
from svmgui.models.multiclass import AnyOptimum
from svmgui.text.language import tr_noop


@dataclass(frozen=True)
class Format:
    file_name: str  # that is suggested; its ending names the format
    title: str
    encode: Callable[[AnyOptimum], bytes]
    is_model: bool = True  # or else a table
    keys: str = ""


def _model_json(optimum: AnyOptimum) -> bytes:
    from svmgui.files import model  # not at start-up, as msgspec is slow to import

    return model.encode(optimum)


FORMATS = {
    row.file_name.rpartition(".")[2]: row
    for row in (
        Format("model.json", tr_noop("Model as JSON…"), _model_json, keys="Ctrl+E"),
        Format("svm_model.py", tr_noop("Model as a Python script…"), script.encode),
        Format("svm.model", tr_noop("Model for LIBSVM…"), libsvm.encode),
        Format("model.onnx", tr_noop("Model as ONNX…"), onnx_model.encode),
        Format("points.csv", tr_noop("Table as CSV…"), point_table.encode, is_model=False),
    )
}


def encode(ending: str, optimum: AnyOptimum) -> bytes:
    """Raises `FileError` if that format cannot hold this model."""
    return FORMATS[ending].encode(optimum)
