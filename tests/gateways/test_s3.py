import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from uuid import uuid4

import pytest

from lineside.client import Frame, Gateway
from lineside.infra import runs, s3_frames
from lineside.infra.configs import share_config
from lineside.infra.frame_store import StoreAway, check_uri, read_frame
from lineside.infra.pictures import IncompletePicture, PictureError
from lineside.infra.retention import rounds
from lineside.schemas.buckets import Bucket
from lineside.schemas.config import Config
from lineside.schemas.stores import BucketStore

KEYS = ("lineside", "not-a-real-secret")


@pytest.fixture(scope="module")
def minio(server_from_conda_forge, tmp_path_factory, until):
    server = server_from_conda_forge("minio-server", "2025.*", "minio", tmp_path_factory.mktemp("minio"))
    (server.folder / "data" / "frames").mkdir(parents=True)
    server.url = f"http://127.0.0.1:{server.port}"
    arguments = ("server", "data", "--quiet", "--address", f"127.0.0.1:{server.port}")
    server.start(
        *arguments,
        MINIO_ROOT_USER=KEYS[0],
        MINIO_ROOT_PASSWORD=KEYS[1],
        MINIO_UPDATE="off",
        MINIO_BROWSER="off",
    )
    store = BucketStore(Bucket(url="s3://frames", endpoint=server.url), KEYS)

    def is_ready():
        try:
            store.put({"car7/夜 %20.jpg": b"ours", "car77/1.jpg": b"theirs", "secret": b"theirs"})
        except OSError:
            return False
        return True

    until(is_ready)
    yield server
    server.stop()


@pytest.fixture(autouse=True)
def metadata(monkeypatch):
    """A stand-in for a metadata service, to which the library is pointed. Lists what it is asked."""

    class Handler(BaseHTTPRequestHandler):
        def do_PUT(self):
            server.asked.append(self.path)
            self.send_error(404)

        do_GET = do_PUT

    server = HTTPServer(("127.0.0.1", 0), Handler)
    server.asked, server.url = [], f"http://127.0.0.1:{server.server_port}"
    threading.Thread(target=server.serve_forever, args=[0.01]).start()
    monkeypatch.setenv("AWS_METADATA_ENDPOINT", server.url)
    monkeypatch.delenv("AWS_ACCESS_KEY_ID", raising=False)
    monkeypatch.setattr(s3_frames, "_LEFT_ALONE_S", 0)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def root(minio, tmp_path):
    keys = {}
    for name, value in zip(("access_key", "secret_key"), KEYS, strict=True):
        (tmp_path / name).touch(0o600)
        (tmp_path / name).write_text(value)
        keys[name] = {"file": tmp_path / name}
    return lambda **other: Bucket.model_validate(
        {"url": "s3://frames/car7/", "endpoint": minio.url} | keys | other
    )


def test_nothing_outside_a_root_can_be_named(root):
    assert read_frame("s3://frames/car7/夜 %20.jpg", [root()], None) == b"ours"
    outside = ["car77/1.jpg", "car7/../secret", "car7/..\\secret", "car7//x", "car7", "car7/", "secret", ""]
    for uri in [*(f"s3://frames/{key}" for key in outside), "s3://other/car7/1.jpg", "file:///car7/1.jpg"]:
        for attempt in (check_uri, lambda *given: read_frame(*given, None)):
            with pytest.raises(PictureError) as error:
                attempt(uri, [root()])
            assert not isinstance(error.value, IncompletePicture)


def test_a_frames_own_fault_is_told_from_the_stores(root, tmp_path):
    for key in ("absent.jpg", "%2e%2e/secret", "x" * 1100, "y" * 300):
        with pytest.raises(PictureError):
            read_frame(f"s3://frames/car7/{key}", [root()], None)
    with pytest.raises(IncompletePicture, match="sha256"):
        read_frame("s3://frames/car7/夜 %20.jpg", [root()], "0" * 64)
    with pytest.raises(StoreAway, match="NoSuchBucket"):
        read_frame("s3://absent/1.jpg", [root(url="s3://absent")], None)
    with pytest.raises(StoreAway, match="NOT_SET is not set"):
        read_frame("s3://frames/car7/1.jpg", [root(secret_key={"env": "NOT_SET"})], None)
    bucket = root()
    (tmp_path / "secret_key").write_text("a-wrong-secret")
    with pytest.raises(StoreAway, match="SignatureDoesNotMatch"):
        read_frame("s3://frames/car7/1.jpg", [bucket], None)


def test_a_metadata_service_is_asked_only_if_it_is_configured(root, metadata):
    keyless = {"access_key": None, "secret_key": None}
    with pytest.raises(StoreAway, match="AccessDenied"):
        read_frame("s3://frames/car7/1.jpg", [root(**keyless)], None)
    assert metadata.asked == []
    with pytest.raises(StoreAway):
        read_frame("s3://frames/car7/1.jpg", [root(**keyless, metadata_endpoint=metadata.url)], None)
    assert metadata.asked


def test_uploads_can_be_kept_in_a_bucket(site, root):
    with site.engine.begin() as db:
        share_config(db, Config(frame_roots=(root(),), uploads="s3://frames/car7/uploads"))
    fields = {"camera": "c", "run": "r", "seq": 0, "view": "fixed", "captured_at": "2027-01-02T08:00:00Z"}
    for _ in range(2):
        site.client("gateway", "c").post("/api/frames", params=fields, content=b"uploaded").raise_for_status()
    [(uri, sha256)] = site.sql("SELECT uri, sha256 FROM frames")
    assert read_frame(uri, [root()], sha256) == b"uploaded"
    assert len(root().connect(KEYS).list("car7/uploads").collect()) == 1


def test_retention_deletes_uploads_and_what_is_handed_over_and_no_other_object(site, root, monkeypatch):
    monkeypatch.setattr(rounds, "SETTLING_S", 1e-4)
    place = "s3://frames/car7/kept"
    rules = {"uploads": place, "owned_roots": [f"{place}/ours"], "retention": {"pictures_days": 1e-9}}
    config = Config.model_validate({"frame_roots": [root()], **rules})
    with site.engine.begin() as db:
        share_config(db, config)
    store, gateway = BucketStore(root(url=place), KEYS), site.client("gateway", "c")
    checksum = "0" * 12 + "4" + "0" * 51
    sent = ["ours/1.jpg", "ours/queued.jpg", "ours/absent.jpg", f"r/c/00000003-{checksum[:16]}.jpg"]
    store.put({name: b"picture" for name in (*sent, "ours/unsent.jpg") if "absent" not in name})
    fields = {"camera": "c", "run": "r", "view": "fixed", "captured_at": "2027-01-02T08:00:00Z"}
    frames = [fields | {"seq": n, "uri": store.uri(it), "sha256": checksum} for n, it in enumerate(sent)]
    gateway.post("/api/frames", json=frames).raise_for_status()
    gateway.post("/api/frames", params=fields | {"seq": 9}, content=b"uploaded").raise_for_status()
    site.sql("UPDATE frames SET state = 'done' WHERE uri !~ 'queued'")
    retention = rounds.Rounds(site.engine, site.settings)
    assert [retention.run(config).bytes for _ in range(2)] == [0, 15]
    left = [it["path"].removeprefix("car7/kept/") for it in root().connect(KEYS).list("car7/kept").collect()]
    assert left == ["ours/queued.jpg", "ours/unsent.jpg", sent[3]]


def test_frames_wait_while_workers_cannot_reach_the_store(
    stack, minio, root, cable, picture, until, tmp_path, monkeypatch
):
    link, run = cable(minio.port), uuid4().hex
    link.state = "cut"
    with stack.engine.begin() as db:
        run_id = runs.open_replay(db, run, [])
        config = Config(frame_roots=(root(endpoint=f"http://127.0.0.1:{link.port}"),))
        db.exec_driver_sql(
            "UPDATE runs SET replay = false, config_id = %s WHERE id = %s",
            (runs.store_config(db, config, shared=False), run_id),
        )

    def progress():
        with stack.engine.begin() as db:
            db.exec_driver_sql(
                "UPDATE frames SET received_at = now() - interval '1 h' WHERE run_id = %s", (run_id,)
            )
            return runs.progress(db, run_id)

    for name, value in zip(
        ("ACCESS_KEY_ID", "SECRET_ACCESS_KEY", "ENDPOINT_URL"), (*KEYS, minio.url), strict=True
    ):
        monkeypatch.setenv(f"AWS_{name}", value)
    with Gateway(stack.running.redis_url, spool=tmp_path / "spool", store="s3://frames/car7") as gateway:
        gateway.send(*(Frame(camera="s3", run=run, view="forward", picture=picture(n)) for n in range(5)))
        gateway.end("s3", run)
        assert gateway.flush(60)
    progress()
    link.refused = 0
    until(lambda: link.refused)
    assert (progress().done, progress().failed) == (0, 0)
    link.state = "whole"
    until(lambda: progress().finished)
    assert (progress().done, progress().failed) == (5, 0)
