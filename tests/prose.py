"""Finds text in the core that a visitor might read, and that no catalogue would get."""

import ast
import re

KEYS = {"t": 1, "tn": 2, "translatable": 1}
"""How many of a function's first arguments are the catalogue's keys."""
EXCUSE = "Not for visitors"
_PROSE = re.compile(
    r"^[A-Z][a-z]+\b(?!\[)|[A-Za-z]{2,}[,:]? [a-z]{2,}|\0[,:]? [a-z]{2,}|[a-z]{2,}:? \0"
)
_CODES = re.compile(r"dead end|Qu|Cf|None|Value|Windows-\d+|<.*>")
_NOT_MESSAGES = {
    "compile",
    "sub",
    "match",
    "fullmatch",
    "search",
    "findall",
    "TypeVar",
    "TypedDict",
}


def find_prose(source):
    """The keys of the catalogue that `source` uses, and the lines whose text stays English."""
    lines, found, strays = source.splitlines(), [], []
    excused = {
        number + line.lstrip().startswith("#")
        for number, line in enumerate(lines, 1)
        if re.search(f"# .*{EXCUSE}", line)
    }

    def visit(node, is_in_function):
        if getattr(node, "lineno", 0) in excused or _is_no_message(node):
            return
        children = list(ast.iter_child_nodes(node))
        if _PROSE.search(text := _text_of(node)) and not _CODES.fullmatch(text):
            strays.append(f"{node.lineno}: {text.replace(chr(0), '{}')}")
        if isinstance(node, ast.JoinedStr):
            children = [each for each in children if not isinstance(each, ast.Constant)]
        elif isinstance(node, ast.AnnAssign | ast.arg):
            children = [each for each in children if each is not node.annotation]
        elif isinstance(node, ast.FunctionDef | ast.Lambda):
            visit(node.args, is_in_function)
            children = node.body if isinstance(node.body, list) else [node.body]
            is_in_function = True
        elif isinstance(node, ast.Call):
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if name in ("t", "tn") and not is_in_function:
                strays.append(f"{node.lineno}: translated too early")
            if name == "plural":
                strays.append(f"{node.lineno}: plural() speaks only English")
            keys = [key for key in node.args[: KEYS.get(name, 0)] if isinstance(key, ast.Constant)]
            found.extend(key.value for key in keys)
            children = [] if name in _NOT_MESSAGES else [it for it in children if it not in keys]
        for child in children:
            visit(child, is_in_function)

    visit(ast.parse(source), False)
    return found, strays


def _is_no_message(node):
    """A docstring, or `__all__`."""
    if isinstance(node, ast.Assign):
        return getattr(node.targets[0], "id", "") == "__all__"
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _text_of(node):
    if isinstance(node, ast.JoinedStr):
        return "".join(_text_of(part) or "\0" for part in node.values)
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""
