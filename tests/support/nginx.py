"""A real nginx on loopback, with the configuration of docs/hosting."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.postgres import free_port

CONFIGURATION = Path(__file__).parents[2] / "docs/hosting/nginx.conf"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def certificate(folder):
    request = ["openssl", "req", "-x509", "-nodes", "-newkey", "rsa:2048", "-subj", "/CN=alias"]
    files = ["-addext", "subjectAltName=IP:127.0.0.1", "-out", "cert.pem", "-keyout", "key.pem"]
    subprocess.run([*request, *files], cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem", folder / "key.pem"


@contextmanager
def nginx(folder, ports, changes=()):
    """Gives its port."""
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if program is None:
        pytest.skip("no nginx: install it (`sudo apt install nginx-light` on Debian and Ubuntu)")
    certificate(folder)
    port, text = free_port(), CONFIGURATION.read_text("utf-8")
    ours = {":8765": f":{ports[0]}", ":8766": f":{ports[-1]}", "/etc/aliasgame": str(folder)}
    for old, new in {**ours, "listen 443": f"listen 127.0.0.1:{port}", **dict(changes)}.items():
        assert old in text
        text = text.replace(old, new)
    paths = "".join(f"{kind}_temp_path {kind};" for kind in TEMPORARY)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events {}"
        f" http {{ access_log off; {paths}\n{text} }}"
    )
    command = [program, "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            while process.poll() is None and not _answers(port):
                time.sleep(0.02)
            yield port
        finally:
            process.kill()


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
