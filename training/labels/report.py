"""What a set holds and what is wrong with it, for a person to read before any training."""

from collections import Counter

from .sets import LabelledSet


def report(labelled: LabelledSet, most_problems: int | None = 50) -> str:
    pictures = labelled.pictures
    kinds = {
        "with nothing in them": sum(not (it.classes or it.shapes or it.partial) for it in pictures),
        "only partly labelled": sum(it.partial and not it.label for it in pictures),
        "model-labelled": sum(it.model_labelled for it in pictures),
    }
    scenes = len({picture.scene for picture in pictures})
    head = (
        f"{_some(len(pictures), 'picture')} in {_some(scenes, 'scene')}, from {', '.join(labelled.formats)}"
    )
    lines = [head + "".join(f"; {count} {kind}" for kind, count in kinds.items() if count) + "."]
    lines += _table(labelled) + list(labelled.notes)
    if labelled.problems:
        shown = labelled.problems[:most_problems]
        lines += [f"Left out as bad: {len(labelled.problems)}", *(f"  {it}" for it in shown)]
        lines += ["  … `lineside dataset check` lists them all."] * (shown != labelled.problems)
    return "\n".join(map(printable, lines))


def printable(line: str) -> str:
    """A name from outside cannot steer the terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in line)


def _table(labelled: LabelledSet) -> list[str]:
    shapes = [shape for picture in labelled.pictures for shape in picture.shapes]
    columns = {head: Counter[str]() for head in ("labels", "pictures", "scenes")}
    seen: set[tuple[str, str]] = set()
    for picture in labelled.pictures:
        columns["labels"].update(names := picture.classes + ["background"] * len(picture.harmless))
        columns["pictures"].update(set(names))
        seen.update((name, picture.scene) for name in names)
    columns["scenes"].update(name for name, _ in seen)
    columns["difficult"] = Counter(shape.label for shape in shapes if shape.difficult and not shape.unchecked)
    columns["unchecked"] = Counter(shape.label for shape in shapes if shape.unchecked)
    columns = {head: counts for head, counts in columns.items() if counts}
    names = list(dict.fromkeys(name for counts in columns.values() for name, _ in counts.most_common()))
    width = max(map(len, ["class", *names]))
    rows = [("class", list(columns)), *((name, [it[name] for it in columns.values()]) for name in names)]
    return [f"  {name:{width}}" + "".join(f"{cell:>11}" for cell in cells) for name, cells in rows if names]


def _some(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"
