from typing import Any, NoReturn


class Tags(dict[str, str]):
    """A tree's tags as they were. It refuses changes, which the tree would not see."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("change a tag with GameTree.set_tag")

    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)
