"""Runs a GraphQL request against a schema, with the reference implementation."""

from functools import cache, lru_cache

from graphql import GraphQLError, build_schema, execute_sync, parse, validate

schema_of = cache(build_schema)


class Refusal(GraphQLError):
    """An error with a `type` beside its message, as GitHub gives it."""

    def __init__(self, kind, message):
        super().__init__(message, extensions={"type": kind})


@lru_cache(maxsize=256)
def checked(schema, query):
    """Return the parsed query, and its errors against the schema."""
    document = parse(query)
    return document, validate(schema_of(schema), document)


def answer(schema, request, root):
    """Return the body of the reply. A resolver is a key of a dict, with a value or a function of the arguments."""
    document, errors = checked(schema, request["query"])
    if errors:
        return {"errors": [each.formatted for each in errors]}
    result = execute_sync(schema_of(schema), document, root, variable_values=request.get("variables"))
    for each in result.errors or ():
        if not isinstance(each.original_error, Refusal):
            raise each
    refusals = [
        {"type": each.extensions["type"], "path": each.path, "message": each.message} for each in result.errors or ()
    ]
    return {"data": result.data, **({"errors": refusals} if refusals else {})}
