import hashlib
import io
import os

import cv2
import numpy as np
import pytest
from PIL import Image

from lineside.infra.frame_store import StoreAway, read_frame
from lineside.infra.pictures import IncompletePicture, PictureError, decode, list_pictures

GREY = np.add.outer(np.arange(90), np.arange(161)).astype(np.uint8)


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(Image.fromarray(GREY).transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif)


RGB = Image.fromarray(GREY).convert("RGB")
FILES = {
    "jpeg": saved(RGB, "JPEG"),
    "trailing bytes": saved(RGB, "JPEG") + b"\0" * 50,
    "progressive": saved(RGB, "JPEG", progressive=True),
    "cmyk": saved(RGB.convert("CMYK"), "JPEG"),
    "grey": saved(Image.fromarray(GREY), "JPEG"),
    "exif": turned(),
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
def test_a_picture_that_is_cut_off_anywhere_is_refused(kind):
    for share in (0, 0.01, 0.1, 0.5, 0.9):
        with pytest.raises(PictureError):
            decode(FILES[kind][: int(len(FILES[kind]) * share)], 40)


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


def test_a_pipe_is_refused_without_waiting(root):
    os.mkfifo(root / "pipe.jpg")
    with pytest.raises(PictureError, match="regular file"):
        read_frame((root / "pipe.jpg").as_uri(), [root], None)


def test_a_missing_file_is_told_from_a_missing_store(root):
    with pytest.raises(IncompletePicture, match="No such file"):
        read_frame((root / "2.jpg").as_uri(), [root], None)
    with pytest.raises(StoreAway):
        read_frame((root / "away" / "2.jpg").as_uri(), [root / "away"], None)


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
