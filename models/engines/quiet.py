"""OpenVINO, imported so that it reports nothing to its maker.

It sends a usage event on import unless its telemetry package cannot be imported. NNCF does the same.
"""

import sys

sys.modules["openvino_telemetry"] = None  # pyright: ignore[reportArgumentType]

import openvino as openvino  # noqa: E402
