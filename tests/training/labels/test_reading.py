"""Labels in each format, as tools write them and as people then move, rename and save them."""

import base64
import json
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageOps
from typer.testing import CliRunner

from lineside.cli.dataset import dataset
from lineside.training.labels.names import CLASSES, Names
from lineside.training.labels.reading import read_labels
from lineside.training.labels.report import report
from lineside.training.labels.sets import LabelError
from lineside.training.labels.splits import split

FASTENERS, BOX = CLASSES["fasteners"], (20, 10, 60, 50)


def labelme(*shapes, **more):
    shapes = [dict(zip(("label", "shape_type", "points"), shape, strict=True)) for shape in shapes]
    return json.dumps({"shapes": shapes, "imagePath": "a.jpg", "imageWidth": 200, "imageHeight": 100} | more)


def voc(name="missing", box=BOX, file="a.jpg", more=""):
    edges = "".join(f"<{e}>{v}</{e}>" for e, v in zip(("xmin", "ymin", "xmax", "ymax"), box, strict=True))
    return (
        f"<annotation><filename>{file}</filename><size><width>200</width><height>100</height></size>"
        f"<object><name>{name}</name>{more}<bndbox>{edges}</bndbox></object></annotation>"
    )


def coco(file="a.jpg", others=(), **more):
    annotation = {"id": 7, "image_id": 1, "category_id": 3, "bbox": [20, 10, 40, 40]} | more
    images = [{"id": 1, "file_name": file, "width": 200, "height": 100}, *others]
    return json.dumps(
        {"images": images, "categories": [{"id": 3, "name": "missing"}], "annotations": [annotation]}
    )


RECTANGLE = ("missing", "rectangle", [[60, 10], [20, 50]])
ROW, NAMES = "1 0.2 0.3 0.2 0.4", {"classes.txt": "normal\nmissing\n"}
CVAT = '<annotations><image name="a.jpg" width="200" height="100">{}</image></annotations>'


@pytest.fixture
def lay(tmp_path, draw):
    """Lays out a set: text for a label file, None for a picture."""

    def lay(files):
        for seed, (name, content) in enumerate(files.items()):
            (path := tmp_path / "set" / name).parent.mkdir(parents=True, exist_ok=True)
            if content is None:
                draw(path, seed)
            else:
                path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "set"

    return lay


LAYOUTS = {
    "labelme": {"a.jpg": None, "a.json": labelme(RECTANGLE)},
    "labelme, polygon": {"a.jpg": None, "a.json": labelme(("missing", None, [[20, 10], [60, 10], [40, 50]]))},
    "labelme, circle": {"a.jpg": None, "a.json": labelme(("missing", "circle", [[40, 30], [60, 30]]))},
    "labelme, renamed": {"b.JPG": None, "a.jpg": None, "B.JSON": "\ufeff" + labelme(RECTANGLE)},
    "labelme, windows": {
        "shots/a.jpg": None,
        "done/x.json": labelme(RECTANGLE, imagePath="..\\shots\\a.jpg"),
    },
    "labelme, moved": {"照片/扣件.jpg": None, "b/x.json": labelme(RECTANGLE, imagePath="D:\\旧\\扣件.JPG")},
    "voc": {"JPEGImages/a.jpg": None, "Masks/a.png": None, "Annotations/a.xml": voc(), "Sets/train.txt": "a"},
    "voc, stale name": {"photos/b.png": None, "boxes/b.xml": voc("扣件缺失", ("20,0", " 10 ", 60.0, 50))},
    "yolo": {"a.jpg": None, "a.txt": ROW, "README.txt": "Hello"} | NAMES,
    "yolo, windows": {
        "a.jpg": None,
        "A.TXT": "\ufeff1\t0,2\t0,3\t0,2\t0,4\r\n\r\n",
        "Classes.txt": "\ufeffok\r\nlost",
    },
    "yolo, commas": {"a.jpg": None, "a.jpg.txt": "1.0,0.2,0.3,0.2,0.4"} | NAMES,
    "yolo, segment": {"a.jpg": None, "a.txt": "1 0.1 0.1 0.3 0.1 0.2 0.5"} | NAMES,
    "yolo, roboflow": {
        "data.yaml": "train: ../train/images\nnames: {0: ok, 1: Missing Fasteners}",
        "train/images/a.jpg": None,
        "valid/images/a.jpg": None,
        "valid/labels/a.txt": ROW,
    },
    "yolo, ultralytics": {
        "x.yml": "names: [ok, MissingClip]",
        "images/val/a.jpg": None,
        "labels/val/a.txt": ROW,
    },
    "coco": {"images/a.jpg": None, "coco.json": coco("images\\a.jpg")},
    "coco, outline": {"a.jpg": None, "coco.json": coco(bbox=None, segmentation=[[20, 10, 60, 10, 40, 50]])},
    "coco, cvat": {
        "images/train/a.jpg": None,
        "images/val/a.jpg": None,
        "annotations/instances_val.json": coco(segmentation={"counts": "x"}, attributes={"rotation": 90.0}),
    },
    "cvat": {
        "images/a.jpg": None,
        "a.xml": CVAT.format('<box label="missing" xtl="20" ytl="10" xbr="60" ybr="50"/>'),
    },
    "table": {
        "a.jpg": None,
        "t.csv": "Line 4\n\nFile;Class;x min;y min;x max;y max\n;;\na.jpg;missing;20,0;10;60;50",
    },
    "two formats": {"a.jpg": None, "a.xml": voc(), "a.txt": ROW} | NAMES,
}


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_label(lay, name):
    read = read_labels(lay(LAYOUTS[name]), FASTENERS)
    (picture,) = read.pictures
    assert (picture.classes, picture.partial, read.problems) == (["missing"], False, ())
    assert picture.shapes[0].box == pytest.approx(BOX)
    expected = {
        "labelme, renamed": "b.JPG",
        "yolo, roboflow": "valid/images/a.jpg",
        "coco, cvat": "val/a.jpg",
    }
    assert str(picture.path).endswith(expected.get(name, ""))


@pytest.mark.parametrize("part", ["images", "labels/val", "images/val", "x.yml"])
def test_a_part_of_a_set_finds_the_rest(lay, part):
    assert read_labels(lay(LAYOUTS["yolo, ultralytics"]) / part, FASTENERS).counts == {"missing": 1}


def test_one_coco_file_finds_its_pictures_beside_its_folder(lay):
    folder = lay(
        {"val2017/a.jpg": None, "train2017/a.jpg": None, "annotations/instances_val2017.json": coco()}
    )
    (picture,) = read_labels(folder / "annotations" / "instances_val2017.json").pictures
    assert picture.path.parent.name == "val2017"


def test_a_label_whose_picture_has_gone_takes_no_other_of_that_name(lay):
    files = {"one/b.jpg": None, "one/b.xml": voc(file="b.jpg"), "one/a.xml": voc(), "two/a.jpg": None}
    read = read_labels(lay(files), FASTENERS)
    assert [picture.path.name for picture in read.pictures] == ["b.jpg"]
    assert [(each.file.name, each.message) for each in read.problems] == [
        ("a.xml", "its picture a.jpg is not there")
    ]


def test_an_empty_label_is_a_negative_and_no_label_is_unknown(lay):
    read = read_labels(lay({"a.jpg": None, "a.txt": "\n", "b.jpg": None} | NAMES), FASTENERS)
    assert [(each.path.name, each.shapes, each.partial) for each in read.pictures] == [("a.jpg", (), False)]
    assert "1 of the pictures have no labels" in report(read)


@pytest.mark.parametrize(
    ("row", "why"),
    [
        ("2 0.5 0.5 0.1 0.1", "no class 2"),
        ("0 50 50 10 10", "shares"),
        ("0 0.5 0.5 0.1", "a row needs"),
        ("0 0.5 nan 0.1 0.1", "'nan' is not a number"),
        ("0 1.3 0.5 0.1 0.1", "outside"),
        ("0 0.5 0.5 0 0.1", "less than a pixel"),
        ("0 0.5 0.5 0.2 0.2 1 0.3 0.3 0.1 0.1", "2 rows seem to stand on one line"),
    ],
)
def test_a_bad_row_is_named_and_its_picture_is_no_longer_background(lay, row, why):
    folder = lay({"a.jpg": None, "a.txt": f"{ROW}\n\n{row}\n{ROW}"} | NAMES)
    read = read_labels(folder, FASTENERS)
    assert [(each.classes, each.partial) for each in read.pictures] == [(["missing"], True)]
    assert why in read.problems[0].message
    done = CliRunner().invoke(dataset, ["check", "fasteners", str(folder)])
    assert (done.exit_code, f"{folder}/a.txt, line 3: " in done.stdout) == (1, True)


@pytest.mark.parametrize(
    ("files", "why"),
    [
        ({"a.json": '{"shapes": ['}, "not well-formed JSON"),
        ({"a.json": "[" * 100_000}, "recursion"),
        ({"a.xml": voc()[:50]}, "not well-formed XML"),
        ({"a.xml": voc(box=(1, 2, 3, ""))}, "object 1: a number is missing"),
        ({"a.json": labelme(("missing", "point", [[1, 2]]))}, "shape 1: a 'point' has no extent"),
        ({"c.json": coco(category_id=4)}, "annotation 7: its category_id"),
        ({"a.txt": ROW, "classes.txt": "正常\n缺失".encode("gbk")}, "not in UTF-8"),
        ({"t.csv": 'file,class,x1,y1,x2,y2\na.jpg,ok,1,2,"1,236",50'}, "line 2: '1,236' may have"),
        ({"a.txt": ROW}, "lack their classes.txt"),
        ({"a.xml": voc(), "a.json": labelme(("normal", *RECTANGLE[1:]))}, "label a.jpg differently"),
        ({"a.json": labelme(RECTANGLE, imageWidth=100, imageHeight=200)}, "for a picture of 100×200"),
        ({"a.xml": voc(), "a.jpg": b"\xff\xd8\xff"}, "a.jpg: it is cut off"),
        ({}, "Give the folder that holds both"),
    ],
)
def test_what_cannot_be_used_is_refused_with_its_cause(lay, files, why):
    with pytest.raises(LabelError, match=why):
        read_labels(lay({"a.jpg": None} | files), FASTENERS)


def test_marks_beside_the_shapes_are_kept(lay):
    other = {"id": 2, "file_name": "e.jpg", "group": 5}
    files = {"a.jpg": None, "b.jpg": None, "e.jpg": None, "b.xml": voc(more="<difficult>1</difficult>")}
    read = read_labels(lay(files | {"c.json": coco(others=[other], iscrowd=1, attributes={"Text": "12,5"})}))
    shapes = {each.path.stem: [(it.difficult, it.text) for it in each.shapes] for each in read.pictures}
    assert shapes == {"a": [(True, "12.5")], "b": [(True, None)], "e": []}


def test_unchecked_shapes_never_count_and_a_background_box_is_harmless(lay):
    shapes = [(name, *RECTANGLE[1:]) for name in ("Unchecked_Person", "unchecked_kite", "Background")]
    files = {"a.jpg": None, "a.json": labelme(*shapes), "b.jpg": None}
    read = read_labels(
        lay(files | {"b.json": labelme(shapes[0], flags={"partial": True})}), CLASSES["obstacles"]
    )
    (picture,) = read.pictures
    assert [(it.label, it.unchecked, it.difficult) for it in picture.shapes] == [("person", True, True)]
    assert (picture.harmless, picture.partial, read.counts) == ((BOX,), True, {})


def test_a_picture_inside_its_labelme_file_is_read(lay, draw, tmp_path):
    data = base64.b64encode(draw(tmp_path / "gone.png").read_bytes()).decode()
    (picture,) = read_labels(lay({"a.json": labelme(RECTANGLE, imageData=data)})).pictures
    assert picture.pixels(grey=True).shape == (100, 200, 1)


@pytest.mark.parametrize("size_wh", [(100, 50), (333, 167), (64, 64)])
def test_labels_follow_a_picture_that_was_resized(lay, draw, size_wh):
    folder = lay({"a.xml": voc()})
    draw(folder / "a.jpg", size_wh=size_wh)
    read = read_labels(folder)
    assert read.pictures[0].shapes[0].box == pytest.approx(
        np.multiply(BOX, size_wh * 2) / (200, 100, 200, 100)
    )
    assert "since they were labelled" in report(read)


@pytest.mark.parametrize("suffix", [".jpg", ".tif"])
@pytest.mark.parametrize(("orientation", "upright"), [(3, 1), (6, 1), (5, 0), (6, 0), (7, 0), (8, 0)])
def test_labels_lie_on_the_thing_in_a_picture_that_exif_turns(lay, orientation, upright, suffix):
    stored, exif = Image.new("L", (200, 100)), Image.Exif()
    stored.paste(255, BOX)
    exif[274] = orientation
    stored.info["exif"] = exif.tobytes()
    seen = ImageOps.exif_transpose(stored) if upright else stored
    box = ("missing", "rectangle", np.reshape(seen.getbbox(), (2, 2)).tolist())
    folder = lay({"a.json": labelme(box, imageWidth=seen.width, imageHeight=seen.height)})
    stored.save(folder / f"a{suffix}", exif=exif)
    (picture,) = read_labels(folder).pictures
    x1, y1, x2, y2 = map(round, picture.shapes[0].box)
    assert picture.pixels().shape[1::-1] == picture.size_wh
    assert picture.pixels()[y1:y2, x1:x2].mean() > 245


def test_class_folders_label_whole_pictures(lay):
    names = ["train/OK/a.jpg", "train/monday/Missing/b.jpg", "val/none/c.jpg", "junk/d.jpg", "e.jpg"]
    read = read_labels(lay(dict.fromkeys(names)), FASTENERS, ["junk=ignore"])
    found = {each.path.stem: (each.label, each.partial, len(each.harmless)) for each in read.pictures}
    assert found == {"a": ("normal", True, 0), "b": ("missing", True, 0), "c": (None, False, 1)}


def test_rails_come_as_lines_from_near_to_far_with_their_sides(lay):
    outline = ("Rail", "polygon", [[150, 100], [160, 100], [112, 20], [108, 20]])
    line = '<polyline label="rail" points="90,20;40,100"/><polyline label="rail" points="110,20;155,100"/>'
    files = {"b.jpg": None, "b.json": labelme(outline, ("rail", "linestrip", [[90, 20], [40, 100]]))}
    read = read_labels(lay(files | {"a.jpg": None, "c.xml": CVAT.format(line)}), CLASSES["rails"])
    assert len(read.pictures) == 2
    for picture in read.pictures:
        ends = {shape.label: [*shape.points[0], *shape.points[-1]] for shape in picture.shapes}
        assert ends["left_rail"] == pytest.approx([40, 100, 90, 20])
        assert ends["right_rail"] == pytest.approx([155, 100, 110, 20], abs=0.5)


@pytest.mark.parametrize(
    ("labels", "why"),
    [(["right", "left"], "lies to the right"), (["rail"] * 3, "two rails"), (["left"] * 2, "two rails")],
)
def test_rails_that_cannot_be_the_own_track_are_refused(lay, labels, why):
    lines = [(label, "line", [[40 * x, 99], [40 * x, 9]]) for x, label in enumerate(labels, 1)]
    with pytest.raises(LabelError, match=why):
        read_labels(lay({"a.jpg": None, "a.json": labelme(*lines)}), CLASSES["rails"])


@pytest.mark.parametrize(
    ("detector", "theirs", "ours"),
    [
        ("fasteners", "track_bolt", "normal"),
        ("fasteners", "track_bolt_missing", "missing"),
        ("fasteners", "Non-Defective", "normal"),
        ("fasteners", "empty_seat", "missing"),
        ("fasteners", "弹条断裂", "broken"),
        ("fasteners", "Defective", None),
        ("fasteners", "not missing", None),
        ("fasteners", "no", None),
        ("clips", "track_bolt", "clip"),
        ("clips", "no clip", "empty_seat"),
        ("clips", "Loose Clips", "loose_clip"),
        ("obstacles", "Buses", "vehicle"),
        ("obstacles", "Helmet", None),
        ("posts", "KmPost", "km"),
        ("posts", "sign", None),
        ("rails", "rail-left", "left_rail"),
        ("rails", "track", None),
        ("landmarks", "Balises", "balise"),
    ],
)
def test_only_plain_synonyms_need_no_mapping(detector, theirs, ours):
    assert Names(CLASSES[detector], []).ours(theirs) == ours


def test_an_unknown_class_is_refused_with_the_option_that_maps_it(lay):
    folder = lay({"a.jpg": None, "a.xml": voc("Type 1"), "b.jpg": None, "b.xml": voc("brokn")})
    done = CliRunner().invoke(dataset, ["check", "fasteners", str(folder)])
    assert done.exit_code == 2
    for words in "'brokn': 1, first in", "normal, missing, broken", "--map 'Type 1=ignore'":
        assert words in done.stderr
    read = read_labels(folder, FASTENERS, ["type_1=Displaced", "brokn=ignore", "other=normal"])
    assert [each.classes for each in read.pictures] == [["displaced"], []]
    assert "--map names 'other', which no label has." in read.notes
    for mapping in "brokn", "brokn=bent":
        with pytest.raises(LabelError, match=f"--map '{mapping}'"):
            read_labels(folder, FASTENERS, [mapping])


@pytest.mark.parametrize(
    ("folder", "detector", "pictures"),
    [
        ("fasteners", "fasteners", 149),
        ("clips", "clips", 96),
        ("landmarks", "landmarks", 115),
        ("rails", "rails", 131),
        ("rides/tram", "obstacles", 160),
        ("dutch-ride/boards.csv", "posts", 28),
    ],
)
def test_real_sets_are_read_as_they_are(real_data, folder, detector, pictures):
    read = read_labels(real_data / folder, CLASSES[detector])
    assert (len(read.pictures), read.problems) == (pictures, ())
    assert 0.1 < len(split(read.pictures).held_out) / pictures < 0.4


def test_reading_labels_loads_no_torch():
    code = "import sys, lineside.training.labels.reading; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-Pc", code]).returncode == 0
