from types import SimpleNamespace

from lineside.cli.run import progress


def test_a_short_run_with_no_terminal_says_how_long_is_left(monkeypatch, capsys):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(progress, "time", clock)
    with progress.Meter("frames") as meter:
        for second in range(12):
            clock.monotonic = lambda second=second: second
            meter.show(25 * max(second - 6, 0), 150)
    assert capsys.readouterr().err.splitlines() == ["0 of 150 frames", "50 of 150 frames, 25/s, 0:04 left"]
