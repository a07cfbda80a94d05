"""Chooses the field for each line."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace

from pipeline.domain.item import REFERENCE, Flag, Impact, Item, Kind
from pipeline.domain.report import Report
from pipeline.domain.template import Field, Template


def place_items(
    items: Iterable[Item],
    settled: Iterable[Item],
    template: Template,
    before: Report | None = None,
    lesser: Collection[str] = (),
) -> list[Item]:
    """Return the items, each in the first field that suits it and has room. They choose in the order given.

    What fits nowhere goes to the reference area, except the author's own words, which go to any field with room.
    Room that the author left in a field of `before` is not filled with a line that they saw in another which still
    suits it. A line among the `lesser` ids passes over a field for weightier work, if another will take it.
    """
    filled = Counter(item.field for item in settled)
    was_in = {item.id: item.field for item in before.items} if before else {}
    was_filled = Counter(was_in.values())

    def has_room(field: Field, item: Item) -> bool:
        if field.max_items is None:
            return True
        earlier = template.field(was_in.get(item.id, ""))
        was_passed_over = earlier is not None and earlier.key != field.key and template.suits(earlier, item)
        return filled[field.key] < (min(was_filled[field.key], field.max_items) if was_passed_over else field.max_items)

    result = []
    for item in items:
        roomy = [field for field in template.fields if has_room(field, item)]
        ranked = replace(item, kind=Kind.FINISHED, impact=Impact.MEDIUM) if Flag.HEADLINE in item.flags else item
        if item.id in lesser and any(template.suits(each, replace(item, impact=Impact.LOW)) for each in roomy):
            roomy = [each for each in roomy if each.min_impact is Impact.LOW]
        fallback = roomy[0].key if roomy and item.author_text else REFERENCE
        key = next((each.key for each in roomy if template.suits(each, ranked) or template.suits(each, item)), fallback)
        filled[key] += 1
        result.append(replace(item, field=key))
    return result
