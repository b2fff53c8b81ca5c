"""Posting events, signed as Standard Webhooks specifies."""

import asyncio
import base64
import logging
from collections.abc import Callable
from contextlib import aclosing, suppress
from datetime import UTC, datetime
from email.utils import mktime_tz, parsedate_tz

import httpx
import standardwebhooks

from ...infra.secrets import reveal
from ...schemas.events import Event
from ...schemas.secrets import WEBHOOK_PREFIX
from ...schemas.subscribers import Heartbeat, Webhook, split_url
from .destination import Failure, Refusal, cause_of, setting, trusting

# These speak of the endpoint, the login or the moment, and not of the event. To dead-letter on them would
# drain every alarm past a receiver that is merely being redeployed.
_PASSING = {401, 403, 404, 405, 407, 408, 421, 423, 425, 426, 429}
_LONGEST_RETRY_AFTER_S = 3600
_SHORTEST_KEY = 24
_MOST_READ = 65_536


class WebhookDestination:
    def __init__(self, webhook: Webhook) -> None:
        with setting("secret"):
            self._signers = [standardwebhooks.Webhook(_key(word)) for word in reveal(webhook.secret).split()]
        with setting("secret_url" if webhook.secret_url else "url"):
            self._url = _parsed(reveal(webhook.secret_url) if webhook.secret_url else webhook.url or "")
        for library in ("httpx", "httpcore"):
            logging.getLogger(library).setLevel(logging.WARNING)  # Below that, they log the URL.
        self._timeout_s = webhook.timeout_s
        # httpx limits each read, so a receiver that drips its answer could hold on for ever. Only its
        # asynchronous client can be stopped at a deadline.
        self._runner = asyncio.Runner()
        self._client = httpx.AsyncClient(
            verify=trusting(webhook.ca_file),
            timeout=None,
            follow_redirects=False,
            trust_env=False,
            headers={"user-agent": "lineside", "content-type": "application/cloudevents+json; charset=utf-8"},
        )

    def send(self, event: Event) -> None:
        try:
            answer = self._runner.run(self._post(event))
        except TimeoutError:
            raise Failure(f"no answer within {self._timeout_s:g} s") from None
        except (httpx.HTTPError, httpx.InvalidURL, OSError) as error:
            raise Failure(cause_of(error)) from None
        if answer.is_success:
            return
        reason = f"HTTP {answer.status_code} {httpx.codes.get_reason_phrase(answer.status_code)}".strip()
        if answer.is_client_error and answer.status_code not in _PASSING:
            raise Refusal(reason)
        if answer.is_redirect:
            reason += "; redirects are not followed, so configure the final URL"
        raise Failure(reason, retry_after_s(answer.headers.get("retry-after", ""), datetime.now(UTC)))

    def beat(self, heartbeat: Callable[[float], Heartbeat]) -> bool:
        return False

    def close(self) -> None:
        with self._runner:
            self._runner.run(self._client.aclose())

    async def _post(self, event: Event) -> httpx.Response:
        body, now = event.model_dump_json(), datetime.now(UTC)
        headers = {
            "webhook-id": str(event.id),
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(signer.sign(str(event.id), now, body) for signer in self._signers),
        }
        request = self._client.build_request("POST", self._url, content=body, headers=headers)
        deadline = asyncio.get_running_loop().time() + self._timeout_s
        async with asyncio.timeout_at(deadline):
            answer = await self._client.send(request, stream=True)
        # The status has settled it. The body is read only so that the connection can be used again.
        with suppress(TimeoutError, httpx.HTTPError, OSError):
            async with aclosing(answer), asyncio.timeout_at(deadline):
                async for _ in answer.aiter_raw():
                    if answer.num_bytes_downloaded > _MOST_READ:
                        break
        return answer


def _key(secret: str) -> bytes:
    """The library skips what is not base64, and so would sign with a few bytes of a passphrase."""
    with suppress(ValueError):
        digits = secret.removeprefix(WEBHOOK_PREFIX).rstrip("=")
        key = base64.b64decode(digits + "=" * (-len(digits) % 4), validate=True)
        if len(key) >= _SHORTEST_KEY:
            return key
    raise ValueError(
        f"must be {WEBHOOK_PREFIX} and at least {_SHORTEST_KEY} bytes in base64; "
        f"make one with: echo {WEBHOOK_PREFIX}$(openssl rand -base64 32)"
    )


def _parsed(url: str) -> httpx.URL:
    split_url(url, "https", "http")
    try:
        return httpx.URL(url)
    except httpx.InvalidURL:
        raise ValueError("is not a valid URL") from None


def retry_after_s(header: str, now: datetime) -> float:
    """From seconds or a date, up to an hour. 0 for anything else."""
    seconds = 0.0
    with suppress(ValueError, OverflowError):
        date = parsedate_tz(header)
        seconds = mktime_tz(date) - now.timestamp() if date else float(header)
    return min(seconds, _LONGEST_RETRY_AFTER_S) if seconds > 0 else 0
