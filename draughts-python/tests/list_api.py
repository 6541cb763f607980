"""Prints the package's public names and signatures, one a line, from its stubs and source."""

import ast
from pathlib import Path

PACKAGE = Path(__file__).parent.parent / "python" / "italian_draughts"


def is_public(name):
    is_special = name.endswith("__") and not name.startswith("__getnewargs")
    return is_special or not name.startswith("_")


def listed(prefix, body, wanted=is_public):
    for node in body:
        if isinstance(node, ast.AnnAssign) and wanted(node.target.id):
            yield f"{prefix}.{node.target.id}: {ast.unparse(node.annotation)}"
        elif isinstance(node, ast.FunctionDef) and wanted(node.name):
            kinds = "".join(f"@{ast.unparse(kind)} " for kind in node.decorator_list)
            signature = f"({ast.unparse(node.args)}) -> {ast.unparse(node.returns)}"
            yield f"{kinds}{prefix}.{node.name}{signature}"
        elif isinstance(node, ast.ClassDef) and wanted(node.name):
            yield f"class {prefix}.{node.name}({', '.join(map(ast.unparse, node.bases))})"
            yield from listed(f"{prefix}.{node.name}", node.body)


def read(name):
    return ast.parse((PACKAGE / name).read_text(encoding="utf-8")).body


if __name__ == "__main__":
    [exported] = [
        ast.literal_eval(node.value)
        for node in read("__init__.py")
        if isinstance(node, ast.Assign) and node.targets[0].id == "__all__"
    ]
    print(*listed("italian_draughts", read("_native.pyi"), exported.__contains__), sep="\n")
    print(*listed("italian_draughts.pettingzoo", read("pettingzoo.py")), sep="\n")
