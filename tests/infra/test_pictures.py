import errno
import hashlib
import io
import os
import re
from contextlib import suppress
from pathlib import Path
from random import Random
from urllib.parse import quote

import cv2
import numpy as np
import pytest
from PIL import Image

from lineside.infra import frame_store
from lineside.infra.frame_store import StoreAway, check_uri, read_frame
from lineside.infra.pictures import IncompletePicture, PictureError, check_whole, decode, list_pictures
from lineside.schemas.buckets import Bucket

GREY = np.add.outer(np.arange(90), np.arange(161)).astype(np.uint8)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def turned(image, kind):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(image.transpose(Image.Transpose.ROTATE_90), kind, exif=exif)


RGB = Image.fromarray(GREY).convert("RGB")
UNUSED_ALPHA = Image.fromarray(np.dstack([GREY, GREY, GREY, 0 * GREY]))
FILES = {
    "jpeg": saved(RGB, "JPEG"),
    "trailing bytes": saved(RGB, "JPEG") + b"\0" * 50,
    "progressive": saved(RGB, "JPEG", progressive=True),
    "cmyk": saved(RGB.convert("CMYK"), "JPEG"),
    "grey": saved(Image.fromarray(GREY), "JPEG"),
    "exif": turned(Image.fromarray(GREY), "JPEG"),
    "png with exif": turned(UNUSED_ALPHA, "PNG"),
    "tiff with exif": turned(RGB, "TIFF"),
    "tiff with alpha": turned(UNUSED_ALPHA, "TIFF"),
    "compressed tiff": saved(RGB, "TIFF", compression="tiff_lzw"),
    "alpha": saved(RGB.convert("RGBA"), "PNG"),
    "16-bit": saved(Image.fromarray(GREY.astype(np.uint16) * 257), "PNG"),
    "tiff": saved(RGB, "TIFF"),
    "bmp": saved(RGB, "BMP"),
    "webp": saved(RGB, "WEBP", lossless=True),
}


@pytest.mark.parametrize("kind", FILES)
def test_pictures_as_cameras_write_them_decode_alike(kind):
    picture = decode(FILES[kind])
    assert picture.source_size_wh == decode(FILES[kind], 40).source_size_wh == (161, 90)
    assert np.abs(picture.pixels.astype(int) - GREY[..., None]).max() <= 4


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.filterwarnings("ignore::UserWarning:PIL")
def test_a_picture_that_is_cut_off_anywhere_may_still_be_being_written(kind):
    whole = FILES[kind]
    check_whole(whole)
    for length in (0, 12, 25, len(whole) // 10 + 12, len(whole) // 2, len(whole) * 9 // 10):
        for check in (decode, check_whole):
            with pytest.raises(IncompletePicture):
                check(whole[:length])
    with pytest.raises(IncompletePicture):
        decode(bytes(len(whole)))


@pytest.mark.filterwarnings("ignore::UserWarning:PIL", "ignore::PIL.Image.DecompressionBombWarning")
def test_a_damaged_header_gives_a_picture_or_a_reason():
    random, files, refused = Random(1), list(FILES.values()), 0
    for _ in range(1000):
        data = bytearray(random.choice(files))
        for _ in range(random.randint(1, 3)):
            data[random.randrange(-100, 200) % len(data)] = random.choice((0, 1, 127, 255))
        try:
            assert decode(bytes(data)).pixels.shape[2] == 3
        except PictureError:
            refused += 1
    assert 100 < refused < 900


def test_a_thumbnails_end_marker_does_not_hide_a_cut():
    data = saved(RGB, "JPEG", comment=b"\xff\xd9")
    with pytest.raises(IncompletePicture):
        decode(data[:-100])


@pytest.mark.parametrize(("long_side_px", "width"), [(None, 161), (100, 161), (80, 81), (40, 41), (5, 21)])
def test_a_jpeg_is_decoded_no_larger_than_needed(long_side_px, width):
    assert decode(FILES["jpeg"], long_side_px).pixels.shape[1] == width


def test_other_files_are_refused_with_the_cause():
    with pytest.raises(PictureError, match="not a picture"):
        decode(b"file,odometer_m\n" * 9)
    with pytest.raises(PictureError, match="64 million"):
        decode(saved(Image.new("1", (9000, 9000)), "PNG"))
    with pytest.raises(PictureError, match="longer than the limit"):
        decode(saved(Image.new("1", (2_000_000, 1)), "BMP"))


def test_pictures_are_listed_as_a_person_would_order_them(tmp_path):
    names = ["2.JPG", "10.jpg", "a/1.png", "B/1.tif", "帧 3.jpeg"]
    for name in [*names, "._2.jpg", ".thumbnails/1.jpg", "notes.txt"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert list_pictures(tmp_path) == [tmp_path / name for name in names]


@pytest.fixture
def root(tmp_path):
    for name in ("frames", "frames-private"):
        (tmp_path / name).mkdir()
        (tmp_path / name / "帧 #1.jpg").write_bytes(name.encode())
    return tmp_path / "frames"


def test_a_frame_is_read_however_its_uri_is_spelt(root):
    (root.parent / "mount").symlink_to(root)
    path = root / "帧 #1.jpg"
    for uri in (
        path.as_uri(),
        f"file:{path}",
        f"FILE://localhost{path}",
        f"file://{root.parent}/mount/{path.name}",
    ):
        assert read_frame(uri, [root], None) == read_frame(uri, [root.parent / "mount"], None) == b"frames"


def test_nothing_outside_the_roots_is_read(root):
    outside = root.parent / "frames-private" / "帧 #1.jpg"
    (root / "link.jpg").symlink_to(outside)
    (root / "folder").symlink_to(outside.parent)
    for path in (outside, "link.jpg", f"folder/{outside.name}", f"%2e%2e/frames-private/{outside.name}"):
        with pytest.raises(PictureError, match="not under a frame root"):
            read_frame(f"file://{root / path}", [root], None)


@pytest.mark.parametrize("swapped", ["day", "day/帧 #1.jpg"])
def test_a_link_that_is_put_in_after_the_check_is_not_followed(root, swapped, monkeypatch):
    (root / "day").mkdir()
    (file := root / "day" / "帧 #1.jpg").write_bytes(b"frames")
    locate = frame_store._locate

    def locate_then_swap(*arguments):
        found = locate(*arguments)
        (root / swapped).rename(root / "aside")
        (root / swapped).symlink_to(root.parent / swapped.replace("day", "frames-private"))
        return found

    monkeypatch.setattr(frame_store, "_locate", locate_then_swap)
    with pytest.raises(PictureError):
        read_frame(file.as_uri(), [root], None)
    assert file.read_bytes() == b"frames-private"


def test_only_a_regular_file_is_opened(root, monkeypatch):
    os.mkfifo(root / "pipe.jpg")
    (root / "folder.jpg").mkdir()
    terminal = os.openpty()
    device, opened, really_open = Path(os.ttyname(terminal[1])), [], os.open
    monkeypatch.setattr(os, "open", lambda *given, **how: opened.append(given) or really_open(*given, **how))
    for path in (root / "pipe.jpg", root / "folder.jpg", device):
        with pytest.raises(PictureError, match="regular file"):
            read_frame(path.as_uri(), [path.parent], None)
    assert {flags & os.O_PATH for _, flags in opened} == {os.O_PATH}
    for end in terminal:
        os.close(end)


def test_any_uri_gives_a_file_under_the_root_or_a_reason(root):
    (root / "out").symlink_to(root.parent / "frames-private")
    (root / "loop").symlink_to("loop")
    (root / "in").symlink_to(".")
    starts = ["file://", "file://", "file://", "FILE:", "file://localhost", "file://host", "file:///", ""]
    starts += ["http://", "upload:", "s3:/"]
    steps = [
        ".",
        "..",
        "%2e%2E",
        "",
        "in",
        "out",
        "loop",
        "frames",
        "frames-private",
        "none",
        "..%2f",
        "..\\",
    ]
    steps += ["%00", "%ff", "%", "?", "\n", "x" * 300]
    random, read = Random(1), []
    for _ in range(3000):
        path = [str(root), *random.choices(steps, k=random.randint(0, 4)), quote("帧 #1.jpg")]
        with suppress(PictureError, StoreAway):
            read.append(read_frame(random.choice(starts) + "/".join(path), [root], None))
    assert (set(read), len(read) > 100) == ({b"frames"}, True)


def test_any_s3_uri_that_is_accepted_stays_under_its_prefix():
    steps = [
        ".",
        "..",
        "",
        "%2e%2e",
        "..\\",
        "\\",
        "a",
        "car7",
        "car77",
        "frames",
        "?x",
        "#",
        "@",
        "\n",
        "夜",
    ]
    random, accepted = Random(1), []
    for _ in range(3000):
        start = random.choice(
            ["s3://frames/car7", "S3://frames", "s3://frames.other", "s3://frames@other", "s3:"]
        )
        uri = "/".join([start, *random.choices(steps, k=random.randint(0, 4))])
        with suppress(PictureError):
            check_uri(uri, [Bucket(url="s3://frames/car7")])
            accepted.append(uri[5:])
    assert len(accepted) > 100
    for key in accepted:
        assert re.fullmatch("frames/car7/.+", os.path.normpath(key.replace("\\", "/")))


def test_a_missing_file_is_told_from_a_missing_store(root):
    with pytest.raises(IncompletePicture, match="No such file"):
        read_frame((root / "2.jpg").as_uri(), [root], None)
    with pytest.raises(StoreAway):
        read_frame((root / "away" / "2.jpg").as_uri(), [root / "away"], None)
    (root / "unmounted").mkdir()
    with pytest.raises(StoreAway, match="empty"):
        read_frame((root / "unmounted" / "2.jpg").as_uri(), [root / "unmounted"], None)


def test_a_fault_of_the_share_is_not_held_against_the_file(root, monkeypatch):
    faults, really_open = [errno.ENOENT, errno.ESTALE], frame_store._open_beneath

    def open_beneath(*arguments):
        if faults:
            raise OSError(faults.pop(), "fault")
        return really_open(*arguments)

    monkeypatch.setattr(frame_store, "_open_beneath", open_beneath)
    with pytest.raises(StoreAway):
        read_frame((root / "帧 #1.jpg").as_uri(), [root], None)
    assert read_frame((root / "帧 #1.jpg").as_uri(), [root], None) == b"frames"


def test_a_file_must_match_its_checksum(root):
    uri = (root / "帧 #1.jpg").as_uri()
    assert read_frame(uri, [root], hashlib.sha256(b"frames").hexdigest()) == b"frames"
    with pytest.raises(IncompletePicture, match="sha256"):
        read_frame(uri, [root], "0" * 64)


@pytest.mark.parametrize("suffix", [".png", ".tif"])
@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
def test_a_strip_reads_the_same_however_many_of_its_sixteen_bits_are_used(bits, suffix):
    shown = np.random.default_rng(1).integers(0, 200, (256, 32), np.uint8)
    stored = cv2.imencode(suffix, np.rint(shown * ((2**bits - 1) / 255)).astype(np.uint16))[1].tobytes()
    assert np.array_equal(decode(stored, grey=True).pixels, shown[..., None])
    assert np.array_equal(decode(stored).pixels, np.dstack([shown] * 3))


@pytest.mark.parametrize("kind", FILES)
def test_grey_has_one_channel_and_the_size_that_colour_has(kind):
    grey, colour = decode(FILES[kind], 40, grey=True), decode(FILES[kind], 40)
    assert grey.pixels.shape == (*colour.pixels.shape[:2], 1)
    assert grey.source_size_wh == colour.source_size_wh


def test_floating_point_pixels_are_refused_by_name():
    with pytest.raises(PictureError, match="float32"):
        decode(cv2.imencode(".tif", np.ones((40, 40), np.float32))[1].tobytes(), grey=True)
