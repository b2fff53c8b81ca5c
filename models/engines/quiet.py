"""OpenVINO, imported so that it reports nothing to its maker.

It sends a usage event on import unless its telemetry package cannot be imported. NNCF does the same.
"""

import sys

sys.modules["openvino_telemetry"] = None  # pyright: ignore[reportArgumentType]

import openvino as openvino  # noqa: E402

core = openvino.Core()
"""The only one. Each gives its thread a stack for signals, and unless they end in the reverse order, the
thread is left with one that is gone: its next signal, such as Ctrl-C, then kills the process."""
