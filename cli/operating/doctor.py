"""`lineside doctor`."""

import typer

from ..records import AsJson, cell, print_json
from ..setup import could_not_run


def doctor(as_json: AsJson = False) -> None:
    """Check this machine and its stack, and say what to mend. Exits with 1 if anything is at fault."""
    from ...schemas.settings import Settings
    from .machine_checks import check_machine
    from .stack_checks import check_stack

    with could_not_run():
        settings = Settings()
    findings = [*check_machine(settings), *check_stack(settings)]
    if as_json:
        print_json(findings)
    else:
        for finding in findings:
            level = "FAULT" if finding.level == "fault" else finding.level
            print(f"{level:<9}{finding.subject:<15}{cell(finding.message)}")
    raise typer.Exit(1 if any(finding.level == "fault" for finding in findings) else 0)
