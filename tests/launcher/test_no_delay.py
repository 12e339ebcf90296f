"""Installing the course makes any Jupyter server send a kernel's messages without a pause."""

import os
import subprocess
import sys

import pytest

# Starts a server and a kernel, connects as a browser does, and looks at the server's end.
PROBE = """
import gc, socket, sys
from jupyter_server.serverapp import ServerApp
from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from tornado.websocket import websocket_connect

with socket.create_server(("127.0.0.1", 0)) as free:
    port = free.getsockname()[1]
server = ServerApp(port=port, port_retries=0, allow_root=True, open_browser=False)
server.initialize(sys.argv[1:])

async def probe():
    kernel = await server.kernel_manager.start_kernel()
    token = server.identity_provider.token
    address = f"ws://localhost:{port}/api/kernels/{kernel}/channels?token={token}"
    browser = await websocket_connect(address)
    await browser.read_message()
    (handler,) = (one for one in gc.get_objects() if type(one) is KernelWebsocketHandler)
    end = handler.ws_connection.stream.socket
    print(bool(end.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)))
    await server.kernel_manager.shutdown_all(now=True)

server.io_loop.run_sync(probe, timeout=50)
"""
TURNED_OFF = "--ServerApp.jpserver_extensions=pcalesson.launcher.no_delay=False"


@pytest.mark.slow
@pytest.mark.parametrize(("options", "no_delay"), [([], True), ([TURNED_OFF], False)])
def test_the_kernels_socket_has_no_delay(tmp_path, options, no_delay):
    apart = {f"JUPYTER_{kind}_DIR": str(tmp_path) for kind in ("CONFIG", "DATA", "RUNTIME")}
    done = subprocess.run(
        [sys.executable, "-c", PROBE, *options],
        cwd=tmp_path,
        env=os.environ | apart,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert done.stdout.split() == [str(no_delay)], done.stderr
