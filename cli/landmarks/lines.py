"""Which line a landmark is on, and whether that line has its chainage."""

from pathlib import Path

from pydantic import ValidationError
from sqlalchemy import Connection

from ...infra.config_file import load_config
from ...infra.configs import shared_config
from ...infra.landmarks.register import implied_line
from ...schemas.landmarks import Survey
from ...schemas.lines import Line, format_chainage
from ...schemas.problems import explain
from ...schemas.settings import Settings
from ...track.chainage import Ruler
from .entries import Entry


class Lines:
    def __init__(self, db: Connection, config_file: Path | None) -> None:
        self.config = load_config(config_file, Settings()) or shared_config(db)
        self._implied = implied_line(db, self.config)
        self._rulers = {name: Ruler(line) for name, line in self.config.lines.items()}

    def named(self, name: str | None) -> str:
        if (name := name or self._implied) is None:
            raise ValueError("there are several lines; say which with --line")
        if self._rulers and name not in self._rulers:
            raise ValueError(f"the line {name!r} is not among those configured: {', '.join(self._rulers)}")
        return name

    def survey(self, entry: Entry) -> Survey:
        line, chainage_m, stretch = self.named(entry.line), entry.chainage_m, entry.stretch
        place, sites = (
            format_chainage(chainage_m, 1),
            self._rulers.get(line, Ruler(Line())).surveyed(chainage_m, stretch),
        )
        if not sites:
            raise ValueError(
                f"the chain breaks of {line} leave no {place}{f' in stretch {stretch}' if stretch else ''}"
            )
        if len(sites) > 1:
            raise ValueError(f"{place} occurs more than once on {line}; give its stretch, from 0")
        try:
            return Survey(
                name=entry.name, line=line, track=entry.track, chainage_m=chainage_m, stretch=stretch or 0
            )
        except ValidationError as error:
            raise ValueError(explain(error)) from None
