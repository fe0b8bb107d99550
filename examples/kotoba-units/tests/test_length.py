import asyncio

from units import length


def test_a_foot_is_twelve_inches():
    assert asyncio.run(length.execute({"amount": 1, "unit": "ft", "to": "in"}, None)) == "1 ft is 12 in."
