"""A run's trails in PostgreSQL. Every query reads a bounded number of rows, however long the run is."""

from collections.abc import Sequence

from sqlalchemy import Connection, TextClause, text

from ..schemas.mileage import Trail

# Only the first few to end after `from_s` can reach back into the span, but for a caption that never ends.
_TOUCHING = text("""
    (SELECT id, body::text FROM trails WHERE run_id = :run AND last_s BETWEEN :from_s AND :until_s)
    UNION ALL
    (SELECT id, body::text FROM (
        SELECT * FROM trails WHERE run_id = :run AND last_s > :until_s ORDER BY last_s LIMIT 32
    ) AS later WHERE first_s <= :until_s)
""")
_LATEST = text("""
    (SELECT id, body::text FROM trails WHERE run_id = :run AND post ORDER BY last_s DESC LIMIT :posts)
    UNION
    (SELECT id, body::text FROM trails WHERE run_id = :run AND anchor ORDER BY last_s DESC LIMIT :anchors)
""")
_AROUND = text(
    " UNION ".join(
        f"""(SELECT id, body::text FROM trails WHERE run_id = :run AND {which} AND last_s {side} :time_s
        ORDER BY last_s {order} LIMIT :count)"""
        for which in ("post", "anchor")
        for side, order in (("<=", "DESC"), (">", "ASC"))
    )
)
_INSERT = text("""
    INSERT INTO trails (run_id, first_s, last_s, post, body)
    VALUES (:run, :first_s, :last_s, :post, CAST(:body AS jsonb))
""")


class StoredTrails:
    """For use within one transaction, under the run's lock."""

    def __init__(self, db: Connection, run_id: int) -> None:
        self._db, self._run_id = db, run_id
        self._ids: dict[Trail, int] = {}

    def _load(self, query: TextClause, values: dict[str, float]) -> list[Trail]:
        rows = self._db.execute(query, {"run": self._run_id} | values)
        loaded = {Trail.model_validate_json(body): row_id for row_id, body in rows}
        self._ids |= loaded
        return list(loaded)

    def touching(self, from_s: float, until_s: float) -> list[Trail]:
        return self._load(_TOUCHING, {"from_s": from_s, "until_s": until_s})

    def latest(self, posts: int, anchors: int) -> list[Trail]:
        return self._load(_LATEST, {"posts": posts, "anchors": anchors})

    def around(self, time_s: float, count: int) -> list[Trail]:
        """So many that could be posts, and so many anchors, on either side of a time."""
        return self._load(_AROUND, {"time_s": time_s, "count": count})

    def replace(self, old: Sequence[Trail], new: Sequence[Trail]) -> None:
        if old:
            ids = [self._ids.pop(trail) for trail in old]
            self._db.execute(text("DELETE FROM trails WHERE id = ANY(:ids)"), {"ids": ids})
        rows = [
            {
                "run": self._run_id,
                "first_s": trail.sightings[0].time_s,
                "last_s": trail.sightings[-1].time_s,
                "post": trail.could_be_post,
                "body": trail.model_dump_json(),
            }
            for trail in new
        ]
        if rows:
            self._db.execute(_INSERT, rows)

    def anchor(self, trails: Sequence[Trail]) -> None:
        marking = text("UPDATE trails SET anchor = true WHERE id = ANY(:ids) AND NOT anchor")
        self._db.execute(marking, {"ids": [self._ids[trail] for trail in trails]})
