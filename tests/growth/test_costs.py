"""What a frame costs as the records grow, in the pages and rows that PostgreSQL touches."""

from uuid import uuid4

import pytest
from sqlalchemy import text

from lineside.bench import growth, journey
from lineside.bench.pipeline import Pipeline
from lineside.bench.servers import new_database
from lineside.schemas.settings import Settings

TOUCHED = text("""
    SELECT sum(pg_stat_get_tuples_returned(oid) + pg_stat_get_blocks_fetched(oid)) FROM pg_class
    WHERE relnamespace = CAST('public' AS regnamespace)
        AND relname ~ '^(frames|observations|files|marks|events)'
""")


@pytest.fixture
def sides(servers, redis_url, tmp_path, monkeypatch):
    monkeypatch.setattr(growth, "AT_ONCE", 50)

    def side():
        settings = Settings(home=tmp_path).with_urls(servers.running.database_url, redis_url)
        made = Pipeline(new_database(settings, f"test_{uuid4().hex}"), journey.script, speed=20)

        def touched():
            with made.engine.begin() as db:
                db.execute(text("SELECT pg_stat_force_next_flush()"))
            with made.engine.begin() as db:
                return float(db.scalar(TOUCHED))

        made.gauge = touched
        return made

    yield (both := [side(), side()])
    for each in both:
        each.engine.dispose()


def grown(small, large):
    """A tenth of a page or row for each frame is noise, and an index may be a level deeper."""
    assert min(small[stage] for stage in ("intake", "commit", "alarms.assess", "finishing", "retention")) > 1
    return {stage: (small[stage], large[stage]) for stage in small if large[stage] > 1.6 * small[stage] + 0.1}


def test_a_frame_costs_the_same_beside_four_times_as_many(sides):
    assert grown(*growth.table_costs(sides, [3, 12], turns=0)) == {}


def test_a_frame_costs_the_same_in_a_run_four_times_as_long(sides):
    assert grown(*growth.distance_costs(sides, [4, 16], turns=0)) == {}
