"""A stream consumer, as a subscriber would write one: `consumer.py NAME FILE [SEQUENCE]`.

It appends each event to FILE, but never finishes handling the one numbered SEQUENCE.
"""

import sys
import time
from pathlib import Path

from lineside.client import subscribe

for event in subscribe(sys.argv[1]):
    if sys.argv[3:] == [str(event.sequence)]:
        print("stuck", flush=True)
        time.sleep(600)
    with Path(sys.argv[2]).open("a") as handled:
        handled.write(event.model_dump_json() + "\n")
