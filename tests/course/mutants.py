"""Every small slip that can be made in a piece of code, one at a time."""

import ast
from itertools import permutations

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Add, ast.Div],
    ast.Div: [ast.Mult, ast.FloorDiv, ast.Sub],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr, ast.BitXor],
    ast.BitOr: [ast.BitAnd, ast.BitXor],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Eq: [ast.NotEq, ast.LtE, ast.GtE],
    ast.NotEq: [ast.Eq],
    ast.Is: [ast.IsNot],
    ast.IsNot: [ast.Is],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
}
LOOK_ALIKES = [
    {"sum", "prod", "mean", "max", "min"},
    {"argmax", "argmin"},
    {"log", "log2", "exp", "sqrt"},
    {"any", "all"},
]


def mutants(code):
    """Each differs from the code in one place."""
    tree = ast.parse(code)
    nodes = list(ast.walk(tree))
    names = {node.arg for node in nodes if isinstance(node, ast.arg)}
    names |= {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    words = {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}
    found = set()
    for parent in nodes:
        for field, held in list(ast.iter_fields(parent)):
            for place, node in enumerate(held if isinstance(held, list) else [held]):
                for slip in slips(node, field, names, words):
                    in_list = isinstance(held, list)
                    changed = [*held[:place], slip, *held[place + 1 :]] if in_list else slip
                    setattr(parent, field, changed)
                    found.add(ast.unparse(ast.fix_missing_locations(tree)))
                    setattr(parent, field, held)
    return sorted(found - {ast.unparse(tree)})


def slips(node, field, names, words):
    """What might be written in place of this node."""
    yield from (operator() for operator in OPERATORS.get(type(node), []))
    if field == "iter":
        yield from (expression(f"list({{}})[{part}]", node) for part in ("1:", ":-1", ":2"))
    if field == "slice" and isinstance(node, ast.Name):
        yield expression("{} - 1", node)
    if field == "ifs":
        yield ast.Constant(True)
    match node:
        case ast.BinOp(left, operator, right):
            yield from (left, right, ast.BinOp(right, operator, left))
            if isinstance(operator, ast.BitAnd):
                yield ast.BoolOp(ast.And(), [left, right])
        case ast.BoolOp(values=values):
            yield from values
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Compare(left, [ast.IsNot()]):
            yield left
        case ast.Constant(bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(int(number)):
            yield from (ast.Constant(number + 1), ast.Constant(number - 1))
        case ast.Constant(float(number)):
            yield from (ast.Constant(number * 2), ast.Constant(1 - number))
        case ast.Constant(str()):
            yield from map(ast.Constant, words)
        case ast.Name(name, ast.Load()):
            yield from map(ast.Name, names if name in names else look_alikes(name))
        case ast.Attribute(owner, name):
            yield from (ast.Attribute(owner, other) for other in look_alikes(name))
        case ast.Call(function, arguments, keywords):
            yield from arguments
            yield ast.Call(function, arguments[::-1], keywords)
            if isinstance(function, ast.Attribute):
                yield function.value
        case ast.Dict(keys, values):
            yield ast.Dict(keys, values[1:] + values[:1])
        case ast.FunctionDef(name, parameters, body):
            for misreading in misreadings([parameter.arg for parameter in parameters.args]):
                yield ast.FunctionDef(name, parameters, [ast.parse(misreading), *body], [])


def misreadings(parameters):
    """First lines that drop part of an argument, or pair two dicts by position."""
    for name in parameters:
        yield from (f"{name} = {name}[{part}]" for part in ("1:", ":2", ":3", "::-1"))
    for one, other in permutations(parameters, 2):
        yield f"{one} = dict(zip({other}, {one}.values()))"


def look_alikes(name):
    return {other for group in LOOK_ALIKES if name in group for other in group}


def expression(template, node):
    return ast.parse(template.format(ast.unparse(node)), mode="eval").body
