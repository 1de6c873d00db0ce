"""Keep strangers out: whoever reaches a Jupyter server can run code on its computer."""

import secrets
from typing import Any

from jupyter_server.auth.identity import PasswordIdentityProvider
from traitlets import validate


class AlwaysToken(PasswordIdentityProvider):
    """Asks for a token even where a Jupyter configuration file has turned it off."""

    @validate("token")
    def _never_empty(self, proposal: Any) -> str:
        if proposal.value:
            return proposal.value
        self.token_generated = True  # or Jupyter would leave it out of the address it prints
        return secrets.token_hex(24)
