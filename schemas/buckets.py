"""A place in S3-compatible storage."""

import os
import re
from typing import TYPE_CHECKING, Annotated, Self

from pydantic import AfterValidator, model_validator

from .record import Record
from .secrets import Secret

if TYPE_CHECKING:
    from obstore.store import S3Config, S3Store

_S3_URI = re.compile(r"(?i:s3)://([a-z0-9][a-z0-9._-]*)(?:/(.*))?")


def split_s3(uri: str) -> tuple[str, str]:
    """The bucket and the key. As in AWS's own tools, the key is taken as written: `%20` is not a space."""
    match = _S3_URI.fullmatch(uri)
    key = (match[2] or "") if match else ""
    # Servers and proxies differ in what they make of these, and some would step out of the prefix.
    unsafe = {"", ".", ".."} & set(re.split(r"[/\\]", key))
    if match is None or not key.isprintable() or (key and unsafe):
        raise ValueError("must be like s3://bucket/folder, with no part that is empty, . or ..")
    return match[1], key


def _folder_url(url: str) -> str:
    return "s3://{}/{}".format(*split_s3(url.rstrip("/"))).rstrip("/")


def _server_url(url: str) -> str:
    if not re.fullmatch(r"https?://[^@\s/?#]+(/[^\s?#]*)?", url):
        raise ValueError("must be an http:// or https:// address with no password in it")
    return url.rstrip("/")


S3Url = Annotated[str, AfterValidator(_folder_url)]
_Server = Annotated[str, AfterValidator(_server_url)]


class Bucket(Record):
    url: S3Url
    """`s3://bucket` or `s3://bucket/folder`."""
    endpoint: _Server | None = None
    """The server's address. Default: `AWS_ENDPOINT_URL`, else Amazon's."""
    region: str | None = None
    """Default: `AWS_REGION`, else `us-east-1`."""
    access_key: Secret | None = None
    """Where the key's id is kept. Default: `AWS_ACCESS_KEY_ID`. With none, requests are not signed."""
    secret_key: Secret | None = None
    """Where the key's secret is kept. Default: `AWS_SECRET_ACCESS_KEY`."""
    metadata_endpoint: _Server | None = None
    """An instance-metadata service to get keys from. None is ever called unless it is named here."""

    @model_validator(mode="after")
    def _both_keys_or_neither(self) -> Self:
        if (self.access_key is None) != (self.secret_key is None):
            raise ValueError("give both access_key and secret_key")
        return self

    def __str__(self) -> str:
        return self.url

    def __hash__(self) -> int:
        return hash(self.url)

    def holds(self, uri: str) -> bool:
        return "s3://{}/{}".format(*split_s3(uri)).startswith(f"{self.url}/") and bool(split_s3(uri)[1])

    def connect(self, keys: tuple[str, str] | None = None) -> "S3Store":
        """`keys` are what `access_key` and `secret_key` point to. A request that fails is not repeated."""
        from obstore.store import S3Store

        keys = keys or (os.environ.get("AWS_ACCESS_KEY_ID", ""), os.environ.get("AWS_SECRET_ACCESS_KEY", ""))
        config: S3Config = {}
        if all(keys):
            config["access_key_id"], config["secret_access_key"] = keys
        elif self.metadata_endpoint:
            config["metadata_endpoint"] = self.metadata_endpoint
        else:
            config["skip_signature"] = True  # Left to itself, the library would ask a metadata service.
        if endpoint := self.endpoint or os.environ.get("AWS_ENDPOINT_URL"):
            config["endpoint"] = endpoint
        if self.region:
            config["region"] = self.region
        return S3Store(
            split_s3(self.url)[0],
            config=config,
            client_options={"allow_http": True, "connect_timeout": "3s", "timeout": "30s"},
            retry_config={"max_retries": 0},
        )


def s3_fault(error: Exception) -> str:
    """The gist of one of obstore's errors, which run to many lines."""
    code = re.search(r"<Code>(\w+)</Code>", str(error))
    return code[1] if code else str(error).partition("\n")[0][:300]
