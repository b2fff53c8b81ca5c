"""The web console. Its pages only read: every action is a call to the API, made by `static/forms.js`."""

from fastapi import APIRouter

from . import alarms, assets, defects, doors, line, runs

router = APIRouter(include_in_schema=False)
for _pages in (alarms, assets, defects, doors, line, runs):
    router.include_router(_pages.router)
