"""A second copy of a key or a token.

Safari clears a page's storage after a week, and a new port starts with none. A cookie outlives
both. With no path of its own, it is sent only to the folder of the route that set it.
"""

from aliasgame.policy.tokens import is_token
from aliasgame.services.requests import Request, Response, as_json

# The longest that browsers allow. Each visit renews it.
_SECONDS = 400 * 86_400


def token_in(request: Request, name: str) -> str | None:
    token = request.cookies.get(name, "")
    return token if is_token(token) else None


def keeping(request: Request, name: str, token: str) -> Response:
    """With no token, it clears the cookie."""
    response, cookie = as_json({}), f"{name}={token}; Max-Age={_SECONDS if token else 0}"
    is_secure = request.headers.get("Origin", "").startswith("https:")
    response.headers["Set-Cookie"] = f"{cookie}; HttpOnly; SameSite=Strict" + "; Secure" * is_secure
    return response
