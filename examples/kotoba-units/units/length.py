"""Converts a length from one unit to another."""

METRES = {"mm": 0.001, "cm": 0.01, "m": 1, "km": 1000, "in": 0.0254, "ft": 0.3048, "mi": 1609.344}

SCHEMA = {
    "type": "function",
    "name": "convert_length",
    "description": "Convert a length from one unit to another.",
    "parameters": {
        "type": "object",
        "properties": {
            "amount": {"type": "number", "description": "The length to convert."},
            "unit": {"type": "string", "enum": list(METRES), "description": "The unit that it is in."},
            "to": {"type": "string", "enum": list(METRES), "description": "The unit to give it in."},
        },
        "required": ["amount", "unit", "to"],
    },
}
RISK = "read"
EXPRESSIONS = {"focus": "thinking", "fail": "confused"}


async def execute(args, ctx):
    args = args or {}
    amount, unit, to = args.get("amount"), str(args.get("unit")), str(args.get("to"))
    if not isinstance(amount, (int, float)):
        return "I need the amount as a number."
    if unit not in METRES or to not in METRES:
        return f"I only know these units: {', '.join(METRES)}."
    return f"{amount:g} {unit} is {amount * METRES[unit] / METRES[to]:g} {to}."
