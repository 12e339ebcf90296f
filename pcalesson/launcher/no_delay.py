"""A Jupyter server extension: the kernel's messages go to the browser without a pause.

A frame follows the kernel's short "busy" message. By default, TCP holds it back until the browser
acknowledges that one, which takes 40 ms or more. Installing the package turns this extension on.
"""

from typing import Any

lazy from jupyter_server.serverapp import ServerApp

SETTING = "kernel_websocket_connection_class"


def _load_jupyter_server_extension(server: ServerApp) -> None:
    settings = server.web_app.settings
    usual_connection: Any = settings[SETTING]

    class ConnectionWithNoDelay(usual_connection):
        def connect(self) -> object:
            self.websocket_handler.set_nodelay(True)
            return super().connect()

    settings[SETTING] = ConnectionWithNoDelay


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
