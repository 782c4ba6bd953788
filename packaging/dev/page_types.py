"""Print the TypeScript types that `check.py javascript` holds the phone page to: the protocol's, and its words'.

They are global, as `Wire.View`. A struct with a tag has no name of its own: `Wire.Reply<"update">` picks it out.
"""

import json

from msgspec import inspect

from tabletop.protocol.replies import ToGuest
from tabletop.protocol.requests import ToHost
from tabletop.session.site_words import page_words

PLAIN = {
    inspect.AnyType: "unknown",
    inspect.StrType: "string",
    inspect.BytesType: "string",
    inspect.IntType: "number",
    inspect.FloatType: "number",
    inspect.BoolType: "boolean",
    inspect.NoneType: "null",
}
# A field that only some members of a union have may be read from any: JavaScript then gives undefined.
HELPERS = """
type Keys<T> = T extends unknown ? keyof T : never;
type OneOf<T, All = T> = T extends unknown ? T & { [K in Exclude<Keys<All>, keyof T>]?: undefined } : never;
type Reply<Tag> = Extract<ToGuest, { type: Tag }>;
type Event = Entry["events"][number];
type Words = typeof words & { language: string };
"""


def spell(kind: inspect.Type, named: dict[type, str]) -> str:
    """Adds to `named` each struct that it meets."""
    match kind:
        case inspect.StructType():
            fields = [f"{kind.tag_field}: {json.dumps(kind.tag)}"] if kind.tag else []
            # A field at its default is left out of the JSON.
            fields += [f"{f.encode_name}{'' if f.required else '?'}: {spell(f.type, named)}" for f in kind.fields]
            body = f"{{ {'; '.join(fields)} }}"
            if kind.tag:
                return body
            named[kind.cls] = body
            return kind.cls.__name__
        case inspect.UnionType():
            members = " | ".join(spell(member, named) for member in kind.types)
            return f"OneOf<{members}>" if all(isinstance(m, inspect.StructType) for m in kind.types) else members
        case inspect.EnumType():
            return " | ".join(json.dumps(member.value) for member in kind.cls)
        case inspect.LiteralType():
            return " | ".join(map(json.dumps, kind.values))
        case inspect.CollectionType():
            return f"Array<{spell(kind.item_type, named)}>"
        case inspect.TupleType():
            return f"[{', '.join(spell(item, named) for item in kind.item_types)}]"
        case inspect.DictType():
            return f"{{ [key: string]: {spell(kind.value_type, named)} }}"
    return PLAIN[type(kind)]


def main() -> None:
    named: dict[type, str] = {}
    unions = {"ToGuest": ToGuest, "ToHost": ToHost}
    types = [(name, spell(inspect.type_info(union), named)) for name, union in unions.items()]
    types += [(struct.__name__, body) for struct, body in named.items()]
    print(f"export const words = {json.dumps(json.loads(page_words('ru')))};")
    print("declare global { namespace Wire {", *(f"type {name} = {body};" for name, body in types), sep="\n")
    print(HELPERS, "} }")


if __name__ == "__main__":
    main()
